"""One path between two ends, which never runs beside itself, by the counts of rows and columns."""

from functools import cache
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.sanmarco.deduction.grid import BESIDE, CELLS, COLUMNS, ROWS, SIDE
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, fewest, mask, never, rule
from engine.sanmarco.kind import tries

LINES = (*ROWS, *COLUMNS)
Bend = Literal["one off", "the rest"]
"""A bent number is one too high or too low, or counts the cells that are off the path."""
_SHORTEST = 11


class Count(Frozen):
    line: int
    number: int
    bend: Bend | None = None

    @property
    def on_path(self) -> list[int]:
        """How many of the line's cells may be on the path."""
        if self.bend == "one off":
            return [self.number - 1, self.number + 1]
        return [SIDE - self.number if self.bend else self.number]

    def rule(self) -> Rule:
        allowed = self.on_path
        return rule("count", self.line, LINES[self.line], lambda yes: yes.bit_count() in allowed)


class Crossing(Frozen):
    ends: tuple[int, int]
    counts: tuple[Count, ...] = ()
    blocked: tuple[int, ...] = ()

    def problem(self, solution: int) -> Problem:
        rules = (*(count.rule() for count in self.counts), *map(self._joins, CELLS))
        return Problem(mask(CELLS), rules, solution, Marks(mask(self.ends), mask(self.blocked)))

    def joined_by(self, path: int) -> bool:
        return all(self._joins(cell).holds(path) for cell in CELLS)

    def _joins(self, cell: int) -> Rule:
        return _neighbours(cell, 1 if cell in self.ends else 2)


@cache
def _neighbours(cell: int, count: int) -> Rule:
    """On the path, this cell has so many beside it."""
    return rule(
        "end" if count == 1 else "joins",
        cell,
        (cell, *BESIDE[cell]),
        lambda yes: not yes >> cell & 1 or yes.bit_count() == 1 + count,
    )


def deal(rng: Random, grade: int, bend: Bend | None = None) -> tuple[Crossing, int]:
    for _ in tries("no path of this grade"):
        path = _wander(rng)
        solution, ends = mask(path), (path[0], path[-1])
        counts = [
            Count(line=line, number=(mask(LINES[line]) & solution).bit_count())
            for line in rng.sample(range(len(LINES)), len(LINES))
        ]
        middling = [count for count in counts if 1 < count.number < SIDE]
        bent = tuple(_bent(rng, count, bend) for count in middling[: 2 if bend else 0])
        plain = {c.rule(): c for c in counts if all(c.line != one.line for one in bent)}
        blocks = [never(c) for c in rng.sample([c for c in CELLS if c not in path], 3)]
        bare = Crossing(ends=ends, counts=bent).problem(solution)
        if kept := fewest(bare, [*blocks, *plain], grade):
            shown = (*bent, *(plain[one] for one in kept if one in plain))
            crossing = Crossing(
                ends=ends,
                counts=tuple(sorted(shown, key=lambda count: count.line)),
                blocked=tuple(sorted(one.about for one in kept if one in blocks)),
            )
            break
    return crossing, solution


def _bent(rng: Random, count: Count, bend: Bend | None) -> Count:
    near = [number for number in (count.number - 1, count.number + 1) if number < SIDE]
    number = rng.choice(near) if bend == "one off" else SIDE - count.number
    return Count(line=count.line, number=number, bend=bend)


def _wander(rng: Random) -> list[int]:
    """A long path from the edge to the edge."""
    edge = [cell for cell in CELLS if len(BESIDE[cell]) < 4]
    while True:
        path = [rng.choice(edge)]
        while onward := [
            cell
            for cell in BESIDE[path[-1]]
            if cell not in path and sum(near in path for near in BESIDE[cell]) == 1
        ]:
            path.append(rng.choice(onward))
        if lengths := [n for n, cell in enumerate(path, 1) if n >= _SHORTEST and cell in edge]:
            return path[: rng.choice(lengths)]
