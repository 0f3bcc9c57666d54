"""What every card with buttons has in the channel: who is on it, and a way to join them."""

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.games.sanmarco.ui.cards import note_lines
from bot.ui.routes import custom_id
from bot.ui.screen import Button, button
from engine.language import tr
from engine.sanmarco.cards import Card


def in_play(table: SanMarcoTable, card: Card) -> bool:
    """Whether the card has its buttons in the channel."""
    return table.is_open and (card.puzzle is None or not table.position.is_solved(card.puzzle))


def footer(table: SanMarcoTable, card: Card) -> list[str]:
    free = tr("Pressing is free, and moves the card for everyone.")
    return [note_lines.workers(table, card.puzzle), f"-# {free}"]


def claim_button(table: SanMarcoTable, card: Card) -> Button | None:
    if card.puzzle is None or not in_play(table, card) or len(table.players) == 1:
        return None
    return button(tr("I am on this"), custom_id(ids.WORK_ON, table.id, card.puzzle, True))
