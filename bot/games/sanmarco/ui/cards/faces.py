"""Cards on a screen: as pictures, with their words behind a Text button."""

from collections.abc import Sequence

from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards.pictures import card_pictures
from bot.store import Store
from bot.ui.routes import custom_id
from bot.ui.screen import Button, Screen, button
from bot.ui.text import pages
from engine.language import tr
from engine.sanmarco.cards import Card

# Discord's limit on the files of one message.
MOST_PICTURES = 10
# The characters for all of a screen's cards that cannot be drawn.
_UNDRAWN = 1200


async def add_faces(
    screen: Screen, store: Store, cards: Sequence[Card], *, of: int = 0, apart: bool = False
) -> Screen:
    """Add each card's picture, or the start of its text if it has none.

    If the screen's cards are added in parts, `of` is their number in all.
    `apart` is for a screen that presses edit: a card that moves then takes two pictures.
    """
    for card in cards:
        pictures = await card_pictures(store, card, apart=apart)
        for picture in pictures:
            screen.picture(picture)
        if not pictures:
            screen.text(words.excerpt(f"{card.title}: {card.text}", _UNDRAWN // (of or len(cards))))
    return screen


def text_button(table_id: str, cards: Sequence[Card]) -> Button:
    """It leads to the words of these turned cards, of which there are ten at most."""
    listed = ".".join(str(card.id) for card in cards)
    return button(tr("Text"), custom_id(ids.TEXT, table_id, f"c{listed}", 0))


def text_pages(cards: Sequence[Card]) -> list[str]:
    lines = (line for card in cards for line in (words.caption(card), *_words_of(card), ""))
    return [page.strip() for page in pages(lines, words.PAGE) if page.strip()]


def _words_of(card: Card) -> list[str]:
    """A panel's state is in its picture, so it comes with the picture's description."""
    return [*words.lines(card.text), *(words.lines(card.alt) if card.is_panel else ())]
