"""Each shard's sign of life, and the gaps in it, for which no player should be charged.

Beats and outages are in steady time: system time plus a stored offset, which only ever rises.
"""

from bot.store import keys
from bot.store.connection import Connection, Script

REMEMBERED_OUTAGES = 100

_CLOCK, _OFFSET = f"{keys.PREFIX}:{{shards}}:clock", "set back"

_RAISE_OFFSET = Script(
    """
local clock, field, ours = KEYS[1], ARGV[1], ARGV[2]
local stored = redis.call('HGET', clock, field) or '0'
if tonumber(ours) <= tonumber(stored) then return stored end
redis.call('HSET', clock, field, ours)
return ours
"""
)

_BEAT = Script(
    f"""
local heartbeats, outages = KEYS[1], KEYS[2]
local shard, now, tolerance = ARGV[1], ARGV[2], tonumber(ARGV[3])
local last = redis.call('HGET', heartbeats, shard)
local gap = last and tonumber(now) - tonumber(last)
if gap and gap > tolerance then
  redis.call('RPUSH', outages, last .. ' ' .. now)
  redis.call('LTRIM', outages, -{REMEMBERED_OUTAGES}, -1)
end
if not gap or gap > 0 then redis.call('HSET', heartbeats, shard, now) end
return redis.call('LRANGE', outages, 0, -1)
"""
)


class Heartbeats:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def beat(self, shard: int, now: float, *, tolerance: float) -> list[tuple[float, float]]:
        """Record a beat, and return the shard's recent outages as (start, end), oldest first.

        A gap of more than `tolerance` since the last beat is an outage. Beats never go backwards.
        """
        outages = await self._connection.run(
            _BEAT, (keys.HEARTBEATS, keys.outages(shard)), shard, now, tolerance
        )
        return [(float(start), float(end)) for start, end in map(bytes.split, outages)]

    async def touch(self, shard: int, now: float) -> None:
        """Record a beat that follows the last so closely that there was no outage."""
        await self._connection.put_field(keys.HEARTBEATS, str(shard), repr(now).encode())

    async def last(self) -> dict[int, float]:
        """Each shard's latest beat, in system time."""
        offset = await self.offset()
        return {shard: at - offset for shard, at in (await self.steady()).items()}

    async def steady(self) -> dict[int, float]:
        """Each shard's latest beat."""
        beats = await self._connection.call(lambda redis: redis.hgetall(keys.HEARTBEATS))
        return {int(shard): float(at) for shard, at in beats.items()}

    async def offset(self) -> float:
        """How far steady time is ahead of system time, in seconds."""
        return float(await self._connection.get_field(_CLOCK, _OFFSET) or 0)

    async def raise_offset(self, seconds: float) -> float:
        """Raise `offset` to this, unless it is higher already, and return it."""
        return float(await self._connection.run(_RAISE_OFFSET, (_CLOCK,), _OFFSET, seconds))
