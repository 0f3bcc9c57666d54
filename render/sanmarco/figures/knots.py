"""Looped ropes on a plank floor."""

from functools import cache
from math import cos, dist, pi, sin

from PIL import Image

from engine.sanmarco.puzzles.knots import Pulled, Ropes, Spare
from render.colours import darker
from render.pen import Pen
from render.sanmarco.shipyard.palette import CHALK, DUSK, MADDER, TAR
from render.sanmarco.shipyard.things import boards, border, rope, strands, tag
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import ORIGIN, Point, curve, placed

_FLOOR = darker(DUSK, 0.3)
_THICK = 23
_STEPS = 180
# A trefoil, cut open at the tip of one leaf. The ends are led apart from there.
_LOOP: list[Point] = [
    (52 * (sin(t) + 2 * sin(2 * t)), 52 * (cos(t) - 2 * cos(2 * t)))
    for t in (pi + 2 * pi * step / _STEPS for step in range(22, _STEPS - 21))
]
_END = curve(_LOOP[0], (_LOOP[0][0] + 2, -100), (84, -140), (124, -140), steps=10)
_PATH = [*reversed(_END[1:]), *_LOOP, *((-x, y) for x, y in _END[1:])]


@cache
def _passes() -> list[int]:
    """The six places along the rope at which it meets itself."""
    pairs = sorted(
        (dist(a, b), i, j) for i, a in enumerate(_PATH) for j, b in enumerate(_PATH) if j > i + 20
    )
    found: list[int] = []
    for gap, first, second in pairs:
        if gap < _THICK / 2 and all(abs(first - known) > 5 for known in found):
            found += [first, second]
    return sorted(found)


def draw(figure: Ropes | Spare | Pulled) -> Image.Image:
    height = 28 + 416 * (len(figure.ropes) // 2) if isinstance(figure, Ropes) else 560
    pen = new_pen(height)
    boards(pen, (0, 0, FIGURE_WIDTH, height), _FLOOR, 108)
    if isinstance(figure, Ropes):
        for place, one in enumerate(figure.ropes):
            x, y = 222 + 420 * (place % 2), 228 + 416 * (place // 2)
            _knot(pen.at(x, y), one.over, one.angle)
            tag(pen, (x - 168, y - 170), one.letter, 38)
    elif isinstance(figure, Spare):
        _knot(middle := pen.at(430, 290, 1.55), figure.over, 0)
        for number, at in enumerate(_passes()[:3], 1):
            tag(middle, placed([_PATH[at]], ORIGIN, 1.85)[0], str(number), 22)
    else:
        _taut(pen.at(430, 280, 1.55), knotted=figure.knotted)
    border(pen, height)
    return pen.finish()


def _taut(pen: Pen, *, knotted: bool) -> None:
    rope(pen, [(x, 0) for x in range(-240, 241, 8)], _THICK)
    for side in (-1, 1):
        pen.line([(side * 232, 0), (side * 244, 0)], MADDER, _THICK)
        pen.line([(side * 170, -50), (side * 230, -50)], CHALK, 5)
        pen.line([(side * 214, -64), (side * 230, -50), (side * 214, -36)], CHALK, 5)
    for x in (-26, 26, 0) if knotted else ():
        rope(pen, curve((x - 14, 26), (x - 22, 0), (x - 4, -24), (x + 14, -26)), _THICK)


def _knot(pen: Pen, crossings: tuple[bool, ...], angle: int) -> None:
    path = placed(_PATH, ORIGIN, 1, angle)
    rope(pen, path, _THICK)
    for at, over in zip(_passes(), (*crossings, *(not over for over in crossings)), strict=True):
        if over:
            pen.line(path[at - 2 : at + 3], _FLOOR, _THICK + 24)
            pen.line(path[at - 5 : at + 6], TAR, _THICK + _THICK / 3.5)
            strands(pen, path[at - 6 : at + 7], _THICK)
    for end in (path[:2], path[-2:]):
        pen.line(end, MADDER, _THICK)
