"""The index of who has played which case on a server, with one entry for each player.

It is made from the server's nights whenever `BestNights` is, and is valid while that summary is.
All editions of a case count as the same case.
"""

from collections.abc import Collection, Mapping

from bot.games.sanmarco import cases
from bot.games.sanmarco.results import Night
from bot.store import Store
from bot.tables.people import personal
from bot.tables.records import StoredRecord


class Played(StoredRecord):
    # By a case's `identity`: when and at which table the player first saw it, and saw it next.
    goes: dict[str, tuple[tuple[float, str], ...]]


def by_player(nights: Mapping[str, Night]) -> dict[int, Played]:
    goes: dict[int, dict[str, tuple[tuple[float, str], ...]]] = {}
    for table_id, night in nights.items():
        case = cases.identity(night.case)
        for user in set(night.everyone):
            own, go = goes.setdefault(user, {}), (night.first_seen_by(user), table_id)
            own[case] = tuple(sorted((*own.get(case, ()), go))[:2])
    return {user: Played(goes=own) for user, own in goes.items()}


def is_replay(table_id: str, night: Night, played: Mapping[int, Played]) -> bool:
    """Whether a player had begun the same case at another table before this night ended.

    A case with levels is new with each deal.
    """
    if night.level:
        return False
    case = cases.identity(night.case)
    return night.known_replay or any(
        other != table_id and began <= night.at
        for user in played.keys() & night.players
        for began, other in played[user].goes.get(case, ())
    )


async def read(store: Store, guild: int, users: Collection[int]) -> dict[int, Played]:
    """Those who have played nothing are left out."""
    stored = await store.index.get_each(*((_hash(guild), str(user)) for user in users))
    return {user: Played.parse(raw) for user, raw in zip(users, stored, strict=True) if raw}


async def users(store: Store, guild: int) -> list[int]:
    """Everyone who has played a night on this server."""
    return [int(user) for user in await store.index.all(_hash(guild))]


async def write(store: Store, guild: int, played: Mapping[int, Played]) -> None:
    """Replace the server's index. Only the entries that differ are written."""
    old = await store.index.all(_hash(guild))
    new = {str(user): entry.dump() for user, entry in played.items()}
    for user in {user for user, _ in old.items() ^ new.items()}:
        await store.index.put(_hash(guild), user, new.get(user))


def _hash(guild: int) -> str:
    return f"{personal.PREFIX}played:{guild}"
