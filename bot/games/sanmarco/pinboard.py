"""A team's note on each puzzle, and who is working on which."""

import zlib

from bot.games.sanmarco import team
from bot.games.sanmarco.table import Pin, SanMarcoTable
from bot.tables.table import Refusal
from engine.language import tr, tr_n

LONGEST_NOTE = 100


def note_on(table: SanMarcoTable, puzzle: int) -> Pin | None:
    return next((pin for pin in table.pins if pin.puzzle == puzzle), None)


def version(pin: Pin | None) -> int:
    """Tells one wording of a note from another, and fits in a form's id."""
    return zlib.crc32(pin.text.encode()) if pin else 0


def pin(
    table: SanMarcoTable, user: int, puzzle: int, typed: str, seen: int, now: float
) -> SanMarcoTable:
    """Replace the note of the version that was `seen`. With no text, take it down."""
    seat, text = team.require_player(table, user), " ".join(typed.split())
    old = note_on(table, puzzle)
    if text == (old.text if old else ""):
        return table
    if len(text) > LONGEST_NOTE:
        raise Refusal(
            tr_n(
                "A note holds {count} character.", "A note holds {count} characters.", LONGEST_NOTE
            )
        )
    if old and version(old) != seen:
        raise Refusal(
            tr(
                "A teammate has just written “{theirs}”, so yours was not pinned: “{yours}”",
                theirs=old.text,
                yours=text,
            )
        )
    new = (Pin(puzzle=puzzle, seat=seat, text=text),) if text else ()
    pins = (*(other for other in table.pins if other != old), *new)
    return team.heard_from(table, user, now).but(pins=pins, waiting_since=now)


def workers_on(table: SanMarcoTable, puzzle: int) -> list[int]:
    """The seats of the players who said that they are on this puzzle."""
    if table.position.is_solved(puzzle):
        return []
    return [seat for seat, on in table.working if on == puzzle and seat in table.position.players]


def work_on(table: SanMarcoTable, user: int, puzzle: int, on: bool, now: float) -> SanMarcoTable:
    """A player is on one puzzle at a time."""
    seat = team.require_player(table, user)
    table.position.unsolved(puzzle)
    if ((seat, puzzle) in table.working) == on:
        return table
    others = tuple(pair for pair in table.working if pair[0] != seat)
    working = (*others, (seat, puzzle)) if on else others
    return team.heard_from(table, user, now).but(working=working, waiting_since=now)
