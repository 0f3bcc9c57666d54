"""Next game: from one table's panel to the table that has waited longest for the player."""

from discord import ButtonStyle

from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import ids
from bot.ui.click import Click
from bot.ui.routes import custom_id
from bot.ui.screen import Button, button
from engine.language import tr


async def waiting(click: Click) -> list[VenedigTable]:
    """The tables in this server that wait for the caller, longest wait first."""
    mine = await click.services.directory.tables_of(click.guild, click.user, VenedigTable)
    return [table for table in mine if table.awaited_user == click.user]


async def offer(click: Click, played: VenedigTable) -> Button | None:
    """The button, if another table waits for the caller."""
    if all(table.id == played.id for table in await waiting(click)):
        return None
    return button(tr("Next game"), custom_id(ids.NEXT_GAME, played.id), ButtonStyle.primary)
