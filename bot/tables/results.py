"""What a server remembers of its finished games.

A result is stored under its table's id, so recording it twice counts it once.
"""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple, Self, TypeVar

from bot.store import DamagedRecord, Store
from bot.store.index import REMEMBERED_CHANGES
from bot.tables.records import StoredRecord
from bot.tables.table import Table


class Result(StoredRecord):
    # Names the hashes that hold results of this type, one for each server.
    INDEX: ClassVar[str]

    at: float

    def about(self, user: int) -> dict[str, object]:
        """What it says of this person: their entry in each field that goes by user."""
        return {name: v[user] for name, v in self if isinstance(v, dict) and user in v}

    @abstractmethod
    def without(self, user: int) -> Self | None:
        """The result with this person taken out, or None if nobody is left in it."""


R = TypeVar("R", bound=Result)


class Version(NamedTuple):
    """It changes whenever a server's results do, and is cheap to read."""

    changes: tuple[str, ...]
    size: int

    def added_since(self, earlier: "Version") -> list[str] | None:
        """The tables whose results are new. None if more than that may have changed."""
        later = self.changes
        if earlier.changes:
            if earlier.changes[-1] not in later:
                return None
            later = later[later.index(earlier.changes[-1]) + 1 :]
        elif len(later) >= REMEMBERED_CHANGES:
            return None
        added = [change.partition(" ")[2] for change in later]
        # The first release listed no changes, so only the size shows its results.
        return added if all(added) and self.size == earlier.size + len(added) else None


async def version(store: Store, guild: int, kind: type[Result]) -> Version:
    """Ask before reading the results, so that a change in between is not missed."""
    return Version(*await store.index.changes(_hash(kind, guild)))


async def record(store: Store, table: Table, result: Result) -> None:
    await _put(store, _hash(type(result), table.guild), table.id, result.dump())


async def withdraw(store: Store, table: Table, kind: type[Result]) -> None:
    """Drop a table's result, if one is remembered."""
    await _put(store, _hash(kind, table.guild), table.id, None)


async def of_table(store: Store, guild: int, kind: type[R], table_id: str) -> R | None:
    raw = await store.index.get(_hash(kind, guild), table_id)
    return None if raw is None else kind.parse(raw)


async def in_server(
    store: Store, guild: int, kind: type[R], *, naming: int | None = None
) -> dict[str, R]:
    """By table, oldest first. With `naming`, only those that hold this user's id are read."""
    stored, digits = await store.index.all(_hash(kind, guild)), str(naming or "").encode()
    found = ((key, kind.parse(raw)) for key, raw in sorted(stored.items()) if digits in raw)
    return dict(sorted(found, key=lambda item: item[1].at))


async def damaged(store: Store, kinds: Iterable[type[Result]]) -> set[str]:
    """The tables, in any server, whose results cannot be read."""
    found: set[str] = set()
    for kind in kinds:
        for name in await store.index.hashes(_hash(kind, "*")):
            stored = await store.index.all(name)
            found.update(key for key, raw in stored.items() if not kind.is_readable(raw))
    return found


async def forget(store: Store, kinds: Iterable[type[Result]], user: int) -> tuple[int, list[str]]:
    """Take a person out of every result, and drop those in which nobody is left.

    Returns how many results named them, and the tables of any that cannot be read.
    """
    found, unreadable = 0, []
    for kind in kinds:
        for name in await store.index.hashes(_hash(kind, "*")):
            for table_id, raw in (await store.index.all(name)).items():
                if str(user).encode() not in raw:
                    continue
                try:
                    rest = kind.parse(raw).without(user)
                except DamagedRecord:
                    unreadable.append(table_id)
                else:
                    await _put(store, name, table_id, rest.dump() if rest else None)
                    found += 1
    return found, unreadable


async def _put(store: Store, name: str, table_id: str, raw: bytes | None) -> None:
    if (old := await store.index.get(name, table_id)) != raw:
        await store.index.put_noted(name, table_id, raw, new=old is None)


def _hash(kind: type[Result], guild: int | str) -> str:
    return f"{kind.INDEX}:{guild}"
