"""A league's one public message: the standings and this round's tables, and at last the podium."""

from discord import ButtonStyle

from bot.games.venedig.league import scoring
from bot.games.venedig.league.table import League, LeagueFixture
from bot.games.venedig.ui.league import controls, words
from bot.games.venedig.ui.words import COLOUR, points
from bot.ui import render_thread
from bot.ui.screen import Screen, button, danger
from bot.ui.text import names_within
from engine.language import tr
from render.names import drawable
from render.venedig.league.podium import podium
from render.venedig.league.rows import PLAYING, Row
from render.venedig.league.standings import standings

# What is left of the message for names.
_ROOM = 1800


async def screen(league: League, heading: str) -> Screen:
    title, progress = tr("The {name} league", name=league.name), words.progress(league)
    rows, winners = _rows(league), scoring.podium(league) if league.finished else []
    message = Screen(f"## 🏆 {heading}", colour=COLOUR)
    if winners:
        message.text(*_winners(league, winners))
        message.picture(await render_thread.draw(podium, title, rows[: len(winners)]))
    message.text(_why_over(league) if not league.is_open else f"**{progress}**")
    message.picture(await render_thread.draw(standings, title, progress, rows))
    if league.is_open:
        message.text(*(_table(league, fixture) for fixture in league.current), *_absences(league))
    message.text("-# " + " ".join(words.scoring(league)))
    as_text = button(tr("As text"), controls.as_text(league.id, 0))
    if not league.is_open:
        return message.buttons(as_text)
    mine = button(tr("My table"), controls.my_table(league.id), ButtonStyle.primary)
    return message.buttons(mine, as_text).buttons(
        button(tr("Organise"), controls.organise(league.id)),
        danger(tr("Withdraw"), controls.withdraw(league.id)),
    )


def _rows(league: League) -> tuple[Row, ...]:
    running = (fixture for fixture in league.current if league.is_open and not fixture.over)
    playing = {entrant for fixture in running for entrant in fixture.entrants}
    rounds = range(1, 1 + (league.rounds if league.is_open else league.round))
    rows = []
    for one in scoring.standings(league):
        seat = league.seats[one.entrant]
        games = {number: score.points for number, score in one.scores.items()}
        if one.entrant in playing and not one.withdrawn:
            games[league.round] = PLAYING
        rows.append(
            Row(
                place=one.place,
                name=drawable(
                    seat.shown_name, seat.person.username if seat.person else "", one.entrant
                ),
                points=one.points,
                games=tuple(games.get(number) for number in rounds),
                wins=frozenset(number - 1 for number, score in one.scores.items() if score.won),
                withdrawn=one.withdrawn,
            )
        )
    return tuple(rows)


def _winners(league: League, winners: list[scoring.Standing]) -> list[str]:
    lines = []
    for place, medal in words.MEDALS.items():
        if step := [one for one in winners if one.place == place]:
            names = [league.seats[one.entrant].shown_name for one in step]
            who = names_within(names, _ROOM * len(step) // len(winners))
            lines.append(f"{medal} **{who}** · {points(step[0].points)}")
    return lines


def _why_over(league: League) -> str:
    if not league.finished:
        return tr("This league was ended early, so it has no podium.")
    if league.round < league.rounds:
        return tr("The season is over early, as too few players are left to fill a table.")
    return tr("The season is over. Thank you for playing!")


def _table(league: League, fixture: LeagueFixture) -> str:
    names = [league.seats[entrant].shown_name for entrant in fixture.entrants]
    who = names_within(names, _ROOM * 2 // 3 // len(league.current))
    place = f"<#{fixture.place}>" if fixture.place else ""
    return f"{'🏁' if fixture.over else '🛶'} **{fixture.label}** {who} {place}"


def _absences(league: League) -> list[str]:
    """Who has missed a deadline in this round, and has not been back since."""
    lapsed = [entrant for fixture in league.current for entrant in fixture.lapsed]
    if not lapsed:
        return []
    names = names_within((league.seats[entrant].shown_name for entrant in lapsed), _ROOM // 3)
    return [
        "⏰ " + tr("Stood in for by the computer after a missed deadline: {names}", names=names)
    ]
