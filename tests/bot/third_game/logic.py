"""Nim's answers to the shared code's questions, and the result that it stores."""

from typing import Self

from bot.tables.logic import GameLogic
from bot.tables.results import Result
from tests.bot.third_game import rules
from tests.bot.third_game.table import NimTable


class Win(Result):
    INDEX = "nim wins"

    winner: int

    def without(self, user: int) -> Self | None:
        return None if user == self.winner else self


class NimLogic(GameLogic[NimTable]):
    table_type = NimTable
    result_type = Win

    def result(self, table: NimTable) -> Win | None:
        seat = rules.outcome(table.position) if table.started else None
        winner = None if seat is None else table.seats[seat].player
        return None if winner is None else Win(at=table.waiting_since, winner=winner)

    def leave(self, table: NimTable, user: int, now: float) -> NimTable:
        """From now on the table plays that seat by itself."""
        return table.with_seat(table.require_seat(user), left=True)
