"""What a kind of puzzle is given, and what it hands back.

A kind is three files of one name, found by that name and registered nowhere:

- `engine/sanmarco/puzzles/NAME.py`: its `Figure` models, and `KIND`;
- `render/sanmarco/figures/NAME.py`: `draw(figure)`, which returns the drawing;
- `tests/engine/sanmarco/solvers/NAME.py`: `solve(table)`, which returns every answer that fits.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from engine.sanmarco.device import Device
from engine.sanmarco.emblems import Emblem
from engine.sanmarco.face import Face
from engine.sanmarco.level import Level

ALPHABET = "ABCDEFGHIKLMNOPRSTUVWZ"
"""Without J, Q, X and Y, which make unlikely initials."""


@dataclass(frozen=True)
class Draft:
    """A puzzle as dealt, before the case gives its cards their places.

    A card or a piece may be a `Part` instead of a plain `Face`, to be private, stray or worked by
    buttons. Only a shield card can be private or have buttons.
    """

    cards: tuple[Face, ...]
    """The shield cards that open the puzzle."""
    clues: tuple[str, str, str]
    """Where to look; the method; the worked answer."""
    pieces: tuple[Face, ...] = ()
    """Needed parts that the case puts elsewhere: on a book's front, or on a later shield card."""
    mistakes: tuple[str, ...] = ()
    """Tempting wrong answers, which the case's decoy books take as their initials."""
    uses: tuple[str, ...] = ()
    """The names of earlier puzzles whose answers are needed."""
    filing_clue: int = 1
    """The number of the clue that says which stray cards belong to the puzzle."""
    device: Device | None = None
    """Each card that is a `Part` with a `panel` shows that panel of it."""


@dataclass(frozen=True)
class Dealt:
    """An earlier puzzle, for a finale to build on."""

    name: str
    shield: str
    answer: str
    draft: Draft


@dataclass(frozen=True)
class Brief:
    """What to deal. Take all randomness from `rng`, and never depend on the order of a set."""

    answer: str
    """Three different capitals, or the final word."""
    rng: Random
    places: tuple[str, ...] = ()
    """Where each piece will be, in words for a clue: "the book “Festina Lente”"."""
    earlier: tuple[Dealt, ...] = ()
    level: Level = "normal"
    emblem: Emblem | None = None
    """The night's emblem, if the case deals one."""
    shield: str = ""
    """The badge on the puzzle's cards."""

    def other_letters(self, count: int) -> list[str]:
        """Different letters at random, none of them in the answer."""
        return self.rng.sample([c for c in ALPHABET if c not in self.answer], count)


@dataclass(frozen=True)
class Kind:
    name: str
    """The puzzle's name, as players see it. Write it with `mark`: the deal translates it."""
    make: Callable[[Brief], Draft]
    letters: str = ALPHABET
    """The letters that its answers can hold."""
    intro: str = ""
    """One line on how it is worked, for a player's first meeting. Write it with `mark`."""

    @property
    def family(self) -> str:
        """The name that its three files share."""
        return self.make.__module__.rpartition(".")[2]


def tries(failure: str, limit: int = 100_000) -> Iterator[int]:
    """Count a maker's attempts, and raise `RuntimeError(failure)` if it never stops by itself."""
    yield from range(limit)
    raise RuntimeError(failure)
