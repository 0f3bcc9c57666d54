"""Cards that are worked by buttons, in the channel and in private."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.folders import BOOKS
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import boards, faces, panels, pressing
from bot.games.sanmarco.ui.cards.reading import table_to_read
from bot.store import Store
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.routes import custom_id, route
from bot.ui.screen import Button, Screen, button
from engine.language import tr
from engine.sanmarco.actions import Press
from engine.sanmarco.cards import Card

_MOST_OFFERED = 2


def version(table: SanMarcoTable, card: Card) -> str:
    """It changes whenever `public_screen` does."""
    workers = [] if card.puzzle is None else pinboard.workers_on(table, card.puzzle)
    return f"{card.presses} {boards.in_play(table, card)} {workers}"


async def public_screen(store: Store, table: SanMarcoTable, card: Card) -> Screen:
    """The card's present face, with its buttons until its puzzle is solved."""
    if card.is_panel:
        return await panels.public_screen(store, table, card)
    shown = card if boards.in_play(table, card) else card.but(controls=())
    return await _screen(store, table, shown, claim=boards.claim_button(table, card))


async def _screen(
    store: Store, table: SanMarcoTable, card: Card, news: str = "", claim: Button | None = None
) -> Screen:
    """In private a solved card can still be worked, as a later puzzle may need another face."""
    drawn = await faces.add_faces(Screen(news, colour=words.COLOUR), store, [card], apart=True)
    if table.is_open and card.controls:
        drawn.buttons(
            *(
                button(
                    label, press(table.id, card.id, card.presses or 0, index), ButtonStyle.primary
                )
                for index, label in enumerate(card.controls)
            )
        )
        if card.private:
            drawn.text("-# " + tr("Pressing is free. Only you see this card."))
        else:
            drawn.text(*boards.footer(table, card))
    if card.puzzle is None:
        onward = button(tr("Story and books"), custom_id(ids.FOLDER, table.id, BOOKS))
    else:
        onward = button(tr("Open the puzzle"), custom_id(ids.FOLDER, table.id, card.puzzle))
    return drawn.buttons(faces.text_button(table.id, [card]), onward, claim)


def work_buttons(table: SanMarcoTable, cards: Sequence[Card]) -> list[Button]:
    """They lead to the buttons of those among these cards that have any."""
    worked = [card for card in cards if card.controls and table.is_open][:_MOST_OFFERED]
    return [
        button(
            tr("Work card {number}", number=card.number) if worked[1:] else tr("Work the card"),
            work(table.id, card.id),
            ButtonStyle.primary,
            "⚙️",
        )
        for card in worked
    ] + panels.open_buttons(table, cards if table.is_open else [])


@route("work card")
async def work(click: Click, card: int) -> None:
    await _show(click, card)


@route("press")
async def press(click: Click, card: int, presses: int, control: int) -> None:
    await pressing.press(click, Press(card=card, presses=presses, control=control), _show)


async def _show(click: Click, card_id: int, news: str = "") -> None:
    if (table := await table_to_read(click)) is None:
        return
    card = table.view_for(click.user).browse(card_id)
    if card.presses is None or card.is_panel:
        raise Refusal(tr("You cannot work that card."))
    click.promise_answer()
    await click.show(await _screen(click.services.store, table, card, news))
