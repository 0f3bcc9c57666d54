"""Asking before something is left or ended, and saying how it ended."""

from contextlib import suppress

import discord

from bot.tables.table import Refusal, Table
from bot.ui.click import Click
from bot.ui.game import presenter_of
from bot.ui.lobby_message import OPTIONS
from bot.ui.routes import CONFIRMED, custom_id, route
from bot.ui.screen import Button, Screen, button, danger
from engine.language import tr

# The name of the route behind /games.
MY_TABLES = "games"


def is_yes(click: Click) -> bool:
    return bool(click.data["custom_id"].endswith(CONFIRMED))


async def confirmed(click: Click, question: str, yes: str, no_leads_to: str = "") -> bool:
    """Whether the caller has said yes. If not, this asks, and a yes runs the handler again."""
    if is_yes(click):
        return True
    agree = danger(yes, click.data["custom_id"] + CONFIRMED)
    back = no_leads_to or never_mind(click.table_id)
    no = button(tr("Never mind"), back, discord.ButtonStyle.primary)
    await click.show(Screen(question).buttons(agree, no))
    return False


@route("never mind")
async def never_mind(click: Click, _: str = "") -> None:
    """The argument only tells several such buttons on one message apart."""
    await conclude(click, tr("Nothing was changed."))


async def conclude(click: Click, text: str) -> None:
    """Say how something ended, with a way on: the table's own, or else the list of tables."""
    await click.show(Screen(text).buttons(*await onward(click) or [my_tables()]))


async def onward(click: Click) -> list[Button]:
    """The ways on that the click's table offers to the caller."""
    if click.table_id:
        with suppress(Refusal):  # the table may be gone
            table = await click.load(Table)
            presenter = presenter_of(click.client, table)
            if table.is_open and not (table.started or presenter.is_played):
                await click.check_organiser()
                if table.is_run_by(click.caller):
                    return [button(tr("Options"), custom_id(OPTIONS, table.id))]
            return presenter.onward_buttons(table, click.user)
    return []


def my_tables() -> Button:
    return button(tr("My tables"), custom_id(MY_TABLES, "", 0))
