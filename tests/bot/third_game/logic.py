"""Nim's answers to the host's questions, and the records that it stores beside its tables."""

from types import MappingProxyType
from typing import Self

from bot.tables.logic import GameLogic
from bot.tables.records import StoredRecord
from bot.tables.results import Result
from tests.bot.third_game import rules
from tests.bot.third_game.table import NimTable

SHOWN = "shown"


class Shown(StoredRecord):
    """A note of how many requests to post the table again have been met."""

    reposts: int


class Win(Result):
    INDEX = "nim wins"

    winner: int

    def without(self, user: int) -> Self | None:
        return None if user == self.winner else self


class NimLogic(GameLogic[NimTable]):
    table_type = NimTable
    result_type = Win
    side_record_types = MappingProxyType({SHOWN: Shown})

    def result(self, table: NimTable) -> Win | None:
        seat = rules.outcome(table.position) if table.started else None
        winner = None if seat is None else table.seats[seat].player
        return None if winner is None else Win(at=table.waiting_since, winner=winner)

    def leave(self, table: NimTable, user: int, now: float) -> NimTable:
        """From now on the table plays that seat by itself."""
        return table.with_seat(table.require_seat(user), left=True)
