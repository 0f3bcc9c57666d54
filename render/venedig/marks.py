"""Outlines on the chart: what has changed, and the sites on offer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from engine.venedig.board import Board
from render.colours import CLEAR, WHITE, Colour, Paint
from render.shapes import Point
from render.sprite import Sprite
from render.typefaces import fitted
from render.venedig.colours import INK, NIGHT
from render.venedig.geometry import (
    Camera,
    Footprint,
    bounds,
    centre,
    fill_spaces,
    locate,
    spans_water,
)
from render.venedig.style import new_pen

CHANGED = (255, 216, 48)

_OFFERED: tuple[Colour, ...] = (
    (226, 24, 110),
    (0, 104, 226),
    (204, 72, 0),
    (120, 48, 210),
    (0, 128, 84),
)
_BADGE_RADIUS = 29
# How many outlines can be drawn one inside another.
_DEPTHS = 3
_DIM_OPACITY = 84


@dataclass(frozen=True)
class Mark:
    """Spaces to outline, with a badge if there is a short `label` such as "1" or "1,2"."""

    spaces: tuple[int, ...] = ()
    label: str = ""
    # A space of the canal, to outline instead.
    landing: int | None = None


@lru_cache(maxsize=96)
def outline(footprint: Footprint, colour: Colour, edge: Colour, grow: int, scale: float) -> Sprite:
    pen = new_pen(bounds(footprint, 62), scale, oversample=2)
    bands: tuple[tuple[float, Paint], ...] = ((5, edge), (3.4, colour), (-3.4, edge), (-5, CLEAR))
    for reach, paint in bands:
        fill_spaces(pen, footprint, grow + reach, paint)
        if spans_water(footprint):
            pen.line(footprint, paint, 46 + 2 * (grow + reach))
    return pen.sprite()


@lru_cache(maxsize=64)
def _badge(label: str, colour: Colour, scale: float) -> Sprite:
    pen = new_pen((-44, -44, 44, 44), scale)
    pen.circle((0, 0), _BADGE_RADIUS, colour, WHITE, 4)
    pen.label((0, 0), *fitted(label, "sans-bold", range(50, 18, -4), 46), WHITE)
    return pen.sprite(halo=INK, shadow=3)


def _badge_spot(middle: Point, taken: Sequence[Point], radius: float) -> Point:
    """The middle of a site, or the nearest spot to it that no other badge covers."""
    spots = (
        (middle[0] + reach * math.cos(angle), middle[1] + reach * math.sin(angle))
        for reach in range(0, 120, 8)
        for angle in map(math.radians, range(0, 360, 30))
    )
    free = (at for at in spots if all(math.dist(at, other) > 2 * radius for other in taken))
    return next(free, middle)


def _landings(board: Board, marks: Sequence[Mark]) -> list[Point]:
    return [centre(board.canal_cells[mark.landing]) for mark in marks if mark.landing is not None]


def dim_around(canvas: Image.Image, board: Board, camera: Camera, marks: Sequence[Mark]) -> None:
    """Shade the chart, except for the marked spaces, so that the eye goes to them."""
    pen = new_pen(camera.window, camera.scale, oversample=1)
    pen.box(camera.window, (*NIGHT, _DIM_OPACITY))
    for mark in marks:
        fill_spaces(pen, [centre(board.cells[space]) for space in mark.spaces], 0, CLEAR)
    fill_spaces(pen, _landings(board, marks), 0, CLEAR)
    canvas.paste(pen.sheet, (0, camera.top), pen.sheet)


def draw_marks(
    canvas: Image.Image,
    board: Board,
    camera: Camera,
    marks: Sequence[Mark],
    *,
    spare_labels: bool = False,
) -> None:
    """Outline each mark in a colour of its own. `spare_labels` keeps badges off the labels."""
    size = 0.72 if spare_labels else 1
    drawn: list[tuple[Mark, int]] = []
    badges: dict[Point, Sprite] = {}
    for index, mark in enumerate(each for each in marks if each.spaces):
        colour = _OFFERED[index % len(_OFFERED) if mark.label else 0]
        middle, footprint = locate(board, mark.spaces)
        # Labelled sites that overlap are drawn one inside another. The rest merge.
        used = {depth for other, depth in drawn if set(other.spaces) & set(mark.spaces)}
        depth = min(set(range(_DEPTHS)) - used, default=0) if mark.label else 0
        drawn.append((mark, depth))
        ring = outline(footprint, colour, WHITE, -8 * depth, camera.scale)
        ring.stamp(canvas, *camera.pixel(middle))
        if mark.label:
            x, y = middle
            lift = 36 if spare_labels and all(down == 0 for _, down in footprint) else 0
            spot = _badge_spot((x, y - lift), list(badges), _BADGE_RADIUS * size)
            badges[spot] = _badge(mark.label, colour, camera.scale * size)
    for spot in _landings(board, marks):
        outline(((0, 0),), _OFFERED[0], WHITE, 0, camera.scale).stamp(canvas, *camera.pixel(spot))
    for spot, badge in badges.items():
        badge.stamp(canvas, *camera.pixel(spot))
