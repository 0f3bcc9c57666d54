"""Checking every stored table, and rebuilding the indexes. For the `gondolier` command."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from bot.store import DamagedRecord, Store
from bot.tables import results, summaries
from bot.tables.channel_state import ChannelState
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.directory import Directory
from bot.tables.downtime.blackouts import Blackout
from bot.tables.jobs import server_jobs
from bot.tables.logic import GameLogic
from bot.tables.records import StoredRecord, format_of
from bot.tables.table import Table
from bot.tables.tables import Tables

# Tables that are filed together share their waits for the disk.
_FILED_TOGETHER = 16
_SHARED_RECORDS: dict[str, type[StoredRecord]] = {"staging": ChannelState, "blackout": Blackout}


class Flaw(NamedTuple):
    table_id: str
    part: Literal["snapshot", "log", "note", "result"]
    newer: bool = False


def offline_tables(
    store: Store, logic: Sequence[GameLogic[Any]], shard_count: int | None = None
) -> Tables:
    """The tables for a process that is not a bot, and so writes no heartbeat."""
    return Tables(store, logic, SteadyHeartbeat(store, shard_count or 1, (), time.time))


async def flaws(tables: Tables) -> list[Flaw]:
    """Read every snapshot and result, and each open table's log and records. Nothing is written."""
    kinds = [logic.result_type for logic in tables.logic if logic.result_type]
    damaged = await results.damaged(tables.store, kinds)
    found: list[Flaw | None] = []
    async for table_id, table in tables.read_all():
        if table is None:
            found.append(await _flaw_in_snapshot(tables, table_id))
        elif table_id in damaged:
            found.append(Flaw(table_id, "result"))
        elif table.is_open:
            found.append(await _flaw_in_records(tables, table))
    return [flaw for flaw in found if flaw]


async def rebuild_indexes(tables: Tables) -> None:
    """Make the indexes agree with the tables. An unreadable table's entries are kept."""
    store, still_open, unreadable = tables.store, [], set()
    async for table_id, table in tables.read_all():
        if table is None:
            unreadable.add(table_id)
            continue
        logic = tables.logic_of(table)
        if result := logic.result(table):
            await results.record(store, table, result)
        elif table.is_open and logic.result_type:
            await results.withdraw(store, table, logic.result_type)
        if table.is_open:
            still_open.append(table_id)
        else:  # the directory lists no closed table, so this is all that is left of its filing
            await logic.after_filing(store, table, tables.now())
    directory = Directory(tables)
    await directory.clear(keep=unreadable)
    for first in range(0, len(still_open), _FILED_TOGETHER):
        batch = still_open[first : first + _FILED_TOGETHER]
        await asyncio.gather(*(directory.file(table_id, summarise=False) for table_id in batch))
    summarised = [logic.summary_type for logic in tables.logic if logic.summary_type]
    await summaries.refresh_all(tables.store, summarised, afresh=True)
    await server_jobs.renew_all(tables)


async def _flaw_in_snapshot(tables: Tables, table_id: str) -> Flaw:
    stored = None
    with suppress(DamagedRecord):
        stored = await tables.store.tables.load(table_id)
    return Flaw(table_id, "snapshot", bool(stored and _is_newer_table(tables, stored.snapshot)))


async def _flaw_in_records(tables: Tables, table: Table) -> Flaw | None:
    records, table_id = tables.store.tables, table.id
    entry = b""
    try:
        log = await records.log(table_id)
        for entry in log:
            table.pending_entry.parse(entry)
    except DamagedRecord:
        return Flaw(table_id, "log", type(table.pending_entry).is_newer(entry))
    if len(log) < table.revision:
        return Flaw(table_id, "log")
    for name, record in (await records.side_records(table_id)).items():
        kind = side_record_type(tables.logic_of(table), name)
        if not _is_readable(record, kind):
            return Flaw(table_id, "note", (kind or StoredRecord).is_newer(record))
    return None


def side_record_type(logic: GameLogic[Any], name: str) -> type[StoredRecord] | None:
    """The class of the side record with this name, if it is declared."""
    return {**_SHARED_RECORDS, **logic.side_record_types}.get(name.partition(" ")[0])


def _is_readable(record: bytes, kind: type[StoredRecord] | None) -> bool:
    return kind.is_readable(record) if kind else format_of(record) == StoredRecord.latest_format()


def _is_newer_table(tables: Tables, snapshot: bytes) -> bool:
    kinds = {one.table_type.model_fields["game"].default: one.table_type for one in tables.logic}
    kind: type[Table] = Table
    with suppress(ValueError, TypeError, KeyError):
        kind = kinds[json.loads(snapshot)["game"]]
    return kind.is_newer(snapshot)
