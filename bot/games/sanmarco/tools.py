"""Using the tools: which pictures a player has, keeping their bench, marking and showing."""

from collections.abc import Callable, Sequence

from bot.games.sanmarco import team
from bot.games.sanmarco.bench import Bench, Mark
from bot.games.sanmarco.folders import Folder
from bot.games.sanmarco.table import SanMarcoTable, ViewShowing
from bot.tables.table import Refusal
from engine.language import tr
from engine.sanmarco.cards import Card
from engine.sanmarco.view import View

MOST_PICTURES = 12
MOST_PINS = 25


def bench_of(table: SanMarcoTable, seat: int, puzzle: int) -> Bench:
    kept = (bench for bench in table.benches if (bench.seat, bench.puzzle) == (seat, puzzle))
    return next(kept, Bench(seat=seat, puzzle=puzzle))


def pictures(view: View, bench: Bench) -> list[Card]:
    """The cards with a picture, in and beside the puzzle. A card that is face down has none."""
    if not 0 <= bench.puzzle < len(view.puzzles):
        raise Refusal(tr("That card is not on the table."))
    folder = Folder.of(view, str(bench.puzzle))
    beside = [card for card in folder.spare(view) if card.id in bench.beside]
    own, laid = ([c for c in cards if c.figure or c.image] for cards in (folder.needed, beside))
    return [*own[: MOST_PICTURES - len(laid)], *laid]


def within(bench: Bench, cards: Sequence[Card]) -> Bench:
    """The bench as far as it uses these cards. A lone picture is always in hand."""
    ids = [card.id for card in cards]
    if len(ids) == 1:
        bench = bench.holding(ids[0])
    if bench.held not in ids:
        return bench.holding(None)
    return bench if bench.under in (*ids, None) else bench.but(under=None, part=None)


def marks_for(table: SanMarcoTable, seat: int | None, card: int) -> list[Mark]:
    """Those that this seat may see, or with no seat, everyone."""
    return [m for m in table.marks if m.card == card and (not m.private or m.seat == seat)]


def arrange(
    table: SanMarcoTable, user: int, puzzle: int, change: Callable[[Bench], Bench], now: float
) -> SanMarcoTable:
    old = bench_of(table, _seat_in_play(table, user), puzzle)
    if (new := change(old)) == old:
        return table
    benches = (*(bench for bench in table.benches if bench != old), new)
    return _used(table, user, now).but(benches=benches)


def mark(
    table: SanMarcoTable, user: int, new: Sequence[Mark], old: Callable[[Mark], bool], now: float
) -> SanMarcoTable:
    """Take away those of the marks in the user's sight that are `old`, and add the `new`."""
    seat, view = _seat_in_play(table, user), table.view_for(user)
    marks = [m for m in table.marks if (m.private and m.seat != seat) or not old(m)]
    for one in new:
        card = view.browse(one.card)
        if card.face_down:
            raise Refusal(tr("That is not one of your private cards now. That cost you nothing."))
        pins = sum(m.kind == "pin" and m in marks for m in marks_for(table, seat, card.id))
        if one.kind == "pin" and pins >= MOST_PINS:
            raise Refusal(tr("This picture is full of pins. Take one out first."))
        marks.append(one.but(private=card.private))
    return _used(table, user, now).but(marks=tuple(marks))


def can_show(table: SanMarcoTable, bench: Bench) -> bool:
    """Whether everyone may see the picture in hand and the one under it, or else any picture."""
    public = {card.id for card in pictures(table.view, bench)}
    return bool(public) and {bench.held, bench.under} <= {*public, None}


def show(
    table: SanMarcoTable, user: int, puzzle: int, held: int | None, now: float
) -> SanMarcoTable:
    bench = bench_of(table, _seat_in_play(table, user), puzzle).holding(held)
    bench = within(bench, pictures(table.view_for(user), bench))
    if not can_show(table, bench):
        raise Refusal(tr("A private card's picture is for you alone."))
    marks = tuple(mark for mark in table.marks if not mark.private)
    presses = sum(card.presses or 0 for card in pictures(table.view, bench))
    showing, last = ViewShowing(bench=bench, marks=marks, presses=presses, at=now), table.last_view
    if last and last.but(at=now) == showing and now < last.at + team.STILL_SHOWING:
        raise Refusal(tr("That has just been shown to everyone."))
    entry = table.pending_entry.but(view=bench)
    return _used(table, user, now).but(last_view=showing, pending_entry=entry)


def _seat_in_play(table: SanMarcoTable, user: int) -> int:
    team.require_in_play(table, user)
    return table.require_seat(user)


def _used(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    return team.heard_from(table, user, now).but(waiting_since=now)
