"""An event's reservation of its case, for a click. `access` has the rules."""

from bot.games.sanmarco import access, team
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.table import Table
from bot.ui.click import Click


async def reserved_keys(click: Click) -> set[str]:
    return await access.reserved_keys(click.services, click.guild)


async def require_free(click: Click, case: str, *, besides: str | None = None) -> None:
    await access.require_free(click.services, click.guild, case, besides)


async def require_playable(click: Click) -> None:
    await access.require_playable(click.services, await click.load(SanMarcoTable))


async def clear_the_way(click: Click) -> None:
    """If the click's table is an event, pause the other nights of its imported case."""
    event, services = await click.load(Table), click.services
    if isinstance(event, Event):
        for night in await access.nights_to_pause(services, event):
            await services.tables.change(night.id, SanMarcoTable, click.key, team.wait_for_event)
            click.changed.add(night.id)
