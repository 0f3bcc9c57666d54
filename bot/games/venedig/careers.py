"""What a server's races say of single people: a race's effect on ratings, and head-to-heads."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.venedig.leaderboard import Leaderboard
from bot.games.venedig.results import Race, Ratings, race_of
from bot.games.venedig.table import VenedigTable
from bot.store import Store
from bot.tables import results


async def rating_changes(store: Store, table: VenedigTable) -> dict[int, tuple[int, int]]:
    """By user, the rating before and after this game. It need not be recorded yet."""
    race = race_of(table)
    if race is None or not race.is_rated:
        return {}
    if changes := (await Leaderboard.of(store, table.guild)).changes.get(table.id):
        return changes
    races = await results.in_server(store, table.guild, Race)
    earlier = [one for key, one in races.items() if (one.at, key) < (race.at, table.id)]
    return (await asyncio.to_thread(Ratings().after, earlier)).changes(race)


@dataclass
class HeadToHead:
    games: int = 0
    ahead: int = 0
    behind: int = 0


def head_to_heads(races: Iterable[Race], user: int) -> dict[int, HeadToHead]:
    """How this person finished against each rival, the most frequent rival first."""
    found: dict[int, HeadToHead] = defaultdict(HeadToHead)
    for race in races:
        if (own := race.ranks.get(user)) is None:
            continue
        for rival in race.ranks.keys() - {user}:
            found[rival].games += 1
            found[rival].ahead += own < race.ranks[rival]
            found[rival].behind += own > race.ranks[rival]
    return dict(sorted(found.items(), key=lambda item: (-item[1].games, item[0])))
