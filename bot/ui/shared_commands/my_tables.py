"""/games: my tables in this server, and the lobbies that I may join."""

from functools import partial

from discord import ButtonStyle, Member, app_commands

from bot.tables import lobby
from bot.tables.channel_state import ChannelState
from bot.tables.table import Refusal, Table
from bot.ui import lobby_message, permissions
from bot.ui.click import Click
from bot.ui.confirming import my_tables
from bot.ui.dispatch import served
from bot.ui.game import games_of, presenter_of
from bot.ui.lobby import thread_obstacle
from bot.ui.pager import Pager
from bot.ui.posting import place_question
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.shared_commands import wish_list
from bot.ui.text import when
from engine.language import listed, mark, tr, tr_n

PAGE = 8


@app_commands.command(
    description=mark("Your tables in this server, and the games that you can join")
)
@served
async def games(click: Click) -> None:
    await page.handler(click, 0)


@route("games")
async def page(click: Click, first: int) -> None:
    found = await click.services.directory.tables_of(click.guild, click.user, Table, offers=True)
    mine = [table for table in found if click.user in (*table.members, *table.invitees)]
    # An offer comes first, as nothing else reminds of it.
    mine.sort(key=lambda table: click.user not in table.invitees)
    own = {table.id for table in mine}
    others = [table for table in reversed(found) if table.id not in own and _may_join(click, table)]
    pager = Pager([*mine, *others], first, partial(page, ""), per_page=PAGE)
    screen, heading = Screen(), ""
    if not mine:
        commands = listed([game.help.command for game in games_of(click.client)], "or")
        screen.text(tr("You have no open table here. Open one with {commands}.", commands=commands))
    states = await ChannelState.of_each(click.services.tables, pager.items)
    for table, state in zip(pager.items, states, strict=True):
        above, heading = heading, tr("Your tables") if table.id in own else tr("Open to join")
        if heading != above:
            screen.text(f"### {heading}")
        if click.user in table.invitees:
            offer = "🪑 " + tr("A seat here is on offer to you.")
            screen.text(f"{summary(click, table, state)}\n{offer}")
            screen.buttons(*presenter_of(click.client, table).offer_buttons(table))
        elif table.id in own:
            action = tr("Move here") if state.trouble else tr("Post again")
            screen.text_beside(summary(click, table, state), button(action, repost(table.id)))
        else:
            enter = button(tr("Join"), join(table.id), ButtonStyle.primary)
            screen.text_beside(_invitation(click, table, state), enter)
    await click.show(screen.buttons(*pager.buttons(), wish_list.open_button(click)))


@route("games join")
async def join(click: Click) -> None:
    table = await click.change(Table, lambda t, now: lobby.join(t, click.caller.person, now))
    state = await ChannelState.of(click.services.tables, table)
    joined = Screen("✅ " + tr("You have joined.")).text(_invitation(click, table, state))
    await click.show(joined.buttons(my_tables()))


def _may_join(click: Click, table: Table) -> bool:
    try:
        lobby.require_room(table, click.caller.person)
    except Refusal:
        return False
    member = click.interaction.user
    is_here = table.channel == click.interaction.channel_id
    return is_here or (isinstance(member, Member) and wish_list.can_see(member, table.channel))


def _invitation(click: Click, table: Table, state: ChannelState) -> str:
    presenter = presenter_of(click.client, table)
    facts = [
        tr_n("{count} has joined", "{count} have joined", len(table.players)),
        presenter.subject(table),
        tr("starts {time}", time=when(table.starts_at)) if table.starts_at else "",
    ]
    about = " · ".join(filter(None, facts))
    return f"{presenter.emoji} **{presenter.heading(table)}**\n{about}\n{_where(table, state)}"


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
    if table.started:
        last_move = tr("last move {time}", time=when(table.waiting_since))
        waiting = f"{presenter.waiting_for(table)} · {last_move}"
    elif table.starts_at:
        waiting = f"{lobby_message.start_line(table.starts_at)}\n{presenter.who_starts(table)}"
    else:
        waiting = presenter.who_starts(table)
    return f"{presenter.emoji} **{presenter.heading(table)}**\n{waiting}\n{_where(table, state)}"


def _where(table: Table, state: ChannelState) -> str:
    if state.trouble:
        return "⚠️ " + tr("I cannot show it. {problem}", problem=permissions.explain(state.trouble))
    if state.latest:
        label = tr("Go to the table")
        return f"[{label}]({state.latest.link(table.guild)})"
    return f"<#{table.channel}>"
