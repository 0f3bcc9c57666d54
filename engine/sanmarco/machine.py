"""A card that is worked by buttons: its faces, and which button leads from one to another."""

from collections.abc import Callable, Hashable, Mapping
from typing import Self, TypeVar

from pydantic import Field, model_validator

from engine.game import Frozen
from engine.sanmarco.face import Face

MOST_POSITIONS = 256
MOST_CONTROLS = 10
LONGEST_LABEL = 24

S = TypeVar("S", bound=Hashable)


class Control(Frozen):
    label: str = Field(min_length=1, max_length=LONGEST_LABEL)
    to: int
    """The index of the position that it leads to, which may be the one that it is on."""


class Position(Face):
    """One face of a machine. Its text follows the card's own, and its picture is the card's."""

    controls: tuple[Control, ...] = Field(default=(), max_length=MOST_CONTROLS)
    shield: str | None = None
    """The cards with this shield are turned when the position is first reached."""


class Machine(Frozen):
    """A secret of the case: players see only the present position and the labels on it."""

    positions: tuple[Position, ...] = Field(min_length=1, max_length=MOST_POSITIONS)
    """The machine starts in the first position."""

    @model_validator(mode="after")
    def _controls_lead_somewhere(self) -> Self:
        ends = {control.to for position in self.positions for control in position.controls}
        if not ends <= set(range(len(self.positions))):
            raise ValueError("a control leads to a position that the machine does not have")
        return self

    @property
    def reachable(self) -> set[int]:
        """The indexes of the positions that buttons can lead to, and of the first."""
        return self._reachable(avoiding=set())

    def _reachable(self, avoiding: set[int]) -> set[int]:
        found = [0]
        for index in found:
            found += {c.to for c in self.positions[index].controls} - avoiding - set(found)
        return set(found)

    @property
    def shields(self) -> set[str]:
        """The shields that working it can turn."""
        ends = (self.positions[c.to] for i in self.reachable for c in self.positions[i].controls)
        return {position.shield for position in ends if position.shield}

    def can_lose(self, shield: str) -> bool:
        """Whether players can reach a position from which this shield can never be turned."""
        leads = [{control.to for control in position.controls} for position in self.positions]
        turning = {index for index, one in enumerate(self.positions) if one.shield == shield}
        hopeful: set[int] = set()
        while more := {i for i, ends in enumerate(leads) if ends & (turning | hopeful)} - hopeful:
            hopeful |= more
        return not hopeful >= self._reachable(avoiding=turning)

    @classmethod
    def explore(
        cls, start: S, moves: Callable[[S], Mapping[str, S]], face: Callable[[S], Face]
    ) -> Self:
        """Build a machine from every state that can be reached from `start`.

        `moves` gives a state's buttons, as labels and the states that they lead to. `face` gives
        what is seen in a state: a `Face`, or a `Position` if it is to bear a shield.
        """
        states, positions = [start], []
        for state in states:
            if len(states) > MOST_POSITIONS:
                raise ValueError(f"a machine has at most {MOST_POSITIONS} positions")
            leads = moves(state)
            states += [end for end in dict.fromkeys(leads.values()) if end not in states]
            controls = [Control(label=label, to=states.index(end)) for label, end in leads.items()]
            positions.append(Position(**dict(face(state)) | {"controls": controls}))
        return cls(positions=tuple(positions))
