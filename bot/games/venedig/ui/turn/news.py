"""What the panel tells a player about the move just made, and about what is still to come."""

from collections.abc import Sequence

from bot.games.venedig import moves
from bot.games.venedig.drafts import Preview
from bot.games.venedig.table import PlayedPlan
from bot.games.venedig.ui import words
from engine.language import tr
from engine.venedig.actions import Action
from engine.venedig.events import TurnedUp
from engine.venedig.forecast import forecast
from engine.venedig.phases import Placing
from engine.venedig.state import Holdings
from engine.venedig.view import View


def of_move(before: Holdings, preview: Preview, actions: Sequence[Action]) -> str:
    """The cards and the gold that these actions brought to light."""
    after = preview.view.own
    assert after is not None
    lines = _brought(moves.brought(before, after, actions))
    lines += [f"🎭 {_turned_up(each)}" for each in preview.events if isinstance(each, TurnedUp)]
    return "\n".join(lines)


def of_plan(played: PlayedPlan | None) -> str:
    if played is None:
        return ""
    ran = "▶️ " + tr("**Your plan played by itself** in turn {turn}.", turn=played.turn)
    return "\n".join((ran, *_brought(played.brought)))


def of_treasure(values: Sequence[int]) -> str:
    """Treasure that came by somebody else's move."""
    if not values:
        return ""
    return "💰 " + tr(
        "The treasure that you found meanwhile is worth {treasure} gold.",
        treasure=words.coins(values),
    )


def rest_of_turn(view: View) -> str:
    """For the active player, while another picks a site. Empty if nothing is left of the turn."""
    phase = view.phase
    if view.active != view.seat or not isinstance(phase, Placing) or phase.then == "next turn":
        return ""
    ends = forecast(view, ()).ends
    if ends == "yes":
        return ""
    rest = tr("**Your turn is not over.** After that you still drain and draw.")
    if phase.then == "lay":
        rest = tr("**Your turn is not over.** After that you still lay, drain and draw.")
    return words.sentences(
        f"⏸️ {rest}", tr("But that building can end the game.") if ends == "maybe" else ""
    )


def _turned_up(event: TurnedUp) -> str:
    card = words.building(event.kind)
    if event.kept:
        return tr("Klaus-Jürgen’s card: **{building}**.", building=card)
    return tr(
        "Klaus-Jürgen’s card: **{building}**, a third type, so it is discarded.", building=card
    )


def _brought(new: Holdings) -> list[str]:
    lines = [f"💰 {_found(new.tiles, new.treasures)}"] if new.tiles or new.treasures else []
    if new.hand:
        lines.append("🃏 " + tr("You drew {cards}.", cards=words.cards(new.hand)))
    return lines


def _found(tiles: Sequence[int], treasures: Sequence[int]) -> str:
    gold, treasure = words.coins(tiles), words.coins(treasures)
    if not treasures:
        # Translators: {gold} and {treasure} are numbers, or sums like "2 + 1".
        return tr("You found {gold} gold in the swamp.", gold=gold)
    if not tiles:
        return tr("You found treasure worth {treasure}.", treasure=treasure)
    return tr(
        "You found {gold} gold in the swamp and treasure worth {treasure}.",
        gold=gold,
        treasure=treasure,
    )
