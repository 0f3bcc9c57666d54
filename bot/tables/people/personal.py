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
    async def of(cls, store: Store, user: int, guild: int | None = None) -> Self:
        """With a `guild`, it is the person's record for that server, and goes with its data."""
        raw = await store.index.get(cls._hash(guild), str(user))
        try:
            return cls() if raw is None else cls.parse(raw)
        except DamagedRecord:
            return cls()

    async def save(self, store: Store, user: int, guild: int | None = None) -> None:
        blank = self == type(self)()
        await store.index.put(self._hash(guild), str(user), None if blank else self.dump())

    @classmethod
    def _hash(cls, guild: int | None) -> str:
        return PREFIX + cls.INDEX + (f":{guild}" if guild else "")


async def forget(store: Store, user: int) -> None:
    await store.index.list_in(str(user), {}, dict.fromkeys(await store.index.hashes(PREFIX + "*")))
