"""What the games' rules have in common: pure functions over frozen values."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict

# A moment that was read from the clock, in POSIX seconds. A duration is a plain float.
Instant = Annotated[float, "instant"]

_set = object.__setattr__


class Frozen(BaseModel):
    """An immutable, hashable value that survives a JSON round trip."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Their names are checked, but not their values."""
        fields = self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            unknown = ", ".join(sorted(changes.keys() - self.__dict__.keys()))
            raise TypeError(f"{type(self).__name__} has no field {unknown}")
        copy = object.__new__(type(self))
        _set(copy, "__dict__", fields)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


class IllegalAction(Exception):
    """The rules refuse an action. The message is a sentence for the player who tried it."""


Setup_contra = TypeVar("Setup_contra", contravariant=True)
State = TypeVar("State")
Action_contra = TypeVar("Action_contra", contravariant=True)
Event_co = TypeVar("Event_co", covariant=True)
View_co = TypeVar("View_co", covariant=True)
Outcome_co = TypeVar("Outcome_co", covariant=True)


class Game(Protocol[Setup_contra, State, Action_contra, Event_co, View_co, Outcome_co]):
    """A game's `rules` module. Seats count from 0, and `now` is in POSIX seconds."""

    def start(self, setup: Setup_contra, now: float) -> tuple[State, Sequence[Event_co]]:
        """The opening position. The same setup always gives the same one."""

    def actors(self, state: State) -> tuple[int, ...]:
        """The seats that may act now: none once the game is over."""

    def apply(
        self, state: State, seat: int, action: Action_contra, now: float
    ) -> tuple[State, Sequence[Event_co]]:
        """The next position and what everyone saw happen, or raise `IllegalAction`."""

    def view(self, state: State, seat: int | None) -> View_co:
        """What a seat may see; with no seat, what a spectator may."""

    def outcome(self, state: State) -> Outcome_co | None:
        """The result, or None while the game goes on."""


Action = TypeVar("Action")
Event = TypeVar("Event")


def apply_all(
    game: Game[Any, State, Action, Event, Any, Any],
    state: State,
    seat: int,
    actions: Iterable[Action],
    now: float,
) -> tuple[State, list[Event]]:
    """One seat's actions, all or none. Every table plays its game through this."""
    events: list[Event] = []
    for action in actions:
        state, happened = game.apply(state, seat, action, now)
        events += happened
    return state, events
