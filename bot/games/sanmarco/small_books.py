"""Which books hold only history, and so need little room in the channel."""

from engine.sanmarco.cards import Card
from engine.sanmarco.case import Case
from engine.sanmarco.letters import spine

# A small book shows all its words, so a longer one is easier to read as a card.
_LONGEST = 400


def is_small(case: Case, card: Card) -> bool:
    """A short book with no picture, of which no puzzle needs more than the initials."""
    if card.kind != "book" or card.figure or card.image or len(card.text) > _LONGEST:
        return False
    book = spine(card.initials or "")
    needing = (puzzle for puzzle in case.puzzles if book in map(spine, puzzle.needs))
    return all(book in map(spine, puzzle.uses) for puzzle in needing)
