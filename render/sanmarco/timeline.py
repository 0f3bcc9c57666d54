"""The night at a glance: one lane for each puzzle. It shows no answer and no guess."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.language import mark, tr, tr_as
from engine.sanmarco.clock import MINUTE
from engine.sanmarco.outcome import Ending, Outcome
from engine.sanmarco.view import Moment, PuzzleView, View
from render.pen import Pen
from render.picture import Picture
from render.sanmarco.colours import GOLD, INK, PAPER, PURPLE, RED
from render.sanmarco.heraldry import shield
from render.sanmarco.parchment import WIDTH, encode, lay, page, rule
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.theme import Theme
from render.sanmarco.themes import theme_named
from render.sanmarco.typesetting import printable, typeset_within
from render.shapes import Point, placed, star

_HEADLINES: dict[Ending, str] = {
    "triumph": mark("A triumph"),
    "well_done": mark("Well done"),
    "narrow": mark("By a whisker"),
    "caught": mark("Caught by the watchman"),
    "gave_up": mark("Left for another night"),
}
_HEAD, _LANE, _FOOT = 270, 112, 330
AXIS = 170
_LEFT, _RIGHT = 122, FIGURE_WIDTH - 40
_TRACK = 78
_SYMBOL_WIDTH = 34
_MOST_TICKS = 8


def draw_timeline(view: View) -> Picture:
    """The result's picture. The night must be over."""
    outcome = view.outcome
    if outcome is None:
        raise ValueError("the timeline is drawn once the night is over")
    foot = _HEAD + _LANE * len(view.puzzles)
    theme = theme_named(view.cards[0].theme)
    binding = theme.binding("story")
    sheet = page(foot + _FOOT + 60, binding, theme)
    title = typeset_within(view.title, "serif-italic", 48, 800, 62)
    title.write(sheet, WIDTH / 2, 66, theme.faded, centred=True)
    is_late = outcome.ending == "caught" and not outcome.has_watchman
    ending = tr("Out of time") if is_late else tr(_HEADLINES[outcome.ending])
    headline = typeset_within(ending, "serif-bold", 76, 820, 100)
    headline.write(sheet, WIDTH / 2, 122, binding, centred=True)
    lay(sheet, (theme.rule or rule)(binding), 218)

    marks = ticks(outcome.played)
    for puzzle in view.puzzles:
        moments = [moment for moment in view.timeline if moment.puzzle == puzzle.id]
        lane = _lane(puzzle, moments, outcome.played, marks[-1] * MINUTE, theme)
        lay(sheet, lane, _HEAD + _LANE * puzzle.id)
    lay(sheet, _foot(marks, outcome, theme), foot)

    solves = (
        tr(
            "{puzzle} solved after {minutes} min.",
            puzzle=view.puzzles[moment.puzzle].name,
            minutes=int(moment.played // MINUTE),
        )
        for moment in view.timeline
        if moment.kind == "solve"
    )
    summary = tr(
        "{ending}: {played} min played + {penalty} min in penalties = {total} min.",
        ending=ending,
        played=outcome.total - outcome.penalty,
        penalty=outcome.penalty,
        total=outcome.total,
    )
    return encode(sheet, " ".join([tr("The night’s timeline."), summary, *solves]))


def ticks(played: float) -> range:
    """Round minutes for the axis, from 0 to the end of play or just beyond it."""
    minutes = max(1, ceil(played / MINUTE))
    step = ceil(minutes / _MOST_TICKS)
    step = step if step <= 2 else 5 * ceil(step / 5)
    return range(0, minutes + step, step)


def x_at(share: float) -> float:
    return _LEFT + (_RIGHT - _LEFT) * share


def _lane(
    puzzle: PuzzleView, moments: Sequence[Moment], played: float, span: float, theme: Theme
) -> Image.Image:
    pen = new_pen(_LANE, ink=theme.ink)
    pen.paste(shield(puzzle.cards[0].shield or "", 88, theme), (50, 56))
    name = " ".join(printable(puzzle.name).split())
    pen.text((_LEFT - 8, 28), name, 42, anchor="lm", fit=_RIGHT - _LEFT)
    pen.line([(_LEFT, _TRACK), (_RIGHT, _TRACK)], theme.faded, 2)
    closed = next((moment.played for moment in moments if moment.kind == "solve"), played)
    open_for = [(x_at(puzzle.opened / span), _TRACK), (x_at(closed / span), _TRACK)]
    pen.line(open_for, theme.track, 14)
    places = spread([x_at(moment.played / span) for moment in moments])
    for moment, x in zip(moments, places, strict=True):
        symbol(pen, (x, _TRACK), moment.kind)
    return pen.finish()


def spread(places: Sequence[float]) -> list[float]:
    """The x of each symbol on a lane, in order, moved apart so that none hides another."""
    gap = min(_SYMBOL_WIDTH, (_RIGHT - _LEFT) / max(1, len(places)))
    nudged = list(places)
    for i in reversed(range(len(nudged) - 1)):
        nudged[i] = min(nudged[i], nudged[i + 1] - gap)
    return [max(x, _LEFT + i * gap) for i, x in enumerate(nudged)]


def symbol(pen: Pen, at: Point, kind: str) -> None:
    if kind == "solve":
        pen.polygon(star(at, 29, 13, 5), GOLD, INK, 2.5)
    elif kind == "clue":
        pen.circle(at, 20, PURPLE, PAPER, 2)
        pen.letter(at, "?", 38, PAPER, "sans-bold")
    else:
        for colour, width in ((PAPER, 15), (RED, 10)):
            for angle in (-45, 45):
                pen.line(placed([(-19, 0), (19, 0)], at, 1, angle), colour, width)


def axis(marks: range, height: int, theme: Theme) -> Pen:
    """The minutes and the key to the symbols, which take the first `AXIS` of the height."""
    pen = new_pen(height, ink=theme.ink)
    pen.line([(_LEFT, 16), (_RIGHT, 16)])
    pen.text((8, 56), tr_as("timeline", "min"), 40, theme.faded, "serif-italic", "lm", fit=90)
    for minute in marks:
        x = x_at(minute / marks[-1])
        pen.line([(x, 8), (x, 26)])
        pen.text((x, 56), str(minute), 40, fit=76)
    for kind, meaning, x, room in (
        ("solve", tr_as("timeline", "solved"), 120, 160),
        ("clue", tr_as("timeline", "clue"), 350, 120),
        ("wrong", tr_as("timeline", "wrong answer"), 540, 270),
    ):
        symbol(pen, (x, 126), kind)
        pen.text((x + 38, 126), meaning, 42, anchor="lm", fit=room)
    return pen


def _foot(marks: range, outcome: Outcome, theme: Theme) -> Image.Image:
    pen = axis(marks, _FOOT, theme)
    parts = tr(
        "{played} min played + {penalty} min in penalties",
        played=outcome.total - outcome.penalty,
        penalty=outcome.penalty,
    )
    if outcome.limit:
        total = tr("Total: {total} of {limit} min", total=outcome.total, limit=outcome.limit)
    else:
        total = tr("Total: {total} min", total=outcome.total)
    pen.text((pen.width / 2, 206), parts, 46, fit=800)
    pen.text((pen.width / 2, 280), total, 72, theme.binding("story"), "serif-bold", fit=800)
    return pen.finish()
