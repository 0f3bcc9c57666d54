"""Work that falls due: claimed with a lease, so that any process can finish what another began."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.store import keys
from bot.store.connection import Argument, Connection, Script

_SEPARATOR = "\x1f"

# Opens every script that touches a queue; its keys come first. An empty time means never.
QUEUE_LUA = """
local due, leases, deferred, attempts = KEYS[1], KEYS[2], KEYS[3], KEYS[4]

local function release(job, at)
  if at == '' then redis.call('ZREM', due, job) else redis.call('ZADD', due, at, job) end
  redis.call('HDEL', leases, job)
  redis.call('HDEL', deferred, job)
end

local function schedule(job, at)
  if redis.call('HEXISTS', leases, job) == 1 then
    redis.call('HSET', deferred, job, at)
  else
    release(job, at)
  end
  redis.call('HDEL', attempts, job)
end

-- Returns the job's count of failures, or nothing if it cannot be had.
local function claim(job, now, expiry, token)
  local at = redis.call('ZSCORE', due, job)
  if not at or tonumber(at) > now then return end
  local later = redis.call('HGET', deferred, job)
  if later then
    release(job, later)
    if later == '' or tonumber(later) > now then return end
  end
  redis.call('ZADD', due, expiry, job)
  redis.call('HSET', leases, job, token)
  return tonumber(redis.call('HGET', attempts, job) or 0)
end
"""

_SCHEDULE = Script(QUEUE_LUA, "schedule(ARGV[1], ARGV[2])")

_CLAIM_DUE = Script(
    QUEUE_LUA,
    """
local now, expiry, token, limit = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local claimed = {}
for _, job in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now, 'LIMIT', 0, limit)) do
  local failures = claim(job, tonumber(now), expiry, token)
  if failures then table.insert(claimed, {job, failures}) end
end
return claimed
""",
)

# Its arguments begin at ARGV[from]: the time, the lease's end and token, and the jobs to try.
_CLAIM_FIRST_LUA = """
local function claim_first(from)
  local now, expiry, token = tonumber(ARGV[from]), ARGV[from + 1], ARGV[from + 2]
  for i = from + 3, #ARGV do
    local job = ARGV[i]
    local ours = redis.call('HGET', leases, job) == token  -- if the connection had to ask twice
    local failures = ours and tonumber(redis.call('HGET', attempts, job) or 0)
      or claim(job, now, expiry, token)
    if failures then return {job, failures} end
  end
end
"""

_CLAIM = Script(QUEUE_LUA, _CLAIM_FIRST_LUA, "return claim_first(1)")

_HOLDER = Script(
    QUEUE_LUA,
    """
local job, now = ARGV[1], tonumber(ARGV[2])
if tonumber(redis.call('ZSCORE', due, job) or now) > now then
  return redis.call('HGET', leases, job)
end
""",
)

_RENEW = Script(
    QUEUE_LUA,
    """
local job, token, expiry = ARGV[1], ARGV[2], ARGV[3]
if redis.call('HGET', leases, job) ~= token then return 0 end
redis.call('ZADD', due, expiry, job)
return 1
""",
)

_RELEASE = Script(
    QUEUE_LUA,
    _CLAIM_FIRST_LUA,
    """
local job, token, at, failures = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call('HGET', leases, job) == token then
  local later = redis.call('HGET', deferred, job)
  release(job, later or at)
  if later or failures == '0' then
    redis.call('HDEL', attempts, job)
  else
    redis.call('HSET', attempts, job, failures)
  end
end
return claim_first(5)
""",
)


@dataclass(frozen=True)
class Job:
    """A claimed job. `attempts` counts its failures since it was last scheduled or finished."""

    table_id: str
    name: str
    attempts: int
    token: str = field(repr=False, compare=False)


def job_id(table_id: str, name: str) -> str:
    return f"{table_id}{_SEPARATOR}{name}"


def _leased(found: tuple[bytes, int], token: str) -> Job:
    table_id, _, name = found[0].decode().partition(_SEPARATOR)
    return Job(table_id, name, found[1], token)


def lua_time(at: float | None) -> float | str:
    return "" if at is None else at


class Jobs:
    """Jobs are scheduled by a table's commit, at most one of each name per table.

    Nobody else gets a job while its lease runs. What a commit schedules or cancels meanwhile
    takes effect when the lease ends, and overrules the holder. A holder whose job has been
    taken over changes nothing.

    Times are steady, like the heartbeats'.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # How often this process has scheduled or released a job.
        self.changes = 0

    async def run_changing(self, script: Script, names: Sequence[str], *arguments: Argument) -> Any:
        """Run a script that may change when a job is due."""
        try:
            return await self._connection.run(script, names, *arguments)
        finally:
            self.changes += 1

    async def schedule(self, owner: str, name: str, at: float | None) -> None:
        """Schedule or cancel a job outside any commit, for an owner that is no table."""
        queue = keys.queue(keys.bucket_of(owner))
        await self.run_changing(_SCHEDULE, queue, job_id(owner, name), lua_time(at))

    async def claim_due(self, now: float, lease: float, limit: int) -> list[Job]:
        """Lease up to `limit` due jobs, from the longest-waiting bucket on."""
        token = secrets.token_hex(8)
        jobs: list[Job] = []
        for at, bucket in await self._first_in_each_bucket():
            if at > now or len(jobs) >= limit:
                break
            claimed = await self._connection.run(
                _CLAIM_DUE, keys.queue(bucket), now, now + lease, token, limit - len(jobs)
            )
            jobs += (_leased(found, token) for found in claimed)
        return jobs

    async def claim_first(
        self, table_id: str, names: Sequence[str], now: float, lease: float
    ) -> Job | None:
        """Lease the first of these jobs that is due and that nobody holds."""
        token = secrets.token_hex(8)
        queue = keys.queue(keys.bucket_of(table_id))
        jobs = (job_id(table_id, name) for name in names)
        found = await self._connection.run(_CLAIM, queue, now, now + lease, token, *jobs)
        return None if found is None else _leased(found, token)

    async def holder(self, table_id: str, name: str, now: float) -> bytes | None:
        """While a job's lease runs, a value that identifies this lease."""
        queue = keys.queue(keys.bucket_of(table_id))
        token: bytes | None = await self._connection.run(
            _HOLDER, queue, job_id(table_id, name), now
        )
        return token

    async def renew(self, job: Job, now: float, lease: float) -> bool:
        """Let a job's lease run from now. False if somebody else has claimed the job since."""
        queue = keys.queue(keys.bucket_of(job.table_id))
        name = job_id(job.table_id, job.name)
        return bool(await self._connection.run(_RENEW, queue, name, job.token, now + lease))

    async def finish(self, job: Job, again: float | None = None) -> None:
        """The job is done: remove it, or let it fall due `again`."""
        await self._release(job, again, 0)

    async def finish_and_claim(
        self, job: Job, again: float | None, names: Sequence[str], now: float, lease: float
    ) -> Job | None:
        """`finish`, and then `claim_first` for the same table, in one round trip."""
        token = secrets.token_hex(8)
        jobs = (job_id(job.table_id, name) for name in names)
        found = await self._release(job, again, 0, now, now + lease, token, *jobs)
        return None if found is None else _leased(found, token)

    async def retry(self, job: Job, at: float) -> None:
        """The job failed: count that, and let it fall due `at`."""
        await self._release(job, at, job.attempts + 1)

    async def next_due(self) -> float | None:
        """When a job next falls due or a lease ends."""
        firsts = await self._first_in_each_bucket()
        return firsts[0][0] if firsts else None

    async def overdue(self, before: float) -> int:
        """How many jobs have been free to claim since before that time."""
        return sum(
            await self._ask_buckets(lambda redis, due: redis.zcount(due, "-inf", f"({before}"))
        )

    async def _release(self, job: Job, at: float | None, failures: int, *claim: Argument) -> Any:
        queue, name = keys.queue(keys.bucket_of(job.table_id)), job_id(job.table_id, job.name)
        return await self.run_changing(
            _RELEASE, queue, name, job.token, lua_time(at), failures, *claim
        )

    async def _first_in_each_bucket(self) -> list[tuple[float, int]]:
        firsts = await self._ask_buckets(
            lambda redis, due: redis.zrange(due, 0, 0, withscores=True)
        )
        return sorted((at, bucket) for bucket in keys.BUCKETS for _, at in firsts[bucket])

    async def _ask_buckets(self, question: Callable[[Any, str], object]) -> list[Any]:
        """Put one question to every bucket's due set, in one round trip per server."""

        async def ask(redis: Any) -> list[Any]:
            pipeline = redis.pipeline(transaction=False)
            for bucket in keys.BUCKETS:
                question(pipeline, keys.queue(bucket).due)
            return list(await pipeline.execute())

        return await self._connection.call(ask)
