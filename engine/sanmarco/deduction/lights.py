"""Lamps that light every open cell along rows and columns, and never each other."""

from itertools import takewhile
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.sanmarco.deduction.grid import AROUND, BESIDE, CELLS, SIDE, SIDES, ray
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, fewest, mask, never, rule
from engine.sanmarco.kind import tries

Bend = Literal["corners", "short"]
"""Numbers count the lamps at a wall's corners too, or light reaches only two cells."""
_FEWEST_LAMPS = 5
_FEWEST_STEPS = 7


class Lighting(Frozen):
    walls: tuple[int, ...]
    numbers: tuple[tuple[int, int], ...] = ()
    """Some walls, each with how many lamps stand next to it."""
    barred: tuple[int, ...] = ()
    """Cells that need light and let it pass, but can hold no lamp."""
    bend: Bend | None = None

    @property
    def open(self) -> list[int]:
        return [cell for cell in CELLS if cell not in self.walls]

    def beams(self, lamp: int) -> list[list[int]]:
        """The other cells that a lamp lights, in each direction."""
        reach = 2 if self.bend == "short" else SIDE
        rays = (ray(lamp, side)[:reach] for side in SIDES)
        return [list(takewhile(lambda cell: cell not in self.walls, one)) for one in rays]

    def seen_from(self, lamp: int) -> list[int]:
        return [cell for beam in self.beams(lamp) for cell in beam]

    def next_to(self, wall: int) -> list[int]:
        near = (AROUND if self.bend == "corners" else BESIDE)[wall]
        return [cell for cell in near if cell not in self.walls]

    def lit_by(self, lamps: int) -> bool:
        """Whether every open cell either holds a lamp or is lit by one, and none does both."""
        return all(bool(mask(self.seen_from(c)) & lamps) != bool(lamps >> c & 1) for c in self.open)

    def problem(self, solution: int) -> Problem:
        seen = {cell: self.seen_from(cell) for cell in self.open}
        excludes = {cell: mask(others) for cell, others in seen.items()}

        def count(wall: int, lamps: int) -> Rule:
            near = self.next_to(wall)
            return rule("count", wall, near, lambda yes: yes.bit_count() == lamps, excludes)

        rules = (
            *(count(wall, lamps) for wall, lamps in self.numbers),
            *(rule("lit", cell, (cell, *seen[cell]), bool, excludes) for cell in seen),
        )
        given = Marks(no=mask((*self.walls, *self.barred)))
        return Problem(mask(CELLS), rules, solution, given, excludes)


def deal(rng: Random, grade: int, bend: Bend | None = None) -> tuple[Lighting, int]:
    for _ in tries("no lighting of this grade"):
        walls = tuple(sorted(rng.sample(CELLS, rng.choice((4, 5, 6)))))
        plan = Lighting(walls=walls, bend=bend)
        seen = {cell: mask(plan.seen_from(cell)) for cell in plan.open}
        if not all(seen.values()):
            continue
        solution, lit = 0, []
        for cell in rng.sample(plan.open, len(plan.open)):
            if seen[cell] & solution:
                lit.append(cell)
            else:
                solution |= 1 << cell
        if solution.bit_count() < _FEWEST_LAMPS:
            continue
        numbers = {wall: (mask(plan.next_to(wall)) & solution).bit_count() for wall in walls}
        whole = Lighting(walls=walls, numbers=tuple(numbers.items()), bend=bend).problem(solution)
        counts = rng.sample(whole.rules[: len(walls)], len(walls))
        bare = Problem(
            whole.cells, whole.rules[len(walls) :], solution, whole.given, whole.excludes
        )
        if not (kept := fewest(bare, [*map(never, rng.sample(lit, 6)), *counts], grade)):
            continue
        shown = sorted((one.about, numbers[one.about]) for one in kept if one in counts)
        barred = tuple(sorted(one.about for one in kept if one not in counts))
        plan = plan.but(numbers=tuple(shown), barred=barred)
        if len(shown) >= 2 and len(list(plan.problem(solution).steps())) >= _FEWEST_STEPS:
            break
    return plan, solution
