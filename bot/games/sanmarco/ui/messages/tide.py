"""The status message's picture of the rising water, in a case whose story shows the Square."""

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.ui import render_thread
from engine.language import cached_by_language
from engine.sanmarco.emblems import EMBLEMS, Emblem
from engine.sanmarco.puzzles.highwater import MARKS, WEATHERS, Square, Weather, square
from render.picture import Picture
from render.sanmarco.figures import draw_figure
from render.sanmarco.parchment import compact


async def picture(table: SanMarcoTable, now: float) -> Picture | None:
    """It changes only from mark to mark, so that the status's other edits upload nothing."""
    scene, clock = table.position.case.story.figure, table.clock
    if not (isinstance(scene, Square) and clock.limit):
        return None
    total = words.minutes(clock.played(now)) + table.position.penalty
    water = min(MARKS, MARKS * total // clock.limit)
    return await render_thread.draw(_drawn, water, scene.emblem, scene.weather)


@cached_by_language((MARKS + 1) * len(EMBLEMS) * len(WEATHERS))
def _drawn(water: int, emblem: Emblem | None, weather: Weather) -> Picture:
    face = square(water, emblem, weather)
    assert face.figure is not None
    return compact(draw_figure(face.figure).convert("RGB"), face.alt)
