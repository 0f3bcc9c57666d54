"""The escape rooms that a server has played."""

from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import Field

from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.records import Fields, Upgrade
from bot.tables.results import Result
from bot.tables.table import others
from engine.sanmarco.level import LEVELS, Level


def _with_start_and_deal(fields: Fields) -> Fields:
    """Format 1 might lack the start, and only first editions existed."""
    began = fields.get("began") or fields["at"]
    return fields | {"began": began, "edition": 1, "seed": None, "language": None}


class Night(Result):
    """An escape room whose cards somebody has seen."""

    INDEX = "nights"
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _with_start_and_deal}

    format: int = 2
    case: str
    edition: int
    # None if it is not known. The seed tells the answers, so it is secret until the night ends.
    seed: str | None
    language: str | None
    total: int
    team: tuple[int, ...]
    paused: bool
    gentle: bool
    chosen_seed: bool
    # False while it runs, or if it was given up. It is then kept only to know who has played it.
    solved: bool = True
    free_hints: int = 0
    began: float
    # Those whom the host barred. They have seen the cards, but are not of the team.
    removed: tuple[int, ...] = ()
    game_masters: tuple[int, ...] = ()
    # When each latecomer joined.
    joined: dict[int, float] = Field(default_factory=dict)
    known_replay: bool = False
    # Set only for a case that is made to be played again.
    level: Level | None = None

    @property
    def ranking(self) -> tuple[str, int]:
        """Which list of best times it belongs in, as a key to sort those lists by."""
        return self.case, LEVELS.index(self.level) if self.level else -1

    @property
    def players(self) -> tuple[int, ...]:
        return (*self.team, *self.removed)

    @property
    def everyone(self) -> tuple[int, ...]:
        """Everyone who has seen the case's cards or answers."""
        return (*self.players, *self.game_masters)

    def first_seen_by(self, user: int) -> float:
        return max(self.began, self.joined.get(user, self.began))

    def about(self, user: int) -> dict[str, object]:
        return super().about(user) | {"case": self.case, "total": self.total}

    def without(self, user: int) -> Self | None:
        team, removed = others(self.team, user), others(self.removed, user)
        masters = others(self.game_masters, user)
        if not (team or removed or masters):
            return None
        solved = self.solved and bool(team)
        joined = {other: at for other, at in self.joined.items() if other != user}
        return self.but(
            team=team, removed=removed, game_masters=masters, solved=solved, joined=joined
        )


def night_of(table: SanMarcoTable) -> Night | None:
    people = table.witnesses
    if table.by_invitation or not (people or table.game_masters) or table.clock.limit is None:
        return None
    outcome, dealt = table.outcome, table.position.case
    team = tuple(user for user in people if user not in table.barred)
    latecomers = ((table.seats[seat].person, at) for seat, at in table.joined_at.items())
    return Night(
        at=table.clock.started_at if table.is_open else table.waiting_since,
        began=table.clock.started_at,
        case=table.case,
        edition=dealt.edition,
        level=dealt.level,
        seed=dealt.seed,
        language=dealt.language,
        total=outcome.total if outcome else 0,
        team=team,
        removed=tuple(user for user in people if user in table.barred),
        game_masters=table.game_masters,
        joined={person.id: at for person, at in latecomers if person},
        known_replay=table.known_replay,
        solved=bool(team and outcome and outcome.ending != "gave_up"),
        paused=bool(outcome and outcome.paused > 0),
        free_hints=table.free_hints,
        gentle=table.gentle,
        chosen_seed=table.chosen_seed is not None,
    )
