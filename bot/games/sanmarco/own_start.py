"""What a night and an event check when their start time has come, and the deal that they get."""

from bot.games.sanmarco import cases
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.imported_cases import key_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.directory import Directory
from bot.tables.planned import Reason
from bot.tables.table import HOUR, Refusal
from bot.tables.tables import Tables
from engine.sanmarco.case import Case

# After an outage, nobody is called to a night that should have begun longer ago than this.
LATEST = HOUR


async def deal(
    tables: Tables, lobby: SanMarcoTable | Event, seed: str | None = None
) -> Case | Reason:
    """The case to play, or why there is none."""
    assert lobby.starts_at is not None
    if tables.now() > lobby.starts_at + LATEST:
        return "missed"
    if len(lobby.players) < lobby.FEWEST_AT_START_TIME:
        return "too few"
    if await cases.is_imported(tables.store, lobby.guild, lobby.case):
        for event in await Directory(tables).all_open(lobby.guild, Event):
            if event.is_open and event.id != lobby.id and key_of(event.case) == key_of(lobby.case):
                return "unavailable"
    try:
        return await cases.deal(tables.store, lobby, lobby.case, seed, lobby.level)
    except Refusal:
        return "unavailable"
