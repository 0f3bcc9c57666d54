"""The first step of every screen that shows cards."""

from discord import ButtonStyle

from bot.games.sanmarco import access
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.ui.click import Click
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button
from engine.language import tr


async def table_to_read(click: Click, *, as_text: bool = False) -> SanMarcoTable | None:
    """The click's table. While its clock waits, show a notice instead and return None."""
    table = await click.load(SanMarcoTable)
    await access.require_cards(click.services, table, click.user)
    if not access.cards_face_down(table, as_text=as_text):
        return table
    if table.briefing:
        closed = Screen("📜 " + tr("The cards are turned when the clock starts."))
    else:
        closed = Screen("⏸️ " + tr("The cards lie face down while the clock is paused."))
    status = button(tr("Status"), custom_id(ids.STATUS, table.id), ButtonStyle.primary)
    await click.show(
        closed.buttons(status, button(tr("Look again"), custom_id(ids.CARDS, table.id)))
    )
    return None
