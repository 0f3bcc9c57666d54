"""Answering: the form, which states the penalty, and its submission."""

from discord import ButtonStyle, ui

from bot.games.sanmarco import open_forms, team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.games.sanmarco.ui.cards import browser
from bot.games.sanmarco.ui.choices import offer
from bot.games.sanmarco.ui.solving.puzzle_choice import (
    ask_which,
    none_open,
    open_puzzle,
    table_in_play,
    table_with_puzzles,
)
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import clipped, plain
from engine.game import IllegalAction
from engine.language import tr, tr_n
from engine.sanmarco.clock import WRONG_MINUTES
from engine.sanmarco.view import PuzzleView

FIELD = "answer"
LONGEST = 100
_FORM_TITLE = 45


@route(ids.ANSWER)
async def answer(click: Click) -> None:
    table = await table_with_puzzles(click)
    puzzles = table.view.open_puzzles
    if len(puzzles) == 1:
        if status := click.interaction.message:
            await open_forms.remember(click.services.tables, table, click.user, status.id)
        await answer_for.handler(click, puzzles[0].id)
    else:
        await ask_which(click, "### " + tr("Answer which puzzle?"), ids.ANSWER_FOR, puzzles)


@route(ids.ANSWER_FOR)
async def answer_for(click: Click, puzzle_id: int) -> None:
    puzzle = open_puzzle(await table_in_play(click), puzzle_id)
    await click.ask(form(answered(click.table_id, puzzle.id), puzzle, _warning(puzzle)))


@route("answered")
async def answered(click: Click, puzzle: int) -> None:
    if not click.on_private_message:
        table = await click.load(SanMarcoTable)
        await open_forms.remember(click.services.tables, table, click.user, None)
    await submit(click, puzzle, click.field(FIELD))


async def submit(click: Click, puzzle: int, text: str) -> None:
    """Commit an answer. The announcer posts it in the channel."""
    try:
        table = await click.change(
            SanMarcoTable, lambda table, now: team.answer(table, click.user, puzzle, text, now)
        )
    except IllegalAction as slip:
        table = await click.load(SanMarcoTable)
        await click.tell(Screen(plain(str(slip))).buttons(*_after_slip(click, table, puzzle)))
        return
    if table.position.is_solved(puzzle):
        screen = Screen("✅ " + tr("That is right!"))
        if table.is_open:
            choices = browser.open_choices(table.view)
            screen.text(tr("Look at another puzzle:") if choices else none_open())
            offer(screen, ids.FOLDER, table.id, tr("Puzzles"), choices)
        await click.show(screen.buttons(*next_buttons.buttons(table, click.user)))
    else:
        back = next_buttons.to_folder(table, puzzle)
        wrong = tr_n(
            "That is wrong, and costs **{count} minute**.",
            "That is wrong, and costs **{count} minutes**.",
            WRONG_MINUTES,
        )
        await click.show(Screen(f"❌ {wrong}").buttons(back))


def _after_slip(click: Click, table: SanMarcoTable, puzzle: int) -> list[Button]:
    if not table.clock.running or puzzle not in (p.id for p in table.view.open_puzzles):
        return next_buttons.buttons(table, click.user)
    again = button(tr("Try again"), answer_for(table.id, puzzle), ButtonStyle.primary)
    return [again, next_buttons.to_folder(table, puzzle, leads=False)]


def form(leads_to: str, puzzle: PuzzleView, warning: str) -> ui.Modal:
    modal = ui.Modal(title=clipped(puzzle.name, _FORM_TITLE), custom_id=leads_to)
    field = ui.TextInput[ui.Modal](custom_id=FIELD, max_length=LONGEST)
    modal.add_item(ui.TextDisplay(warning))
    return modal.add_item(ui.Label(text=words.wanted(puzzle), component=field))


def _warning(puzzle: PuzzleView) -> str:
    lines = [
        tr_n(
            "A wrong answer costs the team **{count} minute**.",
            "A wrong answer costs the team **{count} minutes**.",
            WRONG_MINUTES,
        )
    ]
    if puzzle.lacks_card:
        lines.append(tr("This puzzle still **lacks a card**, so you would be guessing."))
    if puzzle.wrong_guesses:
        tried = words.excerpt(", ".join(reversed(puzzle.wrong_guesses)), words.PAGE)
        lines.append(tr("Already tried: {answers}", answers=tried))
    return "\n".join(lines)
