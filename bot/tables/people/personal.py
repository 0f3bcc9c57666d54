"""What a game remembers about a person, apart from any table. It follows them between servers."""

from typing import ClassVar, Self

from bot.store import DamagedRecord, Store
from bot.tables.records import StoredRecord

# `forget` takes a person out of every hash whose name starts so.
PREFIX = "personal:"


class PersonalRecord(StoredRecord):
    """Only for what can be lost without harm: a damaged record reads as a blank one."""

    # Names the hash that holds the records of this type.
    INDEX: ClassVar[str]

    @classmethod
    async def of(cls, store: Store, user: int) -> Self:
        raw = await store.index.get(PREFIX + cls.INDEX, str(user))
        try:
            return cls() if raw is None else cls.parse(raw)
        except DamagedRecord:
            return cls()

    async def save(self, store: Store, user: int) -> None:
        blank = self == type(self)()
        await store.index.put(PREFIX + self.INDEX, str(user), None if blank else self.dump())


async def forget(store: Store, user: int) -> None:
    for name in await store.index.hashes(PREFIX + "*"):
        await store.index.put(name, str(user), None)
