"""The shipyard's story pictures. They hold no puzzle."""

from typing import Literal

from engine.sanmarco.figure import Figure


class Galley(Figure):
    kind: Literal["galley"] = "galley"
    scene: Literal["frames", "gang", "gate", "dawn", "fishes", "trial"]
