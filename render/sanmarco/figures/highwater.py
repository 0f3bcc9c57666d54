"""St Mark's Square from the lagoon, with the water at a mark of the tide post."""

from PIL import Image

from engine.sanmarco.puzzles.highwater import MARKS, Square, Weather
from render.colours import Colour, mix
from render.pen import Pen
from render.sanmarco.colours import RED
from render.sanmarco.heraldry import shield
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.themes.acqua import BRASS, DEEP, FOAM, PAPER, SEA, THEME, wave
from render.shapes import arc, curve, mirrored, placed, star

_HEIGHT, _QUAY, _MARK = 300, 262, 22
_GLOW = (250, 214, 120)
# The colours of the sky and of the buildings.
_DAWN = ((250, 206, 160), (150, 92, 92))
_SKIES: dict[Weather, tuple[Colour, Colour]] = {
    "moon": (DEEP, (8, 30, 46)),
    "storm": ((74, 58, 98), (26, 18, 42)),
    "snow": ((122, 146, 170), (44, 60, 84)),
}
_DOME = mirrored([(0, -78), *curve((2, -62), (10, -46), (44, -44), (36, 0)), (36, 50)])
_TOWER = mirrored([(0, -250), (21, -192), (21, -176), (27, -176), (27, -144), (23, -140), (23, 0)])


def draw(square: Square) -> Image.Image:
    pen = new_pen(_HEIGHT)
    sky, stone = _DAWN if square.dawn else _SKIES[square.weather]
    pen.box((0, 0, FIGURE_WIDTH, _HEIGHT), sky)
    if square.dawn:
        pen.circle((665, 150), 60, PAPER)
    else:
        _weather(pen, square.weather, sky)
    for x, size in ((380, 0.8), (470, 1.15), (560, 0.8)):
        pen.polygon(placed(_DOME, (x, _QUAY - 92 - 24 * size), size), stone)
    pen.polygon(placed(_TOWER, (265, _QUAY)), stone)
    pen.box((325, _QUAY - 108, 615, _QUAY), stone)
    pen.box((0, _QUAY - 84, 760, _QUAY), stone)
    pen.box((0, _QUAY, FIGURE_WIDTH, _HEIGHT), mix(stone, PAPER, 0.4))
    windows = [(x, _QUAY - 64, 6, 14) for x in range(22, 750, 36)] + [
        (254, 96, 5, 14),
        (276, 96, 5, 14),
    ]
    for x, y, half, drop in windows + [(x, _QUAY - 26, 10, 26) for x in range(22, 750, 36)]:
        pen.polygon(
            [*arc((x, y), half, -90, 90), (x + half, y + drop), (x - half, y + drop)], _GLOW
        )
    if square.emblem:
        pen.line([(24, 10), (24, _QUAY)], BRASS, 5)
        pen.polygon([(26, 16), (150, 16), (150, 158), (88, 138), (26, 158)], RED)
        pen.paste(shield(square.emblem, 112, THEME), (88, 76))

    foot = _QUAY + 12
    pen.box((790, foot - _MARK * MARKS - 30, 826, _HEIGHT), PAPER, radius=6)
    for mark in range(1, MARKS + 1):
        y = foot - _MARK * mark
        pen.box((790, y - 3, 826, y + 3), RED if mark == MARKS else DEEP)
    level = foot - _MARK * square.water
    for y, colour, phase in ((level, FOAM, 2), (level + 8, SEA, 0)):
        edge = wave(0, FIGURE_WIDTH, y, 4, phase)
        pen.polygon([*edge, (FIGURE_WIDTH, _HEIGHT), (0, _HEIGHT)], colour)
    for row, y in enumerate(range(level + 34, _HEIGHT - 8, 24)):
        for x in range(40 + row % 2 * 90, FIGURE_WIDTH - 60, 190):
            pen.line(wave(x, x + 60, y, 3), FOAM, 2)
    boat = pen.at(650, level + 6)
    hull = [
        *curve((-70, -30), (-50, 8), (50, 8), (74, -34)),
        *curve((74, -34), (40, -8), (-40, -8), (-70, -30)),
    ]
    boat.polygon(hull, (0, 0, 0), FOAM, 2)
    return pen.finish()


def _weather(pen: Pen, weather: Weather, sky: Colour) -> None:
    scattered = [(n * 137 % FIGURE_WIDTH, 12 + n * 59 % 170) for n in range(44)]
    match weather:
        case "moon":
            pen.circle((665, 66), 36, PAPER)
            for at in ((180, 40), (330, 34), (560, 28), (750, 44), (200, 120)):
                pen.polygon(star(at, 9, 3, 4), _GLOW)
        case "storm":
            for x, y in scattered:
                pen.line([(x, y), (x - 10, y + 24)], mix(sky, PAPER, 0.35), 2)
            bolt = [(690, 0), (646, 84), (676, 84), (650, 166), (722, 62), (690, 62), (726, 0)]
            pen.polygon(bolt, _GLOW)
        case "snow":
            for x, y in scattered:
                pen.circle((x, y), 3 + x % 3, PAPER)
