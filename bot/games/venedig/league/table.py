"""A league as it is stored."""

from typing import Literal

from bot.games.venedig.league.pairing import FEWEST_AT_A_TABLE, Round
from bot.games.venedig.table import DEFAULT_DEADLINE
from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.table import DAY
from engine.game import Frozen

DEFAULT_ROUNDS = 3
MOST_ROUNDS = 6
MOST_ENTRANTS = 60
# A table at which nobody can be pinged, and nobody moves, is closed after this long.
REFUSED_LIMIT = 7 * DAY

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


class League(Competition):
    game: Literal["venedig league"] = "venedig league"
    rounds: int = DEFAULT_ROUNDS
    deadline: int = DEFAULT_DEADLINE
    fixtures: tuple[LeagueFixture, ...] = ()
    # The rounds still to come. They are drawn again if somebody withdraws or comes back.
    plan: tuple[Round, ...] = ()
    concluded: bool = False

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
    def field(self) -> tuple[int, ...]:
        """The entrants who have not withdrawn."""
        return tuple(entrant for entrant, seat in enumerate(self.seats) if not seat.left)

    @property
    def has_next_round(self) -> bool:
        return self.round < self.rounds and len(self.field) >= FEWEST_AT_A_TABLE

    def entrant_of(self, user: int) -> int | None:
        """The user's seat, even if they have withdrawn."""
        seats = enumerate(self.seats)
        return next((i for i, seat in seats if seat.person and seat.person.id == user), None)

    def next_own_move(self) -> float | None:
        return self.waiting_since if all(fixture.over for fixture in self.current) else None
