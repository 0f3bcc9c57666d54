"""Ropes joined by planks and chains, with rats above and sacks below, or with one rat's tracks."""

from itertools import pairwise
from math import dist

from PIL import Image

from engine.sanmarco.puzzles.rats import ROPES, TRACKED_ROPES, Rigging, Rung, Tracks
from render.colours import darker, mix
from render.pen import Pen
from render.sanmarco.shipyard.animals import rat
from render.sanmarco.shipyard.palette import (
    BRASS,
    CANVAS,
    CHALK,
    DEEP,
    DUSK,
    HEMP,
    MADDER,
    NIGHT,
    OAK,
    STONE,
    TAR,
    WALNUT,
    WOAD,
)
from render.sanmarco.shipyard.things import boards, border, rope, wash
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import ORIGIN, Point, between, curve

_PITCH, _LEVEL = 118, 60


def draw(figure: Rigging | Tracks) -> Image.Image:
    return _rigging(figure) if isinstance(figure, Rigging) else _tracks(figure)


def _ropes(pen: Pen, count: int, rungs: tuple[Rung, ...], foot: float) -> None:
    """The first rope hangs from (0, 0). Level 0 is one level down."""
    for rung in rungs:
        x, y = rung.left * _PITCH, (rung.level + 1) * _LEVEL
        if rung.plank:
            pen.box((x, y - 11, x + _PITCH, y + 11), darker(OAK, 0.1), TAR, 3)
        else:
            for link in range(5):
                pen.oval((x + 17 + link * 21, y), 13, 8, None, STONE, 3.6)
    for place in range(count):
        rope(pen, [(place * _PITCH, 0), (place * _PITCH, foot)], 13, darker(HEMP, 0.2))
    pen.box((-56, -12, (count - 1) * _PITCH + 56, 12), WALNUT, TAR, 3, radius=12)


def _rigging(rigging: Rigging) -> Image.Image:
    pen = new_pen(1080)
    wash(pen, 0, 1030, NIGHT, mix(DEEP, DUSK, 0.4))
    boards(pen, (0, 1030, FIGURE_WIDTH, 1080), WALNUT, 25)
    top = pen.at(76, 210)
    _ropes(top, ROPES, rigging.rungs, 680)
    for food, place in enumerate(rigging.rats):
        above = top.at(place * _PITCH, -12)
        rat(above.at(4, 0, 1.15))
        above.circle((14, -58), 7, CHALK)
        above.circle((0, -124), 52, CHALK, TAR, 2)
        _food(above.at(0, -124, 1.1), food)
    for place, (letter, food) in enumerate(zip(rigging.letters, rigging.foods, strict=True)):
        sack = top.at(place * _PITCH, 660)
        side = curve((14, 18), (62, 40), (60, 150), (50, 184))
        sack.polygon(
            [(24, 0), *side, *((-x, y) for x, y in reversed(side)), (-24, 0)], CANVAS, TAR, 3
        )
        sack.line([(-16, 18), (16, 18)], MADDER, 6)
        _food(sack.at(0, 74), food)
        sack.letter((0, 146), letter, 66, TAR)
    border(pen, 1080)
    return pen.finish()


def _tracks(tracks: Tracks) -> Image.Image:
    pen = new_pen(880)
    wash(pen, 0, 880, NIGHT, mix(DEEP, DUSK, 0.4))
    top = pen.at(112, 56, 1.35)
    gnawed = tracks.crossed if tracks.gnawed else ()
    for rung in gnawed:
        for at, side in ((rung.left, 1), (rung.left + 1, -1)):
            _stump(top.at(at * _PITCH, (rung.level + 1) * _LEVEL, 1, side), rung)
    _ropes(top, TRACKED_ROPES, tuple(rung for rung in tracks.rungs if rung not in gnawed), 600)
    place = tracks.start
    path: list[Point] = [(place * _PITCH, 20)]
    for rung in tracks.crossed:
        y = (rung.level + 1) * _LEVEL
        path.append((place * _PITCH, y))
        place = 2 * rung.left + 1 - place
        path.append((place * _PITCH, y))
    path.append((place * _PITCH, 590))
    for start, end in pairwise(path):
        # Along a rung the prints are few, so that plank and chain can be told apart.
        across = 1 if gnawed else 3
        steps = across if start[1] == end[1] else max(1, round(dist(start, end) / 29))
        for step in range(steps):
            _paw(top.at(*between(start, end, step / steps), 0.85))
    rat(top.at(place * _PITCH, 596))
    border(pen, 880)
    return pen.finish()


def _stump(pen: Pen, rung: Rung) -> None:
    """What is left of a rung on the rope at (0, 0)."""
    if rung.plank:
        bitten = [(48, 1), (38, 6), (46, 13), (35, 15), (41, 23)]
        pen.polygon([(0, -11), *bitten, (0, 11)], darker(OAK, 0.1), TAR, 3)
    else:
        pen.oval((19, 2), 13, 8, None, STONE, 3.6)
        pen.oval((33, 15), 8, 13, None, STONE, 3.6)


def _paw(pen: Pen) -> None:
    pen.circle((0, -2), 8.5, CHALK, TAR, 1.4)
    for toe in ((-9, 7), (0, 11), (9, 7)):
        pen.circle(toe, 4, CHALK, TAR, 1.2)


def _food(pen: Pen, food: int) -> None:
    if food == 0:
        pen.polygon([(-32, 22), (-32, 0), (16, -24), (32, -4), (32, 22)], BRASS, TAR, 3)
        pen.line([(-32, 0), (32, -4)], TAR, 2)
        for at in ((-16, 11), (4, 8), (20, 12)):
            pen.circle(at, 4.5, darker(BRASS, 0.4))
    elif food == 1:
        pen.polygon([(-14, 0), (-36, -16), (-36, 16)], WOAD, TAR, 3)
        pen.polygon(
            curve((-20, 0), (-4, -22), (22, -22), (37, 0), (22, 22), (-4, 22), (-20, 0)),
            WOAD,
            TAR,
            3,
        )
        pen.circle((22, -4), 4, CHALK)
    else:
        pen.circle(ORIGIN, 25, MADDER, TAR, 3)
        pen.line([(0, -18), (4, -34)], TAR, 4)
        pen.oval((15, -30), 10, 5, DUSK, TAR, 2)
