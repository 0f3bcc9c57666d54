"""The sluices round a compass rose, and a pilot's chart of one basin."""

from PIL import Image

from engine.sanmarco.machines.basins import SIDE
from engine.sanmarco.puzzles.basins import Chart, Rose, compass
from render.colours import WHITE, darker, lighter
from render.pen import Pen
from render.sanmarco.colours import FADED, GOLD, INK, PAPER, RED, WATER, WOOD
from render.sanmarco.machinery import BRASS, SEA, STONE, medal, ripple
from render.sanmarco.style import new_pen
from render.shapes import ORIGIN, curve, mirrored, placed, polar, star

_CELL, _QUAY = 108, 66
_HULL = mirrored(curve((0, -54), (34, -26), (30, 30), (14, 48)))


def draw(figure: Rose | Chart) -> Image.Image:
    if isinstance(figure, Chart):
        return _chart(figure)
    pen = new_pen(630)
    rose = pen.at(430, 256)
    rose.circle(ORIGIN, 200, STONE, INK)
    rose.circle(ORIGIN, 176, SEA, INK)
    rose.polygon(placed(star(ORIGIN, 120, 26, 4), ORIGIN, 1, 45), WATER, INK, 2)
    for side, name in enumerate(figure.sluices):
        rose.polygon(
            placed([ORIGIN, (-40, -40), (0, -132), (40, -40)], ORIGIN, 1, 90 * side), PAPER, INK
        )
        rose.label(polar(ORIGIN, 62, 90 * side), compass(side)[0].upper(), 48, RED)
        medal(rose, polar(ORIGIN, 190, 90 * side), name, 60, BRASS)
    rose.circle(ORIGIN, 14, GOLD, INK)
    for place in range(figure.currents):
        at = (430 + 94 * (place - (figure.currents - 1) / 2), 576)
        if place < len(figure.drawn):
            medal(pen, at, figure.drawn[place], 44, BRASS)
        else:
            pen.circle(at, 44, PAPER, FADED)
            pen.label(at, str(place + 1), 44, FADED)
    return pen.finish()


def _chart(chart: Chart) -> Image.Image:
    size = SIDE * _CELL + 2 * _QUAY
    pen = new_pen(size, size)
    pen.box((2, 2, size - 2, size - 2), STONE, INK, radius=18)
    for side in range(4):
        at = polar((size / 2, size / 2), (size - _QUAY) / 2, 90 * (side + chart.north))
        pen.label(at, compass(side)[0].upper(), 48, INK if side else RED)
    for cell in range(SIDE * SIDE):
        row, column = divmod(cell, SIDE)
        spot = pen.at(_QUAY + _CELL * (column + 0.5), _QUAY + _CELL * (row + 0.5))
        spot.box((-54, -54, 54, 54), lighter(SEA, 0.1 * (cell % 2)))
        if cell in chart.piles:
            for at in ((-22, 20), (22, 20), (0, -19)):
                spot.circle(at, 26, lighter(WOOD, 0.35), INK)
                spot.circle(at, 12, None, WOOD, 2)
        elif cell == chart.ring:
            spot.circle(ORIGIN, 42, None, INK, 17)
            spot.circle(ORIGIN, 42, None, GOLD, 11)
        elif cell == chart.start:
            spot.polygon(placed(_HULL, ORIGIN, 0.9, 45), None, WHITE, 4)
        elif cell % 3 == 0:
            ripple(spot, ORIGIN, WATER)
        if cell == chart.barge:
            _barge(spot, chart.barge == chart.ring)
    pen.box((_QUAY, _QUAY, size - _QUAY, size - _QUAY), None, INK, 5)
    return pen.finish()


def _barge(pen: Pen, moored: bool) -> None:
    pen.polygon(placed(_HULL, ORIGIN, 1.1, 45), RED, WHITE, 4)
    pen.polygon(placed(_HULL, ORIGIN, 0.7, 45), darker(RED, 0.4))
    if moored:
        pen.circle(ORIGIN, 26, None, INK, 15)
        pen.circle(ORIGIN, 26, None, GOLD, 9)
    else:
        pen.polygon(
            placed([(-12, -12), (12, -12), (12, 16), (-12, 16)], ORIGIN, 1, 45), PAPER, INK, 2
        )
