"""A sensible move for a learner: it does something whenever something useful can be done."""

from itertools import chain
from operator import itemgetter
from typing import Literal

from engine.venedig.actions import BuildNext, Draw, Exchange, Lay, TurnUp
from engine.venedig.board import load_board, spaces_in
from engine.venedig.cards import put_on_table, types_out
from engine.venedig.choices import choices
from engine.venedig.computer import ground, hand
from engine.venedig.computer.outlook import Outlook
from engine.venedig.computer.risk import risk, safest
from engine.venedig.computer.weights import BEGINNER
from engine.venedig.forecast import forecast
from engine.venedig.pieces import DRAINS_PER_TURN, HAND_LIMIT, TYPE_LIMIT, Project
from engine.venedig.sites import shore
from engine.venedig.view import View

# These only break ties between spaces: dry ground in one piece, near the gondola, is the most use.
_PER_DRY_NEIGHBOUR, _BESIDE_THE_GONDOLA = 0.01, 0.025
# What a card for Klaus-Jürgen must be expected to gain, in canal spaces.
_WORTH_A_CARD = 0.05

Flaw = Literal["ends the game", "loses a building", "third type"]


def cards_to_lay(view: View) -> Lay:
    """No cards only if every play has a flaw.

    A full hand draws nothing, so it is played from even then, unless that risks the game.
    """
    outlook = Outlook(view, BEGINNER)
    plays = _plays(outlook)
    weighed = zip(hand.weigh_plays(outlook, plays), plays, strict=True)
    ranked = [play for _, play in sorted(weighed, key=itemgetter(0), reverse=True)]
    # A learner expects a set to be built, where an expert might hold a card back.
    ranked.sort(
        key=lambda play: not put_on_table(view, outlook.seat, play.cards, play.alone).completed
    )
    sound = (play for play in ranked if not _flaw(view, outlook.seat, play))
    flawed = ranked if len(outlook.own.hand) >= HAND_LIMIT else []
    return safest(view, chain(sound, flawed, [Lay()]))


def flaws(view: View) -> list[Flaw]:
    """What speaks against the plays that this hand allows."""
    outlook = Outlook(view, BEGINNER)
    return sorted({flaw for play in _plays(outlook) if (flaw := _flaw(view, outlook.seat, play))})


def _plays(outlook: Outlook) -> list[Lay]:
    return [each for each in choices(outlook.view, outlook.own) if each.do == "lay" and each.cards]


def _flaw(view: View, seat: int, play: Lay) -> Flaw | None:
    laid, _, completed = put_on_table(view, seat, play.cards, play.alone)
    if completed and risk(view, play):
        return "ends the game"
    if len(types_out(view.but(laid=laid), seat)) > TYPE_LIMIT:
        return "third type"
    ahead = forecast(view, [play])
    if ahead.lost or any(each.lost != "no" for each in ahead.waiting):
        return "loses a building"
    return None


def next_to_build(view: View, projects: list[Project]) -> BuildNext:
    outlook = Outlook(view, BEGINNER)
    ranked = sorted(projects, key=lambda project: -ground.weigh_going_next(outlook, project))
    return safest(view, (BuildNext(project=project) for project in ranked))


def spaces_to_drain(view: View, taken: int, within: int) -> tuple[int, ...]:
    """As many of the spaces `within` as are allowed, when `taken` have been drained already."""
    chosen: list[int] = []
    while view.swamp & within and taken + len(chosen) < DRAINS_PER_TURN:
        chosen.append(space := _best_swamp(view, taken + len(chosen), within))
        view = view.but(swamp=view.swamp ^ 1 << space, dry=view.dry | 1 << space)
    return tuple(sorted(chosen))


def _best_swamp(view: View, taken: int, within: int) -> int:
    outlook, near = Outlook(view, BEGINNER), load_board(view.map_id).neighbours
    opened = ground.weigh_swamp(outlook, taken)
    beside = shore(view.map_id, view.gondolas[outlook.seat])
    return max(
        spaces_in(view.swamp & within),
        key=lambda space: (
            opened.get(space, 0)
            + _PER_DRY_NEIGHBOUR * (near[space] & view.dry).bit_count()
            + _BESIDE_THE_GONDOLA * (beside >> space & 1)
        ),
    )


def way_to_draw(view: View) -> Draw | Exchange:
    outlook = Outlook(view, BEGINNER)
    draws = [each for each in choices(view, outlook.own) if isinstance(each, Draw | Exchange)]
    weighed = zip(hand.weigh_draws(outlook, draws), draws, strict=True)
    ranked = [each for _, each in sorted(weighed, key=itemgetter(0), reverse=True)]
    return next(each for each in ranked if not risk(view, each))


def klaus_may_help(view: View) -> bool:
    return (
        view.klaus_may_draw
        and hand.weigh_turning_up(Outlook(view, BEGINNER)) > _WORTH_A_CARD
        and not risk(view, TurnUp())
    )
