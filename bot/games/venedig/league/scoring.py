"""The points of one game, and the standings that they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.games.venedig.league.table import League, LeagueFixture, Score
from bot.games.venedig.table import VenedigTable
from engine.venedig.setup import FAIR_STARTS

# By the table's size and the place. A win, a last place and the average are worth the same at each.
POINTS: Mapping[int, tuple[int, ...]] = {3: (7, 4, 1), 4: (7, 5, 3, 1), 5: (7, 5, 4, 3, 1)}
PODIUM = 3


@dataclass(frozen=True)
class Standing:
    entrant: int
    # The place, from 1. Players who are still tied share it.
    place: int
    withdrawn: bool
    # By round, for the games that have been scored.
    scores: Mapping[int, Score]

    @property
    def points(self) -> int:
        return sum(score.points for score in self.scores.values())

    @property
    def wins(self) -> int:
        return sum(score.won for score in self.scores.values())

    @property
    def distance(self) -> int:
        return sum(score.distance for score in self.scores.values())

    @property
    def merit(self) -> tuple[bool, int, int, int]:
        return not self.withdrawn, self.points, self.wins, self.distance


def scores_at(table: VenedigTable) -> tuple[Score, ...]:
    """By seat. A forfeited one earns nothing. Every league game has the fair start."""
    points, gondolas = POINTS[len(table.seats)], table.position.gondolas
    starts = FAIR_STARTS[len(table.seats)]
    return tuple(
        Score()
        if seat in table.forfeited
        else Score(points=points[rank - 1], won=rank == 1, distance=gondolas[seat] - starts[seat])
        for seat, rank in enumerate(table.ranks)
    )


def standings(league: League) -> list[Standing]:
    """From the top division down. Each has its own places."""
    return [one for division in by_division(league) for one in division]


def by_division(league: League) -> list[list[Standing]]:
    unplaced = [
        Standing(entrant, 0, seat.left, _scores_of(entrant, league.fixtures))
        for entrant, seat in enumerate(league.seats)
    ]
    return [
        _placed([one for one in unplaced if league.division_of(one.entrant) == division])
        for division in range(1 + max(league.divisions, default=0))
    ]


def _placed(unplaced: list[Standing]) -> list[Standing]:
    """Best first: by points, then wins, then distance. Those who withdrew come last."""
    merits = sorted((one.merit for one in unplaced), reverse=True)
    placed = (replace(one, place=merits.index(one.merit) + 1) for one in unplaced)
    return sorted(placed, key=lambda one: one.place)


def podium(league: League) -> list[Standing]:
    """Those in the top division's first three places who stayed to the end and earned something."""
    best = (one for one in by_division(league)[0] if one.place <= PODIUM)
    return [one for one in best if one.points and not one.withdrawn]


def _scores_of(entrant: int, fixtures: tuple[LeagueFixture, ...]) -> dict[int, Score]:
    return {
        fixture.round: fixture.scores[fixture.entrants.index(entrant)]
        for fixture in fixtures
        if fixture.scores and entrant in fixture.entrants
    }
