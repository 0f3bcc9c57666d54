"""Barges in square basins. One current carries them all along, each to a wall or a pile."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level

SIDE = 5
CURRENTS = {"easy": 7, "normal": 8, "hard": 9}
"""All that the tide gives: one more than the shortest course for all three barges."""

_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
_ALONE = {"easy": 3, "normal": 4, "hard": 5}
_PILES = 5
_FEWEST_STOPS = 9
_MOST_QUEUES = 2
"""Of the six orders in which to moor the barges one by one, so many may fit into the tide."""

Course = tuple[int, ...]
"""Directions, which count clockwise from north."""


class Basin(Frozen):
    """Cells count along the rows of its chart."""

    piles: tuple[int, ...]
    north: int
    """Quarter turns from the top of the chart."""
    start: int
    ring: int

    @classmethod
    def deal(cls, rng: Random, level: Level) -> Self:
        """A basin whose barge, by itself, needs just the level's number of currents."""
        north = 0 if level == "easy" else rng.randrange(4)
        for _ in tries("no basin"):
            start, *piles = rng.sample(range(SIDE * SIDE), _PILES + 1)
            basin = cls(piles=tuple(sorted(piles)), north=north, start=start, ring=-1)
            courses = _courses([basin], SIDE * SIDE)
            rings = [cell for (cell,), way in courses.items() if len(way) == _ALONE[level]]
            if rings and len(courses) >= _FEWEST_STOPS:
                break
        return basin.but(ring=rng.choice(rings))

    def barge(self, course: Iterable[int]) -> int:
        cell = self.start
        for direction in course:
            cell = self.stop(cell, direction)
        return cell

    def stop(self, cell: int, direction: int) -> int:
        """Where a current leaves the barge. Once it has stopped on the ring, it is moored."""
        if cell == self.ring:
            return cell
        down, across = _STEPS[(direction + self.north) % 4]
        while True:
            row, column = cell // SIDE + down, cell % SIDE + across
            if not (0 <= row < SIDE and 0 <= column < SIDE) or row * SIDE + column in self.piles:
                return cell
            cell = row * SIDE + column


def deal(rng: Random, level: Level) -> tuple[tuple[Basin, ...], Course]:
    """Three basins, and a shortest course that moors every barge."""
    length = CURRENTS[level] - 1
    for _ in tries("no basins"):
        basins = tuple(Basin.deal(rng, level) for _ in range(3))
        course = _courses(basins, length).get(tuple(basin.ring for basin in basins), ())
        queues = (_fits(queue, CURRENTS[level]) for queue in permutations(basins))
        if len(course) == length and sum(queues) <= _MOST_QUEUES and _needs_all(basins, length + 1):
            break
    return basins, course


def _needs_all(basins: Sequence[Basin], currents: int) -> bool:
    """Whether any two pilots can moor their barges and leave the third adrift."""
    adrift = [
        [n for n, basin in enumerate(basins) if cells[n] != basin.ring]
        for cells in _courses(basins, currents)
    ]
    return all([n] in adrift for n in range(len(basins)))


def _fits(queue: Sequence[Basin], currents: int) -> bool:
    """Whether the currents suffice if each pilot in turn takes a shortest way of their own."""
    course: Course = ()
    for basin in queue:
        ways = _courses([basin.but(start=basin.barge(course))], currents - len(course))
        if (basin.ring,) not in ways:
            return False
        course += ways[basin.ring,]
    return True


def _courses(basins: Sequence[Basin], longest: int) -> dict[tuple[int, ...], Course]:
    """A shortest course to all the places in which these barges can lie at one time."""
    stops: list[dict[int, list[int]]] = [{} for _ in basins]
    queue = [tuple(basin.start for basin in basins)]
    courses: dict[tuple[int, ...], Course] = {queue[0]: ()}
    for cells in queue:
        if len(courses[cells]) == longest:
            break
        for basin, known, cell in zip(basins, stops, cells, strict=True):
            if cell not in known:
                known[cell] = [basin.stop(cell, direction) for direction in range(4)]
        onward = zip(*(known[cell] for known, cell in zip(stops, cells, strict=True)), strict=True)
        for direction, after in enumerate(onward):
            if after not in courses:
                courses[after] = (*courses[cells], direction)
                queue.append(after)
    return courses
