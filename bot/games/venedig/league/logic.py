"""What the shared code needs to know to run a league."""

import asyncio
import secrets

from bot.games.venedig import absence, moves
from bot.games.venedig.league import divisions, scoring, season
from bot.games.venedig.league.table import REFUSED_LIMIT, SIGN_UP, League, LeagueFixture
from bot.games.venedig.table import VenedigTable
from bot.store import Store
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.competitions.competition import Fixture
from bot.tables.competitions.logic import CompetitionLogic
from bot.tables.competitions.seasons import Season, next_number
from bot.tables.logic import Edit
from bot.tables.planned import OwnStart
from bot.tables.table import others
from bot.tables.tables import Tables


class LeagueLogic(CompetitionLogic[League, VenedigTable], OwnStart[League]):
    table_type = League
    fixture_table_type = VenedigTable
    result_type = Season

    def result(self, table: League) -> Season | None:
        result = Season(at=table.opened_at, name=table.name, number=table.number)
        return result if table.started else None

    async def own_start(self, tables: Tables, seen: League) -> Edit[League]:
        if len(seen.players) < seen.FEWEST_ENTRANTS:
            return lambda league, _: league.off("too few")
        return await self.own_move(tables.store, tables.heartbeat, seen)

    async def following(self, tables: Tables, competition: League) -> dict[str, object] | None:
        if not (competition.repeats and competition.finished):
            return None
        return competition.model_dump(include={"rounds", "deadline", "repeats"}) | {
            "number": await next_number(tables.store, competition.guild),
            "starts_at": tables.now() + SIGN_UP,
            "seeding": divisions.next_seeding(competition),
        }

    def anonymised(self, table: League, user: int) -> League:
        return super().anonymised(table, user).but(seeding=others(table.seeding, user))

    async def own_move(
        self, store: Store, heartbeat: SteadyHeartbeat, seen: League
    ) -> Edit[League]:
        plan = await asyncio.to_thread(season.plan_of, seen)

        def advance(league: League, now: float) -> League:
            return season.advance(league, plan, now) if league.is_due(now) else league

        return advance

    def options(self, competition: League, fixture: Fixture) -> dict[str, object]:
        return {
            "pace": "async",
            "deadline": competition.deadline,
            "must_finish": True,
            "fair_start": True,
            "green_help": False,
        }

    async def start(self, tables: Tables, competition: League, lobby: VenedigTable) -> VenedigTable:
        seats = (seat if seat.person else seat.but(level=absence.STAND_IN) for seat in lobby.seats)
        return moves.deal(lobby.but(seats=tuple(seats)), secrets.token_hex(16), tables.now())

    def steered(
        self, competition: League, fixture: Fixture, table: VenedigTable, now: float
    ) -> VenedigTable:
        assert isinstance(fixture, LeagueFixture)
        for entrant in fixture.entrants:
            seat = competition.seats[entrant]
            if seat.left and seat.person and seat.person.id in table.members:
                user = seat.person.id
                table = absence.resign(table, user, now, removed=user in competition.barred)
        if not (fixture.closing and table.is_open):
            return table
        # Until everyone has moved, the gondolas show little but the fair start.
        scored = fixture.closing == "scored" and all(seat.decisions for seat in table.seats)
        return table.but(closed="ended", closed_with_points=scored, waiting_since=now)

    def heard(
        self, competition: League, fixture: Fixture, table: VenedigTable, now: float
    ) -> League:
        assert isinstance(fixture, LeagueFixture)
        seats, before = zip(fixture.entrants, table.seats, strict=True), {*fixture.lapsed}
        fixture = fixture.but(
            lapses=tuple(seat.lapses for seat in table.seats),
            lapsed=tuple(entrant for entrant, seat in seats if seat.lapsed),
        )
        # Only a change counts, or an old lapse would undo Come back.
        gone, back = {*fixture.lapsed} - before, before - {*fixture.lapsed}
        competition = competition.but(missing=tuple(sorted({*competition.missing, *gone} - back)))
        refused = fixture.refused_since
        # No ping reaches its players, so no deadline would ever move this table on.
        if refused is not None and now >= max(refused, table.waiting_since) + REFUSED_LIMIT:
            fixture = fixture.but(closing=fixture.closing or "scored")
        if fixture.over:
            competition = competition.but(waiting_since=now)
            if table.counts:
                fixture = fixture.but(scores=scoring.scores_at(table))
        return competition.with_fixtures([fixture])
