"""What the picture of the whole table shows. It is made from the public view alone."""

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.folders import margin_notes
from bot.games.sanmarco.small_books import is_small
from bot.games.sanmarco.table import SanMarcoTable
from engine.sanmarco.cards import Card
from engine.sanmarco.view import PuzzleView
from render.sanmarco.glance import Glance, PuzzleRow, Tile


def glance_of(table: SanMarcoTable) -> Glance:
    view = table.view
    return Glance(
        title=view.title,
        theme=table.position.case.theme,
        rows=tuple(_row(table, puzzle) for puzzle in (*view.open_puzzles, *view.notebook)),
        unused=tuple(
            Tile(card.title, card.shield, card.colour or card.kind) for card in unused(table)
        ),
    )


def unused(table: SanMarcoTable) -> list[Card]:
    """The cards that lie with no puzzle. A story card counts only if some puzzle needs it."""
    view, case = table.view, table.position.case
    filed = {card.id for puzzle in view.puzzles for card in puzzle.folder}
    needed = {title for puzzle in case.puzzles for title in puzzle.needs_beats}
    told = [beat for beat in view.beats if beat.title in needed]
    told += view.cards[:1] * any(puzzle.needs_story for puzzle in case.puzzles)
    books = (book for book in view.books if not is_small(case, book))
    return [card for card in (*view.loose, *books, *told) if card.id not in filed]


def _row(table: SanMarcoTable, puzzle: PuzzleView) -> PuzzleRow:
    workers = (table.seats[seat].shown_name for seat in pinboard.workers_on(table, puzzle.id))
    return PuzzleRow(
        name=puzzle.name,
        shield=puzzle.cards[0].shield or "",
        answer=puzzle.answer,
        workers=tuple(workers),
        lacks_card=bool(puzzle.lacks_card),
        margins=tuple(margin_notes(puzzle)),
    )
