"""Dividing a large league by last season's places, and moving players up and down."""

from itertools import chain, groupby, pairwise
from typing import Literal

from bot.games.venedig.league import scoring
from bot.games.venedig.league.pairing import FEWEST_AT_A_TABLE
from bot.games.venedig.league.table import League

FEWEST_TO_DIVIDE = 12
# This many at the top of a division change places with as many at the foot of the one above.
MOVERS = 2
_USUAL_SIZE = 10

Move = Literal["up", "down"]


def drawn(league: League) -> League:
    """The sign-up with even divisions, if it is to have any. Newcomers begin at the bottom."""
    size = len(league.seats)
    if league.started or size < FEWEST_TO_DIVIDE or not {*league.seeding} & {*league.players}:
        return league
    order = [
        user for user in dict.fromkeys(league.seeding + league.players) if user in league.players
    ]
    count = max(2, size // _USUAL_SIZE)
    return league.but(divisions=tuple(order.index(user) * count // size for user in league.players))


def pools(league: League) -> list[list[int]]:
    """Those who are drawn together. A division that cannot fill a table plays with the next."""
    found: list[list[int]] = [[]]
    for _, entrants in groupby(sorted(league.field, key=league.division_of), league.division_of):
        if len(found[-1]) >= FEWEST_AT_A_TABLE:
            found.append([])
        found[-1] += entrants
    if len(found) > 1 and len(found[-1]) < FEWEST_AT_A_TABLE:
        found[-2:] = [found[-2] + found[-1]]
    return found


def next_seeding(league: League) -> tuple[int, ...]:
    """The users in their order for next season."""
    people = (league.seats[one.entrant].person for one in chain(*_next_ladder(league)))
    return tuple(person.id for person in people if person)


def moves(league: League) -> dict[int, Move]:
    """By entrant, who changes division. It is empty until a season ends that another follows."""
    if not (league.finished and league.repeats):
        return {}
    return {
        one.entrant: "up" if index < league.division_of(one.entrant) else "down"
        for index, division in enumerate(_next_ladder(league))
        for one in division
        if index != league.division_of(one.entrant)
    }


def _next_ladder(league: League) -> list[list[scoring.Standing]]:
    """Whoever has earned nothing does not move up. Those who are level stay in sign-up order."""
    ladder = scoring.by_division(league)
    for above, below in pairwise(ladder):
        movers = sum(bool(one.points) and not one.withdrawn for one in below[:MOVERS])
        if movers:
            above[-movers:], below[:movers] = below[:movers], above[-movers:]
    return ladder
