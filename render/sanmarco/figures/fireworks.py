"""The fireworks: one barge, the chart of them all, and the view from a bridge."""

from PIL import Image

from engine.sanmarco.puzzles.fireworks import Chart, Launch, View
from render.colours import Tint
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    GLOW,
    GOLD,
    IVORY,
    NIGHT,
    ORANGE,
    PLUM,
    RIPPLE,
    ROSE,
    STONE,
    TEAL,
    WATER,
    WOOD,
)
from render.sanmarco.carnival.people import (
    reveller,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    archway,
    backdrop,
    burst,
    emblem,
    medallion,
    skyline,
    stars,
    tag,
    water,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import Point, curve, mirrored, placed, polar

_SPACING = 116
# The height and size of each barge in a line, from the furthest.
_RECEDING = ((548, 0.45), (574, 0.6), (608, 0.76), (652, 0.95), (706, 1.15))


def draw(figure: Launch | Chart | View) -> Image.Image:
    if isinstance(figure, Chart):
        return _chart(figure)
    return _view(figure) if isinstance(figure, View) else _launch(figure)


def _launch(launch: Launch) -> Image.Image:
    pen = backdrop(600)
    stars(pen, 380)
    skyline(pen, 470)
    water(pen, (0, 470, FIGURE_WIDTH, 600))
    _trail(pen, MIDDLE, 520, 200, ROSE)
    for radius, colour in ((170, ROSE), (96, GOLD)):
        burst(pen, (MIDDLE, 196), radius, colour)
    _barge(pen.at(MIDDLE, 540, 2.2))
    reveller(pen.at(MIDDLE - 62, 520, 0.8), TEAL)
    return staged(pen, launch.doctor)


def _chart(chart: Chart) -> Image.Image:
    pen, centre = backdrop(940, STONE, STONE), (MIDDLE, 480)
    pen.circle(centre, 312, WATER, RIPPLE, 10)
    spots = [
        (MIDDLE + b.column * _SPACING * 0.866, centre[1] + (b.row + b.column / 2) * _SPACING)
        for b in chart.barges
    ]
    for a in spots:
        for b in spots:
            if a < b and abs(complex(*a) - complex(*b)) < _SPACING + 1:
                pen.line([a, b], GOLD, 7)
    for side, name in enumerate(chart.shore):
        x, y = polar(centre, 376, side * 60)
        pen.line([polar(centre, 232, side * 60), (x, y)], GOLD, 7)
        pen.circle((x, y), 80, NIGHT, GOLD, 4)
        _landmark(pen.at(x, y + 52, 0.74), name)
    for at, barge in zip(spots, chart.barges, strict=True):
        if barge.letter:
            tag(pen, at, barge.letter, 35)
        else:
            medallion(pen, at, "anchor", 35)
    return staged(pen)


def _view(view: View) -> Image.Image:
    pen = backdrop(860)
    stars(pen, 400)
    skyline(pen, 520, PLUM)
    water(pen, (0, 520, FIGURE_WIDTH, 860))
    _landmark(pen.at(MIDDLE, 520, 1.5), view.ahead)
    for line in range(-2, 3):
        x = MIDDLE + line * 164
        pen.polygon([(x - 26, 522), (x + 26, 522), (x + 74, 790), (x - 74, 790)], Tint(GLOW, 36))
        for y, size in _RECEDING[abs(line) :]:
            _barge(pen.at(x, y, size))
    # All three look alike: a colour would tempt players to match them between views.
    for line in view.rockets:
        x = MIDDLE + line * 164
        # A trail ends in smoke, since one that reached the water would seem to pick a barge.
        _trail(pen, x, 400, 150, GLOW)
        for across, y in ((-18, 404), (18, 410), (0, 392)):
            pen.oval((x + across, y), 36, 16, Tint(IVORY, 70))
        burst(pen, (x, 140), 76, GOLD)
    rail = curve((0, 810), (MIDDLE, 730), (860, 810), steps=16)
    for baluster in (pen.at(*top) for top in rail):
        baluster.line([(0, 0), (0, 120)], STONE, 16)
        baluster.oval((0, 62), 15, 26, STONE)
    pen.line(rail, IVORY, 24)
    return staged(pen)


def _trail(pen: Pen, x: float, foot: int, top: int, colour: tuple[int, int, int]) -> None:
    for y in range(top, foot, 20):
        pen.line([(x, y), (x, y + 9)], BLACK, 10)
        pen.line([(x, y), (x, y + 9)], colour, 5)


def _barge(pen: Pen) -> None:
    for x in (-12, 0, 12):
        pen.box((x - 4, -26, x + 4, -8), CRIMSON, BLACK, 1)
    pen.polygon(mirrored([(0, -10), (46, -12), (34, 12)]), WOOD, BLACK, 2)


def _landmark(pen: Pen, name: str) -> None:
    """About 150 tall, standing at (0, 0)."""

    def built(half: list[Point], colour: tuple[int, int, int] = STONE) -> None:
        pen.polygon(mirrored(half), colour, BLACK, 1.5)

    match name:
        case "belfry":
            built([(0, -96), (18, -96), (18, 0)], ORANGE)
            built([(0, -118), (22, -118), (22, -94)])
            built([(0, -164), (20, -118)], TEAL)
            for x in (-9, 9):
                pen.polygon(archway((x, -98), 4, 16), BLACK)
        case "dome":
            built([(0, -150), (7, -134), (7, -112)])
            built(curve((0, -118), (36, -118), (54, -88), (54, -54)), IVORY)
            built([(0, -54), (62, -54), (62, 0)])
            for x in (-38, 0, 38):
                pen.polygon(archway((x, 0), 9, 38), BLACK)
        case "column":
            built([(0, -104), (24, -104), (10, -90), (11, -16), (32, -12), (32, 0)])
            emblem(pen, (0, -130), "lion", 32, GOLD, BLACK)
        case "ship":
            pen.line([(0, -20), (0, -154)], STONE, 5)
            built(curve((0, -136), (36, -136), (56, -100), (50, -48)), IVORY)
            pen.polygon([(0, -156), (28, -148), (0, -140)], ROSE)
            built([(0, -32), (70, -42), (46, 0)], ORANGE)
        case "gate":
            teeth = [
                (-22, 0),
                (-22, -118),
                (-12, -118),
                (-12, -104),
                (-5, -104),
                (-5, -118),
                (0, -118),
            ]
            built([(0, -70), (44, -70), (44, 0)], ROSE)
            for x in (-44, 44):
                pen.polygon(placed(mirrored(teeth), (x, 0)), ROSE, BLACK, 1.5)
            pen.polygon(archway((0, 0), 16, 52), BLACK)
        case _:
            tree = mirrored(
                curve((0, -150), (24, -90), (30, -30), (4, -14), (4, -8), (4, -4), (4, 0))
            )
            for x, size in ((-42, 0.78), (42, 0.78), (0, 1)):
                pen.polygon(placed(tree, (x, 0), size), TEAL, BLACK, 1.5)
