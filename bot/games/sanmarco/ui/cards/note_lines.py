"""The players' notes on a puzzle and who is on it, as lines of a screen."""

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from engine.language import listed, tr

_MOST, _ROOM = 6, 900
_WORKERS = 3


def of(table: SanMarcoTable, puzzle: int) -> list[str]:
    """The latest notes, which share the room."""
    notes = pinboard.notes_on(table, puzzle)[-_MOST:]
    return [
        f"📌 **{words.player(table, note.seat)}**: {words.title(note.text, _ROOM // len(notes))}"
        for note in notes
    ]


def workers(table: SanMarcoTable, puzzle: int | None) -> str:
    """Who is on the puzzle. It is empty if nobody is."""
    seats = [] if puzzle is None else pinboard.workers_on(table, puzzle)
    names = listed(words.player(table, seat) for seat in seats[:_WORKERS])
    more = f" +{len(seats) - _WORKERS}" * (len(seats) > _WORKERS)
    return "🔎 " + tr("On this puzzle: {players}", players=names) + more if seats else ""
