"""Asking a team where to play, when its table can have no private thread."""

from discord import ButtonStyle

from bot.tables.channel_state import PLACE, Trouble
from bot.tables.table import Table
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, drawn, show
from bot.ui.presenter import Presenter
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


async def ask(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    table = channel.table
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
    call = (table.players, tr("where shall we play?"))
    await show(channel, Message(PLACE, drawn(screen), version="", calls=[call], outside=True))
    await channel.remember(trouble=Trouble(cause="no thread"))


def _openly() -> str:
    return tr("Play here, in the open")


def _what_open_play_means() -> str:
    return tr("In the open, everyone in this channel sees the cards, clues and answers.")
