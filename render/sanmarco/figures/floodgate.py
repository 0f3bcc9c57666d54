"""The three forms of the Great Gate's lock."""

from PIL import Image

from engine.sanmarco.puzzles.floodgate import Orders, Pipes, Posts, Rise, Tags
from render.pen import Pen
from render.sanmarco.colours import WOOD
from render.sanmarco.heraldry import shield
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.themes.acqua import BRASS, DEEP, FOAM, PAPER, SEA, THEME, wave
from render.shapes import Point, arc

_ACROSS = 4


def draw(figure: Tags | Orders | Pipes | Posts | Rise) -> Image.Image:
    match figure:
        case Tags():
            return _tags(figure).finish()
        case Orders():
            return _orders(figure).finish()
        case Pipes():
            return _pipes(figure).finish()
        case Posts():
            return _posts(figure).finish()
        case Rise():
            return _rise(figure).finish()


def _gate(pen: Pen, at: Point, name: str | None, drop: int) -> None:
    x, y = at
    outline = [*arc(at, 84, -90, 90), (x + 84, y + drop), (x - 84, y + drop)]
    pen.polygon(outline, FOAM if name else None, DEEP, 5)
    if name:
        pen.paste(shield(name, 140, THEME), at)


def _tags(figure: Tags) -> Pen:
    rows = [figure.tags[first : first + _ACROSS] for first in range(0, len(figure.tags), _ACROSS)]
    pen = new_pen(270 * len(rows))
    for row, tags in enumerate(rows):
        for place, tag in enumerate(tags):
            x, y = FIGURE_WIDTH / 2 + 205 * (place - (len(tags) - 1) / 2), 94 + 270 * row
            _gate(pen, (x, y), tag.shield, 156)
            pen.label((x, y + 112), str(tag.letter), 68, DEEP)
    return pen


def _orders(figure: Orders) -> Pen:
    pen = new_pen(220 * len(figure.orders))
    for row, order in enumerate(figure.orders):
        names, y = [order.first, *[None] * order.between, order.then], 94 + 220 * row
        for place, name in enumerate(names):
            x = FIGURE_WIDTH / 2 + 220 * (place - (len(names) - 1) / 2)
            _gate(pen, (x, y), name, 84)
            if place:
                pen.polygon([(x - 124, y), (x - 94, y + 20), (x - 124, y + 40)], DEEP)
    return pen


def _pipes(figure: Pipes) -> Pen:
    foot = 150 + 44 * len(figure.crossings)
    pen = new_pen(foot + 90)
    xs = [64 + 122 * place for place in range(len(figure.shields))]
    runs = [[(x, 100), (x, foot)] for x in xs]
    for row, pipe in enumerate(figure.crossings):
        runs.append([(xs[pipe], 156 + 44 * row), (xs[pipe + 1], 156 + 44 * row)])
    for colour, width in ((DEEP, 22), (FOAM, 12)):
        for run in runs:
            pen.line(run, colour, width)
    for number, (x, name) in enumerate(zip(xs, figure.shields, strict=True), 1):
        pen.paste(shield(name, 120, THEME), (x, 62))
        pen.polygon(arc((x, foot + 18), 56, 90, 270), SEA, DEEP, 4)
        pen.label((x, foot + 44), str(number), 42, PAPER)
    return pen


def _posts(figure: Posts) -> Pen:
    top = max(post.marks[-1] for post in figure.posts)
    foot = 110 + 54 * top
    pen = new_pen(foot + 20)
    for height in range(1, top + 1):
        y = foot + 20 - 54 * height
        pen.line([(64, y), (FIGURE_WIDTH, y)], FOAM, 4)
        pen.label((52, y), str(height), 38, DEEP, align="r")
    for place, post in enumerate(figure.posts):
        x = 126 + 112 * place
        pen.box((x - 14, 80, x + 14, foot + 16), WOOD)
        pen.paste(shield(post.shield, 112, THEME), (x, 50 + 6))
        for number, height in enumerate(post.marks, 1):
            y = foot + 20 - 54 * height
            pen.box((x - 38, y - 22, x + 38, y + 22), BRASS, DEEP, 3, 16)
            pen.label((x, y), "I" * number, 38, THEME.ink, "serif-bold")
    return pen


def _rise(figure: Rise) -> Pen:
    pen = new_pen(180, 400)
    pen.polygon([*wave(0, 400, 20, 10), (400, 180), (0, 180)], SEA)
    pen.label((200, 104), f"+{figure.by}", 100, PAPER)
    return pen
