"""The figures of a puzzle in the Carnival's first edition, which stored nights still hold."""

from typing import Literal

from engine.game import Frozen
from engine.sanmarco.figure import Figure
from engine.sanmarco.puzzles.arcade import Staged


class Back(Frozen):
    letter: str = ""
    top: str
    bottom: str
    dark_top: bool
    points_up: bool
    left: int
    right: int


class Baize(Staged):
    kind: Literal["ridotto"] = "ridotto"
    backs: tuple[Back, ...]


class Sleeve(Figure):
    kind: Literal["ridotto.sleeve"] = "ridotto.sleeve"
    aces: tuple[Back, ...]
    others: tuple[Back, ...]
