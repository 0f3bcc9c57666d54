"""While a running clock's table cannot be shown, its team is not charged and its timers wait."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables.clock_jumps import Dated
from bot.tables.downtime.timed import TimedTable
from bot.tables.jobs.worker import RetryLater
from bot.tables.table import Table
from bot.tables.tables import Tables
from engine.game import Instant

_RECORD = "blackout"


class Blackout(Dated):
    since: Instant


async def current(tables: Tables, table: Table) -> Blackout | None:
    return await tables.side_record(table.id, _RECORD, Blackout) if _is_timed(table) else None


@asynccontextmanager
async def watched(tables: Tables, table: Table) -> AsyncIterator[None]:
    """Surrounds an announcement. A failure begins a blackout, and a success excuses it."""
    blackout, began = await current(tables, table), tables.now()
    try:
        yield
    except (RetryLater, asyncio.CancelledError):  # a job that hangs is cancelled at its time limit
        if blackout is None and _is_timed(table):
            await tables.set_side_record(table.id, _RECORD, Blackout(since=began))
        raise
    if blackout and (lasted := await current(tables, table)):

        def excuse(table: TimedTable, now: float) -> TimedTable:
            return table.excused([(lasted.since, now)], now) if table.is_open else table

        await tables.change(table.id, TimedTable, f"blackout {table.revision}", excuse)
        await tables.set_side_record(table.id, _RECORD, None)


def _is_timed(table: Table) -> bool:
    return isinstance(table, TimedTable) and table.started and table.is_open
