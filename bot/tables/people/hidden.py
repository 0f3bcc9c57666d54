"""The people whom an organiser has hidden from a server's /stats. Their results stay stored."""

from bot.store import Store
from bot.tables.people import personal
from bot.tables.records import StoredRecord


async def in_server(store: Store, guild: int) -> set[int]:
    return set(map(int, await store.index.all(_hash(guild))))


async def set_hidden(store: Store, guild: int, user: int, hidden: bool) -> None:
    await store.index.put(_hash(guild), str(user), StoredRecord().dump() if hidden else None)


def _hash(guild: int) -> str:
    return f"{personal.PREFIX}hidden:{guild}"
