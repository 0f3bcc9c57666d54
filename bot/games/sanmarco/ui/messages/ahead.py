"""Drawing cards before they are posted. This only fills a cache, whose key is the card's face."""

from collections.abc import Iterable

from bot.games.sanmarco import briefing, cases
from bot.games.sanmarco.small_books import is_small
from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.sanmarco.ui.cards import pictures
from bot.store import Store
from bot.ui import render_thread
from engine.sanmarco.cards import Card
from engine.sanmarco.case import Case
from engine.sanmarco.events import CardsTurned


async def opening(store: Store, table: SanMarcoTable) -> None:
    """While a lobby waits, or a team reads its story. An event's teams share the pictures."""
    if not table.is_open:
        return
    if table.briefing:
        case = table.position.case
        await _draw(store, _posted(case, briefing.opening_cards(table, case)))
    elif not table.started and table.seats and (early := await cases.early_deal(store, table)):
        render_thread.ahead(_deal_and_draw, table, early)


async def turned(store: Store, table: SanMarcoTable, entry: SanMarcoEntry) -> None:
    """The last card first, as the announcer draws from the first, and then waits for an upload."""
    cards = (c for event in entry.events if isinstance(event, CardsTurned) for c in event.cards)
    await _draw(store, _posted(table.position.case, cards)[:0:-1])


def _deal_and_draw(lobby: SanMarcoTable, early: cases.EarlyDeal) -> None:
    if early.dropped:
        return
    case = early.case = early.case or early.order.deal()
    for card in _posted(case, briefing.opening_cards(lobby, case)):
        if not early.dropped:
            pictures.drawn(card, apart=True)


async def _draw(store: Store, cards: Iterable[Card]) -> None:
    for card in cards:
        render_thread.ahead(pictures.drawn, card, await pictures.image_of(store, card), apart=True)


def _posted(case: Case, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not (card.private or is_small(case, card))]
