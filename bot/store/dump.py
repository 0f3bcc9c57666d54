"""Everything stored, as a stream of parts that any kind of store can take back.

Keys are found by scanning, so whatever is kept under the prefix in a plain type comes along.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import FailFast

from bot.faults import Fault
from bot.store import keys
from bot.store.connection import Connection, Script

Kind = Literal["string", "hash", "set", "zset", "list"]

# Small, as a single field may hold a picture.
_FIELDS_PER_PART = 16
# Parts that are written together share one wait for the disk.
_BATCH_PARTS, _BATCH_BYTES = 16, 1 << 20
_BYTES_AROUND_ITEM = 8

# A job that someone holds is saved as they would leave it if they died: due at once, unless a
# commit has rescheduled or cancelled it since.
_READ_TABLE = Script(
    """
local due, leases, deferred = KEYS[1], KEYS[2], KEYS[3]
local head, log, recent, notes, jobs = KEYS[5], KEYS[6], KEYS[7], KEYS[8], KEYS[9]
local names, schedule = redis.call('SMEMBERS', jobs), {}
for _, job in ipairs(names) do
  local at = redis.call('ZSCORE', due, job)
  if redis.call('HEXISTS', leases, job) == 1 then at = redis.call('HGET', deferred, job) or '0' end
  if at and at ~= '' then
    table.insert(schedule, job)
    table.insert(schedule, at)
  end
end
return {
  redis.call('HGETALL', head), redis.call('LRANGE', log, 0, -1),
  redis.call('ZRANGE', recent, 0, -1, 'WITHSCORES'), redis.call('HGETALL', notes), names, schedule,
}
"""
)
_TABLE_KINDS: tuple[Kind, ...] = ("hash", "list", "zset", "hash", "set", "zset")

_READ_KEY = Script(
    """
local key, cursor, count = KEYS[1], ARGV[1], ARGV[2]
local kind, life = redis.call('TYPE', key).ok, redis.call('PTTL', key)
local scan = ({hash = 'HSCAN', set = 'SSCAN', zset = 'ZSCAN'})[kind]
if scan then return {kind, life, unpack(redis.call(scan, key, cursor, 'COUNT', count))} end
if kind == 'string' then return {kind, life, '0', {redis.call('GET', key)}} end
return {kind, life, '0', kind == 'list' and redis.call('LRANGE', key, 0, -1) or {}}
"""
)

_WRITE = Script(
    """
local key, kind, life, start = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
-- In case this is a repeated request.
if kind == 'list' and start == 0 then redis.call('DEL', key)
elseif kind == 'list' then redis.call('LTRIM', key, 0, start - 1) end
for i = 4, #ARGV, (kind == 'hash' or kind == 'zset') and 2 or 1 do
  if kind == 'hash' then redis.call('HSET', key, ARGV[i], ARGV[i + 1])
  elseif kind == 'zset' then redis.call('ZADD', key, ARGV[i + 1], ARGV[i])
  else redis.call(({string = 'SET', set = 'SADD', list = 'RPUSH'})[kind], key, ARGV[i]) end
end
if life ~= '0' then redis.call('PEXPIRE', key, life) end
"""
)

_UNMARK = Script(
    """
local mark = redis.call('GET', KEYS[1])
if mark and mark ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1])
return 1
"""
)


class InconsistentDump(Fault):
    """What was read does not fit together, and must be read anew."""


class DumpPart(NamedTuple):
    """A whole string, or a part of a list, a hash, a set or a sorted set."""

    key: str
    kind: Kind
    # For a hash, each field is followed by its value; for a sorted set, each member by its score.
    items: Annotated[list[bytes], FailFast()]
    # In milliseconds; 0 for a key that does not expire.
    life: int = 0
    # If it was cut from a larger part: how many items of that one came before.
    start: int = 0

    def pieces(self) -> Iterator["DumpPart"]:
        """The same, cut into parts of about a batch each."""
        first, size = 0, 0
        for at, item in enumerate(self.items):
            if size >= _BATCH_BYTES and at % 2 == 0:  # never inside a pair
                yield self._replace(items=self.items[first:at], start=first)
                first, size = at, 0
            size += len(item) + _BYTES_AROUND_ITEM
        yield self._replace(items=self.items[first:], start=first)


class Dump:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self) -> AsyncIterator[DumpPart]:
        """Everything, while others go on writing. Each table is taken in one instant.

        Heartbeats come first, so that all time after a table's instant counts as an outage. The
        rest comes last, so that whatever a table refers to is there. Raises
        `InconsistentDump` at the very end if keys that belong together changed meanwhile.
        """
        async for part in self._of_keys(keys.OF_SHARDS, lambda _: True):
            yield part
        for table_id in {keys.table_id(key) async for key in self._connection.scan(keys.OF_TABLES)}:
            for part in await self._of_table(table_id):
                yield part
        async for part in self._of_keys(keys.ALL, keys.stands_alone):
            yield part
        # Grouped keys may be too large to read atomically, so they are read twice and compared.
        first: set[int] = set()
        async for part in self._of_keys(keys.TAGGED, keys.is_grouped):
            first.update(_fingerprints(part))
            yield part
        again = self._of_keys(keys.TAGGED, keys.is_grouped)
        if first != {mark async for part in again for mark in _fingerprints(part)}:
            raise InconsistentDump("The imported cases changed during the backup.\nRun it again.")

    @asynccontextmanager
    async def restoring(self) -> AsyncIterator[None]:
        """Mark the store as unusable until the block has run to its end.

        The store must be empty, or bear the mark of a restore that was cut short, whose remains
        are then removed.
        """
        any_key = await anext(self._connection.scan(keys.ALL), None)
        if any_key and not await self.half_restored():
            raise Fault(
                "The store is not empty, so nothing was restored.\nSet GONDOLIER_DATA_DIR to a "
                "new folder, or REDIS_URL to a database in which no Gondolier has run."
            )
        mark = secrets.token_hex(8)
        await self._connection.call(lambda redis: redis.set(keys.RESTORING, mark))
        async for key in self._connection.scan(keys.ALL):
            if key != keys.RESTORING:
                await self._connection.delete(key)
        yield
        if not await self._connection.run(_UNMARK, [keys.RESTORING], mark):
            raise Fault("Another restore has begun on this store.\nLet that one finish.")

    async def held_keys(self) -> set[str]:
        """With those of the tables that were deleted on purpose."""
        deleted = await self._connection.call(lambda redis: redis.smembers(keys.DELETED))
        return {key async for key in self._connection.scan(keys.ALL)} | set(
            map(bytes.decode, deleted)
        )

    async def half_restored(self) -> bool:
        return bool(await self._connection.call(lambda redis: redis.exists(keys.RESTORING)))

    async def write(self, parts: Iterable[DumpPart]) -> None:
        for batch in _batches(parts):
            await asyncio.gather(
                *(
                    self._connection.run(_WRITE, [p.key], p.kind, p.life, p.start, *p.items)
                    for p in batch
                )
            )

    async def _of_table(self, table_id: str) -> list[DumpPart]:
        queue, table = keys.queue(keys.bucket_of(table_id)), keys.table(table_id)
        values = await self._connection.run(_READ_TABLE, (*queue, *table))
        parts = map(DumpPart, (*table, queue.due), _TABLE_KINDS, values)
        return [part for part in parts if part.items]

    async def _of_keys(
        self, pattern: str, wanted: Callable[[str], bool]
    ) -> AsyncIterator[DumpPart]:
        async for key in self._connection.scan(pattern):
            if wanted(key):
                async for part in self._of_key(key):
                    yield part

    async def _of_key(self, key: str) -> AsyncIterator[DumpPart]:
        cursor = b"0"
        while True:
            kind, life, cursor, items = await self._connection.run(
                _READ_KEY, [key], cursor, _FIELDS_PER_PART
            )
            if items:
                yield DumpPart(key, kind.decode(), items, max(life, 0))
            elif kind.decode() not in ("none", *get_args(Kind)):
                raise Fault(
                    f"{key} is a {kind.decode()}, which Gondolier never stores.\nRemove it."
                )
            if cursor == b"0":
                return


def _fingerprints(part: DumpPart) -> Iterator[int]:
    return (hash((part.key, item)) for item in part.items)


def _batches(parts: Iterable[DumpPart]) -> Iterator[list[DumpPart]]:
    batch: list[DumpPart] = []
    size = 0
    for part in parts:
        if part.start:  # a batch's writes race, so a list's later part begins a new batch
            yield batch
            batch, size = [], 0
        batch.append(part)
        size += sum(map(len, part.items))
        if len(batch) == _BATCH_PARTS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    yield batch
