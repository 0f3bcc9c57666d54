"""What /stats shows of a server's results, worked out in advance by the index job.

A summary names the version of the results that it was made from. One that is missing, damaged
or behind is worked out again by whoever needs it, so it can always be dropped.
"""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar, Self

from bot.store import DamagedRecord, Store
from bot.tables import results
from bot.tables.records import StoredRecord
from bot.tables.results import Result, Version

_PREFIX = "summaries:"


class Summary(StoredRecord):
    RESULTS: ClassVar[type[Result]]

    version: Version = Version((), 0)

    @abstractmethod
    async def updated(self, store: Store, guild: int, added: list[str] | None) -> Self:
        """The summary with the results of the `added` tables. If None, any may have changed."""

    @classmethod
    async def of(cls, store: Store, guild: int, *, afresh: bool = False) -> Self:
        """The summary, brought up to date. With `afresh`, the stored one is ignored."""
        name, summary = _PREFIX + cls.RESULTS.INDEX, cls()
        with suppress(DamagedRecord):
            if not afresh and (raw := await store.index.get(name, str(guild))):
                summary = cls.parse(raw)
        # Check the version again after each write: a player may have been forgotten meanwhile.
        while True:
            version = await results.version(store, guild, cls.RESULTS)
            latest = Version(version.changes[-1:], version.size)
            if summary.version == latest:
                return summary
            added = version.added_since(summary.version)
            summary = (await summary.updated(store, guild, added)).but(version=latest)
            await store.index.put(name, str(guild), summary.dump())


async def refresh(store: Store, guild: int, kind: type[Summary], *, afresh: bool = False) -> None:
    """A damaged result leaves the server without a summary, and /stats then reports it."""
    try:
        await kind.of(store, guild, afresh=afresh)
    except DamagedRecord:
        await store.index.put(_PREFIX + kind.RESULTS.INDEX, str(guild), None)


async def refresh_all(store: Store, kinds: Iterable[type[Summary]], *, afresh: bool) -> None:
    for kind in kinds:
        for guild in await store.index.all(_PREFIX + kind.RESULTS.INDEX):
            await refresh(store, int(guild), kind, afresh=afresh)
