"""Sorting cards for the channel, with each puzzle's together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, words
from bot.games.sanmarco.ui.cards import faces
from bot.store import Store
from bot.ui.routes import custom_id
from bot.ui.screen import Button, Screen, button
from engine.language import tr
from engine.sanmarco.cards import Card

# Up to this many groups of cards get a spread each. More groups share spreads. These numbers
# must stay, as `Progress.bulletins` counts by them.
_MOST_APART = 6
# The most cards in one spread, in each of those two layouts.
_CARDS_APART, _CARDS_SHARING = 4, 10

Group = tuple[Card, ...]


@dataclass(frozen=True)
class Spread:
    """Cards that fit in one message."""

    groups: tuple[Group, ...]

    @property
    def cards(self) -> list[Card]:
        return [card for group in self.groups for card in group]

    async def screen(self, store: Store, table: SanMarcoTable, heading: str = "") -> Screen:
        screen = Screen(heading, colour=words.COLOUR)
        await faces.add_faces(screen, store, self.cards)
        onward = onward_button(table, (card.puzzle for card in self.cards))
        return screen.buttons(faces.text_button(table.id, self.cards), onward)


def onward_button(table: SanMarcoTable, puzzles: Iterable[int | None]) -> Button | None:
    """It stays right for good, so its message never needs an edit."""
    shown = {puzzle for puzzle in puzzles if puzzle is not None}
    if len(shown) == 1:
        return button(tr("Open the puzzle"), custom_id(ids.FOLDER, table.id, *shown))
    return button(tr("Cards"), custom_id(ids.CARDS, table.id)) if shown else None


def spreads(cards: Sequence[Card]) -> list[Spread]:
    """The same cards always make the same spreads, so that announcing them can be resumed."""
    groups = _by_puzzle(cards)
    apart = len(groups) <= _MOST_APART
    most = _CARDS_APART if apart else _CARDS_SHARING
    found: list[Spread] = []
    for group in groups:
        # Private cards take no room, and are announced together.
        private = [card for card in group if card.private]
        public = [card for card in group if not card.private]
        for first in range(0, len(public) or 1, most):
            last = first + most >= len(public)
            part = (*public[first : first + most], *(private if last else ()))
            if found and not apart and len(found[-1].cards) + len(part) <= most:
                found[-1] = Spread((*found[-1].groups, part))
            else:
                found.append(Spread((part,)))
    return found


def _by_puzzle(cards: Sequence[Card]) -> list[list[Card]]:
    """Each puzzle's shield cards, after the book that turned them; other cards by themselves."""
    groups: list[list[Card]] = []
    of_puzzle: dict[tuple[int | None, str], list[Card]] = {}
    for card in cards:
        if card.kind != "shield" or card.stray:
            groups.append([card])
            continue
        puzzle = card.puzzle, card.title  # cards in an old log have only the title
        if puzzle not in of_puzzle:
            if not groups or groups[-1][-1].kind != "book":
                groups.append([])
            of_puzzle[puzzle] = groups[-1]
        of_puzzle[puzzle].append(card)
    return groups
