"""Edits to a table that has not started."""

from typing import TypeVar

from bot.tables.table import MINUTE, Caller, Person, Refusal, Seat, Table
from engine.language import tr, tr_n

T = TypeVar("T", bound=Table)

# After this long without a change, any player may start instead of the host.
HOST_GRACE = 10 * MINUTE


def require_lobby(table: Table) -> None:
    table.require_open()
    if table.started:
        raise Refusal(tr("This game has already started."))


def require_room(table: Table, person: Person | None) -> None:
    """Check that there is a free seat, and that the person, if any, may take it."""
    if person and person.id in table.players:
        raise Refusal(tr("You are already at this table."))
    if person and person.id in table.barred:
        raise Refusal(tr("The host has removed you from this table."))
    if sum(not seat.left for seat in table.seats) >= table.capacity:
        raise Refusal(tr("This table is full: it seats {seats}.", seats=table.capacity))


def join(table: T, person: Person, now: float) -> T:
    require_lobby(table)
    require_room(table, person)
    return table.but(seats=(*table.seats, table.SEAT.of(person)), waiting_since=now)


def leave(table: T, user: int) -> T:
    """The last person to leave closes the lobby."""
    require_lobby(table)
    table = _without(table, table.require_seat(user))
    return table.but(closed="cancelled") if table.CLOSES_WHEN_EMPTY and not table.players else table


def remove(table: T, caller: Caller, occupant: str, *, bar: bool = True) -> T:
    """Send away whoever `occupant_of` named. A person who is barred cannot come back."""
    require_lobby(table)
    table.require_host(caller)
    index = find_occupant(table, occupant)
    user = table.seats[index].player
    if user is None:
        return _without(table, index)
    return leave(table, user).but(barred=(*table.barred, user) if bar else table.barred)


def lift_bars(table: T, caller: Caller) -> T:
    """Let everyone who was barred join again."""
    table.require_host(caller)
    return table.but(barred=())


def occupant_of(seat: Seat) -> str:
    """An id for a seat's occupant. Unlike the seat's index, it stays the same if others leave."""
    return str(seat.person.id) if seat.person else seat.name


def find_occupant(table: Table, occupant: str) -> int:
    for index, seat in enumerate(table.seats):
        if occupant_of(seat) == occupant:
            return index
    raise Refusal(tr("That player has already left."))


def configure(table: T, caller: Caller, **options: object) -> T:
    require_lobby(table)
    table.require_host(caller)
    return with_usual_place(table.but(**options))


def with_usual_place(table: T) -> T:
    return table.but(wants_thread=table.usually_in_thread) if table.usual_place else table


def play_openly(table: T, caller: Caller, now: float) -> T:
    """Do without the private thread that cannot be opened. A rematch will want one again."""
    if not table.started:
        require_starter(table, caller, now)
    elif not table.is_run_by(caller):
        table.require_seat(caller.id)
    table.require_open()
    return table.but(wants_thread=False, usual_place=True)


def cancel(table: T, caller: Caller) -> T:
    return configure(table, caller, closed="cancelled")


def anyone_may_start_at(table: Table) -> float:
    return table.starts_at or table.waiting_since + HOST_GRACE


def require_starter(table: Table, caller: Caller, now: float) -> None:
    require_lobby(table)
    if table.is_run_by(caller):
        return
    table.require_seat(caller.id)
    if now >= anyone_may_start_at(table):
        return
    minutes = HOST_GRACE // MINUTE
    if table.starts_at:
        raise Refusal(tr("Only the host can start it before its start time."))
    raise Refusal(
        tr_n(
            "The host starts the game. If they are away, any player can, once nobody has "
            "joined for {count} minute.",
            "The host starts the game. If they are away, any player can, once nobody has "
            "joined for {count} minutes.",
            minutes,
        )
    )


def _without(table: T, index: int) -> T:
    return table.but(seats=table.seats[:index] + table.seats[index + 1 :])
