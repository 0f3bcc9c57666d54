"""A lobby that starts by itself at its start time, or is called off."""

from abc import ABC, abstractmethod
from typing import Generic, Literal, Self, TypeVar

from bot.tables.logic import Edit
from bot.tables.table import Table
from bot.tables.tables import Tables

# "missed": the bot was down. "unavailable": what was to be played is gone or reserved.
Reason = Literal["too few", "missed", "unavailable", "skipped"]


class Planned(Table):
    called_off: Reason | None = None
    # Nobody pressed Start, so no clock may run until people show that they are there.
    started_itself: bool = False

    @property
    def starts_itself(self) -> bool:
        return self.starts_at is not None and self.is_open and not self.started

    @property
    def gathering_times(self) -> tuple[float, ...]:
        """At the start time, the game itself pings its players."""
        return tuple(at for at in super().gathering_times if at != self.starts_at)

    def due(self) -> float | None:
        return self.starts_at if self.starts_itself and not self.resting_since else super().due()

    def off(self, reason: Reason) -> Self:
        return self.but(closed="expired", called_off=reason)


P = TypeVar("P", bound=Planned)


class OwnStart(ABC, Generic[P]):
    """The logic of a `Planned` table has this too."""

    @abstractmethod
    async def own_start(self, tables: Tables, seen: P) -> Edit[P]:
        """The edit that starts the lobby or calls it off. It is given only the table `seen`."""
