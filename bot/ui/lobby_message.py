"""The lobby as the channel sees it."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.store import Store
from bot.tables.channel_state import LOBBY
from bot.tables.planned import Planned
from bot.tables.table import Table
from bot.ui.posting.channel import NoPrivateThread, TableChannel
from bot.ui.posting.messages import Message, drawn, drop, show
from bot.ui.presenter import Presenter
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button, danger
from bot.ui.text import when
from engine.language import tr

JOIN, LEAVE, START, OPTIONS, REMATCH = "join", "leave", "start", "options", "rematch"


async def screen(
    store: Store, table: Table, presenter: Presenter[Table], *, gathering: bool = False
) -> Screen:
    if table.closed:
        return Screen(f"-# {_why_closed(table, presenter)}")
    says_place = presenter.is_played and (table.wants_thread or presenter.private_thread)
    top = Screen(colour=presenter.colour).text(
        "### ⏰ " + tr("It is time to begin!") if gathering else "",
        f"## {presenter.emoji} " + tr(presenter.title),
        presenter.invitation(table),
        place_line(table, presenter) if says_place else "",
        start_line(table.starts_at) if table.starts_at else "",
    )
    remark = await presenter.remark(store, table)
    if remark and remark.button:
        top.text_beside(remark.text, remark.button)
    elif remark:
        top.text(remark.text)
    return (
        top.rule()
        .text(*presenter.roster(table, as_mentions=gathering))
        .buttons(
            button(tr("Join"), custom_id(JOIN, table.id), ButtonStyle.primary),
            danger(tr("Leave"), custom_id(LEAVE, table.id)),
            *presenter.lobby_buttons(table),
        )
        .buttons(
            button(tr("Start"), custom_id(START, table.id), ButtonStyle.success),
            button(tr("Options"), custom_id(OPTIONS, table.id)),
        )
        .text(f"-# {presenter.who_starts(table)}")
    )


def place_line(table: Table, presenter: Presenter[Table]) -> str:
    private = presenter.private_thread
    if not table.wants_thread and private:
        return "👀 " + tr("It is played in this channel, so everyone here sees the answers.")
    if not table.wants_thread:
        return "💬 " + tr("It is played in this channel.")
    if table.thread_denied and private:
        return "🧵 " + tr("I cannot open a private thread here, so **Start** asks first.")
    if table.thread_denied:
        return "🧵 " + tr(
            "I cannot open a thread for it, so it is played right here. /help says why."
        )
    if private:
        return "🧵 " + tr("It is played in a private thread.")
    return "🧵 " + tr("It is played in a thread of its own.")


def message(channel: TableChannel[Table], presenter: Presenter[Table]) -> Message:
    """The lobby as it stands, without pings."""
    table = channel.table
    draw = partial(screen, channel.tables.store, table, presenter)
    return Message(LOBBY, draw, version=table.revision, edit_only=not table.is_open)


async def announce(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    """Show the lobby, and ping its players at each of its gathering times."""
    table, gathered, now = channel.table, channel.state.gathered, channel.tables.now()
    lobby = message(channel, presenter)
    times = table.gathering_times if table.is_open else ()
    coming = times[times.index(gathered) + 1 :] if gathered in times else times
    channel.announce_again(*(at for at in coming if at > now))
    if due := [at for at in coming if at <= now]:
        gathered, starts = due[-1], due[-1] == table.starts_at
        draw = partial(screen, channel.tables.store, table, presenter, gathering=starts)
        lobby = replace(lobby, draw=draw, news=f"gather {gathered}")
    if gathered in times:
        # Translators: a ping. It follows the table's name and a colon.
        begin = tr("it is time to begin")
        # Translators: a ping. It follows the table's name and a colon.
        wanted = begin if gathered == table.starts_at else tr("it begins within the hour")
        # An organiser without a seat is needed only to press Start.
        called = table.players if isinstance(table, Planned) else table.members
        lobby = replace(lobby, calls=[(called, wanted)])
    await show(channel, lobby)
    await channel.remember(gathered=gathered)


async def announce_start(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    """Move a started table into its thread, and shrink its lobby to a line."""
    table, had_lobby = channel.table, presenter.had_lobby(channel.table)
    if table.wants_thread and channel.state.thread is None:
        heading, private = presenter.thread_name(table), presenter.private_thread
        await channel.open_thread(heading, private=private, patient=not had_lobby)
    if channel.private and channel.state.thread is None:
        raise NoPrivateThread("Its private thread cannot be opened.")
    if channel.private:
        await channel.admit(table.players + table.onlookers)
    if had_lobby and presenter.is_played:
        text = f"{presenter.emoji} {_has_begun(channel, presenter.heading(table))}"
        line = Screen().text(text, presenter.subject(table))
        line.buttons(*presenter.latecomer_buttons(table))
        draw, thread = drawn(line), channel.state.thread
        # Without this line, nobody outside a private thread could find the way in.
        begun = Message(LOBBY, draw, version=f"begun {thread}", outside=True, edit_only=not thread)
        await show(channel, begun)
    else:
        await drop(channel, LOBBY)
    await channel.remember(under_way=True)
    if not had_lobby:  # so that the standings can link to its thread
        await channel.client.services.sync.run(table.id)


async def announce_end(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    """Make the lobby's line say that the game is over, and repeat a thread's result below it."""
    table, state = channel.table, channel.state
    if LOBBY not in state.messages or state.concluded:
        return
    heading, apart = presenter.heading(table), state.thread or channel.private
    if apart and table.finished:
        summary = Screen(colour=presenter.colour)
        summary.text(
            f"### {presenter.emoji} {heading}",
            presenter.subject(table),
            presenter.result_line(table),
        )
        summary.buttons(
            button(tr("Rematch"), custom_id(REMATCH, table.id), ButtonStyle.success),
            *presenter.summary_buttons(table),
        )
        await show(channel, Message("summary", drawn(summary), outside=True))
    if state.thread:
        link = f"<#{state.thread}>"
        text = tr("**{table}** is over. It was played in {thread}.", table=heading, thread=link)
    elif not apart and (result := presenter.brief_result(table)):
        text = f"**{heading}**: {result}"
    else:
        text = tr("**{table}** is over.", table=heading)
    line = Screen(f"{presenter.emoji} {text}")
    await show(channel, Message(LOBBY, drawn(line), version="over", edit_only=True))
    await channel.remember(concluded=True)


def _why_closed(table: Table, presenter: Presenter[Table]) -> str:
    heading = presenter.heading(table)
    if not presenter.is_played and table.closed != "expired":
        return tr("The sign-up for {table} was cancelled.", table=heading)
    if table.closed == "expired":
        return tr("The lobby for {table} expired before anyone started it.", table=heading)
    return tr("The lobby for {table} was cancelled.", table=heading)


def start_line(at: float) -> str:
    # Translators: Discord fills these in, as in "Starts 3 January 20:00, in 2 hours."
    return "⏰ " + tr("Starts {date}, {from_now}.", date=when(at, "f"), from_now=when(at))


def _has_begun(channel: TableChannel[Table], heading: str) -> str:
    if thread := channel.state.thread:
        link = f"<#{thread}>"
        return tr("**{table}** has begun in {thread}.", table=heading, thread=link)
    if channel.table.wants_thread and not channel.table.thread_denied:
        return tr("**{table}** has begun here, as I could not open a thread.", table=heading)
    return tr("**{table}** has begun.", table=heading)
