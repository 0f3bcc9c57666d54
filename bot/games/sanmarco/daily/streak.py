"""On which days a server played, and for how many in a row it has solved the puzzle."""

from datetime import date
from typing import Literal

from bot.store import Store
from bot.tables import days
from bot.tables.days import ONE_DAY
from bot.tables.server_settings import ServerSettings
from bot.tables.tables import Tables

# "down": the bot was down for all of the day.
Fact = Literal["played", "solved", "down"]


async def note(store: Store, guild: int, day: date, fact: Fact) -> None:
    await store.index.list_in(str(day), {_set(guild, fact): True}, {})


async def days_on_which(store: Store, guild: int, fact: Fact) -> set[date]:
    return set(map(date.fromisoformat, await store.index.members(_set(guild, fact))))


async def note_downtime(tables: Tables, guild: int, settings: ServerSettings) -> None:
    """The heartbeat remembers only the latest outages, and a streak may be older."""
    lost = set()
    for began, ended in (await tables.heartbeat.outages(guild, tables.now())).past:
        first, last = days.day_at(settings, began), days.day_at(settings, ended)
        lost |= {first + ONE_DAY * count for count in range(1, (last - first).days)}
    for day in lost - await days_on_which(tables.store, guild, "down"):
        await note(tables.store, guild, day, "down")


async def length(store: Store, guild: int, today: date) -> int:
    """Neither today nor a day of downtime breaks it."""
    solved = await days_on_which(store, guild, "solved")
    unbroken = {today} | solved | await days_on_which(store, guild, "down")
    day, count = today, 0
    while day in unbroken:
        day, count = day - ONE_DAY, count + (day in solved)
    return count


def _set(guild: int, fact: Fact) -> str:
    return f"daily {fact}:{guild}"
