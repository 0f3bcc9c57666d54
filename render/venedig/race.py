"""A finished game in one picture: a chart of the race, and each player's points by source."""

from collections.abc import Sequence

from engine.language import mark, tr
from engine.venedig.pieces import FINISH, KINDS, Kind
from engine.venedig.review.progress import Progress, Source
from render.colours import Colour, lighter, mix
from render.pen import Pen
from render.picture import Picture
from render.sprite import Canvas
from render.venedig import tokens
from render.venedig.colours import (
    CANAL,
    GOLD,
    KIND_COLOURS,
    MIST,
    NIGHT,
    PARCHMENT,
    QUAY,
    SEAT_COLOURS,
    SLATE,
)
from render.venedig.encoding import fine
from render.venedig.style import new_pen

_WIDTH, _MARGIN = 1200, 30
_LEFT, _TOP, _RIGHT, _BOTTOM = 110, 150, 1060, 720
_HEADS, _FIRST_ROW, _ROW, _LABELS = 940, 1075, 68, 330
_EMBLEM_GAP = 54
_OTHERS: dict[Source, tuple[str, Colour]] = {
    # Translators: these four are what moved a gondola, in a table of points.
    "helping": (mark("Helping"), QUAY),
    "gold": (mark("Gold"), GOLD),
    "jumps": (mark("Jumps"), CANAL),
    "start": (mark("Head start"), MIST),
}


def race(progress: Progress, names: Sequence[str], order: Sequence[int]) -> Picture:
    """`order` has the seats from first place to last."""
    sources: list[Source] = [*KINDS, *_OTHERS]
    sources = [one for one in sources if any(counted[one] for counted in progress.sources)]
    height = _FIRST_ROW + (len(sources) + 1) * _ROW
    canvas = Canvas.blank((_WIDTH, height), NIGHT, fine.scale)
    pen = new_pen((0, 0, _WIDTH, height), fine.scale, oversample=2)
    _chart(pen, progress.race)
    _table(pen, progress, sources, names, order)
    pen.sprite().stamp(Canvas(canvas.image), 0, 0)
    told = [tr("A chart of the race, and each player’s points by source.")]
    for seat in order:
        counted = progress.sources[seat]
        parts = ", ".join(f"{_look(one)[0]} {counted[one]}" for one in sources if counted[one])
        told.append(f"{names[seat]} {counted.total()}" + (f": {parts}." if parts else "."))
    return fine(canvas, " ".join(told))


def _look(source: Source) -> tuple[str, Colour]:
    if isinstance(source, Kind):
        return source.label, KIND_COLOURS[source]
    label, colour = _OTHERS[source]
    return tr(label), colour


def _title(pen: Pen, y: float, text: str) -> None:
    pen.label((_WIDTH / 2, y), text, 66, lighter(GOLD, 0.25), "serif-bold", fit=_WIDTH - 80)


def _chart(pen: Pen, race: Sequence[tuple[int, ...]]) -> None:
    turns, last = max(len(race) - 1, 1), race[-1]
    furthest = max(FINISH, *last)

    def at(turn: float, space: float) -> tuple[float, float]:
        across, up = (_RIGHT - _LEFT) * turn / turns, (_BOTTOM - _TOP) * space / furthest
        return _LEFT + across, _BOTTOM - up

    _title(pen, 66, tr("The race, turn by turn"))
    for space in range(0, FINISH + 1, 20):
        finish = space == FINISH
        pen.line([at(0, space), at(turns, space)], GOLD if finish else SLATE, 3)
        pen.label((_LEFT - 22, at(0, space)[1]), str(space), 42, MIST, align="r")
    step = 10 * (1 + turns // 100)
    for turn in range(step, turns + 1, step):
        pen.line([at(turn, 0), at(turn, FINISH)], SLATE, 2)
        pen.label((at(turn, 0)[0], _BOTTOM + 42), str(turn), 42, MIST)
    # The emblems are moved apart where the finish was close.
    y: float = 0
    for behind, seat in reversed(list(enumerate(sorted(range(len(last)), key=last.__getitem__)))):
        line = [at(turn, gondolas[seat]) for turn, gondolas in enumerate(race)]
        y = min(max(line[-1][1], y + _EMBLEM_GAP), _BOTTOM - behind * _EMBLEM_GAP)
        pen.line(line, NIGHT, 13)
        pen.line(line, SEAT_COLOURS[seat], 8)
        pen.line([line[-1], (_RIGHT + 70, y)], SEAT_COLOURS[seat], 2)
        tokens.emblem(pen.at(_RIGHT + 80, y, 0.8), seat)


def _table(
    pen: Pen, progress: Progress, sources: list[Source], names: Sequence[str], order: Sequence[int]
) -> None:
    _title(pen, _HEADS - 85, tr("Where the points came from"))
    span = (_WIDTH - _MARGIN - _LABELS) / len(order)
    most = max((counted[one] for counted in progress.sources for one in sources), default=1)
    total = _FIRST_ROW + len(sources) * _ROW + 10
    for row, source in enumerate(sources):
        y, (label, colour) = _FIRST_ROW + row * _ROW, _look(source)
        pen.box((_MARGIN, y - 16, _MARGIN + 32, y + 16), colour, radius=6)
        pen.label((_MARGIN + 50, y), label, 46, PARCHMENT, align="l", fit=_LABELS - 95)
    pen.label((_MARGIN + 50, total), tr("Total"), 46, GOLD, align="l", fit=_LABELS - 95)
    for column, seat in enumerate(order):
        left, counted = _LABELS + column * span + 5, progress.sources[seat]
        width = span - 10
        middle = left + width / 2
        tokens.emblem(pen.at(middle, _HEADS, 0.85), seat)
        pen.label((middle, _HEADS + 62), names[seat], 42, PARCHMENT, fit=width)
        for row, source in enumerate(sources):
            y, count = _FIRST_ROW + row * _ROW, counted[source]
            pen.box((left, y - 29, left + width, y + 29), mix(NIGHT, SLATE, 0.7), radius=8)
            if count:
                reach, colour = max(16, width * count / most), mix(SLATE, _look(source)[1], 0.42)
                pen.box((left, y - 29, left + reach, y + 29), colour, radius=8)
                pen.label((middle, y), str(count), 48, PARCHMENT)
        pen.label((middle, total), str(counted.total()), 56, GOLD)
