"""The figure of the finale in the Carnival's first edition, which stored nights still hold."""

from typing import Literal

from engine.game import Frozen
from engine.sanmarco.figure import Figure

Spot = tuple[int, int]
"""A column, in half patches, and a row."""


class Button(Frozen):
    letter: str
    at: Spot


class Patch(Frozen):
    letter: str
    corners: tuple[Spot, ...]


class Coat(Figure):
    kind: Literal["patchwork"] = "patchwork"
    buttons: tuple[Button, ...]
    patches: tuple[Patch, ...]
