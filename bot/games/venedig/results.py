"""Finished games of Venedig, and the ratings that follow from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

from bot.games.venedig.table import VenedigTable
from bot.tables.results import Result
from bot.tables.table import others

# A newcomer's cautious skill estimate is 0; these put it on a scale that players know.
FIRST_RATING, _RATING_SCALE = 1000, 20

# The mean and the uncertainty of an estimate.
Skill = tuple[float, float]


class Race(Result):
    """A game of Venedig: each person's rank at the table, computers counted."""

    INDEX = "races"

    ranks: dict[int, int]
    # The people who share last place because their seats could not win.
    forfeited: tuple[int, ...] = ()
    rated: bool = True

    @property
    def is_rated(self) -> bool:
        """It takes two people to move a rating, and one of them must have stayed."""
        return self.rated and len(self.ranks) > 1 and len(self.forfeited) < len(self.ranks)

    def without(self, user: int) -> Self | None:
        ranks = {other: rank for other, rank in self.ranks.items() if other != user}
        return self.but(ranks=ranks, forfeited=others(self.forfeited, user)) if ranks else None


@dataclass(frozen=True)
class Standing:
    user: int
    games: int
    wins: int
    # None until they have played a rated game against another person.
    rating: int | None


def race_of(table: VenedigTable) -> Race | None:
    if not (table.counts and table.winners):
        return None
    users = {index: seat.person.id for index, seat in enumerate(table.seats) if seat.person}
    race = Race(
        at=table.waiting_since,
        ranks={user: table.ranks[seat] for seat, user in users.items()},
        forfeited=tuple(user for seat, user in users.items() if seat in table.forfeited),
        rated=table.rated,
    )
    return race if users else None


class Tally(NamedTuple):
    games: int
    wins: int
    skill: Skill | None


_NEWCOMER = Tally(0, 0, None)


class Ratings:
    """Everyone's skill and counts, as races are added in the order they ended."""

    def __init__(self, tallies: Mapping[int, Tally] | None = None) -> None:
        self._model = PlackettLuce()
        self._tallies = dict(tallies or {})

    def tallies(self) -> dict[int, Tally]:
        return self._tallies

    def after(self, races: Iterable[Race]) -> "Ratings":
        """New ratings with these later races counted too."""
        later = Ratings(self._tallies)
        for race in races:
            later._count(race)
        return later

    def changes(self, race: Race) -> dict[int, tuple[int, int]]:
        """For each of its rated players, the rating before and after this next race."""
        later = self.after([race])._tallies
        before = {user: self._tallies.get(user, _NEWCOMER).skill for user in race.ranks}
        return {
            user: (self._rating(old) if old else FIRST_RATING, self._rating(new))
            for user, old in before.items()
            if (new := later[user].skill)
        }

    def standings(self) -> list[Standing]:
        everyone = [
            Standing(user, games, wins, self._rating(skill) if skill else None)
            for user, (games, wins, skill) in self._tallies.items()
        ]
        return sorted(everyone, key=lambda one: (-(one.rating or 0), -one.wins, one.user))

    def _rating(self, skill: Skill) -> int:
        return round(self._model.rating(*skill).ordinal(alpha=_RATING_SCALE, target=FIRST_RATING))

    def _count(self, race: Race) -> None:
        stayed = [user for user in race.ranks if user not in race.forfeited]
        rated = {}
        if race.is_rated:
            rated = self._rate(race, list(race.ranks))
            # A tie would lift the weaker of two who gave up, so they are not compared.
            for user in race.forfeited:
                rated[user] = self._rate(race, [*stayed, user])[user]
        for user, rank in race.ranks.items():
            games, wins, skill = self._tallies.get(user, _NEWCOMER)
            self._tallies[user] = Tally(games + 1, wins + (rank == 1), rated.get(user, skill))

    def _rate(self, race: Race, users: list[int]) -> dict[int, Skill]:
        """Their skill after the race, had only these people played it."""
        skills = (self._tallies.get(user, _NEWCOMER).skill for user in users)
        teams = [[self._model.rating(*(skill or ()))] for skill in skills]
        rated = self._model.rate(teams, ranks=[float(race.ranks[user]) for user in users])
        return {user: (one.mu, one.sigma) for user, (one,) in zip(users, rated, strict=True)}


def standings(history: Iterable[Race]) -> list[Standing]:
    """Everyone who has played, best rating first. Computers neither have one nor affect one."""
    return Ratings().after(history).standings()
