"""Each day's puzzle. It is dealt by chance when it is first needed, and then kept."""

import asyncio
import hashlib
import secrets
from datetime import date
from typing import NamedTuple

from bot.store import DamagedRecord, Store
from bot.tables import days
from bot.tables.days import ONE_DAY
from bot.tables.records import StoredRecord
from bot.tables.server_settings import ServerSettings
from bot.tables.table import Refusal
from engine.language import tr
from engine.sanmarco.deduction.alone import DEDUCTIONS, deal_alone
from engine.sanmarco.deduction.board import Deduction
from engine.sanmarco.device import AnyDevice
from engine.sanmarco.emblems import EMBLEMS
from engine.sanmarco.level import Level

PREFIX = "daily puzzles:"
_WEEK: tuple[Level, ...] = ("easy", "easy", "normal", "normal", "hard", "hard", "normal")
# On the second day of each level, an emblem may bend the rules.
_BENT = (1, 3, 5)
# Two puzzles that differ only in these are alike.
_DRESSING = {"answer", "salt", "names", "boats"}
# Another hour and another zone can together set the calendar back by this many days.
_MOST_SET_BACK = 3


class Puzzle(StoredRecord):
    kind: str
    level: Level
    device: AnyDevice

    @property
    def board(self) -> Deduction:
        assert isinstance(self.device, Deduction)
        return self.device


class Today(NamedTuple):
    day: date
    ends: float


async def today(store: Store, guild: int, settings: ServerSettings, now: float) -> Today:
    """A day that has been dealt stays today, even if /setup then moves the turn of the day."""
    day = days.day_at(settings, now)
    ahead = [day + ONE_DAY * count for count in range(1, _MOST_SET_BACK + 1)]
    dealt = await store.index.get_many(f"{PREFIX}{guild}", [str(one) for one in ahead])
    day = max((one for one, raw in zip(ahead, dealt, strict=True) if raw), default=day)
    return Today(day, days.begins(settings, day + ONE_DAY))


async def of_day(store: Store, guild: int, day: date) -> Puzzle:
    while (raw := await store.index.get(f"{PREFIX}{guild}", str(day))) is None:
        puzzle = await asyncio.to_thread(_deal, day)
        shape = hashlib.sha256(puzzle.board.model_dump_json(exclude=_DRESSING).encode())
        if await store.index.put_new(f"daily shapes:{guild}", shape.hexdigest()[:16], b""):
            await store.index.put_new(f"{PREFIX}{guild}", str(day), puzzle.dump())
    try:
        return Puzzle.parse(raw)
    except DamagedRecord:
        raise unreadable() from None


def unreadable() -> Refusal:
    return Refusal(
        tr("I cannot read that day’s record. It has been kept: please tell the bot’s host.")
    )


def _deal(day: date) -> Puzzle:
    kind, level = list(DEDUCTIONS)[day.toordinal() % len(DEDUCTIONS)], _WEEK[day.weekday()]
    emblem = secrets.choice(EMBLEMS) if day.weekday() in _BENT else None
    device = deal_alone(kind, secrets.token_hex(16), level, emblem)
    return Puzzle(kind=kind, level=level, device=device)
