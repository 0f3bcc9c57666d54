"""The arcade along the foot of every Carnival puzzle. It looks like a border until the finale."""

from dataclasses import replace
from functools import wraps
from typing import Literal, TypeVar

from engine.game import Frozen
from engine.language import mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

ARCHES = 10

Way = Literal["up", "right", "down", "left"]
F = TypeVar("F", bound=Face)

_SEEN: dict[Way, str] = {
    "up": mark("Below, ten arches. In arch {number} the Doctor holds a lantern up high."),
    "right": mark("Below, ten arches. In arch {number} the Doctor holds a lantern to the right."),
    "down": mark("Below, ten arches. In arch {number} the Doctor holds a lantern down low."),
    "left": mark("Below, ten arches. In arch {number} the Doctor holds a lantern to the left."),
}


class Doctor(Frozen):
    arch: int
    """Counted from the left, from 0."""
    lantern: Way


class Staged(Figure):
    """A figure that can have the arcade along its foot."""

    doctor: Doctor | None = None


class Tableau(Figure):
    """A picture for a turn in the story."""

    kind: Literal["arcade"] = "arcade"
    scene: Literal["followed", "warrant", "unmasked", "curtain"]


def haunted(kind: Kind, doctor: Doctor) -> Kind:
    """The same kind of puzzle, with the Doctor at the foot of its first card."""

    @wraps(kind.make)
    def make(brief: Brief) -> Draft:
        draft = kind.make(brief)
        first, *rest = draft.cards
        if isinstance(first, Part) and first.machine:
            positions = tuple(_with(doctor, position) for position in first.machine.positions)
            first = first.but(machine=first.machine.but(positions=positions))
        else:
            first = _with(doctor, first)
        return replace(draft, cards=(first, *rest))

    return replace(kind, make=make)


def _with(doctor: Doctor, face: F) -> F:
    if not isinstance(face.figure, Staged):
        raise TypeError("the Doctor needs a staged figure to stand under")
    seen = tr(_SEEN[doctor.lantern], number=doctor.arch + 1)
    return face.but(figure=face.figure.but(doctor=doctor), alt=f"{face.alt} {seen}")
