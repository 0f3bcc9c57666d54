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
from bot.tables.tables import Gone, Tables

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
    found = []
    for table_id in await tables.store.tables.ids():
        with suppress(Gone):
            found.append(await _flaw(tables, table_id))
    return [flaw for flaw in found if flaw]


async def rebuild_indexes(tables: Tables) -> None:
    """Make the indexes agree with the tables. An unreadable table's entries are kept."""
    readable, unreadable = [], set()
    for table_id in await tables.store.tables.ids():
        try:
            table = await tables.read(table_id, Table)
        except DamagedRecord:
            unreadable.add(table_id)
            continue
        readable.append(table_id)
        logic = tables.logic_of(table)
        if table.is_open and logic.result_type and logic.result(table) is None:
            await results.withdraw(tables.store, table, logic.result_type)
    directory = Directory(tables)
    await directory.clear(keep=unreadable)
    for first in range(0, len(readable), _FILED_TOGETHER):
        batch = readable[first : first + _FILED_TOGETHER]
        await asyncio.gather(*(directory.file(table_id, summarise=False) for table_id in batch))
    summarised = [logic.summary_type for logic in tables.logic if logic.summary_type]
    await summaries.refresh_all(tables.store, summarised, afresh=True)
    await server_jobs.renew_all(tables)


async def _flaw(tables: Tables, table_id: str) -> Flaw | None:
    records = tables.store.tables
    try:
        table = await tables.read(table_id, Table)
    except DamagedRecord:
        stored = None
        with suppress(DamagedRecord):
            stored = await records.load(table_id)
        return Flaw(table_id, "snapshot", bool(stored and _is_newer_table(tables, stored.snapshot)))
    if result_type := tables.logic_of(table).result_type:
        try:
            await results.of_table(tables.store, table.guild, result_type, table_id)
        except DamagedRecord:
            return Flaw(table_id, "result")
    if not table.is_open:
        return None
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
