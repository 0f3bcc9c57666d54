"""Bells that bear nameless marks. Each page has two of these marks among others that look alike."""

from itertools import permutations, product
from random import Random

from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

Mark = tuple[int, ...]
"""Its body, its top, its foot and what is inside it, each as an index."""

STROKES = 6
BELLS = 6
_VARIANTS = {"easy": (3, 3, 2, 1), "normal": (3, 4, 4, 1), "hard": (3, 4, 4, 3)}
_LOOKALIKES = {"easy": 2, "normal": 4, "hard": 6}


def deal(rng: Random, level: Level) -> tuple[tuple[Mark, ...], tuple[tuple[Mark, ...], ...]]:
    """The bells' marks, and three pages."""
    marks = list(product(*map(range, _VARIANTS[level])))
    bells = rng.sample(marks, BELLS)
    alike = [m for m in marks if m not in bells and any(_one_apart(m, bell) for bell in bells)]
    for _ in tries("no peal"):
        rung = [rng.sample(bells, 2) for _ in range(3)]
        if len({mark for pair in rung for mark in pair}) >= BELLS - 1:
            break
    pages = [pair + rng.sample(alike, _LOOKALIKES[level]) for pair in rung]
    return tuple(bells), tuple(tuple(rng.sample(page, len(page))) for page in pages)


def strokes(bells: tuple[Mark, ...], pages: tuple[tuple[Mark, ...], ...]) -> Setting:
    return tuple(bells.index(mark) for page in pages for mark in page if mark in bells)


def doubts(peal: Setting, page: int) -> list[Setting]:
    """The peals that agree with every page but this one."""
    pairs = permutations(range(BELLS), 2)
    return [(*peal[: 2 * page], *pair, *peal[2 * page + 2 :]) for pair in pairs]


def _one_apart(mark: Mark, other: Mark) -> bool:
    return sum(a != b for a, b in zip(mark, other, strict=True)) == 1
