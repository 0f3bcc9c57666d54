"""An imported case has the same answers at every table, so an event reserves it until its podium.

No other night of it starts or resumes, and the cards of those that are over stay shut. A night that
is under way is paused, which stops all the rest.
"""

from bot.games.sanmarco import cases, team
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.imported_cases import key_of
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.table import Refusal, Table
from bot.ui.click import Click
from engine.language import tr


async def reserved_keys(click: Click, *, besides: str | None = None) -> set[str]:
    """The keys of the cases of this server's open events. Only an imported case is reserved."""
    services = click.services
    events = await services.tables.read_many(await services.directory.open_in(click.guild), Event)
    return {key_of(event.case) for event in events if event.is_open and event.id != besides}


async def require_free(click: Click, case: str, *, besides: str | None = None) -> None:
    """Refuse if an event has reserved the case, unless `besides` is that event's id."""
    imported = await cases.is_imported(click.services.store, click.guild, case)
    if imported and key_of(case) in await reserved_keys(click, besides=besides):
        raise Refusal(
            tr("An event has reserved this case. It opens to other tables when that event is over.")
        )


async def require_playable(click: Click) -> None:
    """Like `require_free`, for the click's night. An event's own rooms play."""
    table = await click.load(SanMarcoTable)
    await require_free(click, table.case, besides=table.competition)


async def clear_the_way(click: Click) -> None:
    """If the click's table is an event, pause the other nights of its imported case."""
    event, services = await click.load(Table), click.services
    if not isinstance(event, Event):
        return
    if not await cases.is_imported(services.store, click.guild, event.case):
        return
    for night in await services.directory.all_open(click.guild, SanMarcoTable):
        if key_of(night.case) == key_of(event.case) and not night.shared_clock:
            await services.tables.change(night.id, SanMarcoTable, click.key, team.wait_for_event)
            click.changed.add(night.id)
