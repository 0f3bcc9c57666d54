"""Leading a team to a case that it has not played: in the lobby, and from the result."""

from discord import ButtonStyle

from bot.games.sanmarco import cases, history
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.lobby import reserving
from bot.store import Store
from bot.tables.lobby import configure
from bot.tables.table import Table
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.people import name_of
from bot.ui.presenter import Remark
from bot.ui.routes import route
from bot.ui.screen import Button, button
from engine.language import listed, tr, tr_n

_MOST_NAMED = 6


async def remark(store: Store, table: SanMarcoTable | Event) -> Remark | None:
    """Who in the lobby has played its case, with a button for a case that is new to them all."""
    played = await history.played_by(store, table.guild, table.players)
    veterans = history.veterans(played, table.case)
    if not veterans:
        return None
    names = [name_of(table, user) for user in veterans[:_MOST_NAMED]]
    if rest := len(veterans) - len(names):
        names.append(tr_n("{count} more", "{count} more", rest))
    text = "🔁 " + tr_n(
        "{players} has played this case, so the time will not be ranked.",
        "{players} have played this case, so the time will not be ranked.",
        len(veterans),
        players=listed(names),
    )
    playable = await cases.playable(store, table.guild)
    fresh = history.freshest(playable, played, table.case)
    name = words.title(words.case_name(fresh.name))
    if cases.is_replayable(fresh.name):
        offer = tr("**{case}** is dealt afresh each night, so a replay is ranked too.", case=name)
    else:
        offer = tr("**{case}** is new to all of you.", case=name)
    text += f" {offer}"
    return Remark(text, button(tr("Switch to it"), switch(table.id, fresh.key)))


def next_button(table: SanMarcoTable) -> Button:
    return button(tr("Next case"), next_case(table.id), ButtonStyle.primary)


@route("switch case")
async def switch(click: Click, key: str) -> None:
    await click.check_organiser()
    case = await cases.find(click.services.store, click.guild, key)
    await reserving.require_free(click, case.name, besides=click.table_id)

    def edit(table: Table, _: float) -> Table:
        # A seed is chosen to race one deal, and means nothing for another case.
        unseeded = {"chosen_seed": None} if isinstance(table, SanMarcoTable) else {}
        return configure(table, click.caller, case=case.name, minutes=case.minutes, **unseeded)

    await click.change(Table, edit)
    await reserving.clear_the_way(click)


@route("next case")
async def next_case(click: Click) -> None:
    store, old = click.services.store, await click.load(SanMarcoTable)
    played = await history.played_by(store, click.guild, old.members)
    offered = await cases.playable(store, click.guild)
    reserved = await reserving.reserved_keys(click)
    free = [case for case in offered if not (case.imported and case.key in reserved)]
    case = history.freshest(free, played, old.case)
    await lobby.reopen(click, old, case=case.name, minutes=case.minutes)
