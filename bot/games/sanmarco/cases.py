"""The cases that a server can play, and dealing one for a table."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from bot.games.sanmarco import imported_cases, variety
from bot.games.sanmarco.table import SanMarcoTable
from bot.store import Store
from bot.tables.table import Refusal, Table
from engine.language import ENGLISH, known, tr
from engine.sanmarco import dealing
from engine.sanmarco.case import Case
from engine.sanmarco.level import Level

DEFAULT = "full"
BUILT_IN = " (built-in)"

# One thread, so that many deals at once do not slow the event loop or other threads.
_DEALER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="dealer")
# The cards' cache holds about this many openings.
_MOST_EARLY = 8


@dataclass(frozen=True)
class PlayableCase:
    name: str
    minutes: int | None
    imported: bool = False

    @property
    def key(self) -> str:
        return imported_cases.key_of(self.name)


def identity(name: str) -> str:
    """What stays the same for one case, however its name was spelt when it was played."""
    built_in = name.removesuffix(BUILT_IN)
    return built_in if built_in in dealing.CASES else imported_cases.key_of(name)


def is_replayable(name: str) -> bool:
    return identity(name) in dealing.REPLAYABLE


async def playable(store: Store, guild: int) -> list[PlayableCase]:
    """The built-in cases, then the server's own, the latest first.

    A server's own case keeps a name that a built-in one shares. The built-in one gets a longer one.
    """
    entries = await imported_cases.entries(store, guild)
    taken = {entry.key for entry in entries}
    built_in = (
        replace(case, name=case.name + BUILT_IN) if case.key in taken else case
        for case in _built_in()
    )
    return [*built_in, *(PlayableCase(one.title, one.minutes, imported=True) for one in entries)]


async def find(store: Store, guild: int, typed: str) -> PlayableCase:
    """A case by its name or its key. The word `imported` finds the server's latest."""
    offered, key = await playable(store, guild), imported_cases.key_of(typed)
    wants_latest = key == imported_cases.key_of(imported_cases.LATEST)
    for case in offered:
        if case.key in (key, typed) or (wants_latest and case.imported):
            return case
    if wants_latest:
        raise Refusal(tr("This server has no imported case yet. /sanmarco import adds one."))
    names = ", ".join(case.name for case in _built_in())
    raise Refusal(
        tr(
            "There is no case of that name here. You can play: {names}, "
            "or one from /sanmarco cases.",
            names=names,
        )
    )


async def is_imported(store: Store, guild: int, case: str) -> bool:
    """Whether a table's case is, or was, one of the server's own."""
    if case.removesuffix(BUILT_IN) not in dealing.CASES:
        return True
    return any(entry.title == case for entry in await imported_cases.entries(store, guild))


@dataclass(frozen=True)
class Order:
    """All that the deal of a built-in case depends on, apart from chance."""

    name: str
    seed: str | None
    language: str
    level: Level
    # What the players met lately, if the seed is to avoid that.
    team: tuple[variety.LastNights, ...] = ()

    def deal(self) -> Case:
        seed = self.seed or secrets.token_hex(8)
        if is_replayable(self.name) and not self.seed:
            seeds = (secrets.token_hex(8) for _ in range(variety.CANDIDATES))
            seed = variety.least_familiar(self.name, self.level, seeds, self.team)
        return dealing.deal(self.name, seed, self.language, self.level)


@dataclass
class EarlyDeal:
    """A deal for a lobby that has yet to start. It is kept in memory only."""

    order: Order
    case: Case | None = None
    dropped: bool = False


# By table, the oldest first.
_early: dict[str, EarlyDeal] = {}


async def early_deal(store: Store, lobby: SanMarcoTable) -> EarlyDeal | None:
    """Whoever has time fills in its case, for `deal` to take. An imported case needs none."""
    if await is_imported(store, lobby.guild, lobby.case):
        return None
    order = await _order(store, lobby, lobby.case, lobby.chosen_seed, lobby.level)
    early = _early[lobby.id] = _take_early(lobby, order) or EarlyDeal(order)
    if len(_early) > _MOST_EARLY:
        _early.pop(next(iter(_early))).dropped = True
    return early


async def deal(
    store: Store, table: Table, case: str, seed: str | None = None, level: Level = "normal"
) -> Case:
    """A case for this table: an imported one, or dealt from this seed or else a secret one."""
    if await is_imported(store, table.guild, case):
        return await imported_cases.retain(store, table, case)
    order = await _order(store, table, case, seed, level)
    early = _take_early(table, order)
    dealt = early.case if early else None
    if dealt is None:
        if early:
            early.dropped = True
        dealt = await asyncio.get_running_loop().run_in_executor(_DEALER, order.deal)
    if is_replayable(order.name) and dealt.seed:
        await variety.remember(store, order.name, level, dealt.seed, table.players)
    return dealt


async def _order(store: Store, table: Table, case: str, seed: str | None, level: Level) -> Order:
    name = case.removesuffix(BUILT_IN)
    users = table.players if is_replayable(name) and not seed else ()
    team = tuple([await variety.LastNights.of(store, user) for user in users])
    return Order(name, seed, known(table.language) or ENGLISH, level, team)


def _take_early(table: Table, order: Order) -> EarlyDeal | None:
    early = _early.pop(table.id, None)
    if early and early.order != order:
        early.dropped = True
        return None
    return early


@cache
def _built_in() -> tuple[PlayableCase, ...]:
    return tuple(
        PlayableCase(name, plan(Random(0)).minutes) for name, plan in dealing.CASES.items()
    )
