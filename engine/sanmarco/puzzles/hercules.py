"""The figure of a puzzle in the Carnival's first edition, which stored nights still hold."""

from typing import Literal

from engine.sanmarco.puzzles.arcade import Staged


class Pyramids(Staged):
    kind: Literal["hercules"] = "hercules"
    rivals: tuple[tuple[int, ...], ...]
    """Rows from the ground up."""
    ours: tuple[tuple[int | None, ...], ...]
    """None is a gap on the ground, and higher up a man who has turned his back."""
    bench: tuple[tuple[str, int], ...]
