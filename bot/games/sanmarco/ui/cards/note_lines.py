"""The players' notes on a puzzle, as lines of a screen."""

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words

_MOST, _ROOM = 6, 900


def of(table: SanMarcoTable, puzzle: int) -> list[str]:
    """The latest notes, which share the room."""
    notes = pinboard.notes_on(table, puzzle)[-_MOST:]
    return [
        f"📌 **{words.player(table, note.seat)}**: {words.title(note.text, _ROOM // len(notes))}"
        for note in notes
    ]
