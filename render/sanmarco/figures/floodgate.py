"""The three forms of the Great Gate's lock."""

from PIL import Image

from engine.sanmarco.puzzles.floodgate import (
    HANDS,
    LAMPS,
    Gates,
    Lamp,
    Mouths,
    Orders,
    Pipes,
    Posts,
)
from render.colours import WHITE, Tint
from render.pen import Pen
from render.sanmarco.colours import WOOD
from render.sanmarco.heraldry import shield
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.themes.acqua import BRASS, DEEP, FOAM, PAPER, SEA, THEME, wave
from render.shapes import Point, arc, star

_ACROSS = 4
_COLUMNS = [64 + 122 * place for place in range(7)]
_LAMPS = {"A": (305, 285), "B": (555, 285), "C": (430, 500)}
_SIGNPOSTS = {"A": (125, 115), "B": (735, 115), "C": (430, 748)}
_POSTS: dict[str, Point] = {
    **{"A": (190, 250), "B": (670, 250), "C": (430, 615), "ABC": (430, 357)},
    **{"AB": (430, 175), "AC": (272, 448), "BC": (588, 448)},
}
_LIGHT = (255, 226, 140)


def draw(figure: Gates | Orders | Mouths | Pipes | Posts | Lamp) -> Image.Image:
    match figure:
        case Gates():
            return _gates(figure).finish()
        case Orders():
            return _orders(figure).finish()
        case Mouths():
            return _mouths(figure).finish()
        case Pipes():
            return _pipes(figure).finish()
        case Posts():
            return _posts(figure).finish()
        case Lamp():
            return _lamp(figure).finish()


def _gate(pen: Pen, at: Point, name: str | None) -> None:
    x, y = at
    outline = [*arc(at, 84, -90, 90), (x + 84, y + 84), (x - 84, y + 84)]
    pen.polygon(outline, FOAM if name else None, DEEP, 5)
    if name:
        pen.paste(shield(name, 140, THEME), at)


def _lantern(pen: Pen, at: Point, name: str = "") -> None:
    lantern = pen.at(*at, size=1.5 if name else 1)
    lantern.polygon([(-28, -22), (0, -40), (28, -22)], BRASS, DEEP, 3)
    lantern.polygon([(-26, -22), (26, -22), (19, 28), (-19, 28)], _LIGHT, DEEP, 3)
    if name:
        lantern.label((0, 2), name, 40, DEEP)


def _gates(figure: Gates) -> Pen:
    rows = [figure.shields[:_ACROSS], figure.shields[_ACROSS:]]
    pen = new_pen(198 * len(rows))
    for row, names in enumerate(rows):
        for place, name in enumerate(names):
            x = FIGURE_WIDTH / 2 + 205 * (place - (len(names) - 1) / 2)
            _gate(pen, (x, 94 + 198 * row), name)
    return pen


def _orders(figure: Orders) -> Pen:
    foot = 220 * len(figure.orders)
    pen = new_pen(foot + 180)
    for row, order in enumerate(figure.orders):
        names, y = [order.first, *[None] * order.between, order.then], 94 + 220 * row
        for place, name in enumerate(names):
            x = FIGURE_WIDTH / 2 + 220 * (place - (len(names) - 1) / 2)
            _gate(pen, (x, y), name)
            if place:
                pen.polygon([(x - 124, y), (x - 94, y + 20), (x - 124, y + 40)], DEEP)
    pen.line(wave(0, FIGURE_WIDTH, foot - 4, 5), SEA, 4)
    for place, (x, lit) in enumerate(zip(_COLUMNS, figure.lanterns, strict=True), 1):
        arch = [*arc((x, foot + 78), 54, -90, 90), (x + 54, foot + 170), (x - 54, foot + 170)]
        pen.polygon(arch, SEA, DEEP, 4)
        pen.label((x, foot + 62), str(place), 46, PAPER)
        if lit:
            _lantern(pen, (x, foot + 136))
    return pen


def _plumb(pen: Pen, runs: list[list[Point]]) -> None:
    for colour, width in ((DEEP, 22), (FOAM, 12)):
        for run in runs:
            pen.line(run, colour, width)


def _numbers(pen: Pen, y: float, *, basins: bool = False) -> None:
    for number, x in enumerate(_COLUMNS, 1):
        if basins:
            pen.polygon(arc((x, y - 26), 56, 90, 270), SEA, DEEP, 4)
        else:
            pen.circle((x, y), 32, PAPER, DEEP, 4)
        pen.label((x, y), str(number), 44, PAPER if basins else DEEP)


def _mouths(figure: Mouths) -> Pen:
    pen = new_pen(230)
    _plumb(pen, [[(x, 100), (x, 190)] for x in _COLUMNS])
    for x, name in zip(_COLUMNS, figure.shields, strict=True):
        pen.paste(shield(name, 120, THEME), (x, 62))
    _numbers(pen, 190)
    return pen


def _pipes(figure: Pipes) -> Pen:
    wheels = 136 + 48 * len(figure.crossings)
    pen = new_pen(wheels + 140)
    runs: list[list[Point]] = [[(x, 40), (x, wheels + 90)] for x in _COLUMNS]
    for row, pipe in enumerate(figure.crossings):
        runs.append([(x, 108 + 48 * row) for x in _COLUMNS[pipe : pipe + 2]])
    _plumb(pen, runs)
    for x, has_wheel in zip(_COLUMNS, figure.wheels, strict=True):
        if has_wheel:
            pen.polygon(star((x, wheels), 46, 32, 10), BRASS, DEEP, 3)
            pen.circle((x, wheels), 12, PAPER, DEEP, 3)
    _numbers(pen, 38)
    _numbers(pen, wheels + 100, basins=figure.floor == HANDS - 1)
    return pen


def _posts(figure: Posts) -> Pen:
    pen = new_pen(810)
    pen.box((4, 4, FIGURE_WIDTH - 4, 806), DEEP, radius=24)
    for lamp in LAMPS:
        pen.circle(_LAMPS[lamp], 245, Tint(_LIGHT, 80))
    for lamp in LAMPS:
        pen.circle(_LAMPS[lamp], 245, None, _LIGHT, 5)
    for lamp in LAMPS:
        _lantern(pen, _SIGNPOSTS[lamp], lamp)
    for number, lamps in enumerate(figure.lights, 1):
        x, y = _POSTS[lamps]
        pen.box((x - 11, y - 44, x + 11, y + 48), WOOD, DEEP, 3)
        pen.circle((x, y), 33, PAPER, DEEP, 4)
        pen.label((x, y), str(number), 50, DEEP)
    return pen


def _lamp(figure: Lamp) -> Pen:
    pen = new_pen(520)
    pen.box((4, 4, FIGURE_WIDTH - 4, 516), DEEP, radius=24)
    pen.polygon([(70, 80), (856, 40), (856, 470), (30, 470)], Tint(_LIGHT, 70))
    _lantern(pen, (70, 80), figure.name)
    for place, post in enumerate(figure.seen):
        x = 190 + 188 * place
        pen.box((x - 16, 270, x + 16, 476), WOOD, DEEP, 3)
        pen.paste(shield(post.shield, 150, THEME), (x, 370))
        for gull in range(post.gulls):
            _gull(pen.at(x, 238 - 78 * gull))
    pen.line(wave(10, FIGURE_WIDTH - 10, 476, 6), FOAM, 6)
    return pen


def _gull(pen: Pen) -> None:
    for x in (-6, 8):
        pen.line([(x, 14), (x, 32)], BRASS, 4)
    pen.polygon([(34, -30), (58, -22), (34, -16)], BRASS, DEEP, 2)
    pen.polygon([(-56, -12), (26, -12), *arc((0, -10), 32, 90, 240)], WHITE, DEEP, 2)
    pen.circle((24, -23), 15, WHITE)
    pen.circle((28, -26), 3, DEEP)
