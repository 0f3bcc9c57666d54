"""Outlines on the chart: what has changed, and the sites on offer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from engine.venedig.board import Board
from render.colours import CLEAR, WHITE, Colour, Paint
from render.shapes import Point, between
from render.sprite import Canvas, Sprite
from render.typefaces import fitted
from render.venedig.colours import INK, NIGHT
from render.venedig.geometry import (
    Footprint,
    bounds,
    centre,
    fill_spaces,
    hexagon,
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
# A number is small enough to sit on a corner, between the labels of three spaces.
_NUMBER_SIZE = 0.74
# From so far away, a number is clear of a gondola, and of another number.
_CLEAR_OF_GONDOLA, _CLEAR_OF_NUMBER = 76, 48
# How many outlines can be drawn one inside another.
_DEPTHS = 3
# For each level of red, green and blue: a third of the way to the night's.
_DIMMED = [round(level + (night - level) * 0.33) for night in NIGHT for level in range(256)]


@dataclass(frozen=True)
class Mark:
    """Spaces to outline, with a badge if there is a `label`: a number, or the space's own."""

    spaces: tuple[int, ...] = ()
    label: str = ""
    # A space of the canal, to outline instead.
    landing: int | None = None
    # On offer, and not picked: the outline is broken, and the badge is white.
    offered: bool = False


@lru_cache(maxsize=96)
def outline(
    footprint: Footprint,
    colour: Colour,
    edge: Colour,
    grow: int,
    *,
    broken: bool = False,
) -> Sprite:
    pen = new_pen(bounds(footprint, 62), oversample=2)
    bands: tuple[tuple[float, Paint], ...] = ((5, edge), (3.4, colour), (-3.4, edge), (-5, CLEAR))
    for reach, paint in bands:
        fill_spaces(pen, footprint, grow + reach, paint)
        if spans_water(footprint):
            pen.line(footprint, paint, 46 + 2 * (grow + reach))
    for at in footprint if broken else ():
        for side in pairwise([*hexagon(at), hexagon(at)[0]]):
            pen.circle(between(*side), 11, CLEAR)
    return pen.sprite()


@lru_cache(maxsize=64)
def _badge(label: str, colour: Colour, writing: Colour, scale: float) -> Sprite:
    pen = new_pen((-44, -44, 44, 44), scale)
    pen.circle((0, 0), _BADGE_RADIUS, colour, writing, 4)
    pen.label((0, 0), *fitted(label, "sans-bold", range(54, 18, -4), 46), writing)
    return pen.sprite(halo=INK, shadow=0)


def _corner(
    own: Sequence[Point],
    others: Sequence[Point],
    gondolas: Sequence[Point],
    numbers: Sequence[Point],
) -> Point:
    """The highest corner of a site that is free, and if possible touches no other marked space."""

    def crowding(at: Point) -> tuple[float, int, int, int]:
        covers = sum(max(0, _CLEAR_OF_GONDOLA - math.dist(at, each)) for each in gondolas)
        covers += sum(max(0, _CLEAR_OF_NUMBER - math.dist(at, each)) for each in numbers)
        foreign, held = (sum(math.dist(at, c) < 50 for c in some) for some in (others, own))
        return covers, foreign, -held, round(at[1])

    return min((corner for at in own for corner in hexagon(at)), key=crowding)


def _landings(board: Board, marks: Sequence[Mark]) -> list[Point]:
    return [centre(board.canal_cells[mark.landing]) for mark in marks if mark.landing is not None]


def dim_around(canvas: Canvas, board: Board, marks: Sequence[Mark]) -> None:
    """Shade the chart, except for the marked spaces, so that the eye goes to them."""
    dimmed = canvas.image.point(_DIMMED)
    lit = replace(canvas, image=Image.new("L", dimmed.size))
    for mark in marks:
        if mark.spaces:
            middle, footprint = locate(board, mark.spaces)
            _area(footprint).stamp(lit, *middle)
    for spot in _landings(board, marks):
        _area(((0, 0),)).stamp(lit, *spot)
    if box := lit.image.getbbox():
        dimmed.paste(canvas.image.crop(box), box, lit.image.crop(box))
    canvas.image.paste(dimmed)


@lru_cache(maxsize=32)
def _area(footprint: Footprint) -> Sprite:
    pen = new_pen(bounds(footprint, 50), oversample=1)
    fill_spaces(pen, footprint, 0, WHITE)
    return pen.sprite()


def draw_marks(
    canvas: Canvas,
    board: Board,
    marks: Sequence[Mark],
    gondolas: Sequence[Point],
) -> None:
    """Outline each mark in a colour of its own. Numbers keep off the labels and the `gondolas`."""
    marked = [centre(board.cells[space]) for mark in marks for space in mark.spaces]
    drawn: list[tuple[Mark, int]] = []
    badges: dict[Point, Sprite] = {}
    for index, mark in enumerate(each for each in marks if each.spaces):
        colour = _OFFERED[index % len(_OFFERED) if mark.label else 0]
        middle, footprint = locate(board, mark.spaces)
        # Labelled sites that overlap are drawn one inside another. The rest merge.
        used = {depth for other, depth in drawn if set(other.spaces) & set(mark.spaces)}
        depth = min(set(range(_DEPTHS)) - used, default=0) if mark.label else 0
        drawn.append((mark, depth))
        ring = outline(footprint, colour, WHITE, -8 * depth, broken=mark.offered)
        ring.stamp(canvas, *middle)
        paints = (WHITE, colour) if mark.offered else (colour, WHITE)
        if mark.label.isdigit():
            own = [centre(board.cells[space]) for space in mark.spaces]
            spot = _corner(own, [at for at in marked if at not in own], gondolas, list(badges))
            badges[spot] = _badge(mark.label, *paints, _NUMBER_SIZE)
        elif mark.label:
            badges[middle] = _badge(mark.label, *paints, 1)
    for spot in _landings(board, marks):
        outline(((0, 0),), _OFFERED[0], WHITE, 0).stamp(canvas, *spot)
    for spot, badge in badges.items():
        badge.stamp(canvas, *spot)
