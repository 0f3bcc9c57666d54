"""The picture of the whole table."""

from bot.games.sanmarco.glance import glance_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.ui import render_thread
from engine.language import cached_by_language
from render.picture import Picture
from render.sanmarco.glance import Glance, draw_glance
from render.sanmarco.parchment import compact


async def picture(table: SanMarcoTable) -> Picture:
    return await render_thread.draw(_drawn, glance_of(table))


@cached_by_language(16)
def _drawn(glance: Glance) -> Picture:
    """Cached, as a whole team looks at the same table."""
    return draw_glance(glance, compact)
