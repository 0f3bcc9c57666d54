"""Correcting a stored table for the downtime since its last commit. Nothing is committed here."""

from typing import Generic, NamedTuple, TypeVar

from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.downtime.timed import TimedTable
from bot.tables.table import Table

T = TypeVar("T", bound=Table)


class Corrected(NamedTuple, Generic[T]):
    # The table as it stands now.
    current: T
    # The table to commit, if any. A hold or an outage that has not ended is no reason to commit.
    lasting: T | None = None


async def corrected(stored: T, heartbeat: SteadyHeartbeat) -> Corrected[T]:
    if not stored.is_open or stored.resting_since:
        return Corrected(stored)
    table = heartbeat.time.adjusted(stored)
    now = heartbeat.time.now_at(table)
    if not (isinstance(table, TimedTable) and table.started):
        return Corrected(table, None if table is stored else table)
    past, down_since = await heartbeat.outages(table.guild, now)
    held = table.held_until(now)
    if skipped := heartbeat.time.skipped_since(table.excused_until):
        held = held.silently_excused(skipped, now)
    excused = held.excused(past, now)
    current = excused.excused([] if down_since is None else [(down_since, now)], now)
    return Corrected(current, None if table is stored and excused is held else excused)
