"""One line for several small moves of a player: "Ana laid Casa, drained C3, drew 1 card."

Each clause is in the catalogue twice, as a verb may take another form after "You".
"""

from collections.abc import Sequence

from bot.games.venedig.ui import words
from bot.games.venedig.ui.names import Names
from engine.language import listed, tr, tr_as, tr_n
from engine.venedig import events as ev
from engine.venedig.state import Position


def line(seat: int, events: Sequence[ev.Event], position: Position, names: Names) -> str:
    you = seat == names.viewer
    drains = [event for event in events if isinstance(event, ev.Drained)]
    clauses = []
    for event in events:
        if not isinstance(event, ev.Drained):
            clauses.append(_clause(event, you))
        elif event is drains[0]:
            spaces = words.spaces_listed(position, (drain.space for drain in drains))
            clauses.append(_drained(spaces, you))
    moves = ", ".join(clauses)
    if you:
        # Translators: {moves} lists clauses that have the context "after You".
        text = tr("**You** {moves}.", moves=moves)
    else:
        # Translators: {moves} lists clauses that have the context "after a name".
        text = tr("**{player}** {moves}.", player=names.name(seat), moves=moves)
    return f"-# {names.emblem(seat)} {text}"


def distance(move: ev.Move) -> str:
    """How far a gondola moved, and from where to where."""
    if not move.steps:
        return "0"
    if jumped := move.jumped:
        # Translators: {jumped} is the number of other gondolas that were passed for free.
        return tr(
            "{steps} ({start}→{end}, jumping {jumped})",
            steps=move.steps,
            start=move.start,
            end=move.end,
            jumped=jumped,
        )
    return f"{move.steps} ({move.start}→{move.end})"


def _clause(event: ev.Event, you: bool) -> str:
    match event:
        case ev.TurnedUp(kept=True):
            return tr_as("after a name", "got a {building}", building=event.kind.label)
        case ev.TurnedUp():
            return tr_as(
                "after a name",
                "got a {building}, a third type, and discarded it",
                building=event.kind.label,
            )
        case ev.Laid(alone=True):
            if you:
                return tr_as("after You", "laid {cards} alone", cards=words.cards(event.cards))
            return tr_as("after a name", "laid {cards} alone", cards=words.cards(event.cards))
        case ev.Laid():
            if you:
                return tr_as("after You", "laid {cards}", cards=words.cards(event.cards))
            return tr_as("after a name", "laid {cards}", cards=words.cards(event.cards))
        case ev.BecameMaster(of_next=True):
            building = event.kind.label
            if you:
                return tr_as(
                    "after You",
                    "became master builder of the next {building} with the cards left over",
                    building=building,
                )
            return tr_as(
                "after a name",
                "became master builder of the next {building} with the cards left over",
                building=building,
            )
        case ev.BecameMaster():
            if you:
                return tr_as(
                    "after You",
                    "became master builder of the {building}",
                    building=event.kind.label,
                )
            return tr_as(
                "after a name", "became master builder of the {building}", building=event.kind.label
            )
        case ev.Discarded():
            cards = words.cards([event.kind] * event.cards)
            if you:
                return tr_as("after You", "discarded {cards}", cards=cards)
            return tr_as("after a name", "discarded {cards}", cards=cards)
        case ev.Spent():
            if you:
                return tr_as(
                    "after You", "paid gold to row {distance}", distance=distance(event.move)
                )
            return tr_as(
                "after a name", "paid gold to row {distance}", distance=distance(event.move)
            )
        case ev.Drew():
            return _drew(event, you)
    raise ValueError(f"{type(event).__name__} has a line of its own")


def _drained(spaces: str, you: bool) -> str:
    if you:
        return tr_as("after You", "drained {spaces}", spaces=spaces)
    return tr_as("after a name", "drained {spaces}", spaces=spaces)


def _drew(event: ev.Drew, you: bool) -> str:
    taken = [words.cards(event.from_supply)] if event.from_supply else []
    if event.from_deck:
        taken.append(tr_n("{count} card", "{count} cards", event.from_deck))
    cards = listed(taken)
    if event.put_down is not None:
        given = event.put_down.label
        if you:
            return tr_as("after You", "swapped {building} for {cards}", building=given, cards=cards)
        return tr_as("after a name", "swapped {building} for {cards}", building=given, cards=cards)
    if event.from_deck:
        if you:
            return tr_as("after You", "drew {cards}", cards=cards)
        return tr_as("after a name", "drew {cards}", cards=cards)
    if you:
        return tr_as("after You", "took {cards}", cards=cards)
    return tr_as("after a name", "took {cards}", cards=cards)
