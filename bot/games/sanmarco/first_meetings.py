"""Where each player first met each kind of puzzle, so that only then is it explained."""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from bot.games.sanmarco.table import SanMarcoTable
from bot.store import Store
from bot.tables.people.personal import PersonalRecord


class FirstMeetings(PersonalRecord):
    INDEX: ClassVar[str] = "first meetings"

    # By kind, a table's id.
    tables: dict[str, str] = Field(default_factory=dict)


async def intro(store: Store, table: SanMarcoTable, puzzle_id: int, readers: Iterable[int]) -> str:
    """The line on how the puzzle is worked, if tonight is a reader's first with its kind."""
    puzzle, is_new = table.position.puzzle(puzzle_id), False
    if not (puzzle.intro and puzzle.kind and table.is_open) or table.position.is_solved(puzzle_id):
        return ""
    for user in set(readers) & set(table.players):
        met = await FirstMeetings.of(store, user)
        if puzzle.kind not in met.tables:
            met = met.but(tables=met.tables | {puzzle.kind: table.id})
            await met.save(store, user)
        is_new |= met.tables[puzzle.kind] == table.id
    return f"🆕 {puzzle.intro}" if is_new else ""
