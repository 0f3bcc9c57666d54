"""Bringing cards from elsewhere onto one screen, so that nobody has to flip between them."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.routes import MENU, custom_id, route
from bot.ui.screen import SELECT_LIMIT, Button, Screen, button
from engine.language import tr
from engine.sanmarco.cards import Card

MOST_BESIDE = 3
# The order of so many puzzles still fits in the id of a button.
_MOST_ORDERED = 20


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
async def solved_cards(click: Click, finale: int, first: int, laid: str = "") -> None:
    """The first card of each solved puzzle. `laid` lists those to come first, with dots."""
    if (table := await table_to_read(click)) is None:
        return
    by_id = {str(p.id): p for p in table.view_for(click.user).notebook if p.id != finale}
    ordered = [key for key in laid.split(".") if key in by_id]
    solved = [by_id[key] for key in dict.fromkeys([*ordered, *by_id])]
    pager = Pager(
        solved,
        first,
        lambda at: solved_cards(table.id, finale, at, laid),
        per_page=faces.MOST_PICTURES,
    )
    click.promise_answer()
    screen = Screen()
    for puzzle in pager.items:
        screen.text("📍 " * (str(puzzle.id) in ordered) + words.solved_line(puzzle))
        readable = [card for card in puzzle.cards if not card.face_down]
        await faces.add_faces(screen, click.services.store, readable[:1], of=len(pager.items))
    back = button(tr("Back"), custom_id(ids.FOLDER, table.id, finale), ButtonStyle.primary)
    if 1 < len(solved) <= _MOST_ORDERED and (rest := solved[len(ordered) :]):
        options = [
            (f"{finale}:0:" + ".".join([*ordered, str(p.id)]), f"{p.answer} · {p.name}")
            for p in rest
        ]
        prompt = tr("Your own order: pick number {number}…", number=len(ordered) + 1)
        screen.select(custom_id(solved_cards.name, table.id, MENU), prompt, options)
    anew = button(tr("Put back"), solved_cards(table.id, finale, 0)) if ordered else None
    await click.show(screen.buttons(*pager.buttons(), anew, back))
