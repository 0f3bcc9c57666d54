"""Drawing cards for messages, with a cache."""

import logging

from bot.store import Store
from bot.ui import render_thread
from bot.ui.screen import Screen
from engine.language import cached_by_language
from engine.sanmarco.cards import Card
from engine.sanmarco.control_bar import Check
from render.picture import Picture
from render.sanmarco.card import CardError, draw_card
from render.sanmarco.control_bar import draw_check
from render.sanmarco.parchment import compact, light

log = logging.getLogger(__name__)

# At about 100 KB a picture, this many take 6 MB. Imported images are kept too.
_KEPT = 64


async def card_picture(store: Store, card: Card) -> Picture | None:
    """The card, drawn off the event loop; or None if it cannot be drawn."""
    image = await store.uploads.blob(card.image) if card.image else None
    try:
        return await render_thread.draw(_drawn, _as_printed(card), image)
    except CardError:
        log.warning("A %s card cannot be drawn, so it is shown as text", card.kind)
        return None


async def add_check(screen: Screen, check: Check | None) -> Screen:
    """Add the book against the control bar, if there is such a book."""
    return screen.picture(await render_thread.draw(draw_check, check, compact)) if check else screen


def _as_printed(card: Card) -> Card:
    """Without what play changes and the picture does not show, so that it is drawn only once."""
    holder, buttons = 0 if card.private else None, () if card.is_panel else None
    return card.but(id=0, puzzle=None, holder=holder, presses=None, buttons=buttons)


@cached_by_language(_KEPT)
def _drawn(card: Card, image: bytes | None) -> Picture:
    # A card that moves is posted anew at every press, and a player's private cards beside it.
    resent = card.controls or card.is_panel or card.private
    return draw_card(card, image, light if resent and card.figure else compact)
