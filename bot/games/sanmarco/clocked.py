"""What a night and the box timer have in common: a team, and the game's clock."""

from typing import Self

from bot.tables import lobby
from bot.tables.downtime.timed import TimedTable
from bot.tables.table import Person, Seat
from engine.sanmarco.clock import Clock
from engine.sanmarco.outcome import Outcome

TEAM_LIMIT = 20


class ClockedTable(TimedTable):
    # The revision at which the clock started.
    began: int = 0
    paused_by: int | None = None
    # The seats whose players, when they last went, were removed and did not choose to leave.
    removed: tuple[int, ...] = ()

    @property
    def capacity(self) -> int:
        return TEAM_LIMIT

    @property
    def participants(self) -> tuple[int, ...]:
        """The team, and those who left it early without being barred."""
        people = (seat.person.id for seat in self.seats if seat.person)
        return tuple(user for user in people if user not in self.barred)

    @property
    def clock(self) -> Clock:
        raise NotImplementedError

    @property
    def outcome(self) -> Outcome | None:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        return self.started and self.clock.stopped_at is not None

    @property
    def clock_running(self) -> bool:
        return self.started and self.clock.running

    def seating(self, person: Person) -> Self:
        """The table with a latecomer in a new seat. One who left gets their old seat back."""
        lobby.require_room(self, person)
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.id == person.id:
                return self.with_seat(index, left=False)
        return self.but(seats=(*self.seats, Seat.of(person)))

    def begun(self, now: float) -> Self:
        return self.but(began=self.revision + 1, excused_until=now, waiting_since=now)
