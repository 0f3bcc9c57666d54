"""Bringing cards from elsewhere onto one screen, so that nobody has to flip between them."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.routes import custom_id, route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button
from engine.language import tr
from engine.sanmarco.cards import Card

MOST_BESIDE = 3


def add_menu(
    screen: Screen, table_id: str, puzzle_id: int, spare: Sequence[Card], beside: Sequence[Card]
) -> None:
    """Offer the `spare` cards, with those that lie `beside` the puzzle ticked."""
    if listed := spare[:SELECT_LIMIT]:
        screen.select(
            custom_id(ids.BESIDE, table_id, puzzle_id),
            tr("Lay other cards beside it…"),
            [
                (str(card.id), f"{words.emoji(card)} {words.tab(card, titled=True)}")
                for card in listed
            ],
            most=MOST_BESIDE,
            ticked=[str(card.id) for card in beside],
        )


def solved_button(table: SanMarcoTable, finale: int) -> Button | None:
    if not table.view.notebook:
        return None
    return button(tr("Earlier puzzles"), solved_cards(table.id, finale, 0))


@route("solved cards")
async def solved_cards(click: Click, finale: int, first: int) -> None:
    """The first card of each solved puzzle."""
    if (table := await table_to_read(click)) is None:
        return
    solved = [puzzle for puzzle in table.view_for(click.user).notebook if puzzle.id != finale]
    link = partial(solved_cards, table.id, finale)
    pager = Pager(solved, first, link, per_page=faces.MOST_PICTURES)
    click.promise_answer()
    screen = Screen()
    for puzzle in pager.items:
        screen.text(words.solved_line(puzzle))
        readable = [card for card in puzzle.cards if not card.face_down]
        await faces.add_faces(screen, click.services.store, readable[:1], of=len(pager.items))
    back = button(tr("Back"), custom_id(ids.FOLDER, table.id, finale), ButtonStyle.primary)
    await click.show(screen.buttons(*pager.buttons(), back))
