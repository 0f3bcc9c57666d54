"""Asking a team where to play, when its table can have no private thread."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot.tables.channel_state import Trouble
from bot.tables.table import Table
from bot.ui import lobby_message
from bot.ui.posting.channel import NoPrivateThread, TableChannel
from bot.ui.routes import custom_id
from bot.ui.screen import Screen, button
from engine.language import tr

PLAY_OPENLY, REPOST = "play openly", "repost"


def before_start(table: Table, problem: str) -> Screen:
    """For whoever pressed Start."""
    return (
        Screen("🧵 " + tr("I cannot open a private thread here. {problem}", problem=problem))
        .text(_what_open_play_means())
        .buttons(
            button(_openly(), custom_id(PLAY_OPENLY, table.id), ButtonStyle.primary),
            button(tr("Never mind"), custom_id("never mind", table.id)),
        )
    )


@asynccontextmanager
async def asked_if_needed(channel: TableChannel[Table]) -> AsyncIterator[None]:
    """Surrounds an announcement. A lost thread is replaced unasked, unless that fails too."""
    had_thread = channel.state.thread is not None
    try:
        yield
    except NoPrivateThread:
        if not channel.table.is_open:
            await _withdraw(channel)
            await lobby_message.announce_end(channel)
        elif not (had_thread or channel.table.competition):
            await _ask(channel)
        raise
    await _withdraw(channel)


async def _ask(channel: TableChannel[Table]) -> None:
    table, presenter = channel.table, channel.presenter
    if channel.state.place_question is None:
        screen = Screen(colour=presenter.colour).text(
            f"### {presenter.emoji} {presenter.heading(table)}",
            tr(
                "Discord gives me no private thread just now. **The clock stands still**, and I "
                "keep trying. To try another channel, use `/games` there."
            ),
            _what_open_play_means(),
        )
        screen.buttons(
            button(tr("Try again"), custom_id(REPOST, table.id), ButtonStyle.primary),
            button(_openly(), custom_id(PLAY_OPENLY, table.id)),
        )
        # Translators: a ping. It follows the table's name and a colon.
        ping = channel.ping((table.players, tr("where shall we play?")))
        post = await channel.send(screen, f"place {table.revision}", ping, outside=True)
        await channel.remember(place_question=post)
    await channel.remember(trouble=Trouble(cause="no thread"))


async def _withdraw(channel: TableChannel[Table]) -> None:
    if question := channel.state.place_question:
        await channel.retire(question)
        await channel.remember(place_question=None)


def _openly() -> str:
    return tr("Play here, in the open")


def _what_open_play_means() -> str:
    return tr("In the open, everyone in this channel sees the cards, clues and answers.")
