"""A table that plays against a clock, and so must not be charged for the bot's delays."""

from collections.abc import Iterable
from typing import Self

from bot.tables.table import Table
from engine.game import Frozen, Instant

# From and until, in POSIX seconds.
Span = tuple[float, float]


class Hold(Frozen):
    """The clock stands still from this instant, until the channel shows this revision."""

    since: Instant
    revision: int


class TimedTable(Table):
    # Outages that ended by this instant have already been taken off the clock.
    excused_until: Instant = 0.0
    hold: Hold | None = None

    @property
    def clock_running(self) -> bool:
        """Whether the game has started and is neither paused nor over."""
        raise NotImplementedError

    @property
    def team_awaits_announcement(self) -> bool:
        """Whether the team needs to see this table's `pending_entry` before it can go on."""
        return False

    def due(self) -> float | None:
        return None if self.hold else super().due()

    def woken(self, now: float) -> Self:
        table = super().woken(now)
        return self if table is self else table.but(excused_until=now)

    def after_outage(self, outage: Span, now: float) -> Self:
        raise NotImplementedError

    def after_delay(self, delay: Span, now: float) -> Self:
        """Like `after_outage`, but the channel is not told."""
        return self.after_outage(delay, now)

    def settled(self, before: Table, now: float) -> Self:
        """The clock is held when it starts or resumes, and when the team awaits a message."""
        table = super().settled(before, now)
        if not (table.started and table.is_open):
            return table.but(hold=None)
        was_running = isinstance(before, TimedTable) and before.clock_running
        if table.team_awaits_announcement or (table.clock_running and not was_running):
            since = table.hold.since if table.hold else now
            return table.but(hold=Hold(since=since, revision=table.revision))
        return table

    def held_until(self, now: float) -> Self:
        """Take the hold so far off the clock. With no hold, this is the same table."""
        if self.hold is None or now <= self.hold.since:
            return self
        return self.silently_excused((self.hold.since, now), now)

    def silently_excused(self, span: Span, now: float) -> Self:
        return self.after_delay(span, now).but(waiting_since=self.waiting_since)

    def excused(self, outages: Iterable[Span], now: float) -> Self:
        """Take the bot's downtime off the clock. With none new, this is the same table."""
        table = self
        for began, ended in outages:
            if ended > table.excused_until:
                table = table.after_outage((began, ended), now)
                table = table.but(excused_until=ended, waiting_since=self.waiting_since)
        return table
