"""A league's part in the sign-up, and what its standings message pings about."""

import asyncio
from collections.abc import Mapping

from bot.games.venedig.league import scoring, season
from bot.games.venedig.league.logic import LeagueLogic
from bot.games.venedig.league.table import MOST_ROUNDS, REFUSED_LIMIT, League
from bot.games.venedig.table import DEADLINES
from bot.games.venedig.ui.league import standings_message, words
from bot.games.venedig.ui.words import COLOUR
from bot.tables.tables import Tables
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.competitions import signup
from bot.ui.competitions.presenter import CompetitionPresenter
from bot.ui.posting.pings import Call
from bot.ui.screen import Screen
from bot.ui.text import duration, names_within
from engine.language import mark, tr, tr_n


class LeaguePresenter(CompetitionPresenter[League]):
    logic = LeagueLogic()
    title = mark("Venedig league")
    emoji = "🏆"
    colour = COLOUR
    heeds_quiet_hours = True

    def invitation(self, table: League) -> str:
        season_is = tr_n(
            "A season of **{count} round**: one async game of Venedig, at a table of three or "
            "four. I seat you in a thread, and ping you when it is your turn.",
            "A season of **{count} rounds**. Each is one async game of Venedig, at a table of "
            "three or four. I seat you in a thread, and ping you when it is your turn.",
            table.rounds,
        )
        rules = " ".join(words.scoring(table))
        return f"{season_is}\n⏳ {_deadline(table)}\n-# {rules}"

    def add_options(self, table: League, screen: Screen) -> None:
        counts = [(str(count), words.rounds(count)) for count in range(1, MOST_ROUNDS + 1)]
        screen.text(f"🔁 **{words.rounds(table.rounds)}**")
        screen.select(set_rounds(table.id), tr("Change the rounds…"), counts)
        deadlines = [(str(seconds), duration(seconds)) for seconds in DEADLINES]
        screen.text(f"⏳ {_deadline(table)}")
        screen.select(set_deadline(table.id), tr("Change the deadline…"), deadlines)

    async def start(self, click: Click) -> None:
        league = await click.load(League)
        plan = await asyncio.to_thread(season.plan_of, league)
        await signup.require_start(click, league, tables=len(plan[0]) if plan else 0)
        await click.change(League, lambda table, now: season.start(table, click.caller, plan, now))

    def waiting_for(self, table: League) -> str:
        running = sum(not fixture.over for fixture in table.current)
        tables = tr_n("Waiting for {count} table", "Waiting for {count} tables", running)
        return f"{words.progress(table)} · {tables}"

    async def standings(self, tables: Tables, competition: League) -> Screen:
        return await standings_message.screen(competition, self.heading(competition))

    def news(self, competition: League) -> Mapping[str, Call]:
        # Translators: a ping. It follows the league's name and a colon.
        removed = tr("an organiser has removed you from the league")
        news: dict[str, Call] = {
            f"removed {entrant}": ((user,), removed)
            for user in competition.barred
            if (entrant := competition.entrant_of(user)) is not None
        }
        if not competition.is_open:
            # Translators: a ping. It follows the league's name and a colon.
            return news | {"over": (competition.members, tr("the season is over"))}
        # Translators: a ping. It follows the league's name and a colon.
        begun = tr("round {number} has begun", number=competition.round)
        # Translators: a ping for the organiser. It follows the league's name and a colon.
        missed = tr("a player has missed a deadline")
        organisers = (competition.organiser.id,) if competition.organiser else ()
        news[f"round {competition.round}"] = competition.players, begun
        return news | {
            f"lapse {fixture.label} {seat} {count}": (organisers, missed)
            for fixture in competition.fixtures
            for seat, count in enumerate(fixture.lapses)
            if count
        }

    def alerts(self, competition: League) -> Mapping[str, Call]:
        refused = any(fixture.refused_since for fixture in competition.current)
        if not (refused and competition.is_open and competition.organiser):
            return {}
        # Translators: a direct message to the organiser. It follows the league's name and a colon.
        text = tr(
            "I cannot post in the league’s channel. Please check my permissions there. A table "
            "that stands still for {time} because of this is closed.",
            time=duration(REFUSED_LIMIT),
        )
        return {f"refused {competition.round}": ((competition.organiser.id,), text)}

    def season_lines(self, competition: League) -> list[str]:
        heading = f"### {self.emoji} {self.heading(competition)}"
        return [heading, f"-# {words.progress(competition)}", *words.lines(competition)]

    def result_line(self, table: League) -> str:
        return " · ".join(
            f"{words.MEDALS[one.place]} {names_within([table.seats[one.entrant].shown_name], 80)}"
            for one in scoring.podium(table)[:10]
        )


def _deadline(league: League) -> str:
    return tr(
        "Time for each move: **{time}**. After that the computer stands in.",
        time=duration(league.deadline),
    )


set_rounds = lobby.number_route("league rounds", "rounds")
set_deadline = lobby.number_route("league deadline", "deadline")
