"""Who has asked to be seated in a server's next async game."""

from contextlib import suppress

from bot.store import DamagedRecord, Store
from bot.tables.people import personal
from bot.tables.records import StoredRecord
from bot.tables.table import DAY, MINUTE

# A table opens when this many have asked.
ENOUGH = 3
LIFETIME = 7 * DAY
# Its lobby starts by itself after this long, so that whoever has changed their mind can leave.
NOTICE = 10 * MINUTE


class Wish(StoredRecord):
    until: float


async def waiting(store: Store, guild: int, now: float) -> dict[int, Wish]:
    """By user, longest wait first. A wish that has run out, or is damaged, is dropped."""
    found = {}
    for user, raw in (await store.index.all(_hash(guild))).items():
        with suppress(DamagedRecord):
            if (wish := Wish.parse(raw)).until > now:
                found[int(user)] = wish
                continue
        await save(store, guild, int(user), None)
    return dict(sorted(found.items(), key=lambda entry: entry[1].until))


async def save(store: Store, guild: int, user: int, wish: Wish | None) -> None:
    await store.index.put(_hash(guild), str(user), wish.dump() if wish else None)


def _hash(guild: int) -> str:
    return f"{personal.PREFIX}wishes:{guild}"
