"""A server's Venedig ratings, stored so that only new results need counting."""

import asyncio
from typing import ClassVar, Self

from pydantic import Field

from bot.games.venedig.results import Race, Ratings, Tally
from bot.store import Store
from bot.tables import results
from bot.tables.summaries import Summary
from bot.tables.table import Person, Table
from bot.tables.tables import Tables

# Enough for the games that end while another's result is being posted.
_KEPT_CHANGES = 16


class Leaderboard(Summary):
    RESULTS: ClassVar[type[Race]] = Race

    tallies: dict[int, Tally] = Field(default_factory=dict)
    # Each person's latest table, which knows their name.
    latest: dict[int, str] = Field(default_factory=dict)
    # The time and the table of the last race that was counted.
    last: tuple[float, str] | None = None
    # By table, oldest first, the `Ratings.changes` of the last few races.
    changes: dict[str, dict[int, tuple[int, int]]] = Field(default_factory=dict)

    @property
    def ratings(self) -> Ratings:
        return Ratings(self.tallies)

    async def updated(self, store: Store, guild: int, added: list[str] | None) -> Self:
        board, races = self, await self._new_races(store, guild, added)
        if races is None:
            board, races = type(self)(), await results.in_server(store, guild, Race)
        ordered, changes = list(races.items()), dict(board.changes)
        earlier = [race for _, race in ordered[:-_KEPT_CHANGES]]
        ratings = await asyncio.to_thread(board.ratings.after, earlier)
        for table_id, race in ordered[-_KEPT_CHANGES:]:
            changes[table_id], ratings = ratings.changes(race), ratings.after([race])
        latest = {user: table_id for table_id, race in races.items() for user in race.ranks}
        return board.but(
            tallies=ratings.tallies(),
            latest=board.latest | latest,
            changes=dict(list(changes.items())[-_KEPT_CHANGES:]),
            last=max(((race.at, key) for key, race in races.items()), default=board.last),
        )

    async def people(self, tables: Tables, known: list[Person]) -> list[Person]:
        """The known people, and every other player as their latest table names them."""
        named = {person.id for person in known}
        latest = {user: table_id for user, table_id in self.latest.items() if user not in named}
        return known + [
            seat.person
            for table in await tables.read_many(sorted(set(latest.values())), Table)
            for seat in table.seats
            if seat.person and latest.get(seat.person.id) == table.id
        ]

    async def _new_races(
        self, store: Store, guild: int, added: list[str] | None
    ) -> dict[str, Race] | None:
        """The races to add, oldest first. None if one is out of order: all are counted again."""
        if added is None:
            return None
        races = {}
        for table_id in added:
            race = await results.of_table(store, guild, Race, table_id)
            if race is None or (self.last and (race.at, table_id) <= self.last):
                return None
            races[table_id] = race
        return dict(sorted(races.items(), key=lambda item: (item[1].at, item[0])))
