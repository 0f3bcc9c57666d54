"""Finished games of Venedig, and the ratings that follow from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

from bot.games.venedig.table import VenedigTable
from bot.tables.results import Result
from bot.tables.table import others

# A newcomer's cautious skill estimate is 0; these put it on a scale that players know.
_FIRST_RATING, _RATING_SCALE = 1000, 20

# The mean and the uncertainty of an estimate.
Skill = tuple[float, float]


class Race(Result):
    """A game of Venedig: each person's rank at the table, computers counted."""

    INDEX = "races"

    ranks: dict[int, int]
    # The people who share last place because their seats could not win.
    forfeited: tuple[int, ...] = ()
    rated: bool = True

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


class Ratings:
    """Everyone's skill and counts, as races are added in the order they ended."""

    def __init__(self, tallies: Mapping[int, Tally] | None = None) -> None:
        self._model = PlackettLuce()
        self._skill: dict[int, Skill] = {}
        self._games, self._wins = Counter[int](), Counter[int]()
        for user, (games, wins, skill) in (tallies or {}).items():
            self._games[user], self._wins[user] = games, wins
            if skill:
                self._skill[user] = skill

    def tallies(self) -> dict[int, Tally]:
        return {
            user: Tally(games, self._wins[user], self._skill.get(user))
            for user, games in self._games.items()
        }

    def after(self, races: Iterable[Race]) -> "Ratings":
        """New ratings with these later races counted too."""
        later = Ratings(self.tallies())
        for race in races:
            later._count(race)
        return later

    def standings(self) -> list[Standing]:
        ratings = {
            user: round(
                self._model.rating(*skill).ordinal(alpha=_RATING_SCALE, target=_FIRST_RATING)
            )
            for user, skill in self._skill.items()
        }
        everyone = [
            Standing(user, games, self._wins[user], ratings.get(user))
            for user, games in self._games.items()
        ]
        return sorted(everyone, key=lambda one: (-(one.rating or 0), -one.wins, one.user))

    def _count(self, race: Race) -> None:
        self._games.update(race.ranks.keys())
        self._wins.update(user for user, rank in race.ranks.items() if rank == 1)
        stayed = [user for user in race.ranks if user not in race.forfeited]
        if race.rated and stayed and len(race.ranks) > 1:
            skill = self._rate(race, list(race.ranks))
            # A tie would lift the weaker of two who gave up, so they are not compared.
            for user in race.forfeited:
                skill[user] = self._rate(race, [*stayed, user])[user]
            self._skill.update(skill)

    def _rate(self, race: Race, users: list[int]) -> dict[int, Skill]:
        """Their skill after the race, had only these people played it."""
        teams = [[self._model.rating(*self._skill.get(user, ()))] for user in users]
        rated = self._model.rate(teams, ranks=[float(race.ranks[user]) for user in users])
        return {user: (one.mu, one.sigma) for user, (one,) in zip(users, rated, strict=True)}


def standings(history: Iterable[Race]) -> list[Standing]:
    """Everyone who has played, best rating first. Computers neither have one nor affect one."""
    return Ratings().after(history).standings()
