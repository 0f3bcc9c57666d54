"""A cup of Nim: the entrants play one game each, in pairs. It is the model for a competition."""

from typing import Literal

from discord import app_commands

from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.competitions.logic import CompetitionLogic
from bot.tables.table import HOUR
from bot.ui.competitions import signup
from bot.ui.competitions.presenter import CompetitionPresenter
from bot.ui.dispatch import served
from bot.ui.screen import Screen
from bot.ui.text import name
from engine.language import mark, tr
from tests.bot.third_game import rules
from tests.bot.third_game.table import NimTable


class Duel(Fixture):
    winner: int | None = None


class Cup(Competition):
    game: Literal["nim cup"] = "nim cup"
    fixtures: tuple[Duel, ...] = ()

    @property
    def capacity(self):
        return 6

    @property
    def finished(self):
        return self.started and all(duel.over for duel in self.fixtures)


class CupLogic(CompetitionLogic[Cup, NimTable]):
    table_type = Cup
    fixture_table_type = NimTable

    def options(self, competition, fixture):
        return {"stones": 3}

    async def start(self, tables, competition, lobby):
        state, _ = rules.start(rules.Setup(players=2, stones=lobby.stones), tables.now())
        return lobby.but(state=state)

    def heard(self, competition, fixture, table, now):
        seat = rules.outcome(table.position)
        winner = None if seat is None else fixture.entrants[seat]
        return competition.with_fixtures([fixture.but(winner=winner)])


class CupPresenter(CompetitionPresenter[Cup]):
    logic = CupLogic()
    title = mark("Nim cup")
    emoji = "🏆"
    colour = 0x808080

    def invitation(self, table):
        return tr("One game each.")

    def add_options(self, table, screen):
        pass

    async def start(self, click):
        def draw(cup, now):
            cup.require_startable(click.caller)
            pairs = range(len(cup.seats) // 2)
            return cup.with_fixtures(Duel(number=n, entrants=(2 * n, 2 * n + 1)) for n in pairs)

        cup = await click.load(Cup)
        await signup.require_start(click, cup, tables=len(cup.seats) // 2)
        await click.change(Cup, draw)

    def waiting_for(self, table):
        return tr("Waiting for its games")

    async def standings(self, tables, competition):
        return Screen().text(*(_line(competition, duel) for duel in competition.fixtures))

    def news(self, competition):
        if competition.is_open:
            return {"begun": (competition.players, tr("it has begun"))}
        return {"over": (competition.players, tr("it is over"))}


def _line(cup, duel):
    if duel.winner is None:
        return f"{duel.label} <#{duel.place}>"
    return tr("{player} has won.", player=name(cup.seats[duel.winner].shown_name))


@app_commands.command(description=mark("Open a sign-up for a cup of Nim, two hours from now"))
@served
async def cup(click):
    await signup.open_signup(click, Cup, starts_at=click.services.now() + 2 * HOUR)
