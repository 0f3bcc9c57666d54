"""Where things lie on the chart, in the pixels of a snapshot."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from engine.venedig.board import Board, Cell
from engine.venedig.pieces import MAX_PLAYERS
from render.colours import Paint
from render.pen import Pen
from render.shapes import Box, Point, between, curve

HEX_WIDTH = 82
HEX_RADIUS = HEX_WIDTH / math.sqrt(3)
ROW_HEIGHT = 71

# The chart is the map of the lagoon. These are its size in cells, and its edges in pixels.
COLUMNS, ROWS = 28, 16
CHART = (-46, -58, 1154, 1112)

_BERTH_WIDTH = 55
_ROUNDING = 7

# A site's spaces, measured from their common centre. Sites of one shape share their sprites.
Footprint = tuple[Point, ...]


def centre(cell: Point) -> Point:
    return cell[0] * HEX_WIDTH / 2, cell[1] * ROW_HEIGHT


def hexagon(at: Point = (0, 0), grow: float = 0) -> list[Point]:
    radius = HEX_RADIUS + grow
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    return [(at[0] + radius * math.cos(a), at[1] + radius * math.sin(a)) for a in angles]


@lru_cache(maxsize=1024)
def locate(board: Board, spaces: tuple[int, ...]) -> tuple[Point, Footprint]:
    """The centre of some spaces, and their footprint, sorted from top to bottom."""
    points = [centre(board.cells[space]) for space in spaces]
    middle = fmean(x for x, _ in points), fmean(y for _, y in points)
    offsets = [(round(x - middle[0], 1), round(y - middle[1], 1)) for x, y in points]
    return middle, tuple(sorted(offsets, key=lambda offset: offset[::-1]))


def bounds(points: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def spans_water(footprint: Footprint) -> bool:
    """Whether these are two spaces with water between them, like the banks of a crossing."""
    return len(footprint) == 2 and 1.5 < math.dist(*footprint) / HEX_WIDTH < 1.9


def fill_spaces(pen: Pen, centres: Sequence[Point], grow: float, paint: Paint) -> None:
    """Paint spaces as one area with round corners, enlarged by `grow`, which may be negative."""
    for at in centres:
        core = hexagon(at, (grow - _ROUNDING) * HEX_RADIUS / (HEX_WIDTH / 2))
        pen.polygon(core, paint, paint, 2 * _ROUNDING)
    # Shrunken hexagons no longer meet, so the seams between them are painted too.
    for one, other in filter(_adjacent, combinations(centres, 2)):
        pen.line([one, other], paint, HEX_RADIUS + grow * 2)
    if len(centres) == 3 and all(map(_adjacent, combinations(centres, 2))):
        pen.polygon(centres, paint)


def _adjacent(pair: tuple[Point, Point]) -> bool:
    return math.dist(*pair) < 1.1 * HEX_WIDTH


def waterway(cells: Sequence[Cell]) -> list[Point]:
    """A smooth line along a run of canal spaces."""
    stops = [centre(cell) for cell in cells]
    line = [stops[0]]
    for before, at, after in zip(stops, stops[1:], stops[2:], strict=False):
        line += curve(between(before, at), at, between(at, after), steps=6)
    return [*line, stops[-1]]


@lru_cache(maxsize=8)
def berths(board: Board) -> tuple[Point, ...]:
    """Open water ahead of the finish, nearest first, for the gondolas that have passed it."""
    taken = {*board.cells, *board.canal_cells}
    before, finish = map(centre, board.canal_cells[-2:])
    chart = (Cell(column, row) for row in range(ROWS) for column in range(row % 2, COLUMNS, 2))
    water = (centre(cell) for cell in chart if cell not in taken)
    ahead = (at for at in water if math.dist(at, before) > math.dist(at, finish) + HEX_WIDTH / 2)
    return tuple(sorted(ahead, key=lambda at: round(math.dist(at, finish))))


def harbour(board: Board) -> list[Point]:
    """Where each seat's gondola waits at the start."""
    x, y = centre(board.canal_cells[0])
    return [(x + (seat - 1.3) * _BERTH_WIDTH, y + 8) for seat in range(MAX_PLAYERS)]
