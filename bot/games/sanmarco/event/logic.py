"""How an event opens its rooms, keeps them in step, and collects their scores."""

import secrets
from typing import cast

from bot.games.sanmarco import briefing, history, imported_cases, own_start, team
from bot.games.sanmarco.event import edits, series
from bot.games.sanmarco.event.event import Event, Score, Team
from bot.games.sanmarco.table import SanMarcoTable, play
from bot.store import Store
from bot.tables.competitions.competition import Fixture
from bot.tables.competitions.logic import CompetitionLogic
from bot.tables.logic import Edit
from bot.tables.planned import OwnStart
from bot.tables.table import HOUR, others
from bot.tables.tables import Tables
from engine.sanmarco.actions import NOBODY, GiveUp, Leave, Pause, Resume

# A room of an event that started by itself is closed if nobody has come for this long.
NO_SHOW = 2 * HOUR


class EventLogic(CompetitionLogic[Event, SanMarcoTable], OwnStart[Event]):
    table_type = Event
    fixture_table_type = SanMarcoTable

    async def own_start(self, tables: Tables, seen: Event) -> Edit[Event]:
        deal, seed = await own_start.deal(tables, seen), secrets.token_hex(8)
        if isinstance(deal, str):
            return lambda event, _: event.off(deal)
        return lambda event, now: edits.start_itself(event, deal, seed, now)

    async def following(self, tables: Tables, competition: Event) -> dict[str, object] | None:
        return await series.following(tables.store, competition, tables.now())

    def options(self, competition: Event, fixture: Fixture) -> dict[str, object]:
        return {
            "case": competition.case,
            "minutes": competition.minutes,
            "level": competition.level,
            "locked": True,
            "shared_clock": True,
            "fixed_team": True,
            "has_rivals": True,
            "solutions_wait": True,
        }

    async def start(
        self, tables: Tables, competition: Event, lobby: SanMarcoTable
    ) -> SanMarcoTable:
        assert competition.deal is not None
        now = tables.now()
        room = briefing.begin(lobby, competition.deal, now)
        for seat in (index for index, one in enumerate(lobby.seats) if one.left):
            room = play(room, NOBODY, Leave(seat=seat), now)
        return room

    def steered(
        self, competition: Event, fixture: Fixture, table: SanMarcoTable, now: float
    ) -> SanMarcoTable:
        # Only those without a seat: a room may forget a person before its event does.
        for entrant in fixture.entrants[len(table.seats) :]:
            person = competition.seats[entrant].person
            if person and person.id not in table.guests:
                table = team.join_own_room(table, person, now)
        table = table.but(game_masters=competition.game_masters)
        if fixture.is_being_closed:
            return team.act(table, table.players[0], GiveUp(), now)
        if new := cast("Team", fixture).hints[table.free_hints :]:
            entry = table.pending_entry.but(hints=new)
            table = table.but(free_hints=table.free_hints + len(new), pending_entry=entry)
        if table.briefing:
            empty = competition.started_itself and not (table.briefing.ready or competition.paused)
            if empty and now >= table.clock.started_at + NO_SHOW:
                return team.act(table, table.players[0], GiveUp(), now)
            if competition.running and not (competition.paused or empty):
                return briefing.go(table, now)
            until, paused = competition.next_own_move(), competition.paused
            return table.but(briefing=table.briefing.but(until=until, paused=paused))
        if competition.paused == table.clock.running:
            action = Pause() if competition.paused else Resume()
            return play(table, table.position.players[0], action, now)
        return table

    async def looked_up(self, tables: Tables, table: SanMarcoTable) -> dict[str, object]:
        return {"knew_case": table.finished and await history.was_known(tables.store, table)}

    def heard(
        self, competition: Event, fixture: Fixture, table: SanMarcoTable, now: float
    ) -> Event:
        absent = sum(seat.left for seat in table.seats)
        reading = len(briefing.still_reading(table))
        ready = len(table.players) - reading if competition.started_itself else 0
        fixture = fixture.but(score=_score(table), absent=absent, ready=ready)
        event = competition.with_fixtures([fixture])
        event = event.but(clocks_start_at=edits.countdown_end(event, now))
        return event if event == competition else event.but(waiting_since=now)

    async def after_filing(self, store: Store, table: Event, now: float) -> float | None:
        """The event retains an imported case's pictures for all its rooms."""
        return await imported_cases.release(store, table, now)

    def anonymised(self, table: Event, user: int) -> Event:
        return (
            super()
            .anonymised(table, user)
            .but(
                picks=tuple(pick for pick in table.picks if pick[0] != user),
                game_masters=others(table.game_masters, user),
            )
        )


def _score(room: SanMarcoTable) -> Score:
    view = room.view
    score = Score(solved=len(view.notebook), penalty=view.penalty)
    if (outcome := view.outcome) is None:
        return score
    return score.but(
        total=outcome.total,
        played=outcome.played,
        escaped=outcome.ending != "gave_up",
        timeline=view.timeline,
    )
