"""An event's result: the podium, and every team's night on one axis. It shows no answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from engine.language import tr, tr_n
from engine.sanmarco.clock import MINUTE
from engine.sanmarco.view import Moment
from render.picture import Picture
from render.sanmarco import timeline
from render.sanmarco.colours import GOLD, INK, PAPER, SILVER
from render.sanmarco.parchment import WIDTH, compact, lay, page, rule
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.theme import Theme
from render.sanmarco.themes import theme_named
from render.sanmarco.typesetting import typeset_within
from render.shapes import ORIGIN, star

_HEAD, _PODIUM, _LANE = 200, 470, 124
_STEP = 270
_BRONZE = (196, 134, 84)
# By place, the height and the colour of its step.
_STEPS = {1: (270, GOLD), 2: (205, SILVER), 3: (150, _BRONZE)}


@dataclass(frozen=True)
class TeamResult:
    # None if it solved nothing.
    place: int | None
    name: str
    # None if it did not escape.
    total: int | None
    solved: int
    played: float
    timeline: Sequence[Moment]
    hints: int

    @property
    def score(self) -> str:
        if self.total is None:
            return tr_n("{count} solved", "{count} solved", self.solved)
        return tr("{minutes} min", minutes=self.total)


def draw_podium(title: str, theme_name: str, teams: Sequence[TeamResult]) -> Picture:
    """The teams come best first."""
    standing = [(team.place, team) for team in teams[: len(_STEPS)] if team.place]
    theme, lanes = theme_named(theme_name), _HEAD + (_PODIUM if standing else 0)
    binding, foot = theme.binding("story"), lanes + _LANE * len(teams)
    sheet = page(foot + timeline.AXIS + 60, binding, theme)
    typeset_within(title, "serif-bold", 64, 820, 84).write(
        sheet, WIDTH / 2, 70, binding, centred=True
    )
    lay(sheet, (theme.rule or rule)(binding), 156)
    if standing:
        lay(sheet, _podium(standing, theme), _HEAD)
    ticks = timeline.ticks(max(team.played for team in teams))
    for index, team in enumerate(teams):
        lay(sheet, _lane(team, ticks[-1] * MINUTE, theme), lanes + _LANE * index)
    lay(sheet, timeline.axis(ticks, timeline.AXIS, theme).finish(), foot)
    shows = tr("The podium, and each team’s timeline.") if standing else tr("Each team’s timeline.")
    return compact(sheet, " ".join([shows, *map(_in_words, teams)]))


def _in_words(team: TeamResult) -> str:
    if team.place is None:
        return tr("{team} solved nothing.", team=team.name)
    return tr("Place {place}: {team}, {score}.", place=team.place, team=team.name, score=team.score)


def _podium(teams: Sequence[tuple[int, TeamResult]], theme: Theme) -> Image.Image:
    pen, floor = new_pen(_PODIUM), _PODIUM - 40
    # The winner stands in the middle, or on the left if there are only two.
    order = [1, 0, 2] if len(teams) == len(_STEPS) else range(len(teams))
    for column, (place, team) in enumerate(teams[index] for index in order):
        x = FIGURE_WIDTH / 2 + (column - (len(teams) - 1) / 2) * _STEP
        height, colour = _STEPS[place]
        top, half = floor - height, _STEP / 2
        pen.box((x - half + 8, top, x + half - 8, floor), colour, INK)
        pen.box((x - half, top - 14, x + half, top + 6), PAPER, INK, radius=6)
        pen.text((x, top + 52), str(place), 76, INK, "serif-bold")
        pen.text((x, floor - 36), team.score, 44, INK, fit=_STEP - 40)
        pen.text((x, top - 50), team.name, 52, theme.ink, "serif-bold", fit=_STEP - 20)
        if place == 1:
            for offset, size in ((-62, 22), (0, 34), (62, 22)):
                pen.polygon(star((x + offset, top - 120), size, size * 0.45, 5), GOLD, INK, 2.5)
    pen.line([(10, floor), (FIGURE_WIDTH - 10, floor)], theme.ink, 6)
    return pen.finish()


def _lane(team: TeamResult, span: float, theme: Theme) -> Image.Image:
    pen, left, right, track = new_pen(_LANE), timeline.x_at(0), timeline.x_at(1), 84
    colour = _STEPS[team.place][1] if team.place in _STEPS else PAPER
    if team.place:
        pen.circle((50, 60), 38, colour, INK)
        pen.letter((50, 60), str(team.place), 46)
    pen.text((left - 8, 30), team.name, 44, theme.ink, "serif-bold", "lm", fit=220)
    hints = tr_n("{count} free hint", "{count} free hints", team.hints)
    score = f"{hints} · {team.score}" if team.hints else team.score
    pen.text((right, 30), score, 42, theme.ink, anchor="rm", fit=460)
    pen.line([(left, track), (right, track)], theme.faded, 2)
    pen.line([(left, track), (timeline.x_at(team.played / span), track)], theme.track, 14)
    # A whole night shares one lane, so its symbols are small, and the solves lie on top.
    for moment in sorted(team.timeline, key=lambda moment: moment.kind == "solve"):
        small = pen.at(timeline.x_at(moment.played / span), track, size=0.65)
        timeline.symbol(small, ORIGIN, moment.kind)
    return pen.finish()
