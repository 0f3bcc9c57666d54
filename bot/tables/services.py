"""Everything that runs the tables, wired together over one store."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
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
        await self._claim_store()  # it may have been wiped, or handed over, since the last beat
        await self.time.sync()
        await self.heartbeat.beat(self.now())

    async def tick(self) -> float:
        """Write a heartbeat, run what is due, and say when to tick next."""
        next_beat = self.time.steady() + BEAT_SECONDS
        await self.beat()
        await self.worker.tick()
        due = await self.store.jobs.next_due()
        wait = (next_beat if due is None else min(due, next_beat)) - self.time.steady()
        return self.now() + wait

    def close(self) -> None:
        self.time.close()
