"""The arcade along the foot of every Carnival puzzle. It looks like a border until the finale."""

from dataclasses import replace
from functools import wraps
from typing import Literal, TypeVar

from engine.game import Frozen
from engine.language import tr
from engine.sanmarco.case import Part
from engine.sanmarco.device import Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

ARCHES = 10

Way = Literal["up", "right", "down", "left"]
F = TypeVar("F", bound=Face)


class Doctor(Frozen):
    arch: int
    """Counted from the left, from 0."""
    lantern: Way = "up"
    """Only in nights of the first edition does she hold it another way."""


class Staged(Figure):
    """A figure that can have the arcade along its foot."""

    doctor: Doctor | None = None


class StagedDevice(Device):
    """A device whose picture can have the arcade along its foot."""

    doctor: Doctor | None = None

    def staged(self, face: Face) -> Face:
        return _with(self.doctor, face) if self.doctor else face


class Tableau(Figure):
    """A picture for a turn in the story."""

    kind: Literal["arcade"] = "arcade"
    scene: Literal["followed", "warrant", "unmasked", "curtain", "swap"]


def haunted(kind: Kind, doctor: Doctor) -> Kind:
    """The same kind of puzzle, with the Doctor at the foot of its first card."""

    @wraps(kind.make)
    def make(brief: Brief) -> Draft:
        draft = kind.make(brief)
        if isinstance(draft.device, StagedDevice):
            return replace(draft, device=draft.device.but(doctor=doctor))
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
    seen = tr(
        "Below, ten arches. In arch {number} the Doctor holds a lantern up high.",
        number=doctor.arch + 1,
    )
    return face.but(figure=face.figure.but(doctor=doctor), alt=f"{face.alt} {seen}")
