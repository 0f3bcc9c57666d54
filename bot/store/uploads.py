"""What servers have uploaded: for each upload a label, and blobs that are kept once, by their hash.

An upload lies on a shelf: a server's own, named by its id, or the one for its members' uploads.
A blob lives for as long as something holds it: an upload, or a table that has retained it.
All these keys share one hash tag. So on a cluster too a single script changes them together, and
may reach the ones that it can name only once it runs.
"""

from collections.abc import Mapping
from enum import Enum

from bot.store.connection import Connection, Script
from bot.store.keys import PREFIX

_STEM = f"{PREFIX}:{{cases}}:"
_TOTAL = f"{_STEM}bytes"  # string: the size of all blobs
_LABELS = f"{_STEM}labels:"  # per shelf, a hash: upload to label
_BLOB = f"{_STEM}blob:"  # per blob, a string
_HOLDERS = f"{_STEM}holders:"  # per blob, a set: the keys of those that hold it
_HOLDS = f"{_STEM}holds:"  # per upload or table, a set: its blobs

_HOLDING = f"""
local total, holder = KEYS[1], KEYS[2]
local function blob(hash) return '{_BLOB}' .. hash end
local function holders(hash) return '{_HOLDERS}' .. hash end

local function hold(hash)
  redis.call('SADD', holders(hash), holder)
  redis.call('SADD', holder, hash)
end

local function release(hash)
  redis.call('SREM', holder, hash)
  redis.call('SREM', holders(hash), holder)
  if redis.call('EXISTS', holders(hash)) == 0 then
    local left = redis.call('DECRBY', total, redis.call('STRLEN', blob(hash)))
    if left <= 0 then redis.call('DEL', total) end
    redis.call('DEL', blob(hash))
  end
end

local function release_all()
  for _, hash in ipairs(redis.call('SMEMBERS', holder)) do release(hash) end
end
"""

_PUT = Script(
    _HOLDING,
    """
local labels, upload, label = KEYS[3], ARGV[1], ARGV[2]
local most_uploads, most_bytes = tonumber(ARGV[3]), tonumber(ARGV[4])
local replacing = redis.call('HEXISTS', labels, upload) == 1
if not replacing and redis.call('HLEN', labels) >= most_uploads then return 'server full' end

local blobs, outdated, growth = {}, {}, 0
for i = 5, #ARGV, 2 do
  blobs[ARGV[i]] = ARGV[i + 1]
  if redis.call('EXISTS', blob(ARGV[i])) == 0 then growth = growth + #ARGV[i + 1] end
end
for _, hash in ipairs(redis.call('SMEMBERS', holder)) do
  if not blobs[hash] then
    table.insert(outdated, hash)
    if redis.call('SCARD', holders(hash)) == 1 then
      growth = growth - redis.call('STRLEN', blob(hash))
    end
  end
end
if growth > 0 and (redis.call('GET', total) or 0) + growth > most_bytes then return 'store full' end

-- A full Redis refuses a script only at its first write, and only if that one adds data.
redis.call('HSET', labels, upload, label)
for hash, data in pairs(blobs) do
  if redis.call('SETNX', blob(hash), data) == 1 then redis.call('INCRBY', total, #data) end
  hold(hash)
end
for _, hash in ipairs(outdated) do release(hash) end
return replacing and 'replaced' or 'added'
""",
)

_REMOVE = Script(_HOLDING, "redis.call('HDEL', KEYS[3], ARGV[1]) release_all()")

_RETAIN = Script(
    _HOLDING,
    """
for _, hash in ipairs(redis.call('SMEMBERS', KEYS[4])) do hold(hash) end
return redis.call('HGET', KEYS[3], ARGV[1])
""",
)

_SIZES = Script(
    _HOLDING,
    """
local sizes = {}
for _, upload in ipairs(redis.call('HKEYS', KEYS[3])) do
  local size = redis.call('HSTRLEN', KEYS[3], upload)
  for _, hash in ipairs(redis.call('SMEMBERS', holder .. upload)) do
    size = size + redis.call('STRLEN', blob(hash))
  end
  table.insert(sizes, {upload, size})
end
return sizes
""",
)

_RELEASE = Script(_HOLDING, "release_all()")


Shelf = int | str


def members_shelf(guild: int) -> str:
    """Its uploads are personal: each is named by its owner's id, a hyphen, and anything."""
    return f"{guild}:members"


class PutResult(Enum):
    ADDED = "added"
    REPLACED = "replaced"
    SERVER_FULL = "server full"  # nothing changed
    STORE_FULL = "store full"  # nothing changed


class Uploads:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def put(
        self,
        shelf: Shelf,
        upload: str,
        label: bytes,
        blobs: Mapping[str, bytes],
        *,
        most_uploads: int,
        most_bytes: int,
    ) -> PutResult:
        """Add or replace an upload: wholly, or not at all. `most_bytes` is for all servers."""
        pairs: list[str | bytes] = [part for blob in blobs.items() for part in blob]
        outcome = await self._connection.run(
            _PUT, _upload_keys(shelf, upload), upload, label, most_uploads, most_bytes, *pairs
        )
        return PutResult(outcome.decode())

    async def remove(self, shelf: Shelf, upload: str) -> None:
        await self._connection.run(_REMOVE, _upload_keys(shelf, upload), upload)

    async def remove_all(self, guild: int) -> None:
        for shelf in (guild, members_shelf(guild)):
            for upload in await self.sizes(shelf):
                await self.remove(shelf, upload)

    async def sizes(self, shelf: Shelf) -> dict[str, int]:
        """The bytes of each upload, with its label."""
        found = await self._connection.run(_SIZES, _upload_keys(shelf, ""))
        return {upload.decode(): size for upload, size in found}

    async def owned_by(self, user: int) -> list[tuple[str, str]]:
        """The shelf and the name of each of a person's uploads. It scans the store."""
        return [
            (shelf, upload)
            for shelf in map(members_shelf, sorted(await self.servers()))
            for upload in await self.sizes(shelf)
            if upload.startswith(f"{user}-")
        ]

    async def label(self, shelf: Shelf, upload: str) -> bytes | None:
        return await self._connection.get_field(f"{_LABELS}{shelf}", upload)

    async def servers(self) -> set[int]:
        """Those that have an upload. It scans the store."""
        keys = self._connection.scan(f"{_LABELS}*")
        return {int(key.removeprefix(_LABELS).partition(":")[0]) async for key in keys}

    async def labels(self, guild: int) -> list[bytes]:
        return list(await self._connection.call(lambda redis: redis.hvals(f"{_LABELS}{guild}")))

    async def blob(self, digest: str) -> bytes | None:
        data: bytes | None = await self._connection.call(lambda redis: redis.get(_BLOB + digest))
        return data

    async def retain(self, shelf: Shelf, upload: str, table_id: str) -> bytes | None:
        """The upload's label, if it is there. Its blobs then stay until they are released."""
        _, holder, labels = _upload_keys(shelf, upload)
        label: bytes | None = await self._connection.run(
            _RETAIN, (_TOTAL, _table_holder(table_id), labels, holder), upload
        )
        return label

    async def is_retaining(self, table_id: str) -> bool:
        return bool(
            await self._connection.call(lambda redis: redis.exists(_table_holder(table_id)))
        )

    async def release(self, table_id: str) -> None:
        await self._connection.run(_RELEASE, (_TOTAL, _table_holder(table_id)))


def _upload_keys(shelf: Shelf, upload: str) -> tuple[str, str, str]:
    return _TOTAL, f"{_HOLDS}case:{shelf}:{upload}", f"{_LABELS}{shelf}"


def _table_holder(table_id: str) -> str:
    return f"{_HOLDS}table:{table_id}"
