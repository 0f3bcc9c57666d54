"""What a lobby says when it does not start at its start time."""

from bot.tables.channel_state import LOBBY
from bot.tables.planned import Planned
from bot.tables.table import Table
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, drawn, show
from bot.ui.presenter import Presenter
from bot.ui.screen import Screen
from engine.language import tr


async def announce(
    channel: TableChannel[Table], presenter: Presenter[Table], table: Planned
) -> None:
    """Those who joined are pinged. So is the organiser, if that ends a series."""
    assert table.called_off
    why = {
        "too few": tr("Too few had joined."),
        "missed": tr("I was offline when it should have begun."),
        "unavailable": tr("Its case has been removed, or an event has reserved it."),
        "skipped": tr("An organiser has skipped it."),
    }[table.called_off]
    off = tr("**{table}** is off.", table=presenter.heading(table))
    ends = presenter.after_calling_off(table)
    draw = drawn(Screen(f"-# {off} {why} {ends}".rstrip()))
    told = table.members if ends else table.players
    # Translators: each is a ping. It follows the table's name and a colon.
    text = tr("it is off, and no longer repeats") if ends else tr("it is off")
    if told:
        message = Message(LOBBY, draw, "off", news="off", calls=[(told, text)])
    else:
        message = Message(LOBBY, draw, "off", edit_only=True)
    await show(channel, message)
