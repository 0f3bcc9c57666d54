"""Pinning a note to a puzzle, and saying "I am on this"."""

from discord import TextStyle, ui

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.games.sanmarco.ui.cards import browser
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.games.sanmarco.ui.solving.puzzle_choice import table_in_play
from bot.games.sanmarco.ui.tools import panel
from bot.ui.click import Click
from bot.ui.routes import route
from engine.language import tr, tr_as

_FIELD = "note"


@route(ids.NOTE)
async def ask(click: Click, puzzle: int, from_tools: bool = False) -> None:
    table = await table_in_play(click)
    old = pinboard.note_by(table, table.seat_of(click.user), puzzle)
    box = ui.TextInput[ui.Modal](
        custom_id=_FIELD,
        default=old.text if old else None,
        style=TextStyle.paragraph,
        required=False,
        max_length=pinboard.LONGEST_NOTE,
    )
    hint = tr("It is shown on the status, and is never an answer. Empty takes it down.")
    form = ui.Modal(title=tr("Pin a note"), custom_id=pin(table.id, puzzle, 0, from_tools))
    await click.ask(
        form.add_item(ui.Label(text=tr_as("field", "Note"), description=hint, component=box))
    )


@route("pin")
async def pin(click: Click, puzzle: int, _unused: int, from_tools: bool = False) -> None:
    typed = click.field(_FIELD)
    await click.change(
        SanMarcoTable, lambda table, now: pinboard.pin(table, click.user, puzzle, typed, now)
    )
    await (panel.open_tools.handler if from_tools else _back_to)(click, puzzle)


@route(ids.WORK_ON)
async def work_on(click: Click, puzzle: int, on: bool) -> None:
    await click.change(
        SanMarcoTable, lambda table, now: pinboard.work_on(table, click.user, puzzle, on, now)
    )
    await _back_to(click, puzzle)


async def _back_to(click: Click, puzzle: int) -> None:
    if table := await table_to_read(click):
        await browser.show_puzzle(click, table, puzzle)
