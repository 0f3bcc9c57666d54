"""Drawing cards for messages, with a cache."""

import logging
from functools import lru_cache
from threading import Lock

from bot.store import Store
from bot.ui import render_thread
from bot.ui.screen import Screen
from engine.language import cached_by_language
from engine.sanmarco.cards import Card
from engine.sanmarco.control_bar import Check
from render.picture import Picture
from render.sanmarco.card import CardError
from render.sanmarco.control_bar import draw_check
from render.sanmarco.parchment import compact
from render.sanmarco.posted import draw_foot, draw_head, draw_whole, halves

log = logging.getLogger(__name__)

# Whole cards of about 100 KB take 6 MB, and halves of 30 KB take 4. Imported images are kept too.
_KEPT = 64


async def card_pictures(store: Store, card: Card, *, apart: bool = False) -> list[Picture]:
    """What `drawn` gives, drawn off the event loop."""
    return await render_thread.draw(drawn, card, await image_of(store, card), apart=apart)


async def image_of(store: Store, card: Card) -> bytes | None:
    return await store.uploads.blob(card.image) if card.image else None


def drawn(card: Card, image: bytes | None = None, *, apart: bool = False) -> list[Picture]:
    """The card in one picture, or in none if it cannot be drawn.

    With `apart`, a figure that moves has a second picture to itself, so that edits keep the first.
    """
    moves, card = card.presses is not None or card.is_panel, _as_printed(card)
    try:
        with _turn_at(card):
            if apart and card.figure and moves:
                return _in_halves(card)
            return [_drawn(card, image)]
    except CardError:
        log.warning("A %s card cannot be drawn, so it is shown as text", card.kind)
        return []


async def add_check(screen: Screen, check: Check | None) -> Screen:
    """Add the book against the control bar, if there is such a book."""
    return screen.picture(await render_thread.draw(draw_check, check, compact)) if check else screen


def _as_printed(card: Card) -> Card:
    """Without what play changes and the picture does not show, so that it is drawn only once."""
    holder, buttons = 0 if card.private else None, () if card.is_panel else None
    return card.but(id=0, puzzle=None, holder=holder, presses=None, buttons=buttons)


@lru_cache(maxsize=16)
def _turn_at(card: Card) -> Lock:
    """Whoever asks for a card while it is being drawn waits for that picture."""
    return Lock()


def _in_halves(card: Card) -> list[Picture]:
    head, foot = halves(card)
    return [_head(head), _foot(foot)]


_drawn = cached_by_language(_KEPT)(draw_whole)
# Every press makes a new foot, which must not push out a lobby's opening.
_head = cached_by_language(_KEPT)(draw_head)
_foot = cached_by_language(_KEPT)(draw_foot)
