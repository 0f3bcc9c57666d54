"""Everything that runs the tables, wired together over one store."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import Any

from bot.store import Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.competitions.sync import Sync
from bot.tables.directory import Directory
from bot.tables.downtime.heartbeat import BEAT_SECONDS
from bot.tables.jobs import server_jobs
from bot.tables.jobs.own_moves import make_own_move
from bot.tables.jobs.worker import Worker
from bot.tables.logic import GameLogic
from bot.tables.tables import JobKind, Tables

# Shows a table to its players, calls `holds.release`, and returns when it next needs to, if ever.
Announce = Callable[[Tables, str], Awaitable[float | None]]

# While nothing is due soon, the store is asked this often for jobs that another process scheduled.
LOOK_EVERY = 60
_CHECK_EVERY = 600


class Services:
    def __init__(
        self,
        store: Store,
        logic: Sequence[GameLogic[Any]],
        clock: Callable[[], float],
        announce: Announce,
        *,
        shard_count: int = 1,
        own_shards: Sequence[int] = (0,),
        application: int | None = None,
        jobs: Mapping[str, server_jobs.ServerJob] | None = None,
    ) -> None:
        self.store = store
        self._application = application
        self._checked_at = -inf
        # When the store was last asked, `Jobs.changes` at that moment, and its answer.
        self._last_look: tuple[float, int, float | None] = -inf, 0, None
        self.heartbeat = SteadyHeartbeat(store, shard_count, own_shards, clock)
        self.time = self.heartbeat.time
        self.now = self.time.now
        self.tables = Tables(store, logic, self.heartbeat)
        self.directory = Directory(self.tables)
        self.sync = Sync(self.tables, lambda table_id: self.worker.wake(table_id))
        self.worker: Worker = Worker(
            self.tables,
            {
                JobKind.MOVE: partial(make_own_move, self.tables),
                JobKind.INDEX: self.directory.file,
                JobKind.ANNOUNCE: lambda table_id: announce(self.tables, table_id),
                JobKind.SYNC: self.sync.run,
                **server_jobs.handlers(self.tables, jobs or {}),
            },
        )

    async def open(self, *, take_over: bool = False) -> None:
        await self._claim_store(take_over=take_over)
        await self.time.open()
        await self.heartbeat.adopt_new_shards()
        await self.beat()

    async def _claim_store(self, *, take_over: bool = False) -> None:
        if self._application is not None:
            await self.store.identity.claim(self._application, take_over=take_over)

    async def beat(self) -> None:
        now = self.now()
        await self.time.ready()
        await self.heartbeat.beat(now)

    async def next_due(self) -> float | None:
        """When a job is next due, in steady time. An idle bot seldom asks the store."""
        now, jobs = self.time.steady(), self.store.jobs
        asked_at, changes, due = self._last_look
        near = due is not None and due <= now + LOOK_EVERY
        if near or changes != jobs.changes or now >= asked_at + LOOK_EVERY:
            changes = jobs.changes
            due = await jobs.next_due()
            self._last_look = now, changes, due
        return due

    async def tick(self) -> float:
        """Write a heartbeat, run what is due, and say when to tick next."""
        began = self.time.steady()
        await self.beat()
        due = await self.next_due()
        is_due = due is not None and due <= self.time.steady()
        if is_due or began >= self._checked_at + _CHECK_EVERY:
            await self._claim_store()  # it may have been wiped, or handed over, meanwhile
            await self.time.sync()
            self._checked_at = began
        if is_due:
            await self.worker.tick()
            due = await self.next_due()
        wait = min(began + BEAT_SECONDS, inf if due is None else due) - self.time.steady()
        return self.now() + wait

    def close(self) -> None:
        self.time.close()
