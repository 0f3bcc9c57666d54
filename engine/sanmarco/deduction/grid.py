"""A grid of five by five, as many cells as a card has buttons. They are numbered row by row."""

from functools import cache

SIDE = 5
CELLS = range(SIDE * SIDE)
COLUMN_NAMES = "ABCDE"
ROWS = tuple(CELLS[row * SIDE : (row + 1) * SIDE] for row in range(SIDE))
COLUMNS = tuple(CELLS[column::SIDE] for column in range(SIDE))
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))
CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))


def cell_name(cell: int) -> str:
    return f"{COLUMN_NAMES[cell % SIDE]}{cell // SIDE + 1}"


@cache
def ray(cell: int, direction: tuple[int, int]) -> tuple[int, ...]:
    """The cells from the next one to the edge. A direction is down, then across."""
    (row, column), (down, across) = divmod(cell, SIDE), direction
    places = ((row + far * down, column + far * across) for far in range(1, SIDE))
    return tuple(r * SIDE + c for r, c in places if 0 <= r < SIDE and 0 <= c < SIDE)


BESIDE = tuple(tuple(c for way in SIDES for c in ray(cell, way)[:1]) for cell in CELLS)
AROUND = tuple(tuple(c for way in SIDES + CORNERS for c in ray(cell, way)[:1]) for cell in CELLS)
