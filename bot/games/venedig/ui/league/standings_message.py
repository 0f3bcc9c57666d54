"""A league's one public message: the standings and this round's tables, and at last the podium."""

from itertools import groupby

from discord import ButtonStyle

from bot.games.venedig.league import divisions, scoring
from bot.games.venedig.league.table import League, LeagueFixture
from bot.games.venedig.ui.league import controls, words
from bot.games.venedig.ui.words import COLOUR, points
from bot.ui import render_thread
from bot.ui.screen import Screen, button, danger
from bot.ui.text import names_within, when
from engine.language import tr, tr_n
from render.names import drawable
from render.venedig.league.podium import podium
from render.venedig.league.rows import PLAYING, Row
from render.venedig.league.standings import standings

# What is left of the message for names.
_ROOM = 1800


async def screen(league: League, heading: str) -> Screen:
    title, progress = tr("The {name} league", name=league.name), words.progress(league)
    ladder = [_rows(league, division) for division in scoring.by_division(league)]
    winners = scoring.podium(league) if league.finished else []
    message = Screen(f"## 🏆 {heading}", colour=COLOUR)
    if winners:
        message.text(*_winners(league, winners))
        message.picture(await render_thread.draw(podium, title, ladder[0][: len(winners)]))
    message.text(_why_over(league) if not league.is_open else f"**{progress}**")
    for index, rows in enumerate(ladder):
        subtitle = f"{words.division(index)} · {progress}" if league.divisions else progress
        message.picture(await render_thread.draw(standings, title, subtitle, rows))
    if league.is_open:
        message.text(
            *_tables(league),
            *_absences(league),
            *_other_rounds(league),
        )
    message.text(*_moves(league))
    message.text("-# " + " ".join((*words.scoring(league), words.moving(league))).rstrip())
    as_text = button(tr("As text"), controls.as_text(league.id, 0))
    if not league.is_open:
        return message.buttons(as_text)
    mine = button(tr("My table"), controls.my_table(league.id), ButtonStyle.primary)
    join = button(tr("Join"), controls.join_late(league.id))
    return message.buttons(mine, as_text, join if league.round < league.rounds else None).buttons(
        button(tr("Organise"), controls.organise(league.id)),
        danger(tr("Withdraw"), controls.withdraw(league.id)),
    )


def _other_rounds(league: League) -> list[str]:
    lines = []
    if earlier := sum(fixture.round < league.round for fixture in league.running):
        lines.append(
            "🛶 "
            + tr_n(
                "{count} table of an earlier round is still playing.",
                "{count} tables of earlier rounds are still playing.",
                earlier,
            )
        )
    if league.has_next_round and league.next_round_at:
        lines.append(
            "⏭️ "
            + tr(
                "The next round begins when this round’s tables have ended, "
                "or {time} at the latest.",
                time=when(league.next_round_at),
            )
        )
    return lines


def _rows(league: League, division: list[scoring.Standing]) -> tuple[Row, ...]:
    running = league.running if league.is_open else ()
    rounds = range(1, 1 + (league.rounds if league.is_open else league.round))
    rows = []
    for one in division:
        seat = league.seats[one.entrant]
        games = {number: score.points for number, score in one.scores.items()}
        if not one.withdrawn:
            games |= {table.round: PLAYING for table in running if one.entrant in table.entrants}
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


def _moves(league: League) -> list[str]:
    moves = divisions.moves(league)
    names = {entrant: league.seats[entrant].shown_name for entrant in moves}
    up, down = (
        names_within((names[one] for one in moves if moves[one] == way), _ROOM // 6)
        for way in ("up", "down")
    )
    lines = "⬆️ " + tr("Moving up: {names}", names=up), "⬇️ " + tr("Moving down: {names}", names=down)
    return list(lines) if moves else []


def _tables(league: League) -> list[str]:
    """This round's tables, under the division or divisions that sit at them."""

    def heading(fixture: LeagueFixture) -> str:
        indexes = sorted({*map(league.division_of, fixture.entrants)})
        return f"**{' + '.join(map(words.division, indexes))}**" if league.divisions else ""

    lines = []
    for above, fixtures in groupby(sorted(league.current, key=heading), heading):
        lines += [above, *(_table(league, fixture) for fixture in fixtures)]
    return lines


def _table(league: League, fixture: LeagueFixture) -> str:
    names = [league.seats[entrant].shown_name for entrant in fixture.entrants]
    who = names_within(names, _ROOM // 3 // len(league.current))
    place = f"<#{fixture.place}>" if fixture.place else ""
    return f"{'🏁' if fixture.over else '🛶'} **{fixture.label}** {who} {place}"


def _absences(league: League) -> list[str]:
    """Who has missed a deadline, and has not been back since."""
    lapsed = [entrant for entrant in league.missing if not league.seats[entrant].left]
    if not lapsed or league.round == league.rounds:
        return []
    names = names_within((league.seats[entrant].shown_name for entrant in lapsed), _ROOM // 8)
    return [
        "⏰ "
        + tr("Missed a deadline, and not seated again until they are back: {names}", names=names)
    ]
