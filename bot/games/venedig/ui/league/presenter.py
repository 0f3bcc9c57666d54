"""A league's part in the sign-up, and what its standings message pings about."""

import asyncio
from collections.abc import Mapping

from bot.games.venedig.league import scoring, season
from bot.games.venedig.league.logic import LeagueLogic
from bot.games.venedig.league.table import MOST_ROUNDS, REFUSED_LIMIT, League
from bot.games.venedig.table import DEADLINES
from bot.games.venedig.ui.league import controls, standings_message, words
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

    def heading(self, table: League) -> str:
        return " · ".join(filter(None, (super().heading(table), words.season(table))))

    def after_calling_off(self, table: League) -> str:
        return tr("No other season follows by itself.")

    def cancel_question(self, table: League) -> str:
        ends = self.after_calling_off(table) if table.repeats else ""
        return f"{super().cancel_question(table)} {ends}".rstrip()

    def invitation(self, table: League) -> str:
        season_is = tr_n(
            "A season of **{count} round**: one async game of Venedig, at a table of three or "
            "four. I seat you in a thread, and ping you when it is your turn.",
            "A season of **{count} rounds**. Each is one async game of Venedig, at a table of "
            "three or four. I seat you in a thread, and ping you when it is your turn.",
            table.rounds,
        )
        rules = " ".join(words.scoring(table))
        stay = tr("Played last season? Press **Join** to stay in.") if table.seeding else ""
        lines = (
            f"### {words.season(table)}" if table.number else "",
            season_is,
            f"⏳ {_deadline(table)}",
            "🔁 " + tr("Each podium opens the next season’s sign-up.") if table.repeats else "",
            f"{stay} {words.moving(table)}".strip(),
            f"-# {rules}",
        )
        return "\n".join(filter(None, lines))

    def add_options(self, table: League, screen: Screen) -> None:
        counts = [(str(count), words.rounds(count)) for count in range(1, MOST_ROUNDS + 1)]
        screen.text(f"🔁 **{words.rounds(table.rounds)}**")
        screen.select(set_rounds(table.id), tr("Change the rounds…"), counts)
        deadlines = [(str(seconds), duration(seconds)) for seconds in DEADLINES]
        screen.text(f"⏳ {_deadline(table)}")
        screen.select(set_deadline(table.id), tr("Change the deadline…"), deadlines)
        screen.buttons(controls.last_season_button(table))

    async def start(self, click: Click) -> None:
        league = await click.load(League)
        plan = await asyncio.to_thread(season.plan_of, league)
        await signup.require_start(click, league, tables=len(plan[0]) if plan else 0)
        await click.change(League, lambda table, now: season.start(table, click.caller, plan, now))

    def waiting_for(self, table: League) -> str:
        running = len(table.running)
        tables = tr_n("Waiting for {count} table", "Waiting for {count} tables", running)
        return f"{words.progress(table)} · {tables}"

    async def standings(self, tables: Tables, competition: League) -> Screen:
        return await standings_message.screen(competition, self.heading(competition))

    def news(self, competition: League) -> Mapping[str, Call]:
        # Whoever set up a league that repeats has not asked to hear of every season.
        organiser = None if competition.repeats else competition.organiser
        organisers = (organiser.id,) if organiser else ()
        # Translators: a ping. It follows the league's name and a colon.
        removed = tr("an organiser has removed you from the league")
        news: dict[str, Call] = {
            f"removed {entrant}": ((user,), removed)
            for user in competition.barred
            if (entrant := competition.entrant_of(user)) is not None
        }
        if not competition.is_open:
            # Translators: a ping. It follows the league's name and a colon.
            over = tr("the season is over")
            if competition.repeats and competition.finished:
                # Translators: a ping. It follows the league's name and a colon.
                over = tr("the season is over. To stay in, press Join on the new sign-up")
            return news | {"over": (tuple(dict.fromkeys(competition.players + organisers)), over)}
        # Translators: a ping. It follows the league's name and a colon.
        begun = tr("round {number} has begun", number=competition.round)
        # Translators: a ping for the organiser. It follows the league's name and a colon.
        missed = tr("a player has missed a deadline")
        seated = _seated(competition, competition.round)
        news[f"round {competition.round}"] = seated, begun
        before = _seated(competition, competition.round - 1)
        if left_out := tuple(
            user for user in before if user not in seated and _is_missing(competition, user)
        ):
            # Translators: a ping. It follows the league's name and a colon.
            sit_out = tr("you sit out after a missed deadline. To play again, press My table")
            news[f"left out {competition.round}"] = left_out, sit_out
        return news | {
            f"lapse {fixture.label} {seat} {count}": (organisers, missed)
            for fixture in competition.fixtures
            for seat, count in enumerate(fixture.lapses)
            if count and organisers
        }

    def alerts(self, competition: League) -> Mapping[str, Call]:
        refused = any(fixture.refused_since for fixture in competition.running)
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


def _seated(league: League, number: int) -> tuple[int, ...]:
    """Those who got a table in this round, and are still in the league."""
    entrants = {
        entrant for one in league.fixtures if one.round == number for entrant in one.entrants
    }
    return tuple(user for entrant in sorted(entrants) if (user := league.seats[entrant].player))


def _is_missing(league: League, user: int) -> bool:
    return league.entrant_of(user) in league.missing


def _deadline(league: League) -> str:
    return tr(
        "Time for each move: **{time}**. After that the computer stands in.",
        time=duration(league.deadline),
    )


set_rounds = lobby.number_route("league rounds", "rounds")
set_deadline = lobby.number_route("league deadline", "deadline")
