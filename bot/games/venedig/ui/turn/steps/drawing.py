"""Drawing, which ends the turn."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps import klaus, offers
from bot.games.venedig.ui.turn.steps.laying import cards_out
from bot.games.venedig.ui.turn.steps.step import (
    Option,
    PictureSpec,
    Step,
    Turn,
    back,
    key_of,
    toggle,
)
from engine.language import listed, mark, tr, tr_n
from engine.venedig.actions import Action, Draw, EndTurn, Exchange
from engine.venedig.computer import advice
from engine.venedig.drawing import may_exchange
from engine.venedig.pieces import EXCHANGE_CARDS, HAND_LIMIT, Kind
from render.venedig.colours import KIND_EMOJI

_TITLE = mark("3 of 3 · Draw")


def draw(turn: Turn) -> Step:
    view, draft = turn.view, turn.draft
    spare = sorted(set(turn.own.hand) - set(view.supply)) if may_exchange(turn.own.hand) else []
    if draft.page == "swap":
        return _swap(turn, spare)
    ways = [_from_deck(turn, tr("Draw from deck"))]
    ways += [
        Option(
            key_of("take", kind),
            tr("Take {building}", building=kind.label),
            actions=ending_turn(turn, Draw(from_supply=kind)),
            emoji=KIND_EMOJI[kind],
        )
        for kind in view.supply
    ]
    line = tr("Take one card.")
    advised = advice.way_to_draw(view) if turn.helped else None
    if spare:
        only = tuple(spare) if len(spare) == 1 else ()
        page = draft.turned_to("swap", picks=only)
        if not isinstance(advised, Exchange):
            ways.append(Option("swap", tr("Swap 1 for {cards}", cards=EXCHANGE_CARDS), page))
        elif view.supply or not only:
            ways.append(Option("swap", tr("Another swap"), page))
        line = tr("Take one card, or put one into the supply and take three.")
    then = (
        tr("Then you may turn up a card for Klaus-Jürgen.")
        if stays_open(turn)
        else tr("This ends your turn.")
    )
    lines = [f"{line} {then}"]
    if view.supply:
        lines.append(tr("In the supply: {cards}.", cards=words.cards(view.supply)))
    if advised is not None:
        actions = ending_turn(turn, advised)
        ways = [replace(way, primary=way.actions == actions) for way in ways]
        if isinstance(advised, Exchange):
            label = tr("Swap {building} for 3 cards", building=advised.put_down.label)
            ways.insert(0, offers.green(label, actions, advised.put_down, *advised.from_supply))
        lines.append(offers.line(in_words(advised)))
    switch = [klaus.switch(turn)] if view.klaus_may_draw and not turn.asks_klaus else []
    return Step(tr(_TITLE), lines + cards_out(turn), [ways, switch], PictureSpec("hand"))


def in_words(drawing: Draw | Exchange) -> str:
    if isinstance(drawing, Draw):
        if drawing.from_supply is None:
            return tr("Draw from the deck.")
        return tr("Take {building}.", building=words.building(drawing.from_supply))
    given = words.building(drawing.put_down)
    if not drawing.from_supply:
        return tr("Give away {building} and take three cards.", building=given)
    return tr(
        "Give away {building} and take three cards, among them {cards}.",
        building=given,
        cards=words.cards(drawing.from_supply),
    )


def named(drawing: Draw | Exchange) -> tuple[str, str]:
    """The key and the label of a way to draw, for a menu."""
    if isinstance(drawing, Draw):
        if (kind := drawing.from_supply) is None:
            return "deck", tr("Draw from deck")
        return key_of("take", kind), tr("Take {building}", building=kind.label)
    given, taken = drawing.put_down, drawing.from_supply
    label = tr("Swap {building} for {cards}", building=given.label, cards=_gains(taken))
    return key_of("swap", given, *taken), label


def _gains(taken: Sequence[Kind]) -> str:
    gains = [words.cards(taken)] if taken else []
    if unseen := EXCHANGE_CARDS - len(taken):
        gains.append(tr_n("{count} card from the deck", "{count} cards from the deck", unseen))
    return listed(gains)


def close(turn: Turn) -> Step:
    full = len(turn.own.hand) >= HAND_LIMIT
    lines = [
        tr("Your hand is full, so there is nothing more to draw.")
        if full
        else tr("You have drawn.")
    ]
    useful = turn.helped and turn.asks_klaus and advice.klaus_may_help(turn.view)
    options = [Option("finish", tr("Finish"), actions=(EndTurn(),), primary=not useful)]
    if turn.view.klaus_may_draw:
        options += [klaus.card(turn, primary=useful), klaus.switch(turn)]
        lines += [klaus.explanation(), tr("Either way, your turn then ends.")]
        if useful:
            lines.append(offers.line(tr("Turn up a card for Klaus-Jürgen.")))
        if not turn.asks_klaus:
            lines.append("-# " + tr("From now on, drawing ends your turn without this question."))
    title = tr("3 of 3 · Finish your turn")
    return Step(title, lines + cards_out(turn), [options], PictureSpec("hand"))


def _swap(turn: Turn, spare: list[Kind]) -> Step:
    """The first pick is the card to put down, and the others are those to take."""
    draft = turn.draft
    if not draft.picks:
        options = [
            Option(
                key_of("put", kind),
                tr("Give away {building}", building=kind.label),
                next_draft=draft.but(picks=(kind,)) if turn.view.supply else None,
                actions=() if turn.view.supply else ending_turn(turn, Exchange(put_down=kind)),
                emoji=KIND_EMOJI[kind],
            )
            for kind in spare
        ]
        rest = [_from_deck(turn, tr("Just draw one")), back(draft.turned_to("main"))]
        line = tr("Give away a type that is not in the supply, and take three cards for it.")
        cards = words.cards(turn.view.supply)
        lines = [
            line,
            tr("In the supply: {cards}.", cards=cards) if cards else tr("In the supply: nothing."),
        ]
        return Step(tr(_TITLE), lines, [options, rest], PictureSpec("hand"))

    put_down, *taken = map(Kind, draft.picks)
    taken.sort()
    supply = [toggle(draft, kind, kind.label, KIND_EMOJI[kind]) for kind in turn.view.supply]
    lines = [
        tr(
            "You give away {building} and take {cards}.",
            building=words.building(put_down),
            cards=_gains(taken),
        ),
        tr("Tap the supply cards that you want among the three.") if supply else "",
    ]
    confirm = Option(
        key_of("swap", put_down, *taken),
        tr_n("Take {count} card", "Take {count} cards", EXCHANGE_CARDS),
        actions=ending_turn(turn, Exchange(put_down=put_down, from_supply=tuple(taken))),
        primary=True,
    )
    way_back = back(draft.turned_to("swap" if len(spare) > 1 else "main"))
    return Step(
        tr(_TITLE), lines, [supply, [confirm, way_back]], PictureSpec("hand", raised=(put_down,))
    )


def _from_deck(turn: Turn, label: str) -> Option:
    return Option("deck", label, actions=ending_turn(turn, Draw()), primary=True)


def stays_open(turn: Turn) -> bool:
    return turn.view.klaus_may_draw and (turn.asks_klaus or turn.draft.linger)


def ending_turn(turn: Turn, drawing: Action) -> tuple[Action, ...]:
    """With two players a draw leaves the turn open. End it, if the player wants no question."""
    waits = turn.view.klaus_may_draw and not stays_open(turn)
    return (drawing, EndTurn()) if waits else (drawing,)
