"""What a player looks at: one picture or two on each other, whole or in part, under a grid."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from render.sanmarco.tools.plates import Plate, Thing
from render.shapes import Box, Point

GRID = 5
CELLS = range(GRID * GRID)
# An enlarged part has this share of the picture's width and height.
_PART = 0.44


class Sign(NamedTuple):
    """A mark as it is drawn. A pin's `label` is its number."""

    kind: Literal["ring", "cross", "pin"]
    place: Point
    height: float
    seat: int
    label: str


@dataclass(frozen=True)
class Layer:
    card: int
    plate: Plate
    signs: tuple[Sign, ...] = ()
    shift: Point = (0, 0)

    def point(self, place: Point) -> Point:
        x, y = self.plate.point(place)
        return x + self.shift[0], y + self.shift[1]


@dataclass(frozen=True)
class Stack:
    """The first layer lies at the bottom, and gives the frame. The grid covers what is in sight."""

    layers: tuple[Layer, ...]
    part: int | None = None
    """The cell of the whole picture that is enlarged."""

    @property
    def window(self) -> Box:
        width, height = self.layers[0].plate.size
        if self.part is None:
            return 0, 0, width, height
        row, column = divmod(self.part, GRID)
        left, top = (min(max((n + 0.5) / GRID - _PART / 2, 0), 1 - _PART) for n in (column, row))
        return left * width, top * height, (left + _PART) * width, (top + _PART) * height

    def cell_at(self, point: Point) -> int | None:
        """None for a point that is out of sight."""
        left, top, right, bottom = self.window
        x, y = (point[0] - left) / (right - left), (point[1] - top) / (bottom - top)
        return int(y * GRID) * GRID + int(x * GRID) if 0 <= x < 1 and 0 <= y < 1 else None

    def place_of(self, cell: int) -> Point:
        """The middle of a cell, as a place on the bottom picture."""
        left, top, right, bottom = self.window
        y, x = ((n + 0.5) / GRID for n in divmod(cell, GRID))
        return self.layers[0].plate.place((left + x * (right - left), top + y * (bottom - top)))

    def things(self) -> list[tuple[Layer, Thing, int]]:
        """Those in sight, with their cells: letters by the alphabet, and then numbers."""
        found = [
            (layer, thing, cell)
            for layer in self.layers
            for thing in layer.plate.things
            if (cell := self.cell_at(layer.point(thing.at))) is not None
        ]

        def order(one: tuple[Layer, Thing, int]) -> tuple[object, ...]:
            layer, thing, cell = one
            x, y = layer.point(thing.at)
            return thing.text.isdigit(), len(thing.text), thing.text, cell, round(y / 20), x

        return sorted(found, key=order)


def cell_name(cell: int) -> str:
    """The column is a small letter, so that it is not taken for a lettered thing."""
    row, column = divmod(cell, GRID)
    return f"{chr(ord('a') + column)}{row + 1}"
