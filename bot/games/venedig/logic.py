"""Venedig's answers to the shared code's questions."""

import secrets
from contextlib import suppress
from types import MappingProxyType

from bot.games.venedig import absence, computer_moves, moves, plans
from bot.games.venedig.drafts import Draft
from bot.games.venedig.leaderboard import Leaderboard
from bot.games.venedig.plans import Plan
from bot.games.venedig.results import Race, race_of
from bot.games.venedig.shown import Shown
from bot.games.venedig.table import VenedigTable
from bot.store import DamagedRecord, Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.logic import Edit, GameLogic
from bot.tables.planned import OwnStart
from bot.tables.tables import Tables
from engine.venedig.pieces import MIN_PLAYERS


class VenedigLogic(GameLogic[VenedigTable], OwnStart[VenedigTable]):
    table_type = VenedigTable
    result_type = Race
    summary_type = Leaderboard
    side_record_types = MappingProxyType({"draft": Draft, plans.RECORD: Plan, Shown.NAME: Shown})

    def result(self, table: VenedigTable) -> Race | None:
        return race_of(table)

    async def own_start(self, tables: Tables, seen: VenedigTable) -> Edit[VenedigTable]:
        if len(seen.seats) < MIN_PLAYERS:
            return lambda table, _: table.off("too few")
        seed = secrets.token_hex(16)
        return lambda table, now: moves.draw_and_deal(table, seed, now)

    async def own_move(
        self, store: Store, heartbeat: SteadyHeartbeat, seen: VenedigTable
    ) -> Edit[VenedigTable]:
        return await computer_moves.move(store, heartbeat, seen)

    def leave(self, table: VenedigTable, user: int, now: float) -> VenedigTable:
        return absence.resign(table, user, now)

    def left_server(self, table: VenedigTable, user: int, now: float) -> VenedigTable:
        if not table.started:
            return super().left_server(table, user, now)
        return absence.stand_in_for_leaver(table, user, now)

    async def before_forgetting(self, store: Store, table: VenedigTable) -> dict[str, object]:
        unmarked = table.counts and table.forfeited_at_end is None
        return {"forfeited_at_end": table.forfeited} if unmarked else {}

    def anonymised(self, table: VenedigTable, user: int) -> VenedigTable:
        return table.but(bystanders=tuple(one for one in table.bystanders if one.id != user))

    def anonymised_side_record(self, record: bytes, user: int) -> bytes | None:
        for personal in (Draft, Plan):
            with suppress(DamagedRecord):
                return None if personal.parse(record).user == user else record
        with suppress(DamagedRecord):
            if b'"outdated"' in record:  # it may hold names, which its upgrade drops
                return Shown.parse(record).dump()
        return record
