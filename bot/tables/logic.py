"""The questions that the shared code asks a game about its tables."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, TypeVar

from bot.store import Store
from bot.tables import lobby
from bot.tables.clock_jumps import SteadyHeartbeat
from bot.tables.records import StoredRecord
from bot.tables.results import Result
from bot.tables.summaries import Summary
from bot.tables.table import Table

T = TypeVar("T", bound=Table)

# Gets the table and the time, and returns the changed table or raises `Refusal`.
Edit = Callable[[T, float], T]


class GameLogic(ABC, Generic[T]):
    """One for each type of table. The table itself says when it is due and whether it is over."""

    table_type: type[T]
    # What `result` returns, if the game keeps results.
    result_type: type[Result] | None = None
    # What /stats needs of those results, if it is worked out in advance.
    summary_type: type[Summary] | None = None
    # The game's own records, by the first word of their names. `gondolier doctor` checks them.
    side_record_types: ClassVar[Mapping[str, type[StoredRecord]]] = {}

    def result(self, table: T) -> Result | None:
        """What the server is to remember of this table, once there is something."""
        return None

    async def own_move(self, store: Store, heartbeat: SteadyHeartbeat, seen: T) -> Edit[T]:
        """What a running table does by itself, now that it is due. The caller commits it."""
        return lambda table, now: table.ticked(now) if table.is_due(now) else table

    async def after_filing(self, store: Store, table: T, now: float) -> float | None:
        """Update the game's own records of a table, and say when to do so again, if ever.

        It runs when the table opens, closes or changes its members, and may be repeated.
        """
        return None

    @abstractmethod
    def leave(self, table: T, user: int, now: float) -> T:
        """Take a member out of a running game for good, as they are being forgotten."""

    def left_server(self, table: T, user: int, now: float) -> T:
        """Stop waiting for a player of an open table, who is no longer in its server."""
        return self.leave(table, user, now) if table.started else lobby.leave(table, user)

    def end(self, table: T, now: float) -> T:
        """End a running game unfinished, for a manager of the server or for its competition."""
        return table.but(closed="ended")

    async def before_forgetting(self, store: Store, table: T) -> dict[str, object]:
        """Fields that keep what must outlast a person. No table has forgotten them yet."""
        return {}

    def anonymised(self, table: T, user: int) -> T:
        """The table with no trace of a person in the game's own fields."""
        return table

    def anonymised_side_record(self, record: bytes, user: int) -> bytes | None:
        """Any record of the table, with no trace of a person; or None to delete it."""
        return record
