"""What answering and asking for a clue have in common: getting to one open puzzle."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.choices import Choice, offer
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.screen import Screen
from engine.language import tr
from engine.sanmarco.view import PuzzleView


async def table_in_play(click: Click) -> SanMarcoTable:
    """The click's table, if the caller is on its team and its clock runs."""
    table = await click.load(SanMarcoTable)
    team.require_in_play(table, click.user)
    return table


def none_open() -> str:
    return tr("No puzzle is open now. Try any card with buttons, or wait for the story to go on.")


async def table_with_puzzles(click: Click) -> SanMarcoTable:
    table = await table_in_play(click)
    if not table.view.open_puzzles:
        raise Refusal(none_open())
    return table


def open_puzzle(table: SanMarcoTable, puzzle: int) -> PuzzleView:
    table.position.unsolved(puzzle)  # raises if the puzzle is solved or not on the table
    return table.view.puzzles[puzzle]


async def ask_which(click: Click, text: str, route: str, puzzles: Sequence[PuzzleView]) -> None:
    choices = [Choice(puzzle.id, puzzle.name, style=ButtonStyle.primary) for puzzle in puzzles]
    screen = Screen(text, colour=words.COLOUR)
    await click.show(offer(screen, route, click.table_id, tr("Puzzles"), choices))
