"""An event's sign-up, its options, its start, and joining late."""

import secrets
from collections.abc import Mapping

from discord import ButtonStyle

from bot.games.sanmarco import cases, team
from bot.games.sanmarco.event import edits
from bot.games.sanmarco.event.event import FEWEST_TEAMS, MOST_TEAMS, Event, Team
from bot.games.sanmarco.event.logic import EventLogic
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.event import repeating, scoreboard
from bot.games.sanmarco.ui.lobby import levels, next_case, reserving
from bot.games.sanmarco.ui.lobby.practice import practice
from bot.games.sanmarco.ui.presenter import add_case_option, ask_start_time, case_line
from bot.store import Store
from bot.tables.table import Refusal
from bot.tables.tables import Gone, Tables
from bot.ui import lobby, lobby_message
from bot.ui.click import Click
from bot.ui.competitions import scheduled_event, signup
from bot.ui.competitions.presenter import CompetitionPresenter
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.pings import Call
from bot.ui.presenter import Remark
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from bot.ui.shared_commands import help
from bot.ui.text import names_within, when
from engine.language import listed, mark, tr, tr_n

# What all the picked players' names may take of a message.
_NAMES = 2000
# For Discord's list of events, if the case has no limit.
_USUAL_MINUTES = 60


class EventPresenter(CompetitionPresenter[Event]):
    logic = EventLogic()
    title = mark("San Marco event")
    emoji = "🏆"
    colour = words.COLOUR
    private_thread = True

    def invitation(self, table: Event) -> str:
        lines = (
            tr(
                "Rival teams race through the same escape room, each in a private thread. "
                "The lowest total wins. New here? **Practice** shows you how."
            ),
            case_line(table.case, table.minutes),
            levels.line(table),
            _teams_line(table),
            repeating.line(table),
        )
        return "\n".join(filter(None, lines))

    def roster(self, table: Event, *, as_mentions: bool) -> list[str]:
        lines = super().roster(table, as_mentions=as_mentions)
        if table.starts_itself and len(table.seats) < table.FEWEST_ENTRANTS:
            fewest = table.FEWEST_AT_START_TIME
            lines.insert(
                1,
                "-# "
                + tr(
                    "If fewer have joined by then, {count} are enough for one team.", count=fewest
                ),
            )
        return lines

    def cancel_question(self, table: Event) -> str:
        ends = tr("It then no longer repeats.") if table.repeat else ""
        return f"{super().cancel_question(table)} {ends}".rstrip()

    def after_calling_off(self, table: Event) -> str:
        return repeating.after_calling_off(table)

    async def after_announcing(self, channel: TableChannel[Event]) -> None:
        event = channel.table
        name = f"{tr(self.title)} · {words.case_name(event.case)}"
        await scheduled_event.keep_in_step(channel, name, event.minutes or _USUAL_MINUTES)

    async def remark(self, store: Store, table: Event) -> Remark | None:
        return await next_case.remark(store, table)

    def lobby_buttons(self, table: Event) -> list[Button]:
        return [button(tr("Practice"), practice(table.id, 0))]

    def latecomer_buttons(self, table: Event) -> list[Button]:
        return [button(tr("Join"), custom_id(scoreboard.JOIN, table.id))]

    def onward_buttons(self, table: Event, user: int) -> list[Button]:
        rules = button(tr("Rules"), help.topic("", "sanmarco"))
        if not table.is_open or user in table.players:
            return [rules]
        join = scoreboard.JOIN if table.started else lobby_message.JOIN
        return [button(tr("Join"), custom_id(join, table.id), ButtonStyle.primary), rules]

    def add_options(self, table: Event, screen: Screen) -> None:
        add_case_option(table, screen)
        screen.text_beside(_teams_line(table), button(tr("Pick teams"), pick_teams(table.id, 0)))
        counts = [
            (str(count), tr_n("{count} team", "{count} teams", count))
            for count in range(FEWEST_TEAMS, MOST_TEAMS + 1)
        ]
        screen.select(set_team_count(table.id), tr("How many teams?"), counts)
        screen.text_beside(
            "⏰ " + tr("It starts by itself on {date}.", date=when(table.starts_at, "F"))
            if table.starts_at
            else "⏰ "
            + tr("With a start time, I ping everyone an hour before it, and then start it."),
            button(tr("Start time"), ask_start_time(table.id)),
        )
        repeating.add_options(table, screen)

    async def start(self, click: Click) -> None:
        seen = await click.load(Event)
        await signup.require_start(click, seen, tables=edits.team_count(seen))
        await reserving.require_free(click, seen.case, besides=seen.id)
        await reserving.clear_the_way(click)
        deal = await cases.deal(click.services.store, seen, seen.case, level=seen.level)
        seed = secrets.token_hex(8)

        def begin(event: Event, now: float) -> Event:
            if (event.case, event.level) != (seen.case, seen.level):
                raise Refusal(tr("The case was changed just now. Press Start again."))
            return edits.start(event, click.caller, deal, seed, now)

        await click.change(Event, begin)

    async def standings(self, tables: Tables, competition: Event) -> Screen:
        return await scoreboard.screen(competition, f"{self.emoji} {self.heading(competition)}")

    def news(self, competition: Event) -> Mapping[str, Call]:
        return (
            {"podium": (competition.players, tr("the results are in"))}
            if competition.finished
            else {}
        )

    def waiting_for(self, table: Event) -> str:
        playing = sum(not one.over for one in table.fixtures)
        return tr_n("Waiting for {count} team to end", "Waiting for {count} teams to end", playing)

    def result_line(self, table: Event) -> str:
        first = [one for place, one in table.ranked if place == 1 and one.score.escaped]
        if not (table.finished and first):
            return ""
        knew = f" ({scoreboard.knew_case()})"
        teams = listed(scoreboard.team_name(one) + knew * one.knew_case for one in first)
        members = (table.seats[entrant].shown_name for one in first for entrant in one.entrants)
        line = tr(
            "First place: {teams}, in {minutes} min.", teams=teams, minutes=first[0].score.total
        )
        return f"{line}\n{names_within(members, 1000)}"


def _teams_line(event: Event) -> str:
    if event.team_count is None:
        return "👥 " + tr("Teams of about four are drawn at the start.")
    if event.picks:
        return "👥 " + tr("The organiser is picking {count} teams.", count=event.team_count)
    return "👥 " + tr("{count} even teams are drawn at the start.", count=event.team_count)


set_team_count = lobby.number_route("event team count", "team_count")


@route("event teams")
async def pick_teams(click: Click, number: int) -> None:
    await click.check_organiser()
    event = await click.load(Event)
    event.require_host(click.caller)
    await _show_picks(click, event, number)


@route("event pick")
async def pick(click: Click, number: int) -> None:
    await click.check_organiser()
    user = int(click.chosen)
    event = await click.change(Event, lambda one, _: edits.pick(one, click.caller, user, number))
    await _show_picks(click, event, number)


@route("event unpick")
async def clear_picks(click: Click) -> None:
    await lobby.configure(click, picks=())


async def _show_picks(click: Click, event: Event, chosen: int) -> None:
    teams = [Team(number=number, entrants=()) for number in range(edits.team_count(event))]
    picks, lines = dict(event.picks), []
    for one in teams:
        members = [seat.name for seat in event.seats if picks.get(seat.player or 0) == one.number]
        lines.append(
            f"**{scoreboard.team_name(one)}** {names_within(members, _NAMES // len(teams))}"
        )
    current = teams[min(chosen, len(teams) - 1)]
    screen = Screen(colour=words.COLOUR).text(
        "### " + tr("The teams"),
        *lines,
        "-# " + tr("Whoever you do not pick is drawn into the smallest team at the start."),
    )
    screen.buttons(
        *(
            button(
                one.letter, pick_teams(event.id, one.number), emoji="✅" if one is current else None
            )
            for one in teams
        )
    )
    prompt = tr("Put a player into team {letter}…", letter=current.letter)
    screen.user_select(pick(event.id, current.number), prompt)
    clear = button(tr("Draw them all"), clear_picks(event.id)) if event.picks else None
    await click.show(screen.buttons(button(tr("Back"), lobby.options(event.id)), clear))


@route(scoreboard.JOIN)
async def join_late(click: Click) -> None:
    """A player who left their room goes back to it, and never to a rival's."""
    person = click.caller.person
    event = await click.change(Event, lambda one, _: edits.join_late(one, person))
    own = event.team_of(person.id)
    assert own is not None
    click.table_id = event.table_id(own)

    def rejoin(room: SanMarcoTable, now: float) -> SanMarcoTable:
        left = person.id in room.guests and person.id not in room.players
        return team.join_own_room(room, person, now) if left and room.is_open else room

    try:
        await click.change(SanMarcoTable, rejoin)
    except Gone:
        own = own.but(place=None)
    answer = tr("You are on team {letter}.", letter=own.letter)
    link = f"<#{own.place}>"
    where = tr("Its room is {thread}.", thread=link) if own.place else ""
    await click.tell(Screen(answer).text(where))
