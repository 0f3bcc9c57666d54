"""Who may read a night's cards, and when."""

from discord import ButtonStyle

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.games.sanmarco.ui.lobby import reserving
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button
from engine.language import tr


async def table_to_read(click: Click) -> SanMarcoTable | None:
    """The click's table. While its clock waits, show a notice instead and return None."""
    table = await click.load(SanMarcoTable)
    require_reader(click, table)
    if table.finished:
        await reserving.require_playable(click)
    if table.position.clock.paused_at is None:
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


def require_reader(click: Click, table: SanMarcoTable) -> None:
    if table.wants_thread and click.user not in table.members:
        raise Refusal(tr("This room is private, so only its team can read the cards."))
