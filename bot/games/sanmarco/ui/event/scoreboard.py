"""The one public message of an event. It shows counts and minutes, and nothing of the cards."""

from discord import ButtonStyle

from bot.games.sanmarco.event.event import Event, Team
from bot.games.sanmarco.ui import words
from bot.ui import render_thread
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button
from bot.ui.text import names_within, when
from engine.language import tr, tr_n
from render.sanmarco.podium import TeamResult, draw_podium

JOIN, DESK = "event join", "event desk"

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# What all the teams' names may take of a message.
_NAMES = 1400


async def screen(event: Event, heading: str) -> Screen:
    assert event.deal is not None
    board = Screen(colour=words.COLOUR)
    board.text(f"### {heading}", f"📚 **{words.title(event.deal.title)}**", _phase(event))
    if event.finished:
        results = [_result(place, team) for place, team in event.ranked]
        board.picture(
            await render_thread.draw(draw_podium, event.deal.title, event.deal.theme, results)
        )
    board.rule().text(*(_standing(event, place, team) for place, team in event.ranked))
    if not event.is_open:
        return board
    return board.buttons(
        button(tr("Join"), custom_id(JOIN, event.id), ButtonStyle.primary),
        button(tr("Organiser"), custom_id(DESK, event.id)),
    )


def team_name(team: Team) -> str:
    return tr("Team {letter}", letter=team.letter)


def progress(event: Event, team: Team) -> str:
    assert event.deal is not None
    score = team.score
    parts = [tr("{solved} of {all} solved", solved=score.solved, all=len(event.deal.puzzles))]
    if score.escaped:
        parts = ["**" + tr("Total: {minutes} min", minutes=score.total) + "**"]
    elif team.stopped:
        parts.append(tr("stopped by an organiser"))
    elif team.over:
        parts.append(tr("stopped"))
    if score.penalty:
        parts.append(tr("{minutes} min in penalties", minutes=score.penalty))
    if team.hints:
        parts.append(words.free_hints(len(team.hints)))
    if team.knew_case:
        parts.append(f"\\* {knew_case()}")
    return " · ".join(parts)


def knew_case() -> str:
    # Translators: said of a team in an event.
    return tr("someone knew the case")


def _phase(event: Event) -> str:
    if event.finished and not event.running:
        return "🏁 " + tr("The event ended before any card was turned.")
    if event.finished:
        return "🏁 " + tr("Every team has ended. **Solutions** is now open in each room.")
    if event.closed:
        return "🏁 " + tr("An organiser has ended the event.")
    if event.paused:
        return "⏸️ " + tr("An organiser has paused every room.")
    if event.running:
        playing = sum(not team.over for team in event.fixtures)
        return "⏱️ " + tr_n(
            "{count} team is still playing. Solutions stay shut until it has ended.",
            "{count} teams are playing. Solutions stay shut until the last has ended.",
            playing,
        )
    if event.clocks_start_at is None and event.started_itself:
        return "🚪 " + tr(
            "Read the story in your room, and press **Ready**. The clocks wait for that."
        )
    if event.clocks_start_at is None:
        return "🚪 " + tr("The rooms are being opened. Read the story in yours.")
    return "⏳ " + tr("All clocks start {time}.", time=when(event.clocks_start_at))


def _standing(event: Event, place: int, team: Team) -> str:
    medal = "🏁" if team.over else "🗝️"
    if event.finished and team.score.solved:
        medal = _MEDALS.get(place, medal)
    members = (event.seats[entrant].shown_name for entrant in team.entrants)
    names = names_within(members, _NAMES // len(event.fixtures))
    room = f" · <#{team.place}>" if team.place else ""
    return f"{medal} **{team_name(team)}** · {progress(event, team)}\n-# {names}{room}"


def _result(place: int, team: Team) -> TeamResult:
    score = team.score
    return TeamResult(
        place=place if score.solved else None,
        name=team_name(team) + "*" * team.knew_case,  # its line below the picture says why
        total=score.total if score.escaped else None,
        solved=score.solved,
        played=score.played,
        timeline=score.timeline,
        hints=len(team.hints),
    )
