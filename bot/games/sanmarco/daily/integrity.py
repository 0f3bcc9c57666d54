"""Checking the daily puzzles' records, for `gondolier doctor`."""

from bot.games.sanmarco.daily import goes, puzzles
from bot.store import Store


async def unreadable_days(store: Store) -> list[tuple[str, str]]:
    """Each server and day whose puzzle, or a go at it, is damaged or of a newer Gondolier."""
    found = set()
    for name in await store.index.hashes(f"{puzzles.PREFIX}*"):
        for day, raw in (await store.index.all(name)).items():
            if not puzzles.Puzzle.is_readable(raw):
                found.add((name.removeprefix(puzzles.PREFIX), day))
    for name in await store.index.hashes(f"{goes.PREFIX}*"):
        if not all(map(goes.Go.is_readable, (await store.index.all(name)).values())):
            guild, day = name.removeprefix(goes.PREFIX).split(":")
            found.add((guild, day))
    return sorted(found)
