"""How a league's rules and standings are worded."""

from collections.abc import Iterable

from bot.games.venedig.league.divisions import FEWEST_TO_DIVIDE, MOVERS, Move, moves
from bot.games.venedig.league.scoring import POINTS, Standing, by_division
from bot.games.venedig.league.table import League
from bot.games.venedig.ui.words import points
from bot.ui.text import name
from engine.language import tr, tr_n

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def rounds(count: int) -> str:
    return tr_n("{count} round", "{count} rounds", count)


def season(league: League) -> str:
    return tr("Season {number}", number=league.number) if league.number else ""


def division(index: int) -> str:
    return tr("Division {number}", number=index + 1)


def moving(league: League) -> str:
    """How divisions come about, for a league that has them or may get them."""
    if league.seeding:
        return tr(
            "From {count} players on, there are divisions by last season’s places.",
            count=FEWEST_TO_DIVIDE,
        )
    if not (league.divisions and league.repeats):
        return ""
    return tr(
        "For next season, the top {count} of a division change places with the last {count} "
        "of the one above. Of players who share a place, whoever signed up first is ahead.",
        count=MOVERS,
    )


def progress(league: League) -> str:
    if not league.is_open:
        return tr("Final standings") if league.finished else tr("Ended early")
    return tr("Round {number} of {rounds}", number=league.round, rounds=league.rounds)


def scoring(league: League) -> list[str]:
    """The points and the tie-breaks."""
    three, four, five = (_slashed(POINTS[size]) for size in (3, 4, 5))
    by_place = tr(
        "Points by place: {four} at a table of four, and {three} at a table of three.",
        four=four,
        three=three,
    )
    if 5 in (len(league.field), *(len(fixture.entrants) for fixture in league.fixtures)):
        by_place += " " + tr("Five players share one table, with {five}.", five=five)
    return [
        by_place,
        tr("A seat that is given up, or mostly played by the computer, is last and earns nothing."),
        tr("Ties go to more wins, then to the canal spaces travelled in all games."),
    ]


def lines(league: League) -> list[str]:
    """The standings as text, with each tie-break."""
    found, moved = [], moves(league)
    for index, standings in enumerate(by_division(league)):
        found += [f"### {division(index)}"] if league.divisions else []
        found += [_line(league, one, moved.get(one.entrant)) for one in standings]
    return found


def _line(league: League, one: Standing, move: Move | None) -> str:
    facts = [
        f"**{points(one.points)}**",
        tr_n("{count} win", "{count} wins", one.wins),
        tr_n("{count} space", "{count} spaces", one.distance),
    ]
    if one.withdrawn:
        removed = one.entrant in map(league.entrant_of, league.barred)
        # Translators: each marks a player who is no longer in a league.
        facts.append(tr("removed") if removed else tr("withdrawn"))
    if move:
        facts.append("⬆️ " + tr("moves up") if move == "up" else "⬇️ " + tr("moves down"))
    # Not a numbered list: Discord would renumber it, and tied players share a place.
    return f"**{one.place}** · {name(league.seats[one.entrant].shown_name)} · {' · '.join(facts)}"


def _slashed(numbers: Iterable[int]) -> str:
    return "/".join(map(str, numbers))
