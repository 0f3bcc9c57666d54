"""The podium at the end of a season: three landing stages in the lagoon, under fireworks."""

from collections.abc import Sequence

from engine.language import tr, tr_n
from render.colours import darker, lighter
from render.pen import Pen
from render.picture import ALT_LIMIT, Picture
from render.shapes import arc
from render.sprite import Canvas
from render.typefaces import fitted
from render.venedig import tokens
from render.venedig.colours import (
    BRICK,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    PARCHMENT,
    PAVING,
    QUAY,
    SEAT_COLOURS,
)
from render.venedig.encoding import fine
from render.venedig.league import scenery
from render.venedig.league.rows import Row
from render.venedig.league.scenery import METALS, WIDTH
from render.venedig.style import new_pen

_HEIGHT, _HORIZON, _WATERLINE = 1300, 560, 1190
_HALF = 178
# By place: the middle of its step, and the step's height.
_STEPS = {
    2: (WIDTH / 2 - 2 * _HALF - 12, 290),
    3: (WIDTH / 2 + 2 * _HALF + 12, 230),
    1: (WIDTH / 2, 370),
}
_FIREWORKS = ((150, 260, 1.05, 3), (370, 235, 0.6, 1), (850, 230, 0.65, 4), (1060, 265, 0.95, 1))
_MOST_NAMES = 3


def podium(title: str, winners: Sequence[Row]) -> Picture:
    """Those who share a place share its step, and the step below them then stays empty."""
    canvas = Canvas(scenery.backdrop(_HEIGHT, _HORIZON, 1.2).copy())
    pen = new_pen((0, 0, WIDTH, _HEIGHT), oversample=2)
    for left, top, size, colour in _FIREWORKS:
        scenery.firework(pen.at(left, top, size), SEAT_COLOURS[colour])
    pen.label((WIDTH / 2, 86), title, 100, lighter(GOLD, 0.25), "serif-bold", fit=WIDTH - 80)
    pen.sprite().stamp(canvas, 0, 0)
    pen = new_pen((0, 0, WIDTH, _HEIGHT), oversample=2)
    for place, (x, height) in _STEPS.items():
        rows = [row for row in winners if row.place == place]
        _step(pen.at(x, _WATERLINE), place, height, rows)
        if rows:
            _banner(pen.at(x, _WATERLINE - height - 34), place, [row.name for row in rows])
    for x in (26, WIDTH - 26):
        scenery.pole(pen.at(x, _WATERLINE + 50), 190)
    pen.sprite(shadow=8).stamp(canvas, 0, 0)
    for seat, x, facing in ((0, 400, 1), (2, 810, -1)):
        tokens.gondola(seat, facing, 1.3).stamp(canvas, x, _WATERLINE + 52)
    places = " ".join(f"{row.place}. {row.name}, {_points(row)}." for row in winners)
    alt = tr("{league}: the podium, in the lagoon under fireworks.", league=title)
    return fine(canvas.shrunk(fine.scale), f"{alt} {places}"[:ALT_LIMIT])


def _points(row: Row) -> str:
    return tr_n("{count} point", "{count} points", row.points)


def _step(pen: Pen, place: int, height: float, rows: Sequence[Row]) -> None:
    """A block of white stone on a brick footing, with an arcade under its cornice."""
    pen.line([(-_HALF - 14, 4), (_HALF + 14, 4)], FOAM, 5)
    pen.box((-_HALF, -height, _HALF, 0), PAVING, INK, 2.5)
    pen.box((-_HALF, -30, _HALF, 0), BRICK, INK, 2.5)
    for x in range(-_HALF + 30, _HALF, 42):
        pen.line([(x, -29), (x, -1)], darker(BRICK, 0.35), 2)
    for index in range(-5, 6):
        x, y = index * 31, -height + 26
        pen.polygon(
            [(x - 9, y + 16), *arc((x, y), 9, -90, 90), (x + 9, y + 16)], darker(QUAY, 0.35)
        )
    pen.box((-_HALF - 8, -height - 16, _HALF + 8, -height + 6), METALS[place], INK, 2.5, radius=5)
    middle = (-height + 44 - 94) / 2
    if place == 1:
        tokens.laurel(pen.at(0, middle, 1.65), NIGHT)
    scenery.medal(pen.at(0, middle, {1: 1.9, 2: 1.8, 3: 1.35}[place]), place)
    if rows:
        pen.label((0, -70), _points(rows[0]), 52, INK, "serif-bold", fit=2 * _HALF - 30)


def _banner(pen: Pen, place: int, names: list[str]) -> None:
    """A plaque with the names, which stands on the pen's origin."""
    if len(names) > _MOST_NAMES:
        rest = len(names) - _MOST_NAMES + 1
        names = [*names[: _MOST_NAMES - 1], tr_n("{count} more", "{count} more", rest)]
    room = 2 * _HALF - 44
    lines = _wrapped(names[0], room) if len(names) == 1 else names
    pitch, largest = (88, 80) if len(lines) == 1 else (62, 54)
    top = -len(lines) * pitch - 28
    face, ink = (PARCHMENT, INK) if place == 1 else (NIGHT, PARCHMENT)
    pen.box((8 - _HALF, top, _HALF - 8, 0), face, METALS[place], 7, radius=18)
    for index, line in enumerate(lines):
        text, size = fitted(line, "sans-bold", range(largest, 36, -2), room)
        pen.label((0, top + 14 + (index + 0.5) * pitch), text, size, ink)
    if place == 1:
        tokens.crown(pen.at(0, top - 34, 3.2))


def _wrapped(name: str, room: float) -> list[str]:
    """A long name goes on two lines, parted at the space that is nearest to its middle."""
    spaces = [index for index, character in enumerate(name) if character == " "]
    if not spaces or fitted(name, "sans-bold", range(54, 53, -1), room)[0] == name:
        return [name]
    cut = min(spaces, key=lambda index: abs(index - len(name) / 2))
    return [name[:cut], name[cut + 1 :]]
