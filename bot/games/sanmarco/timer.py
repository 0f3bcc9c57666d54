"""A table that keeps the score for a team with the boxed game."""

from collections.abc import Callable
from typing import Literal, Self

from pydantic import Field

from bot.games.sanmarco.clocked import ClockedTable
from bot.tables import lobby
from bot.tables.table import Caller, Entry, Person, Refusal
from engine.language import tr
from engine.sanmarco.clock import Clock, Span
from engine.sanmarco.outcome import Outcome
from engine.sanmarco.tally import Tally


class TimerEntry(Entry):
    # The minutes left, if a warning fell due.
    warning: int | None = None


class TimerTable(ClockedTable):
    game: Literal["timer"] = "timer"
    state: Tally | None = None
    pending_entry: TimerEntry = Field(default=TimerEntry(), exclude=True)

    @property
    def started(self) -> bool:
        return self.state is not None

    @property
    def tally(self) -> Tally:
        if self.state is None:
            raise Refusal(tr("This timer has not started yet."))
        return self.state

    @property
    def clock(self) -> Clock:
        return self.tally.clock

    @property
    def outcome(self) -> Outcome | None:
        return self.tally.outcome

    def next_own_move(self) -> float | None:
        return self.clock.warning_due(self.tally.penalty)

    def ticked(self, now: float) -> Self:
        clock, left = self.clock.warn(self.tally.penalty, now)
        return self.with_clock(clock).but(
            pending_entry=self.pending_entry.but(warning=left), waiting_since=now
        )

    def after_outage(self, outage: Span, now: float) -> Self:
        began, ended = outage
        return self.with_clock(self.clock.excuse(began, min(ended, now)))

    def with_clock(self, clock: Clock) -> Self:
        return self.but(state=self.tally.but(clock=clock))


def start(table: TimerTable, caller: Caller, now: float) -> TimerTable:
    lobby.require_starter(table, caller, now)
    return table.but(state=Tally.start(now)).begun(now)


def join(table: TimerTable, person: Person) -> TimerTable:
    table.require_open()
    return table.seating(person)


def leave(table: TimerTable, user: int) -> TimerTable:
    table.require_open()
    seat = table.require_seat(user)
    if len(table.players) == 1:
        raise Refusal(tr("The last player cannot leave. Give up to end the night."))
    return table.with_seat(seat, left=True)


def require_player(table: TimerTable, user: int) -> None:
    table.require_open()
    if user not in table.players:
        raise Refusal(tr("Only the team can do that. Press Join to play along."))


def score(table: TimerTable, user: int, edit: Callable[[Tally], Tally], now: float) -> TimerTable:
    require_player(table, user)
    return table.but(state=edit(table.tally), waiting_since=now)


def pause(table: TimerTable, user: int, now: float) -> TimerTable:
    table = score(table, user, lambda tally: tally.but(clock=tally.clock.pause(now)), now)
    return table.but(paused_by=user)


def resume(table: TimerTable, user: int, now: float) -> TimerTable:
    return score(table, user, lambda tally: tally.but(clock=tally.clock.resume(now)), now)


def pause_to_ask(table: TimerTable, caller: Caller, now: float) -> TimerTable:
    """Hold the clock while someone is asked whether to stop it."""
    _require_stopper(table, caller)
    if not table.clock.running:
        return table
    return table.with_clock(table.clock.pause(now)).but(paused_by=caller.id)


def play_on(table: TimerTable, caller: Caller, now: float) -> TimerTable:
    """Undo `pause_to_ask`."""
    _require_stopper(table, caller)
    held = table.paused_by == caller.id and not table.clock.running
    return table.with_clock(table.clock.resume(now)) if held else table


def stop(table: TimerTable, caller: Caller, now: float, *, gave_up: bool) -> TimerTable:
    """No vote is needed, as the team sits in one room. A pause before the end is left out."""
    _require_stopper(table, caller)
    clock = table.clock.stop(table.clock.paused_at or now)
    return table.but(state=table.tally.but(clock=clock, gave_up=gave_up), waiting_since=now)


def _require_stopper(table: TimerTable, caller: Caller) -> None:
    table.require_open()
    if not caller.moderator:
        require_player(table, caller.id)
