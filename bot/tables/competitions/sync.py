"""The sync job: it makes a competition and its tables agree.

No commit covers two tables. So this job only compares what is stored and mends the difference,
which is safe to repeat, to cut short, and to run for the competition and a table at once.
"""

import logging
import secrets
from collections.abc import Callable
from typing import Any, cast

from bot.store import DamagedRecord
from bot.tables.channel_state import ChannelState
from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.competitions.logic import CompetitionLogic
from bot.tables.directory import Directory
from bot.tables.jobs.job_limits import made_progress
from bot.tables.table import HOUR, NOBODY, Refusal, Seat, Table
from bot.tables.tables import Gone, Tables

log = logging.getLogger(__name__)

# Every commit schedules this job. The poll mends a backup whose tables were saved moments apart.
_POLL = HOUR


class Sync:
    def __init__(self, tables: Tables, wake: Callable[[str], None]) -> None:
        self._tables = tables
        self._wake = wake

    async def run(self, table_id: str) -> float | None:
        """For a competition, sync each of its tables. For one of those, sync it alone."""
        table = await self._tables.read(table_id, Table)
        if table.resting_since:
            return None
        if table.competition:
            await self._sync(table.competition, table.id)
        elif isinstance(table, Competition):
            for fixture in table.fixtures:
                if not fixture.over:
                    await self._sync_if_readable(table, fixture)
                    made_progress()
            try:
                await self._open_following(table)
            except Refusal:  # the server has too many open tables
                return self._tables.now() + _POLL
            return self._tables.now() + _POLL if table.is_open else None
        return None

    async def _open_following(self, last: Competition) -> None:
        """Store the next sign-up of one that repeats. Its id lets that happen only once."""
        if await self._tables.store.tables.load(last.following_id):
            return
        if (own := await self._logic(last).following(self._tables, last)) is None:
            return
        directory = Directory(self._tables)
        await directory.file(last.id)  # so that its name is free again
        fields = {
            "id": last.following_id,
            "name": await directory.name_for_new_table(last.guild, NOBODY),
            "seats": (),
            "opened_at": self._tables.now(),
            **last.model_dump(include={"guild", "channel", "language", "host", "organiser"}),
        }
        await self._tables.create(type(last).model_validate(fields | own), "open")
        self._wake(last.following_id)

    async def _sync_if_readable(self, competition: Competition, fixture: Fixture) -> None:
        """A damaged table stops no other. It is left as it is, and can still be given up."""
        table_id = competition.table_id(fixture)
        try:
            await self._sync(competition.id, table_id)
        except DamagedRecord as error:
            log.warning("Table %s: %s", table_id, error)
            if fixture.is_being_closed or competition.closed:
                await self._drop(competition, fixture)

    async def _drop(self, competition: Competition, fixture: Fixture) -> None:
        dropped = [fixture.but(over=True)]
        await self._change(competition.id, lambda latest, _: latest.with_fixtures(dropped))

    async def _sync(self, competition_id: str, table_id: str) -> None:
        competition = await self._tables.load(competition_id, Competition)
        fixture = competition.fixture_at(table_id)
        if fixture is None:
            return
        try:
            await self._tables.read(table_id, Table)
        except Gone:
            if fixture.over or not await self._open(competition, fixture):
                return
        logic = self._logic(competition)

        def steer(table: Table, now: float) -> Table:
            if not table.is_open:
                return table
            if competition.closed:
                return self._tables.logic_of(table).end(table, now)
            return cast("Table", logic.steered(competition, fixture, table, now))

        table = await self._change(table_id, steer)
        state = await ChannelState.of(self._tables, table)
        place = (state.thread or table.channel) if state.under_way else None
        found = await logic.looked_up(self._tables, table)

        def hear(latest: Competition, now: float) -> Competition:
            known = latest.fixture_at(table_id)
            if known is None or known.over:
                return latest
            refused = (known.refused_since or now) if state.trouble and table.is_open else None
            known = known.but(place=place, over=not table.is_open, refused_since=refused, **found)
            return cast(
                "Competition", logic.heard(latest.with_fixtures([known]), known, table, now)
            )

        await self._change(competition_id, hear)

    async def _open(self, competition: Competition, fixture: Fixture) -> bool:
        """Store a fixture's table, already started. Its id lets that happen only once."""
        people = [competition.seats[entrant].person for entrant in fixture.entrants]
        host = next((person.id for person in people if person), None)
        if host is None or not competition.is_open:
            await self._drop(competition, fixture)
            return False
        logic = self._logic(competition)
        fields = {
            "id": competition.table_id(fixture),
            "name": competition.table_name(fixture),
            "guild": competition.guild,
            "channel": competition.channel,
            "language": competition.language,
            "competition": competition.id,
            "wants_thread": True,
            "host": host,
            # Someone who has been forgotten since the draw keeps a seat, for `steered` to fill.
            "seats": tuple(Seat.of(one) if one else Seat(name="", left=True) for one in people),
        }
        lobby = logic.fixture_table_type.model_validate(
            fields | logic.options(competition, fixture)
        )
        started = await logic.start(self._tables, competition, lobby)
        await self._tables.create(started, "open", lobby=lobby)
        self._wake(lobby.id)
        return True

    async def _change(self, table_id: str, edit: Callable[[Any, float], Table]) -> Table:
        """Commit an edit if it changes anything, and have the jobs that follow run soon."""

        def if_changed(table: Table, now: float) -> Table:
            if (edited := edit(table, now)) == table:
                return table
            changed.append(table_id)
            return edited

        changed: list[str] = []
        key = f"sync {secrets.token_hex(8)}"
        table = await self._tables.change(table_id, Table, key, if_changed)
        if changed:
            self._wake(table_id)
        return table

    def _logic(self, competition: Competition) -> CompetitionLogic[Any, Any]:
        return cast("CompetitionLogic[Any, Any]", self._tables.logic_of(competition))
