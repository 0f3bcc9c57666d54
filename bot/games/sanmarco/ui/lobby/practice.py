"""The lobby's private practice puzzle.

Nothing is stored: each click deals it again from the table and the user, and plays it by the rules.
"""

import asyncio
from typing import Literal

from discord import ButtonStyle

from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.cards.pictures import add_check
from bot.games.sanmarco.ui.solving import answering
from bot.tables.table import Table
from bot.ui.click import Click
from bot.ui.game import presenter_of
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import plain
from engine.game import IllegalAction
from engine.language import current, tr, tr_as, tr_n
from engine.sanmarco import dealing, rules
from engine.sanmarco.actions import Answer, AskClue
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.events import Answered
from engine.sanmarco.outcome import ending_text
from engine.sanmarco.state import Setup, State

_SEAT = _PUZZLE = _NOW = 0


@route("practice")
async def practice(click: Click, place: int, side: Literal["text"] | None = None) -> None:
    """Show one card, or its text. After the opening cards come the clues."""
    state = await _dealt(click)
    opening = len(state.table)
    for number in range(1, place - opening + 2):
        state, _ = rules.apply(state, _SEAT, AskClue(puzzle=_PUZZLE, number=number), _NOW)
    view = rules.view(state)
    heading = "-# " + tr("Practice: only you see this, and nothing counts.")
    screen, card = Screen(heading, colour=words.COLOUR), view.cards[place]
    if side:
        screen.text(words.caption(card), *words.sheets(card.text))
        other_side = _to(click, place, tr("Picture"))
    else:
        click.promise_answer()
        await faces.add_faces(screen, click.services.store, [card])
        other_side = button(tr("Text"), practice(click.table_id, place, "text"))
    if place < opening - 1:
        screen.buttons(
            _to(click, place + 1, tr("Next"), ButtonStyle.primary), _back(click, place), other_side
        )
    else:
        next_clue = view.puzzles[_PUZZLE].next_clue
        screen.buttons(
            button(tr_as("button", "Answer"), answer(click.table_id), ButtonStyle.success),
            _to(click, place + 1, tr("Clue {number}", number=next_clue)) if next_clue else None,
            _back(click, place) if place < opening else _to(click, opening - 1, tr("The puzzle")),
            other_side,
        )
    await click.show(screen)


@route("practice answer")
async def answer(click: Click) -> None:
    puzzle = rules.view(await _dealt(click)).puzzles[_PUZZLE]
    warning = tr_n(
        "This is free. On the night, a wrong answer costs **{count} minute**.",
        "This is free. On the night, a wrong answer costs **{count} minutes**.",
        WRONG_MINUTES,
    )
    await click.ask(answering.form(answered(click.table_id), puzzle, warning))


@route("practice answered")
async def answered(click: Click) -> None:
    dealt = await _dealt(click)
    guess = Answer(puzzle=_PUZZLE, text=click.field(answering.FIELD))
    again = _to(click, len(dealt.table) - 1, tr("Try again"), ButtonStyle.primary)
    try:
        state, (verdict, *_) = rules.apply(dealt, _SEAT, guess, _NOW)
    except IllegalAction as slip:
        await click.show(Screen(plain(str(slip))).buttons(again))
        return
    assert isinstance(verdict, Answered)
    if outcome := rules.outcome(state):
        screen = Screen("### ✅ " + tr("That is right"), colour=words.RIGHT)
        await add_check(screen, verdict.check)
        book = rules.view(state).books[-1]
        screen.text(words.caption(book), *words.sheets(book.text))
        screen.rule().text(words.excerpt(ending_text(outcome), words.PAGE))
        table = await click.load(Table)  # a night's lobby, or an event's sign-up
        leads_on = presenter_of(click.client, table).onward_buttons(table, click.user)
        await click.show(screen.buttons(*leads_on))
        return
    wrong_cost = tr_n(
        "On the night, that would cost **{count} minute**.",
        "On the night, that would cost **{count} minutes**.",
        WRONG_MINUTES,
    )
    clue_cost = tr_n(
        "A clue costs only **{count} minute**.",
        "A clue costs only **{count} minutes**.",
        CLUE_MINUTES,
    )
    screen = Screen(colour=words.WRONG).text(
        "### ❌ " + tr("{letters} is wrong", letters=words.title(verdict.letters)),
        f"{wrong_cost} {clue_cost}",
    )
    await add_check(screen, verdict.check)
    await click.show(screen.buttons(again))


async def _dealt(click: Click) -> State:
    case = await asyncio.to_thread(dealing.practice, f"{click.table_id}/{click.user}", current())
    return rules.start(Setup(case=case, players=1), _NOW)[0]


def _to(click: Click, place: int, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return button(label, practice(click.table_id, place), style)


def _back(click: Click, place: int) -> Button | None:
    return _to(click, place - 1, tr("Back")) if place else None
