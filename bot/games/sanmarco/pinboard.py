"""Each player's note on each puzzle, and who is working on which."""

from bot.games.sanmarco import team
from bot.games.sanmarco.table import Pin, SanMarcoTable
from bot.tables.table import Refusal
from engine.language import tr_n
from engine.sanmarco.actions import Press, Work

LONGEST_NOTE = 200


def notes_on(table: SanMarcoTable, puzzle: int) -> list[Pin]:
    """The latest comes last."""
    return [pin for pin in table.pins if pin.puzzle == puzzle]


def note_by(table: SanMarcoTable, seat: int | None, puzzle: int) -> Pin | None:
    return next((pin for pin in notes_on(table, puzzle) if pin.seat == seat), None)


def pin(table: SanMarcoTable, user: int, puzzle: int, typed: str, now: float) -> SanMarcoTable:
    """Replace the user's own note. With no text, take it down."""
    seat, text = team.require_player(table, user), " ".join(typed.split())
    old = note_by(table, seat, puzzle)
    if text == (old.text if old else ""):
        return table
    if len(text) > LONGEST_NOTE:
        raise Refusal(
            tr_n(
                "A note holds {count} character.", "A note holds {count} characters.", LONGEST_NOTE
            )
        )
    new = (Pin(puzzle=puzzle, seat=seat, text=text),) if text else ()
    pins = (*(other for other in table.pins if other != old), *new)
    return team.heard_from(table, user, now).but(pins=pins, waiting_since=now)


def workers_on(table: SanMarcoTable, puzzle: int) -> list[int]:
    """The seats of the players who said that they are on this puzzle, or pressed its card."""
    if table.position.is_solved(puzzle):
        return []
    return [seat for seat, on in table.working if on == puzzle and seat in table.position.present]


def work_on(table: SanMarcoTable, user: int, puzzle: int, on: bool, now: float) -> SanMarcoTable:
    """A player is on one puzzle at a time."""
    seat = team.require_player(table, user)
    table.position.unsolved(puzzle)
    if ((seat, puzzle) in table.working) == on:
        return table
    others = tuple(pair for pair in table.working if pair[0] != seat)
    working = (*others, (seat, puzzle)) if on else others
    return team.heard_from(table, user, now).but(working=working, waiting_since=now)


def press(table: SanMarcoTable, user: int, action: Press | Work, now: float) -> SanMarcoTable:
    """In a team, pressing a card's button counts as being on its puzzle."""
    table = team.act(table, user, action, now)
    puzzle = table.view.cards[action.card].puzzle
    if puzzle is None or table.position.is_solved(puzzle) or len(table.players) == 1:
        return table
    return work_on(table, user, puzzle, True, now)
