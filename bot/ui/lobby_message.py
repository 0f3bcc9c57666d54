"""The lobby as the channel sees it."""

from discord import ButtonStyle

from bot.store import Store
from bot.tables.channel_state import Post
from bot.tables.competitions.competition import Competition
from bot.tables.lobby import anyone_may_start_at
from bot.tables.table import Level, Seat, Table
from bot.ui.competitions import signup_message
from bot.ui.people import name_of
from bot.ui.posting.channel import NoPrivateThread, TableChannel
from bot.ui.posting.pings import Ping
from bot.ui.presenter import Presenter
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button, danger
from bot.ui.text import mention, name, when
from engine.language import mark, tr, tr_n

JOIN, LEAVE, START, OPTIONS, REMATCH = "join", "leave", "start", "options", "rematch"

_COMPUTERS: dict[Level | None, str] = {
    "random": mark("random computer"),
    "easy": mark("easy computer"),
    "normal": mark("normal computer"),
    "hard": mark("hard computer"),
}


async def screen(
    store: Store, table: Table, presenter: Presenter[Table], *, gathering: bool = False
) -> Screen:
    if table.closed:
        return Screen(f"-# {_why_closed(table, presenter.heading(table))}")
    seats = [_seat(table, seat, gathering) for seat in table.seats]
    occupancy = tr_n(
        "**{table} table** · {taken} of {count} seat",
        "**{table} table** · {taken} of {count} seats",
        table.capacity,
        table=table.name,
        taken=len(seats),
    )
    waiting = tr(
        "Waiting for {host} to press Start. From {time}, any player may.",
        host=name_of(table, table.host),
        time=when(anyone_may_start_at(table), "t"),
    )
    roster = [occupancy, *seats]
    place = place_line(table, presenter) if table.wants_thread or presenter.private_thread else ""
    if isinstance(table, Competition):
        place = ""
        roster, waiting = signup_message.roster(table), signup_message.waiting(table)
    top = Screen(colour=presenter.colour).text(
        "### ⏰ " + tr("It is time to begin!") if gathering else "",
        f"## {presenter.emoji} " + tr(presenter.title),
        presenter.invitation(table),
        place,
        _start_time(table.starts_at) if table.starts_at else "",
    )
    remark = await presenter.remark(store, table)
    if remark and remark.button:
        top.text_beside(remark.text, remark.button)
    elif remark:
        top.text(remark.text)
    return (
        top.rule()
        .text(*roster)
        .buttons(
            button(tr("Join"), custom_id(JOIN, table.id), ButtonStyle.primary),
            danger(tr("Leave"), custom_id(LEAVE, table.id)),
            *presenter.lobby_buttons(table),
        )
        .buttons(
            button(tr("Start"), custom_id(START, table.id), ButtonStyle.success),
            button(tr("Options"), custom_id(OPTIONS, table.id)),
        )
        .text(f"-# {waiting}")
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


async def announce(channel: TableChannel[Table]) -> float | None:
    """Show the lobby as it stands, and ping its players at its start time."""
    table, state, store = channel.table, channel.state, channel.tables.store
    times = table.gathering_times if table.is_open else ()
    if state.gathered in times:
        times = times[times.index(state.gathered) + 1 :]
    now = channel.tables.now()
    gather_at = next((at for at in times if at > now), None)
    if due := [at for at in times if at <= now]:
        shown = await screen(store, table, channel.presenter, gathering=due[-1] == table.starts_at)
        post = await channel.send(shown, f"gather {due[-1]}", _gathering(channel, due[-1]))
        await record_post(channel, post, gathered=due[-1])
        return gather_at
    if state.lobby_revision != table.revision:
        current = state.lobby if state.lobby_reposts == table.reposts else None
        shown = await screen(store, table, channel.presenter)
        ping = _gathering(channel, state.gathered)
        if current and await channel.edit(current, ping.added_to(shown), ping.users):
            await record_post(channel, current)
        elif table.is_open:
            shown = await screen(store, table, channel.presenter)
            await record_post(channel, await channel.send(shown, f"lobby {table.revision}"))
    return gather_at


def _gathering(channel: TableChannel[Table], at: float | None) -> Ping:
    """The ping for this one of the lobby's gathering times. For any other, it calls nobody."""
    table = channel.table
    if not (table.is_open and at in table.gathering_times):
        return channel.ping()
    # Translators: a ping. It follows the table's name and a colon.
    wanted = tr("it is time to begin") if at == table.starts_at else tr("it begins within the hour")
    return channel.ping((table.members, wanted))


async def record_post(channel: TableChannel[Table], post: Post, **changes: object) -> None:
    """Record that this message shows the lobby now, and delete the one that did before."""
    table, old = channel.table, channel.state.lobby
    await channel.remember(
        lobby=post,
        latest=post,
        lobby_revision=table.revision,
        lobby_reposts=table.reposts,
        **changes,
    )
    if old and old != post:
        await channel.retire(old)


async def announce_start(channel: TableChannel[Table]) -> None:
    """Move a started table into its thread, and shrink its lobby to a line."""
    table = channel.table
    presenter = channel.presenter
    if isinstance(table, Competition):  # its standings take the place of its sign-up
        await channel.remember(under_way=True, lobby=None)
        return
    if table.wants_thread and channel.state.thread is None:
        await channel.open_thread(presenter.heading(table), private=presenter.private_thread)
    if channel.private and channel.state.thread is None:
        raise NoPrivateThread("Its private thread cannot be opened.")
    if channel.private:
        await channel.admit(table.players)
    if table.competition:  # it had no lobby, and the standings lead to its thread
        await channel.remember(under_way=True)
        await channel.client.services.sync.run(table.id)
        return
    line = Screen().text(f"{presenter.emoji} {_has_begun(channel)}", presenter.subject(table))
    line.buttons(*presenter.latecomer_buttons(table))
    lobby = channel.state.lobby
    if lobby is None or not await channel.edit(lobby, line):
        if lobby:
            await channel.retire(lobby)
        # Without this line, nobody outside a private thread could find the way in.
        lobby = (
            await channel.send(line, "under way", outside=True) if channel.state.thread else None
        )
    await channel.remember(under_way=True, lobby=lobby)


async def announce_end(channel: TableChannel[Table]) -> None:
    """Make the lobby's line say that the game is over, and bring a thread's result out to it."""
    state, presenter = channel.state, channel.presenter
    if state.lobby is None or state.concluded:
        return
    heading = presenter.heading(channel.table)
    if state.thread:
        link = f"<#{state.thread}>"
        line = tr("**{table}** is over. It was played in {thread}.", table=heading, thread=link)
    else:
        line = tr("**{table}** is over.", table=heading)
    await channel.edit(state.lobby, Screen(f"{presenter.emoji} {line}"))
    table = channel.table
    if (state.thread or channel.private) and table.finished:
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
        await channel.send(summary, "summary", outside=True)
    await channel.remember(concluded=True)


def _why_closed(table: Table, heading: str) -> str:
    if table.closed == "expired":
        return tr("The lobby for {table} expired before anyone started it.", table=heading)
    return tr("The lobby for {table} was cancelled.", table=heading)


def _start_time(at: float) -> str:
    # Translators: Discord fills these in, as in "Starts 3 January 20:00, in 2 hours."
    return "⏰ " + tr("Starts {date}, {from_now}.", date=when(at, "f"), from_now=when(at))


def _has_begun(channel: TableChannel[Table]) -> str:
    heading, thread = channel.presenter.heading(channel.table), channel.state.thread
    if thread:
        link = f"<#{thread}>"
        return tr("**{table}** has begun in {thread}.", table=heading, thread=link)
    if channel.table.wants_thread and not channel.table.thread_denied:
        return tr("**{table}** has begun here, as I could not open a thread.", table=heading)
    return tr("**{table}** has begun.", table=heading)


def _seat(table: Table, seat: Seat, as_mention: bool) -> str:
    if seat.person is None:
        return f"🤖 {seat.name} · " + tr(_COMPUTERS[seat.level])
    who = mention(seat.person.id) if as_mention else name(seat.name)
    return (
        "👑 " + tr("{player} · host", player=who) if seat.person.id == table.host else f"👤 {who}"
    )
