"""The standings: each player is a lane of the canal, filled as far as their points have rowed."""

from collections.abc import Sequence
from math import ceil

from engine.language import cached_by_language, tr, tr_n
from render.colours import darker, lighter, mix
from render.pen import Pen
from render.picture import ALT_LIMIT, Picture
from render.shapes import ORIGIN, mirrored
from render.sprite import Canvas
from render.typefaces import fitted
from render.venedig.colours import CANAL, GOLD, INK, MIST, NIGHT, PARCHMENT, SHALLOWS, SLATE
from render.venedig.encoding import fine
from render.venedig.league import scenery
from render.venedig.league.rows import PLAYING, Row
from render.venedig.league.scenery import WIDTH
from render.venedig.style import new_pen

_HEADER, _HORIZON = 400, 350
_MARGIN = 20
# With more players than this there are two columns, so that the picture is not too tall to read.
_ONE_COLUMN = 20
# The height that the rows share, and the least and the most that one of them gets.
_BODY, _LOWEST, _HIGHEST = 1200, 50, 104
# A row is laid out at this height, and then drawn larger or smaller.
_ROW = 80


@cached_by_language(maxsize=4)
def standings(title: str, progress: str, rows: tuple[Row, ...]) -> Picture:
    columns = 1 if len(rows) <= _ONE_COLUMN else 2
    lines = ceil(len(rows) / columns)
    step = max(_LOWEST, min(_HIGHEST if columns == 1 else 68, _BODY // lines))
    top = _HEADER + (64 if columns == 1 else _MARGIN)
    height = top + lines * step + _MARGIN
    canvas = Canvas.blank((WIDTH, height), NIGHT)
    canvas.image.paste(scenery.backdrop(_HEADER, _HORIZON, 0.85))
    pen = new_pen((0, 0, WIDTH, height), oversample=2)
    pen.label((WIDTH / 2, 68), title, 92, lighter(GOLD, 0.25), "serif-bold", fit=WIDTH - 80)
    pen.label((WIDTH / 2, 150), progress, 56, PARCHMENT, "serif-italic", fit=WIDTH - 80)
    pen.line([(0, _HEADER), (WIDTH, _HEADER)], GOLD, 4)
    size, span = step / _ROW, (WIDTH - _MARGIN) / columns
    width, most = (span - _MARGIN) / size, max(row.points for row in rows)
    if columns == 1:
        _captions(pen.at(_MARGIN, top - 26, size), width, len(rows[0].games), 1 / size)
    for index, row in enumerate(rows):
        column, line = divmod(index, lines)
        at = pen.at(_MARGIN + column * span, top + (line + 0.5) * step, size)
        _row(at, row, width, most, detailed=columns == 1)
    pen.sprite().stamp(canvas, 0, 0)
    return fine(canvas.shrunk(fine.scale), _describe(f"{title}. {progress}.", rows))


def _game_x(width: float, rounds: int, index: int) -> float:
    return width - 170 - 66 * (rounds - 1 - index)


def _captions(pen: Pen, width: float, rounds: int, size: float) -> None:
    # Translators: the caption of the columns 1, 2, 3 in a league's standings.
    caption = tr("Round")
    pen.label(
        (_game_x(width, rounds, 0) - 36, 0), caption, 38 * size, MIST, "serif-italic", align="r"
    )
    for index in range(rounds):
        pen.label((_game_x(width, rounds, index), 0), str(index + 1), 36 * size, MIST)
    pen.label((width - 66, 0), tr("Points"), 38 * size, MIST, "serif-italic", fit=124)


def _row(pen: Pen, row: Row, width: float, most: int, *, detailed: bool) -> None:
    honoured = row.points > 0 and not row.withdrawn and row.place in scenery.METALS
    leads = honoured and row.place == 1
    face = PARCHMENT if leads else mix(NIGHT, SLATE, 0.45 if row.withdrawn else 1)
    ink = INK if leads else darker(MIST, 0.15) if row.withdrawn else PARCHMENT
    box = (0, -36, width, 36)
    pen.box(box, face, radius=12)
    if row.points and not (leads or row.withdrawn):
        reach = max(30, width * row.points / most)
        pen.box((0, -36, reach, 36), mix(SLATE, SHALLOWS, 0.5), radius=12)
    pen.box(box, None, GOLD if leads else mix(SLATE, MIST, 0.22), 4 if leads else 1.5, radius=12)
    if honoured:
        scenery.medal(pen.at(46, 0), row.place)
    elif most and not row.withdrawn:
        pen.label((46, 0), str(row.place), 46, lighter(MIST, 0.3))
    else:
        pen.circle((46, 0), 5, MIST)
    rounds = len(row.games)
    playing = PLAYING in row.games
    end = _game_x(width, rounds, 0) - 40 if detailed else width - (170 if playing else 100)
    text, size = fitted(row.name, "sans-bold", range(56, 42, -2), end - 96)
    pen.label((96, 0), text, size, ink, align="l")
    if detailed:
        for index, points in enumerate(row.games):
            _game(pen.at(_game_x(width, rounds, index), 0), points, won=index in row.wins)
    elif playing:
        _game(pen.at(width - 130, 0), PLAYING, won=False)
    pen.label((width - (66 if detailed else 52), 0), str(row.points), 62, ink)


def _game(pen: Pen, points: int | None, *, won: bool) -> None:
    """One round: its points, in gold for a win; an hourglass while it is played; or a ring."""
    if points is None:
        pen.circle(ORIGIN, 9, None, mix(SLATE, MIST, 0.6), 2.4)
    elif points == PLAYING:
        pen.circle(ORIGIN, 28, CANAL, NIGHT, 1.5)
        pen.polygon(mirrored([(11, -16), (10, -8), (2, 0), (10, 8), (11, 16)]), PARCHMENT, INK, 2.4)
        pen.polygon(mirrored([(0, 5), (8, 11), (9, 15)]), darker(GOLD, 0.2))
        for y in (-17, 17):
            pen.line([(-13, y), (13, y)], INK, 4)
    else:
        pen.circle(ORIGIN, 28, GOLD if won else NIGHT, darker(GOLD, 0.5) if won else MIST, 1.5)
        pen.label(ORIGIN, str(points), 42, INK if won else PARCHMENT)


def _describe(heading: str, rows: Sequence[Row]) -> str:
    """As many rows as the alt text holds."""
    text = heading
    for row in rows:
        points = tr_n("{count} point", "{count} points", row.points)
        if len(longer := f"{text} {row.place}. {row.name}, {points}.") > ALT_LIMIT:
            break
        text = longer
    return text
