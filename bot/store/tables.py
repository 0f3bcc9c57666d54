"""Per table: a snapshot with its revision, a log, and side records."""

import asyncio
import secrets
import zlib
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import chain
from typing import Any

from bot.store import keys
from bot.store.connection import Argument, Connection, Script
from bot.store.errors import DamagedRecord
from bot.store.jobs import QUEUE_LUA, Jobs, job_id, lua_time

REMEMBERED_COMMITS = 64
# A walk over all tables asks for this many in one round trip.
_READ_TOGETHER = 50

# A commit leaves two marks: the caller's key, and a token that identifies a retried request.
_COMMIT = Script(
    QUEUE_LUA,
    f"""
local head, log, recent, notes, jobs = KEYS[5], KEYS[6], KEYS[7], KEYS[8], KEYS[9]
local seen, snapshot, entry, key, token = tonumber(ARGV[1]), ARGV[2], ARGV[3], ARGV[4], ARGV[5]
if redis.call('ZSCORE', recent, token) then return 'done' end
if redis.call('ZSCORE', recent, key) then return 'repeat' end
if tonumber(redis.call('HGET', head, 'revision') or 0) ~= seen then return 'conflict' end

-- A full Redis refuses a script only at its first write, and only if that one adds data.
local revision = seen + 1
redis.call('HSET', head, 'revision', revision, 'snapshot', snapshot)
redis.call('RPUSH', log, entry)
redis.call('ZREMRANGEBYSCORE', recent, '-inf', revision - {REMEMBERED_COMMITS})
redis.call('ZADD', recent, revision, key, revision, token)
for i = 6, #ARGV, 2 do
  local job, at = ARGV[i], ARGV[i + 1]
  schedule(job, at)
  redis.call(at == '' and 'SREM' or 'SADD', jobs, job)
end
return 'done'
""",
)

_DELETE = Script(
    QUEUE_LUA,
    """
for _, job in ipairs(redis.call('SMEMBERS', KEYS[9])) do
  release(job, '')
  redis.call('HDEL', attempts, job)
end
redis.call('DEL', KEYS[5], KEYS[6], KEYS[7], KEYS[8], KEYS[9])
""",
)

_AMEND_RECORD = Script(
    """
local notes, name, old, new = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if redis.call('HGET', notes, name) ~= old then return end
if new == '' then redis.call('HDEL', notes, name) else redis.call('HSET', notes, name, new) end
"""
)


class Commit(Enum):
    DONE = "done"
    REPEAT = "repeat"  # this key was committed before; nothing changed
    CONFLICT = "conflict"  # the table is at another revision; nothing changed


@dataclass(frozen=True)
class Stored:
    revision: int
    snapshot: bytes


class Tables:
    def __init__(self, connection: Connection, jobs: Jobs) -> None:
        self._jobs = jobs
        self._connection = connection

    async def load(self, table_id: str) -> Stored | None:
        head = keys.table(table_id).head
        revision, packed = await self._connection.call(
            lambda redis: redis.hmget(head, "revision", "snapshot")
        )
        return _stored(table_id, revision, packed)

    async def load_many(self, table_ids: Sequence[str]) -> dict[str, Stored | DamagedRecord]:
        """Those of these tables that exist, in one round trip."""
        heads = await self._connection.batch(
            [("HMGET", keys.table(one).head, "revision", "snapshot") for one in table_ids]
        )
        found: dict[str, Stored | DamagedRecord] = {}
        for table_id, head in zip(table_ids, heads, strict=True):
            try:
                if stored := _stored(table_id, *head):
                    found[table_id] = stored
            except DamagedRecord as error:
                found[table_id] = error
        return found

    async def ids(self) -> list[str]:
        """Every stored table, sorted. It scans the whole store."""
        return sorted({keys.table_id(key) async for key in self._connection.scan(keys.HEADS)})

    async def batches(self) -> AsyncIterator[list[str]]:
        """Like `ids`, in parts that are small enough to be read at once."""
        ids = await self.ids()
        for first in range(0, len(ids), _READ_TOGETHER):
            yield ids[first : first + _READ_TOGETHER]

    async def holding(self, text: bytes) -> dict[str, bool]:
        """The tables with this text in their snapshot, log or side records, sorted.

        Those that are too damaged to tell are given as False. It reads the whole store.
        """
        found: dict[str, bool] = {}
        async for table_ids in self.batches():
            commands: list[tuple[Argument, ...]] = []
            for table in map(keys.table, table_ids):
                commands += [
                    ("HMGET", table.head, "revision", "snapshot"),
                    ("LRANGE", table.log, 0, -1),
                    ("HVALS", table.notes),
                ]
            answers = await self._connection.batch(commands)
            found |= await asyncio.to_thread(_holding, text, table_ids, answers)
        return found

    async def commit(
        self,
        table_id: str,
        *,
        revision: int,
        snapshot: bytes,
        entry: bytes,
        key: str,
        jobs: Mapping[str, float | None],
    ) -> Commit:
        """Move the table from `revision` (0 creates it) to the next: wholly, or not at all.

        `entry` joins the log. `key` names the cause, such as an interaction, so that it counts
        once. `jobs` gives each named job its due time, or cancels it with None; others stay.
        """
        schedule = [
            part for name, at in jobs.items() for part in (job_id(table_id, name), lua_time(at))
        ]
        outcome = await self._jobs.run_changing(
            _COMMIT,
            (*keys.queue(keys.bucket_of(table_id)), *keys.table(table_id)),
            revision,
            zlib.compress(snapshot),
            zlib.compress(entry),
            f"k{key}",
            f"t{secrets.token_urlsafe(8)}",
            *schedule,
        )
        return Commit(outcome.decode())

    async def delete(self, table_id: str) -> None:
        """Remove a table with its log, side records and jobs."""
        queue, table = keys.queue(keys.bucket_of(table_id)), keys.table(table_id)
        await self._connection.call(lambda redis: redis.sadd(keys.DELETED, table.head))
        await self._connection.run(_DELETE, (*queue, *table))

    async def log(self, table_id: str, start: int = 0) -> list[bytes]:
        """The entries committed after revision `start`, oldest first."""
        log = keys.table(table_id).log
        entries = await self._connection.call(lambda redis: redis.lrange(log, start, -1))
        return [_unpack(entry, table_id) for entry in entries]

    async def amend_entry(self, table_id: str, index: int, entry: bytes) -> None:
        """Replace an entry of the log, counted from 0."""
        log = keys.table(table_id).log
        await self._connection.call(lambda redis: redis.lset(log, index, zlib.compress(entry)))

    async def side_records(self, table_id: str) -> dict[str, bytes]:
        notes = await self._connection.call(lambda redis: redis.hgetall(keys.table(table_id).notes))
        return {name.decode(): value for name, value in notes.items()}

    async def amend_side_record(
        self, table_id: str, name: str, old: bytes, new: bytes | None
    ) -> None:
        """Like `set_side_record`, but only if the record is still `old`."""
        await self._connection.run(
            _AMEND_RECORD, [keys.table(table_id).notes], name, old, new or ""
        )

    async def side_record(self, table_id: str, name: str) -> bytes | None:
        return await self._connection.get_field(keys.table(table_id).notes, name)

    async def side_record_of_each(self, table_ids: Sequence[str], name: str) -> list[bytes | None]:
        return await self._connection.batch(
            [("HGET", keys.table(one).notes, name) for one in table_ids]
        )

    async def set_side_record(self, table_id: str, name: str, value: bytes | None) -> None:
        """Keep side data, or drop it with None. The revision is neither checked nor advanced."""
        await self._connection.put_field(keys.table(table_id).notes, name, value)


def _holding(text: bytes, table_ids: list[str], answers: list[Any]) -> dict[str, bool]:
    found = {}
    for number, table_id in enumerate(table_ids):
        head, log, side_records = answers[3 * number : 3 * number + 3]
        try:
            snapshots = [stored.snapshot] if (stored := _stored(table_id, *head)) else []
            entries = (_unpack(entry, table_id) for entry in log)
            if any(text in record for record in chain(snapshots, entries, side_records)):
                found[table_id] = True
        except DamagedRecord:
            found[table_id] = False
    return found


def _stored(table_id: str, revision: bytes | None, packed: bytes | None) -> Stored | None:
    if revision is None and packed is None:
        return None
    if revision is None or not revision.isdigit():
        raise _damaged(table_id)
    return Stored(int(revision), _unpack(packed, table_id))


def _unpack(packed: bytes | None, table_id: str) -> bytes:
    try:
        return zlib.decompress(packed or b"")
    except zlib.error as error:
        raise _damaged(table_id) from error


def _damaged(table_id: str) -> DamagedRecord:
    return DamagedRecord(
        f"The stored data of table {table_id} is damaged. It has been left as it is."
    )
