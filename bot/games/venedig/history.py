"""A table's past, turn by turn, as its log has it."""

from collections import defaultdict
from collections.abc import Sequence

from bot.games.venedig.table import VenedigEntry, VenedigTable
from engine.game import IllegalAction
from engine.venedig.events import TurnBegan
from engine.venedig.record import Record
from engine.venedig.state import State


def by_turn(entries: Sequence[VenedigEntry]) -> list[list[VenedigEntry]]:
    """The events and notices of each turn that has any. The lobby is left out."""
    turns: dict[int, list[VenedigEntry]] = defaultdict(list)
    turn = 0
    for entry in entries:
        for event in entry.events:
            if isinstance(event, TurnBegan):
                turns.setdefault(turn, [])
                turn = event.turn
            else:
                turns[turn].append(VenedigEntry(events=(event,)))
        if entry.notices:
            turns[turn].append(VenedigEntry(notices=entry.notices))
    return [told for number, told in sorted(turns.items()) if number]


def states(table: VenedigTable, record: Record) -> list[State]:
    """Every state so far, secrets and all. There are none if a rule has been corrected since."""
    try:
        replayed = list(record.states())
    except IllegalAction:
        return []
    return replayed if replayed[-1] == table.state else []
