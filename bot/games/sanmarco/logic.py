"""What the shared table code needs from a night and from the box timer."""

from types import MappingProxyType
from typing import TypeVar

from bot.games.sanmarco import briefing, history, imported_cases, own_start, team
from bot.games.sanmarco.best_nights import BestNights
from bot.games.sanmarco.clocked import ClockedTable
from bot.games.sanmarco.open_forms import OpenForm
from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.results import Night, night_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.timer import TimerTable
from bot.store import Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.logic import Edit, GameLogic
from bot.tables.planned import OwnStart
from bot.tables.table import others
from bot.tables.tables import Tables
from engine.sanmarco.actions import GiveUp

T = TypeVar("T", bound=ClockedTable)


class _ClockedLogic(GameLogic[T]):
    side_record_types = MappingProxyType({Progress.NAME: Progress, OpenForm.NAME: OpenForm})

    def anonymised(self, table: T, user: int) -> T:
        return table.but(paused_by=None) if table.paused_by == user else table


class SanMarcoLogic(_ClockedLogic[SanMarcoTable], OwnStart[SanMarcoTable]):
    table_type = SanMarcoTable
    result_type = Night
    summary_type = BestNights

    def result(self, table: SanMarcoTable) -> Night | None:
        return night_of(table)

    async def own_start(self, tables: Tables, seen: SanMarcoTable) -> Edit[SanMarcoTable]:
        deal = await own_start.deal(tables, seen, seen.chosen_seed)
        if isinstance(deal, str):
            return lambda table, _: table.off(deal)
        return lambda table, now: briefing.begin(table.but(started_itself=True), deal, now)

    async def own_move(
        self, store: Store, heartbeat: SteadyHeartbeat, seen: SanMarcoTable
    ) -> Edit[SanMarcoTable]:
        tick = await super().own_move(store, heartbeat, seen)

        def move(table: SanMarcoTable, now: float) -> SanMarcoTable:
            ends = table.abandoned_at if table.is_due(now) else None
            return self.end(table, now) if ends is not None and ends <= now else tick(table, now)

        return move

    async def before_forgetting(self, store: Store, table: SanMarcoTable) -> dict[str, object]:
        unmarked = not table.known_replay and await history.is_replay(store, table)
        return {"known_replay": True} if unmarked else {}

    def anonymised(self, table: SanMarcoTable, user: int) -> SanMarcoTable:
        """The person's notes go too. Their seat has already lost its name."""
        pins = tuple(pin for pin in table.pins if table.seats[pin.seat].person)
        masters = others(table.game_masters, user)
        return super().anonymised(table, user).but(pins=pins, game_masters=masters)

    async def after_filing(self, store: Store, table: SanMarcoTable, now: float) -> float | None:
        return await imported_cases.release(store, table, now)

    def leave(self, table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
        alone = table.members == (user,)
        return team.act(table, user, GiveUp(), now) if alone else team.leave(table, user, now)

    def end(self, table: SanMarcoTable, now: float) -> SanMarcoTable:
        return team.act(table, table.host, GiveUp(), now)


class TimerLogic(_ClockedLogic[TimerTable]):
    table_type = TimerTable

    def leave(self, table: TimerTable, user: int, now: float) -> TimerTable:
        return self.end(table, now) if table.members == (user,) else table

    def end(self, table: TimerTable, now: float) -> TimerTable:
        return table.but(state=table.tally.but(clock=table.clock.stop(now), gave_up=True))
