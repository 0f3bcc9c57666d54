"""The list of a server's seasons, to which /stats can be limited."""

from typing import Self

from bot.store import Store
from bot.tables import results
from bot.tables.results import Result


class Season(Result):
    """It is stored under its competition's id, and that holds the standings."""

    INDEX = "seasons"

    name: str
    # None if it began before seasons were numbered.
    number: int | None = None

    def without(self, user: int) -> Self:
        return self


async def next_number(store: Store, guild: int) -> int:
    return len(await results.in_server(store, guild, Season)) + 1
