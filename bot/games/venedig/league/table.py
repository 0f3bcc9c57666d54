"""A league as it is stored."""

from typing import Literal

from bot.games.venedig.league.pairing import FEWEST_AT_A_TABLE, Round
from bot.games.venedig.table import DEFAULT_DEADLINE
from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.planned import Planned
from bot.tables.table import DAY
from engine.game import Frozen, Instant

DEFAULT_ROUNDS = 3
MOST_ROUNDS = 6
MOST_ENTRANTS = 60
# A table at which nobody can be pinged, and nobody moves, is closed after this long.
REFUSED_LIMIT = 7 * DAY
# After this long the next round begins, and slow tables play on beside it.
LONGEST_ROUND = 10 * DAY
# The sign-up of a league that repeats starts by itself after this long.
SIGN_UP = 7 * DAY

# How a table that an organiser closes is counted: as its gondolas stand, or not at all.
Closing = Literal["scored", "void"]


class Score(Frozen):
    """What one seat earned in one game."""

    points: int = 0
    won: bool = False
    # The canal spaces that its gondola travelled, without its head start.
    distance: int = 0


class LeagueFixture(Fixture):
    # These go by the table's seats. There are no scores until it is over, nor if it is void.
    scores: tuple[Score, ...] = ()
    lapses: tuple[int, ...] = ()
    # The entrants for whom the computer stands in now, since they missed a deadline.
    lapsed: tuple[int, ...] = ()
    closing: Closing | None = None

    @property
    def is_being_closed(self) -> bool:
        return self.closing is not None


class League(Planned, Competition):
    game: Literal["venedig league"] = "venedig league"
    rounds: int = DEFAULT_ROUNDS
    deadline: int = DEFAULT_DEADLINE
    fixtures: tuple[LeagueFixture, ...] = ()
    # The rounds still to come. They are drawn again if somebody withdraws or comes back.
    plan: tuple[Round, ...] = ()
    concluded: bool = False
    next_round_at: Instant | None = None
    # The entrants who are not seated, as they missed a deadline and have not been back since.
    missing: tuple[int, ...] = ()
    # Which of the server's seasons it is.
    number: int | None = None
    # Whether its podium opens the next season's sign-up.
    repeats: bool = False
    # Last season's players, best first. It is kept only during the sign-up.
    seeding: tuple[int, ...] = ()
    # By entrant, with 0 for the top division. It is empty if there are none.
    divisions: tuple[int, ...] = ()

    @property
    def gathering_times(self) -> tuple[float, ...]:
        """Nobody has to be there when a season starts."""
        return ()

    @property
    def capacity(self) -> int:
        return MOST_ENTRANTS

    @property
    def finished(self) -> bool:
        return self.concluded

    @property
    def round(self) -> int:
        """The round that is being played, or was played last. It is 0 in the sign-up."""
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def current(self) -> tuple[LeagueFixture, ...]:
        return tuple(fixture for fixture in self.fixtures if fixture.round == self.round)

    @property
    def running(self) -> tuple[LeagueFixture, ...]:
        """The tables that are still playing, of any round."""
        return tuple(fixture for fixture in self.fixtures if not fixture.over)

    @property
    def field(self) -> tuple[int, ...]:
        """The entrants who are to be seated."""
        staying = (entrant for entrant, seat in enumerate(self.seats) if not seat.left)
        return tuple(entrant for entrant in staying if entrant not in self.missing)

    def division_of(self, entrant: int) -> int:
        """A latecomer plays in the lowest."""
        known = self.divisions
        return known[entrant] if entrant < len(known) else max(known, default=0)

    @property
    def has_next_round(self) -> bool:
        return self.round < self.rounds and len(self.field) >= FEWEST_AT_A_TABLE

    def entrant_of(self, user: int) -> int | None:
        """The user's seat, even if they have withdrawn."""
        seats = enumerate(self.seats)
        return next((i for i, seat in seats if seat.person and seat.person.id == user), None)

    def next_own_move(self) -> float | None:
        if not self.running or (self.has_next_round and all(one.over for one in self.current)):
            return self.waiting_since
        return self.next_round_at if self.has_next_round else None
