"""The move job: what a table does by itself, such as a computer's turn or a lobby's expiry."""

from typing import Any, cast

from bot.tables.downtime import blackouts
from bot.tables.logic import Edit
from bot.tables.planned import OwnStart, Planned
from bot.tables.table import HOUR, Table
from bot.tables.tables import Tables

# The commit that ends a blackout schedules this job again. This poll is only a fallback.
_BLACKOUT_POLL = HOUR


async def make_own_move(tables: Tables, table_id: str) -> float | None:
    """Make the move that is due, if one is. Its commit schedules the next."""
    table = await tables.settle(table_id, Table)
    if not table.is_due(tables.now()):
        return table.due()
    if await blackouts.current(tables, table):
        return tables.now() + _BLACKOUT_POLL
    edit: Edit[Table] = _expire
    if table.started:
        edit = await tables.logic_of(table).own_move(tables.store, tables.heartbeat, table)
    elif isinstance(table, Planned) and table.starts_itself:
        edit = await _own_start(tables, table)
    await tables.change(table_id, Table, f"own move {table.revision}", edit)
    return None


async def _own_start(tables: Tables, seen: Planned) -> Edit[Table]:
    """If the lobby has changed meanwhile, that commit has scheduled this job again."""
    start = await cast("OwnStart[Any]", tables.logic_of(seen)).own_start(tables, seen)
    return lambda table, now: start(table, now) if table.revision == seen.revision else table


def _expire(table: Table, now: float) -> Table:
    return table.but(closed="expired") if table.is_due(now) and not table.started else table
