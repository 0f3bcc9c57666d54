"""Running due jobs: straight after a commit, and on a tick for whatever is left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bot.store import DamagedRecord, Job, StoreUnavailable
from bot.tables.bug_log import log_bug
from bot.tables.jobs.job_limits import TimeLimit
from bot.tables.table import DAY, HOUR
from bot.tables.tables import Gone, JobKind, Tables

log = logging.getLogger(__name__)

# A handler gets a table's id, and returns when it should run again, if at all.
Handler = Callable[[str], Awaitable[float | None]]

# A lease is renewed while its job runs, so only the jobs of a dead process wait for it to end.
LEASE = 15
RENEW_EVERY = 5
# The most jobs that a tick runs at once: without, and with, those waiting in a `WaitingLine`.
BATCH = 16
BATCH_WITH_WAITING = 256
# A job that makes no progress for this long is stopped.
TIME_LIMIT = 50
# While slow jobs run, a tick looks for newly due ones this often.
POLL_SECONDS = 1
# The waits after each failure: short at first, as players may be watching; two weeks in all.
# Then the job is dropped, until the table's next commit renews it.
BACKOFF = (2, 5, *[10] * 5, *[30] * 8, *[300] * 11, *[HOUR] * 23, *[DAY] * 13)


class RetryLater(Exception):
    """A job failed for a known reason that may pass. The message is fit for the log."""


@dataclass(eq=False)
class _Run:
    job: Job
    leased_at: float
    limit: TimeLimit = field(default_factory=lambda: TimeLimit(TIME_LIMIT))


class Worker:
    def __init__(self, tables: Tables, handlers: Mapping[str, Handler]) -> None:
        self._tables = tables
        self._time = tables.time
        self._jobs = tables.store.jobs
        self._handlers = handlers
        self._runs: set[_Run] = set()
        self._woken: set[str] = set()
        # Told the seconds until a failed job is due again, as the next tick may be later.
        self.on_retry: Callable[[float], None] = lambda _: None

    def wake(self, table_id: str) -> None:
        """A job has committed to another table, whose jobs should not wait for the next tick."""
        self._woken.add(table_id)

    async def catch_up(self, table_id: str) -> None:
        """Run one table's due jobs until it has none that nobody else is running."""
        run = await self._claim(table_id, list(JobKind))
        while run:
            run = await self._run(run, self._handlers[run.job.name], then=list(JobKind))
        if woken := self._woken:
            self._woken = set()
            await asyncio.gather(*map(self.catch_up, sorted(woken)))

    async def run(self, table_id: str, kind: JobKind, handler: Handler) -> None:
        """Do one job with this handler, if it is due and nobody else is running it."""
        if run := await self._claim(table_id, [kind]):
            await self._run(run, handler)

    async def tick(self) -> None:
        """Run every due job, of any table. A slow one delays no other job and no heartbeat."""
        running: dict[asyncio.Task[_Run | None], _Run] = {}
        try:
            while True:
                active = sum(not run.limit.suspended for run in running.values())
                room = min(BATCH - active, BATCH_WITH_WAITING - len(running))
                self._woken.clear()
                now = await self._time_to_claim()
                for job in await self._jobs.claim_due(now, LEASE, room):
                    # A job of a newer Gondolier is left alone, and comes back when its lease ends.
                    if job.name in self._handlers:
                        run, handler = _Run(job, now), self._handlers[job.name]
                        running[asyncio.create_task(self._run(run, handler))] = run
                if not running:
                    return
                done, _ = await asyncio.wait(
                    running, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
                running = {task: run for task, run in running.items() if task not in done}
                await asyncio.gather(*done)
                await self._tables.heartbeat.beat(self._tables.now())
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def _claim(self, table_id: str, kinds: Sequence[JobKind]) -> _Run | None:
        now = await self._time_to_claim()
        job = await self._jobs.claim_first(table_id, kinds, now, LEASE)
        return _Run(job, now) if job else None

    async def _time_to_claim(self) -> float:
        """Any lease of ours that looks ended is renewed first, so that no job runs twice."""
        now = self._time.steady()
        for run in [run for run in self._runs if now >= run.leased_at + LEASE]:
            await self._renew(run)
        return now

    async def _run(self, run: _Run, handler: Handler, then: Sequence[JobKind] = ()) -> _Run | None:
        """Do a job, and claim the first of the table's jobs in `then` that is due."""
        job = run.job
        to_steady = self._time.converter()
        try:
            again = await self._under_lease(run, handler)
        except Gone:
            again = None
        except StoreUnavailable:
            raise  # the lease runs out, and the job comes back
        except Exception as error:
            _log_failure(job, error)
            await self._back_off(job)
            return await self._claim(job.table_id, then)
        now, due = await self._time_to_claim(), None if again is None else to_steady(again)
        following = await self._jobs.finish_and_claim(job, due, then, now, LEASE)
        return _Run(following, now) if following else None

    async def _under_lease(self, run: _Run, handler: Handler) -> float | None:
        self._runs.add(run)
        renewing: list[asyncio.Task[None]] = []
        # Most jobs end long before this, and a timer costs them less than a task would.
        timer = asyncio.get_running_loop().call_later(
            RENEW_EVERY, lambda: renewing.append(asyncio.create_task(self._keep_renewing(run)))
        )
        try:
            async with run.limit.enforced():
                return await handler(run.job.table_id)
        finally:
            timer.cancel()
            for task in renewing:
                task.cancel()
            self._runs.discard(run)

    async def _keep_renewing(self, run: _Run) -> None:
        while run in self._runs:
            with suppress(StoreUnavailable):
                await self._renew(run)
            await asyncio.sleep(RENEW_EVERY)

    async def _renew(self, run: _Run) -> None:
        now = self._time.steady()
        if await self._jobs.renew(run.job, now, LEASE):
            run.leased_at = now
        else:
            run.limit.expire()  # another process has taken the job over

    async def _back_off(self, job: Job) -> None:
        if job.attempts < len(BACKOFF):
            await self._jobs.retry(job, self._time.steady() + BACKOFF[job.attempts])
            self.on_retry(BACKOFF[job.attempts])
        else:
            await self._jobs.finish(job)


def _log_failure(job: Job, error: Exception) -> None:
    if isinstance(error, RetryLater | DamagedRecord | TimeoutError):
        cause = str(error) or "It took too long."
        log.warning("Table %s: could not %s: %s", job.table_id, job.name, cause)
    else:
        log_bug(log, f"Table {job.table_id}: could not {job.name}", error)
