"""A barge in a square basin, which a current carries along until it meets a wall or a pile."""

from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import ALPHABET, tries
from engine.sanmarco.level import Level

SIDE = 5
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
_DRIFTS = {"easy": 3, "normal": 4, "hard": 6}
_PILES = 5
_FEWEST_STOPS = 9


class Basin(Frozen):
    """Cells count along the rows of its chart, and directions clockwise from north."""

    piles: tuple[int, ...]
    north: int
    """Quarter turns from the top of the chart."""
    start: int
    ring: int
    letters: str
    barge: int
    anchored: bool = False

    @classmethod
    def deal(cls, rng: Random, level: Level, letter: str) -> Self:
        """A basin whose ring takes just the level's number of drifts, and lies at `letter`."""
        north = 0 if level == "easy" else rng.randrange(4)
        for _ in tries("no basin"):
            start, *piles = rng.sample(range(SIDE * SIDE), _PILES + 1)
            basin = cls(
                piles=tuple(sorted(piles)),
                north=north,
                start=start,
                ring=0,
                letters="",
                barge=start,
            )
            routes = basin.routes(start)
            rings = [cell for cell, route in routes.items() if len(route) == _DRIFTS[level]]
            if rings and len(routes) >= _FEWEST_STOPS:
                break
        ring = rng.choice(rings)
        others = iter(rng.sample(ALPHABET.replace(letter, ""), len(ALPHABET) - 1))
        cells = range(SIDE * SIDE)
        letters = (letter if c == ring else " " if c in piles else next(others) for c in cells)
        return basin.but(ring=ring, letters="".join(letters))

    def drifted(self, direction: int) -> Self:
        return self if self.anchored else self.but(barge=self._stop(self.barge, direction))

    def routes(self, start: int) -> dict[int, tuple[int, ...]]:
        """The fewest currents that bring a barge from here to rest in each cell that they can."""
        routes: dict[int, tuple[int, ...]] = {start: ()}
        queue = [start]
        for cell in queue:
            for direction in range(4):
                if (stop := self._stop(cell, direction)) not in routes:
                    routes[stop] = (*routes[cell], direction)
                    queue.append(stop)
        return routes

    def _stop(self, cell: int, direction: int) -> int:
        down, across = _STEPS[(direction + self.north) % 4]
        while True:
            row, column = cell // SIDE + down, cell % SIDE + across
            if not (0 <= row < SIDE and 0 <= column < SIDE) or row * SIDE + column in self.piles:
                return cell
            cell = row * SIDE + column
