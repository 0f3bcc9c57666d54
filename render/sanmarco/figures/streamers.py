"""Streamers on a ballroom floor, and two torn ends."""

from math import sin, sqrt

from PIL import Image

from engine.sanmarco.puzzles.streamers import Floor, Keepsake
from render.colours import Colour, mix
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    DUSK,
    GOLD,
    IVORY,
    LILAC,
    ORANGE,
    PLUM,
    ROSE,
    STONE,
    TEAL,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    backdrop,
    confetti,
    medallion,
    tag,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import ORIGIN, Point, placed

_RADIUS = 384
# The floor is an oval, because a phone has height to spare and the crossings need room.
_STRETCH = 1.45
# The lanes lie off centre, so that no three streamers cross in one place.
_LANES = (-110, 26, 149)
_PAPERS = (
    ROSE,
    TEAL,
    GOLD,
    LILAC,
    ORANGE,
    IVORY,
    (130, 204, 96),
    (104, 160, 240),
    (160, 160, 160),
)


def draw(figure: Floor | Keepsake) -> Image.Image:
    if isinstance(figure, Keepsake):
        pen = backdrop(300, PLUM, DUSK)
        for side, charm in zip((-1, 1), figure.charms, strict=True):
            half = pen.at(MIDDLE, 150, facing=side)
            _ribbon(half, [(x, 34 * sin((x - 90) / 36)) for x in range(90, 380, 6)], STONE)
            medallion(pen, (MIDDLE + side * 90, 150), charm, 72)
        return staged(pen)
    height = round(FIGURE_WIDTH * _STRETCH) - 30
    pen = backdrop(height, PLUM, PLUM)
    confetti(pen, (0, 0, FIGURE_WIDTH, height), 160)
    pen.oval((MIDDLE, height / 2), _RADIUS, _RADIUS * _STRETCH, mix(PLUM, DUSK, 0.5), GOLD, 2)
    for streamer in figure.streamers:
        lane = _LANES[streamer.lane]
        reach = sqrt(_RADIUS**2 - lane**2)
        along = [reach * step / 30 for step in range(-30, 31)]
        line = placed([(x, lane + 2 * sin(x / 34)) for x in along], ORIGIN, 1, streamer.slant * 120)
        path = [(MIDDLE + x, height / 2 + y * _STRETCH) for x, y in line]
        _ribbon(pen, path, _PAPERS[streamer.slant * 3 + streamer.lane])
        start, end = (path[-1], path[0]) if streamer.flipped else (path[0], path[-1])
        tag(pen, start, streamer.letter, 36)
        medallion(pen, end, streamer.charm, 40)
    return staged(pen, figure.doctor)


def _ribbon(pen: Pen, path: list[Point], colour: Colour) -> None:
    pen.line(path, BLACK, 36)
    pen.line(path, colour, 18)
