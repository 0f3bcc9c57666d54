"""The three forms of the Great Gate's lock."""

from PIL import Image

from engine.sanmarco.puzzles.floodgate import HANDS, Gates, Mouths, Orders, Pipes, Posts
from render.pen import Pen
from render.sanmarco.colours import WOOD
from render.sanmarco.heraldry import shield
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.themes.acqua import BRASS, DEEP, FOAM, PAPER, SEA, THEME, wave
from render.shapes import Point, arc, star

_ACROSS = 4
_COLUMNS = [64 + 122 * place for place in range(7)]


def draw(figure: Gates | Orders | Mouths | Pipes | Posts) -> Image.Image:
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


def _gate(pen: Pen, at: Point, name: str | None, drop: int) -> None:
    x, y = at
    outline = [*arc(at, 84, -90, 90), (x + 84, y + drop), (x - 84, y + drop)]
    pen.polygon(outline, FOAM if name else None, DEEP, 5)
    if name:
        pen.paste(shield(name, 140, THEME), at)


def _ring(pen: Pen, at: Point, number: int) -> None:
    x, y = at
    pen.box((x - 42, y - 25, x + 42, y + 25), BRASS, DEEP, 3, 16)
    pen.label(at, "I" * number, 42, THEME.ink, "serif-bold")


def _gates(figure: Gates) -> Pen:
    rows = [figure.gates[first : first + _ACROSS] for first in range(0, len(figure.gates), _ACROSS)]
    drop = 84 if figure.gates[0].rise is None else 156
    pen = new_pen((drop + 114) * len(rows))
    for row, gates in enumerate(rows):
        for place, gate in enumerate(gates):
            x, y = FIGURE_WIDTH / 2 + 205 * (place - (len(gates) - 1) / 2), 94 + (drop + 114) * row
            _gate(pen, (x, y), gate.shield, drop)
            if gate.rise is not None:
                rise = f"{gate.rise:+}".replace("-", "−") if gate.rise else "0"
                pen.label((x, y + 112), rise, 68, DEEP)
    return pen


def _orders(figure: Orders) -> Pen:
    foot = 220 * len(figure.orders)
    pen = new_pen(foot + 180)
    for row, order in enumerate(figure.orders):
        names, y = [order.first, *[None] * order.between, order.then], 94 + 220 * row
        for place, name in enumerate(names):
            x = FIGURE_WIDTH / 2 + 220 * (place - (len(names) - 1) / 2)
            _gate(pen, (x, y), name, 84)
            if place:
                pen.polygon([(x - 124, y), (x - 94, y + 20), (x - 124, y + 40)], DEEP)
    pen.line(wave(0, FIGURE_WIDTH, foot - 4, 5), SEA, 4)
    for place, (x, number) in enumerate(zip(_COLUMNS, figure.letters, strict=True), 1):
        arch = [*arc((x, foot + 78), 54, -90, 90), (x + 54, foot + 170), (x - 54, foot + 170)]
        pen.polygon(arch, SEA, DEEP, 4)
        pen.label((x, foot + 70), str(place), 46, PAPER)
        if number:
            _ring(pen, (x, foot + 132), number)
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
    top = len(figure.posts[0].letters)
    foot = 110 + 66 * top
    pen = new_pen(foot + 30)
    for height in range(1, top + 1):
        y = foot + 46 - 66 * height
        pen.line([(64, y), (FIGURE_WIDTH, y)], FOAM, 4)
        pen.label((52, y), str(height), 44, DEEP, align="r")
    for place, post in enumerate(figure.posts):
        x = 126 + 112 * place
        pen.box((x - 14, 80, x + 14, foot + 26), WOOD)
        pen.paste(shield(post.shield, 112, THEME), (x, 56))
        for height, number in enumerate(post.letters, 1):
            _ring(pen, (x, foot + 46 - 66 * height), number)
    return pen
