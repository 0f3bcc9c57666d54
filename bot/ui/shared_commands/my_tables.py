"""/games: my tables in this server."""

from functools import partial

from discord import app_commands

from bot.tables.channel_state import ChannelState
from bot.tables.table import Refusal, Table
from bot.ui import permissions
from bot.ui.click import Click
from bot.ui.dispatch import served
from bot.ui.game import games_of, presenter_of
from bot.ui.lobby import thread_obstacle
from bot.ui.pager import Pager
from bot.ui.people import name_of
from bot.ui.posting import place_question
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.text import when
from engine.language import listed, mark, tr

PAGE = 8


@app_commands.command(description=mark("Your tables in this server, longest wait first"))
@served
async def games(click: Click) -> None:
    await page.handler(click, 0)


@route("games")
async def page(click: Click, first: int) -> None:
    tables = await click.services.directory.tables_of(click.guild, click.user, Table, offers=True)
    # An offer comes first, as nothing else reminds of it.
    tables.sort(key=lambda table: click.user not in table.invitees)
    if not tables:
        commands = listed([game.help.command for game in games_of(click.client)], "or")
        raise Refusal(
            tr("You have no open table here. Open one with {commands}.", commands=commands)
        )
    pager = Pager(tables, first, partial(page, ""), per_page=PAGE)
    screen = Screen("### " + tr("Your tables"))
    states = await ChannelState.of_each(click.services.tables, pager.items)
    for table, state in zip(pager.items, states, strict=True):
        if click.user in table.invitees:
            offer = "🪑 " + tr("A seat here is on offer to you.")
            screen.text(f"{summary(click, table, state)}\n{offer}")
            screen.buttons(*presenter_of(click.client, table).offer_buttons(table))
            continue
        action = tr("Move here") if state.trouble else tr("Post again")
        screen.text_beside(summary(click, table, state), button(action, repost(table.id)))
    await click.show(screen.buttons(*pager.buttons()))


@route(place_question.REPOST)
async def repost(click: Click) -> None:
    """Post a table again. If the bot cannot post in its channel, it moves to this one."""
    must_move = (await ChannelState.of(click.services.tables, await click.load(Table))).trouble
    if must_move:
        await permissions.require(click.interaction)

    def edit(table: Table, now: float) -> Table:
        table.require_open()
        if click.user not in table.members:
            table.require_host(click.caller)
        if must_move:
            denied = bool(thread_obstacle(click, table))
            table = table.but(channel=click.interaction.channel_id, thread_denied=denied)
        return table.but(reposts=table.reposts + 1)

    table = await click.change(Table, edit)
    await click.tell(Screen(tr("I am posting the {table} table again.", table=table.name)))


def summary(click: Click, table: Table, state: ChannelState) -> str:
    presenter = presenter_of(click.client, table)
    last_move = when(table.waiting_since)
    if table.started:
        waiting = presenter.waiting_for(table)
    else:
        waiting = tr("Waiting for {host} to start", host=name_of(table, table.host))
    waiting += " · " + tr("last move {time}", time=last_move)
    return f"{presenter.emoji} **{presenter.heading(table)}**\n{waiting}\n{_where(table, state)}"


def _where(table: Table, state: ChannelState) -> str:
    if state.trouble:
        return "⚠️ " + tr("I cannot show it. {problem}", problem=permissions.explain(state.trouble))
    if state.latest:
        label = tr("Go to the table")
        return f"[{label}]({state.latest.link(table.guild)})"
    return f"<#{table.channel}>"
