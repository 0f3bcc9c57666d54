"""The five buildings, seen from the front and lit from the left."""

import math
from collections.abc import Callable
from functools import lru_cache

from engine.venedig.pieces import Kind
from render.colours import Colour, darker, lighter, mix
from render.pen import Pen
from render.shapes import Point, arc, between, curve, ellipse, mirrored
from render.sprite import Sprite
from render.venedig.colours import CANAL, FOAM, GOLD, INK, KIND_COLOURS, PAVING, ROOF, WOOD
from render.venedig.geometry import Footprint, bounds
from render.venedig.style import new_pen

_WHITE, _ORANGE, _GREEN, _BLUE, _VIOLET = KIND_COLOURS
_OPENING = (62, 42, 58)
_MARBLE = (252, 244, 232)
_STOREY = 27

# Each building's footprint on a card, and the scale at which it fits a box 100 wide.
_MODELS: dict[Kind, tuple[Footprint, float]] = {
    Kind.CASA: (((0, 0),), 1.12),
    Kind.PALAZZO: (((-26, 0), (26, 0)), 0.84),
    Kind.CAMPO: (((0, 0),), 1.15),
    Kind.PONTE: (((-44, 10), (44, 10)), 0.8),
    Kind.BASILICA: (((0, -47), (-41, 24), (41, 24)), 0.66),
}


def _arch(pen: Pen, foot: Point, width: float, height: float, edge: Colour | None = None) -> None:
    """A door or a window with a Gothic point."""
    half = width / 2
    side = curve((half, width * 0.8 - height), (half, width * 0.3 - height), (0, -height), steps=4)
    pen.at(*foot).polygon(mirrored([(half, 0), *side]), _OPENING, edge, 1.3)


def _spread(count: int, reach: float) -> list[float]:
    """Evenly spaced middles of bays between -reach and reach."""
    return [reach * ((2 * bay + 1) / count - 1) for bay in range(count)]


def _roof(pen: Pen, eaves: tuple[Point, Point], ridge: tuple[Point, Point], colour: Colour) -> None:
    outline = [*eaves, *reversed(ridge)]
    pen.polygon(outline, colour)
    courses = round(math.dist(*eaves) / 6)
    for course in range(1, courses):
        share = course / courses
        pen.line([between(*eaves, share), between(*ridge, share)], darker(colour, 0.22), 1)
    pen.polygon(outline, None, INK)


def _chimney(pen: Pen) -> None:
    pen.box((-2.2, -9, 2.2, 0), _MARBLE, INK, 1.2)
    pen.polygon(mirrored([(2.2, -8), (5, -15)]), lighter(ROOF, 0.3), INK, 1.2)


def _casa(pen: Pen, footprint: Footprint) -> None:
    pen.polygon([(10, 29), (28, 22), (28, -15), (10, -9)], mix(_WHITE, (130, 130, 170), 0.35), INK)
    pen.polygon([(-28, 29), (10, 29), (10, -10), (-9, -29), (-28, -10)], _WHITE, INK)
    _roof(pen, ((12, -7), (32, -14)), ((-9, -31), (11, -37)), ROOF)
    pen.polygon([(-9, -31), (-32, -9), (-29, -6), (-9, -25.5), (9, -6), (12, -7)], ROOF, INK, 1.3)
    _chimney(pen.at(18, -23))
    _arch(pen, (-9, 29), 11, 18)
    for x in (-18, 0):
        _arch(pen, (x, 5), 7.5, 13)
        pen.line([(x - 4.5, 6.5), (x + 4.5, 6.5)], ROOF, 2.2)
    pen.circle((-9, -15), 2.4, _OPENING)
    for y in (-4, 11):
        pen.polygon([(16, y), (22, y - 2), (22, y + 6), (16, y + 8)], _OPENING)


def _wing(pen: Pen, reach: float, loggias: int = 1) -> None:
    """A palace front: an arcade, loggias above it, and a tiled roof."""
    bays = _spread(round(reach / 7.5), reach - 2)
    eaves = 8 - _STOREY * loggias
    roof = pen.at(0, eaves)
    _roof(roof, ((-reach - 3, 0), (reach + 3, 0)), ((9 - reach, -15), (reach - 9, -15)), ROOF)
    for x in (14 - reach, reach - 14):
        _chimney(roof.at(x, -9, 0.9))
    pen.box((-reach, eaves, reach, 28), _ORANGE)
    pen.box((-reach, 9, reach, 28), lighter(_ORANGE, 0.55))
    for x in bays:
        _arch(pen, (x, 28), 9.5, 16)
    for floor in range(8, eaves, -_STOREY):
        pen.line([(1 - reach, floor), (reach - 1, floor)], _MARBLE, 2.6)
        for x in bays:
            _arch(pen, (x, floor - 5), 7, 15, _MARBLE)
    pen.line([(1 - reach, eaves + 2), (reach - 1, eaves + 2)], _MARBLE, 2.6)
    pen.box((-reach, eaves, reach, 28), None, INK)


def _palazzo(pen: Pen, footprint: Footprint) -> None:
    back, front = footprint
    if back[1] == front[1]:
        _wing(pen, front[0] + 30)
        pen.polygon(mirrored([(16, 28), (16, -28), (0, -41)]), lighter(_ORANGE, 0.18), INK)
        pen.line([(-18, -27), (0, -42), (18, -27)], INK, 5)
        pen.line([(-18, -27), (0, -42), (18, -27)], _MARBLE, 2.4)
        pen.circle((0, -24), 4, _OPENING, _MARBLE, 1.3)
        _arch(pen, (0, 28), 15, 21, _MARBLE)
        for x in _spread(3, 13):
            _arch(pen, (x, 1), 6, 15, _MARBLE)
        return
    # On a diagonal site it is one tall house, with a low wing that reaches into each space.
    pen = pen.at(0, 0, facing=1 if front[0] > 0 else -1)
    _wing(pen.at(-33, -32, 0.86), 24)
    _wing(pen.at(33, 37, 0.86), 24)
    _wing(pen.at(0, 33), 28, loggias=3)


def _cypress(pen: Pen) -> None:
    leaves = (24, 98, 58)
    half = curve((0, 0), (12, -2), (7, -22), (0, -36))
    pen.line([(0, 4), (0, -4)], darker(WOOD, 0.3), 3)
    pen.polygon(mirrored(half), leaves, INK, 1.3)
    pen.at(-1.5, -4, 0.75, -1).polygon(half, mix(leaves, _GREEN, 0.6))


def _campo(pen: Pen, footprint: Footprint) -> None:
    pen.oval((0, 10), 34, 23, lighter(_GREEN, 0.2), darker(_GREEN, 0.45))
    pen.polygon(mirrored([(5, 10), (7, 33)]), PAVING)
    pen.oval((0, 10), 26, 16.5, PAVING)
    for x, y, size in ((-24, -3, 1.0), (24, -3, 1.0)):
        _cypress(pen.at(x, y, size))
    pen.oval((0, 13), 18, 9.5, darker(_MARBLE, 0.25), INK, 1.3)
    pen.oval((0, 9), 18, 9, _MARBLE, INK, 1.3)
    pen.oval((0, 9), 14, 6, CANAL)
    pen.polygon(mirrored([(4, 10), (2, 5), (2, -4), (9, -9)]), _MARBLE, INK, 1.2)
    for side in (-1, 1):
        pen.line(curve((0, -10), (side * 2, -36), (side * 12, -28), (side * 12, -8)), FOAM, 2.2)
    pen.line([(0, -10), (0, -29)], FOAM, 2.2)
    for x, y in ((-26, 21), (-18, 27), (26, 21), (18, 27)):
        pen.circle((x, y), 2.6, (255, 150, 170), darker(_GREEN, 0.45), 0.8)


def _gatehouse(pen: Pen) -> None:
    pen.box((-15, -10, 15, 20), _MARBLE, INK)
    pen.box((8, -9, 14.2, 19.2), mix(_MARBLE, _BLUE, 0.25))
    _arch(pen, (-1, 20), 13, 21)
    _roof(pen, ((-19, -9), (19, -9)), ((-2, -28), (2, -28)), lighter(_BLUE, 0.2))
    pen.circle((0, -30), 2.6, GOLD, INK, 1)


def _ponte(pen: Pen, footprint: Footprint) -> None:
    back, front = footprint
    length = math.dist(back, front)
    along = ((front[0] - back[0]) / length, (front[1] - back[1]) / length)
    # The visible side is the lower one, or the right one if the bridge runs straight up the map.
    turn = 1 if along[0] > 0 else -1
    near = (-along[1] * turn, along[0] * turn)
    # A bridge that runs straight up the map leans to the left, so that its arch shows.
    up = (0.0, -1.0) if along[0] else (-0.3, -0.5)

    def spot(share: float, side: float, height: float) -> Point:
        x, y = between(back, front, share)
        x, y = x + (0 if along[0] else 5), y + 14
        return x + near[0] * side + up[0] * height, y + near[1] * side + up[1] * height

    def hump(share: float) -> float:
        return 8 + 20 * math.sin(math.pi * share)

    shares = [step / 20 for step in range(21)]
    far_edge, near_edge = ([spot(s, side, hump(s)) for s in shares] for side in (-13, 9))
    vault = [spot(x, 9, height) for x, height in ellipse((0.5, -4), 0.24, 21, 90, 270)]
    pen.polygon([*near_edge, spot(1, 9, -4), *vault, spot(0, 9, -4)], _BLUE, INK)
    pen.line(vault, INK, 5)
    pen.line(vault, _MARBLE, 2.6)
    pen.polygon([*far_edge, *reversed(near_edge)], _MARBLE, INK)
    for step in zip(far_edge, near_edge, strict=True):
        pen.line(step, lighter(_BLUE, 0.4), 1.1)
    for rail in (far_edge, near_edge):
        pen.line(rail, INK, 6.4)
        pen.line(rail, lighter(_BLUE, 0.15), 3.8)
    _gatehouse(pen.at(*back))
    _gatehouse(pen.at(*front))


def _dome(pen: Pen) -> None:
    """An onion dome on its drum, which stands on the pen's origin."""
    colour = lighter(_VIOLET, 0.22)
    pen.box((-19, -16, 19, 8), _MARBLE, INK)
    for x in _spread(4, 17):
        _arch(pen, (x, -3), 4.4, 9)
    half = [*curve((20, -16), (31, -34), (12, -46), (4, -51), steps=12), (0, -58)]
    pen.polygon(mirrored(half), colour)
    pen.polygon([*half, *((x * 0.45, y) for x, y in reversed(half))], _VIOLET)
    pen.line([(-x * 0.62, y) for x, y in half[2:9]], lighter(colour, 0.6), 2.6)
    pen.polygon(mirrored(half), None, INK)
    pen.line([(-20, -16), (20, -16)], GOLD, 2.6)
    for paint, width in ((INK, 4.2), (GOLD, 2.2)):
        pen.line([(0, -57), (0, -69)], paint, width)
        pen.line([(-4, -65), (4, -65)], paint, width)


def _basilica(pen: Pen, footprint: Footprint) -> None:
    points_up = footprint[0][1] != footprint[1][1]
    pen = pen.at(0, 14 if points_up else 2, 1 if points_up else 0.84)
    wall = mix(_MARBLE, _VIOLET, 0.14)
    for step in reversed(range(2 if points_up else 7)):
        reach = 30 - 1.5 * step
        pen.box((-reach, 30, reach, 39 + 5 * step), darker(_MARBLE, 0.05 * (step % 2)), INK, 1)
    _dome(pen.at(0, -22, 1.08))
    for x in (-42, 42):
        _dome(pen.at(x, -10, 0.76))
    for x, radius in ((-51, 12), (51, 12), (-28, 12), (28, 12), (0, 19)):
        gable = pen.at(x, -2)
        ogee = curve((radius, 0), (radius, -radius * 1.2), (2, -radius), (0, -radius * 1.6))
        gable.polygon(mirrored(ogee), wall, INK, 1.4)
        gable.polygon(ellipse((0, 0), radius * 0.62, radius * 0.8, -90, 90), GOLD, INK, 1)
    pen.box((-64, -2, 64, 34), wall, INK)
    pen.box((-65, -2, 65, 3), _VIOLET, INK, 1.2)
    for x, radius in ((-51, 8), (51, 8), (-28, 8), (28, 8), (0, 13)):
        spring = 26 - radius * 0.55
        portal = [(x - radius, 34), *arc((x, spring), radius, -90, 90), (x + radius, 34)]
        pen.polygon(portal, GOLD, INK, 1.2)
        _arch(pen, (x, 34), radius * 1.3, radius * 1.5 + 4)


_PAINTERS: dict[Kind, Callable[[Pen, Footprint], None]] = {
    Kind.CASA: _casa,
    Kind.PALAZZO: _palazzo,
    Kind.CAMPO: _campo,
    Kind.PONTE: _ponte,
    Kind.BASILICA: _basilica,
}


@lru_cache(maxsize=64)
def building(kind: Kind, footprint: Footprint) -> Sprite:
    """A building as it stands on a site of this shape."""
    pen = new_pen(bounds(footprint, 80))
    _PAINTERS[kind](pen, footprint)
    return pen.sprite(shadow=4)


def model(pen: Pen, kind: Kind) -> None:
    """A building on its own, about 100 wide and 90 high around the pen's origin."""
    footprint, size = _MODELS[kind]
    _PAINTERS[kind](pen.at(0, 14 if kind is Kind.BASILICA else 6, size), footprint)
