"""Loading and committing tables. Nothing is held between calls."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot.store import Commit, DamagedRecord, Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.downtime.corrections import corrected
from bot.tables.logic import GameLogic
from bot.tables.people import nicknames
from bot.tables.records import StoredRecord, unreadable
from bot.tables.table import Entry, Refusal, Table
from engine.language import tr

log = logging.getLogger(__name__)

T = TypeVar("T", bound=Table)
E = TypeVar("E", bound=Entry)
K = TypeVar("K", bound=StoredRecord)

_ATTEMPTS = 50


class JobKind(StrEnum):
    """A table's due jobs, in the order they are run."""

    MOVE = "move"
    INDEX = "index"
    ANNOUNCE = "announce"
    SYNC = "sync"


class _Header(BaseModel):
    game: str


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That table no longer exists."))


class Tables:
    def __init__(
        self,
        store: Store,
        logic: Sequence[GameLogic[Any]],
        heartbeat: SteadyHeartbeat,
    ) -> None:
        self.store = store
        self.logic = logic
        self.now = heartbeat.time.now
        self.heartbeat = heartbeat
        self.time = heartbeat.time
        self._by_game = {one.table_type.model_fields["game"].default: one for one in logic}
        # Every read asks the store. The cache only saves parsing the same bytes again.
        self._parse = lru_cache(maxsize=32)(self._parse_anew)

    def logic_of(self, table: T) -> GameLogic[T]:
        return self._by_game[table.game]

    def is_of(self, game: str, kind: type[Table]) -> bool:
        """Whether the tables with this `game` field are of a kind."""
        return game in self._by_game and issubclass(self._by_game[game].table_type, kind)

    async def read(self, table_id: str, kind: type[T]) -> T:
        """The table as it is stored."""
        stored = await self.store.tables.load(table_id)
        if stored is None:
            raise Gone
        table = self._parse(stored.snapshot)
        if table is None:
            raise unreadable(f"table {table_id}")
        if not isinstance(table, kind):
            raise Gone
        return table

    async def load(self, table_id: str, kind: type[T]) -> T:
        """The table as it stands now, with downtime taken off its clock. Nothing is committed."""
        await self.time.ready()
        return (await corrected(await self.read(table_id, kind), self.heartbeat)).current

    async def read_many(self, table_ids: Sequence[str], kind: type[T]) -> list[T]:
        """Like `read`, in one round trip. A table that is gone or damaged is left out."""
        found = []
        for table_id, table in (await self._read_each(table_ids)).items():
            if table is None:
                log.warning("Table %s: %s", table_id, unreadable(f"table {table_id}"))
            elif isinstance(table, kind):
                found.append(table)
        return found

    async def read_all(self) -> AsyncIterator[tuple[str, Table | None]]:
        """Every table in the store, with its id. One that cannot be read is None."""
        async for table_ids in self.store.tables.batches():
            for found in (await self._read_each(table_ids)).items():
                yield found

    async def load_many(self, table_ids: Sequence[str], kind: type[T]) -> list[T]:
        """Like `load`, for the tables that `read_many` finds."""
        await self.time.ready()
        stored = await self.read_many(table_ids, kind)
        return [(await corrected(table, self.heartbeat)).current for table in stored]

    async def settle(self, table_id: str, kind: type[T]) -> T:
        """Like `load`, but downtime that has ended is first committed, and so announced."""
        await self.time.ready()
        while True:
            stored = await self.read(table_id, kind)
            current, lasting = await corrected(stored, self.heartbeat)
            if lasting is None:
                return current
            await self._commit(stored, lasting, f"outage {stored.revision}", self.now())

    async def create(self, table: Table, key: str, *, lobby: Table | None = None) -> bool:
        """Store a new table, unless its id is taken. One that has started names its `lobby`."""
        await self.time.ready()
        table = await nicknames.applied(self.store, table)  # it may have an older table's seats
        now = self.now()
        if lobby:
            table = table.settled(lobby, now)
        table = self.time.stamped(table.but(revision=1, waiting_since=now)).with_roster_updated()
        jobs = {JobKind.MOVE: table.due(), JobKind.INDEX: now, JobKind.ANNOUNCE: now}
        if table.needs_sync:
            jobs[JobKind.SYNC] = now
        return await self._store(table, key, jobs) is Commit.DONE

    async def change(
        self, table_id: str, kind: type[T], key: str, edit: Callable[[T, float], T]
    ) -> T:
        """Commit `edit(table, now)`, trying it again on the new table if another came first.

        A second commit with the same `key` is ignored. So is an edit that returns the same object.
        """
        for _ in range(_ATTEMPTS):
            table = await self.settle(table_id, kind)
            now = self.time.now_at(table) if table.is_open else self.now()
            edited = edit(table, now)
            if edited is table:
                return table
            commit, edited = await self._commit(table, edited, key, now)
            if commit is not Commit.CONFLICT:
                return edited if commit is Commit.DONE else table
        raise Refusal(tr("This table is very busy, and nothing was changed. Please try again."))

    async def log(self, table: Table, kind: type[E], after: int = 0) -> list[E]:
        """The entries from revision `after` + 1 up to this table's."""
        entries = await self.store.tables.log(table.id, after)
        return [kind.parse(raw) for raw in entries[: max(0, table.revision - after)]]

    async def side_record(self, table_id: str, name: str, kind: type[K]) -> K | None:
        """Side data, such as a draft. It neither checks nor advances the revision."""
        raw = await self.store.tables.side_record(table_id, name)
        return None if raw is None else self.time.adjusted(kind.parse(raw))

    async def set_side_record(self, table_id: str, name: str, record: StoredRecord | None) -> None:
        await self.store.tables.set_side_record(
            table_id, name, self.time.stamped(record).dump() if record else None
        )

    async def _read_each(self, table_ids: Sequence[str]) -> dict[str, Table | None]:
        return {
            table_id: None if isinstance(stored, DamagedRecord) else self._parse(stored.snapshot)
            for table_id, stored in (await self.store.tables.load_many(table_ids)).items()
        }

    def _parse_anew(self, snapshot: bytes) -> Table | None:
        """None if it is damaged, or is of a game or a format that this version does not know."""
        try:
            logic = self._by_game[_Header.model_validate_json(snapshot).game]
            table: Table = logic.table_type.parse(snapshot)
        except (ValidationError, KeyError, DamagedRecord):
            return None
        return table

    async def _commit(self, before: Table, after: T, key: str, now: float) -> tuple[Commit, T]:
        after = after.settled(before, now)
        due = after.due()
        # If the table's own move is due now, that move's commit announces both changes together.
        jobs = {
            JobKind.MOVE: due,
            JobKind.ANNOUNCE: None if due is not None and due <= now else now,
        }
        if before.filing != after.filing:
            jobs[JobKind.INDEX] = now
        if after.needs_sync:
            jobs[JobKind.SYNC] = jobs[JobKind.ANNOUNCE]
        return await self._store(after, key, jobs), after.but(
            pending_entry=type(after.pending_entry)()
        )

    async def _store(self, table: Table, key: str, jobs: dict[JobKind, float | None]) -> Commit:
        steady = {
            job.value: None if at is None else self.time.to_steady(at, table)
            for job, at in jobs.items()
        }
        snapshot, entry = table.dump(), table.pending_entry.but(at=self.now()).dump()
        if not (self._parse(snapshot) and table.pending_entry.is_readable(entry)):
            raise ValueError(f"table {table.id} could not be read again, so it is not stored")
        return await self.store.tables.commit(
            table.id,
            revision=table.revision - 1,
            snapshot=snapshot,
            entry=entry,
            key=key,
            jobs=steady,
        )
