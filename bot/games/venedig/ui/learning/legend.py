"""The legend of the board, one tap from wherever the board is shown."""

from bot.games.venedig.ui import help_page, ids
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Screen
from engine.language import tr
from render.venedig.legend import legend


@route(ids.LEGEND)
async def show_legend(click: Click) -> None:
    """A message of its own, so that an open panel stays as it is."""
    click.promise_answer()
    screen = Screen("### " + tr("Reading the board")).picture(await render_thread.draw(legend))
    band = tr("The band under the map counts the pieces and treasures that are left.")
    await click.tell(screen.text(*help_page.buildings(), f"-# {band}"))
