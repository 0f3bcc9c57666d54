"""An event as it is stored. Its rooms are ordinary nights, which follow what is stored here."""

from string import ascii_uppercase
from typing import ClassVar, Literal, Self

from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.competitions.repeats import Repeat
from bot.tables.planned import Planned
from engine.game import Frozen, Instant
from engine.sanmarco.case import Case
from engine.sanmarco.level import Level
from engine.sanmarco.view import Moment

MOST_PLAYERS = 40
FEWEST_TEAMS, MOST_TEAMS = 2, 10


class Score(Frozen):
    """How a team stands. All of it may be shown to its rivals."""

    solved: int = 0
    penalty: int = 0
    # The rest is set once its night is over.
    total: int | None = None
    played: float = 0.0
    escaped: bool = False
    timeline: tuple[Moment, ...] = ()

    @property
    def order(self) -> tuple[float, ...]:
        """Lower is better. Teams that escaped come first, by total and then to the second."""
        if self.escaped:
            return 0, self.total or 0, self.played % 60
        return 1, -self.solved, self.penalty


class Team(Fixture):
    score: Score = Score()
    # What the game master has told it, free of charge.
    hints: tuple[str, ...] = ()
    # How many of its entrants have left its room.
    absent: int = 0
    # How many in its room have pressed Ready, while they read the story.
    ready: int = 0
    # Set once its night is over: the case was not new to everyone who played.
    knew_case: bool = False
    # An organiser has ended its night, and no other's.
    stopped: bool = False

    @property
    def is_being_closed(self) -> bool:
        return self.stopped

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.number]


class Event(Planned, Competition):
    # Fewer than `FEWEST_ENTRANTS` then play as one team.
    FEWEST_AT_START_TIME: ClassVar[int] = 2

    game: Literal["sanmarco event"] = "sanmarco event"
    case: str
    minutes: int | None = None
    level: Level = "normal"
    # How many teams the organiser asked for, and whom they put where: a user and a team's number.
    team_count: int | None = None
    picks: tuple[tuple[int, int], ...] = ()
    # The one deal that every room plays. It is as secret as a night's.
    deal: Case | None = None
    # The end of the countdown, which begins when every room is open.
    clocks_start_at: Instant | None = None
    running: bool = False
    paused: bool = False
    # Those who have seen the answers, and so cannot join a team.
    game_masters: tuple[int, ...] = ()
    fixtures: tuple[Team, ...] = ()
    repeat: Repeat | None = None
    # How many sign-ups in a row before this one nobody joined.
    unjoined: int = 0

    @property
    def capacity(self) -> int:
        return MOST_PLAYERS

    @property
    def finished(self) -> bool:
        return self.started and all(team.over for team in self.fixtures)

    @property
    def ranked(self) -> list[tuple[int, Team]]:
        """The teams with their places, best first. Equal teams share a place."""
        orders = [team.score.order for team in self.fixtures]
        teams = sorted(self.fixtures, key=lambda team: team.score.order)
        return [(1 + sum(other < team.score.order for other in orders), team) for team in teams]

    def team_of(self, user: int) -> Team | None:
        for team in self.fixtures:
            people = (self.seats[entrant].person for entrant in team.entrants)
            if any(person and person.id == user for person in people):
                return team
        return None

    def table_name(self, fixture: Fixture) -> str:
        return f"{self.name} {ascii_uppercase[fixture.number]}"

    def next_own_move(self) -> float | None:
        return None if self.running or self.paused else self.clocks_start_at

    def ticked(self, now: float) -> Self:
        return self.but(running=True, waiting_since=now)
