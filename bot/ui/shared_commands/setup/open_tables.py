"""The list of a server's open tables, with a way to end each."""

from functools import partial

from discord import ButtonStyle

from bot.store import DamagedRecord
from bot.tables.channel_state import ChannelState
from bot.tables.table import Table
from bot.tables.tables import Gone
from bot.ui.click import Click
from bot.ui.confirming import confirmed
from bot.ui.game import presenter_of
from bot.ui.pager import Pager
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button, danger
from bot.ui.shared_commands import my_tables
from bot.ui.shared_commands.setup.managers import HOME, require_manager
from engine.language import tr, tr_n

PAGE = 8


@route("setup tables")
async def page(click: Click, first: int) -> None:
    require_manager(click)
    await _show(click, first)


@route("setup end")
async def end(click: Click, first: int) -> None:
    require_manager(click)
    table = await click.load(Table)
    table.require_open()
    presenter = presenter_of(click.client, table)
    if not await confirmed(click, presenter.end_question(table), tr("End it")):
        return

    def ended(table: Table, now: float) -> Table:
        table.require_open()
        if not table.started:
            return table.but(closed="cancelled")
        return click.services.tables.logic_of(table).end(table, now)

    await click.change(Table, ended)
    await click.services.directory.file(table.id)  # so that the list below is without it
    await _show(click, first, tr("**{table}** has ended.", table=presenter.heading(table)))


async def _show(click: Click, position: int, news: str = "") -> None:
    tables = click.services.tables
    ids = await click.services.directory.open_in(click.guild)
    pager = Pager(ids, position, partial(page, ""), per_page=PAGE)
    heading = tr_n("{count} open table", "{count} open tables", len(ids))
    screen = Screen().text(f"### {heading}", news)
    for table_id in pager.items:
        try:
            table = await tables.load(table_id, Table)
            summary = my_tables.summary(click, table, await ChannelState.of(tables, table))
        except (Gone, DamagedRecord):
            screen.text("⚠️ " + tr("I cannot read one table’s record. Please tell the bot’s host."))
        else:
            screen.text_beside(summary, danger(tr("End"), end(table.id, position)))
    back = button(tr("Setup"), custom_id(HOME), ButtonStyle.primary)
    await click.show(screen.buttons(*pager.buttons(), back))
