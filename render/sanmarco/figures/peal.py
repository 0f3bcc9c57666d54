"""Six bells in their arches, and a page of founders' marks."""

from PIL import Image

from engine.sanmarco.machines.peal import BELLS, Change, Mark
from engine.sanmarco.puzzles.peal import Belfry, Score
from render.colours import darker
from render.pen import Pen
from render.sanmarco.colours import BLUE, FADED, INK, PAPER, RED, WOOD
from render.sanmarco.machinery import BRASS, DARK_BRASS, PLATE_HEIGHT, STONE, plate, wall
from render.sanmarco.style import new_pen
from render.shapes import ORIGIN, Point, arc, curve, mirrored, rounded, star

_BODIES = (arc(ORIGIN, 26), star(ORIGIN, 31, 31, 2), rounded((-24, -24, 24, 24)))
_REACH = (26, 31, 24)
_TOPS: tuple[list[list[Point]], ...] = (
    [[(0, -44), (0, -72)], [(-18, -54), (18, -54)]],
    [arc((0, -66), 22, 80, 280)],
    [[(0, -44), (0, -72), (30, -60), (0, -48)]],
    [[(0, -44), (0, -72), (-30, -60), (0, -48)]],
)
_FEET: tuple[list[list[Point]], ...] = (
    [[(-22, 68), (0, 44), (22, 68)]],
    [[(0, 44), (0, 64)], [(-24, 64), (24, 64)]],
    [[(0, 44), *reversed(arc((25, 48), 25, 55, 270))]],
    [[(0, 44), *arc((-25, 48), 25, 90, 305)]],
)
_BELL = mirrored([*curve((0, -112), (92, -112), (52, 40), (104, 88)), (104, 102)])


def draw(figure: Belfry | Score) -> Image.Image:
    if isinstance(figure, Score):
        return _score(figure.changes)
    pen = new_pen(690 + PLATE_HEIGHT)
    wall(pen, (4, 4, 856, 590))
    for place, mark in enumerate(figure.bells):
        bay = pen.at(150 + 280 * (place % 3), 158 + 286 * (place // 3))
        arch = [*arc((0, -20), 122, -90, 90), (122, 130), (-122, 130)]
        bay.polygon(arch, darker(BLUE, 0.45), STONE, 10)
        bay.box((-40, -130, 40, -108), WOOD, INK, radius=6)
        bay.circle((0, 108), 14, DARK_BRASS, INK)
        bay.polygon(_BELL, BRASS, INK)
        bay.line([(-100, 87), (100, 87)], DARK_BRASS, 5)
        _mark(bay.at(0, -6, size=1.1), mark)
        bay.circle((-102, -106), 31, PAPER, INK)
        bay.label((-102, -106), str(place + 1), 48)
    for stroke in range(BELLS):
        at = (180 + 100 * stroke, 640)
        pen.circle(at, 36, PAPER, FADED)
        if stroke < len(figure.rung):
            pen.label(at, str(figure.rung[stroke] + 1), 48, RED)
    plate(pen, 690, figure.reading)
    return pen.finish()


def _score(changes: tuple[Change, ...]) -> Image.Image:
    pen = new_pen(250 * (len(changes) // 2))
    for place, change in enumerate(changes):
        tile = pen.at(215 + 430 * (place % 2), 125 + 250 * (place // 2))
        tile.box((-198, -115, 198, 115), PAPER, FADED, radius=14)
        for x, mark in zip((-112, 112), change, strict=True):
            _mark(tile.at(x, 2, size=1.35), mark)
        tile.line([(-36, 0), (12, 0)], RED, 9)
        tile.polygon([(8, -20), (42, 0), (8, 20)], RED)
    return pen.finish()


def _mark(pen: Pen, mark: Mark) -> None:
    body, top, foot, inside = mark
    stems: list[list[Point]] = [[(0, way * _REACH[body]), (0, way * 44)] for way in (-1, 1)]
    for stroke in (*stems, *_TOPS[top], *_FEET[foot]):
        pen.line(stroke, INK, 7)
    pen.polygon(_BODIES[body], None, INK, 7)
    if inside == 1:
        pen.circle(ORIGIN, 9, INK)
    elif inside == 2:
        pen.line([(-24, 0), (24, 0)], INK, 7)
