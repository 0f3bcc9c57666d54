"""Putting a server's tables to rest when it removes the bot, and waking them if it comes back."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from bot.store import DamagedRecord, Store
from bot.tables import server_settings
from bot.tables.directory import Directory
from bot.tables.jobs import server_jobs
from bot.tables.records import StoredRecord
from bot.tables.table import DAY, Table
from bot.tables.tables import Gone, Tables

# A server's data is kept this long after the bot has learnt of its removal.
GRACE = 30 * DAY
# The server job that then deletes it.
DELETION = "delete server"

# The set of the servers that have had the bot.
_SERVERS = "known servers"
# It is in that set once the servers of all older data have been added.
_COMPLETE = "0"


class Removal(StoredRecord):
    at: float


async def removed_at(store: Store, guild: int) -> float | None:
    raw = await store.index.get(server_jobs.REMOVED, str(guild))
    return None if raw is None else Removal.parse(raw).at


async def rest(tables: Tables, guild: int) -> None:
    """Safe to repeat: the grace runs from the first time."""
    since = await removed_at(tables.store, guild) or tables.now()
    await tables.store.index.put(server_jobs.REMOVED, str(guild), Removal(at=since).dump())
    await server_jobs.schedule(tables, guild, DELETION, since + GRACE)
    await _change_open(tables, guild, lambda table, now: table.put_to_rest(now))


async def mark_present(tables: Tables, guild: int) -> None:
    """The server has the bot. If it had removed it, its tables wake."""
    await tables.store.index.list_in(str(guild), {_SERVERS: True}, {})
    if await removed_at(tables.store, guild) is None:
        return
    await _change_open(tables, guild, lambda table, now: table.woken(now))
    await server_jobs.schedule(tables, guild, DELETION, None)
    # The mark goes after the tables, so that a crash in between is mended at the next start.
    await tables.store.index.put(server_jobs.REMOVED, str(guild), None)
    await server_jobs.renew_all(tables, guild)


async def resting(store: Store) -> set[int]:
    return set(map(int, await store.index.all(server_jobs.REMOVED)))


async def known(tables: Tables) -> set[int]:
    """Every server of which something may be stored."""
    store = tables.store
    if _COMPLETE not in await store.index.members(_SERVERS):
        found = {*await store.uploads.servers(), *await store.index.all(server_settings.HASH)}
        found |= {table.guild async for _, table in tables.read_all() if table}
        for guild in (*found, _COMPLETE):
            await store.index.list_in(str(guild), {_SERVERS: True}, {})
    return {int(guild) for guild in await store.index.members(_SERVERS) if guild != _COMPLETE}


async def _change_open(tables: Tables, guild: int, edit: Callable[[Table, float], Table]) -> None:
    for table_id in await Directory(tables).open_in(guild):
        with suppress(Gone, DamagedRecord):
            await tables.change(table_id, Table, f"removal {secrets.token_hex(8)}", edit)
