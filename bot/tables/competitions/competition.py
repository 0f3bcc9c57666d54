"""A competition as it is stored: a table whose seats are its entrants, and which opens others."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import ClassVar, Self

from bot.tables import lobby
from bot.tables.table import DAY, HOUR, Caller, Person, Refusal, Table, table_id_for
from engine.game import Frozen, Instant
from engine.language import tr, tr_n

REMINDER_LEAD = HOUR


class Fixture(Frozen):
    """One table of a competition. A game adds what it keeps of that table's result."""

    round: int = 1
    # Counts the tables of its round, from 0.
    number: int
    # Seats of the competition, in the table's seat order. It holds no user, so `forget` skips it.
    entrants: tuple[int, ...]
    # The thread or channel in which it is played, once it has been shown.
    place: int | None = None
    # Since when Discord has refused its table's messages.
    refused_since: Instant | None = None
    # Its table has ended, or will never be opened. Nothing more is heard of it.
    over: bool = False

    @property
    def is_being_closed(self) -> bool:
        """Whether an organiser wants it over, even if its table can no longer be read."""
        return False

    @property
    def label(self) -> str:
        """Such as 2B, for the second table of round 2."""
        return f"{self.round}{ascii_uppercase[self.number]}"


class Competition(Table):
    """Until it has fixtures, it is a sign-up. From then on no seat is removed or moved."""

    CLOSES_WHEN_EMPTY: ClassVar[bool] = False
    FEWEST_ENTRANTS: ClassVar[int] = 4

    # The host, who need not have a seat. None once they have been forgotten.
    organiser: Person | None = None
    opened_at: float = 0.0
    fixtures: tuple[Fixture, ...] = ()

    @property
    def started(self) -> bool:
        return bool(self.fixtures)

    @property
    def needs_sync(self) -> bool:
        return self.started or not self.is_open

    @property
    def filing(self) -> object:
        return super().filing, self.started

    @property
    def people(self) -> tuple[Person, ...]:
        return (*super().people, self.organiser) if self.organiser else super().people

    @property
    def members(self) -> tuple[int, ...]:
        """The organiser counts, so that /games lists it for them."""
        organisers = (self.organiser.id,) if self.organiser else ()
        return tuple(dict.fromkeys(super().members + organisers))

    @property
    def lobby_lifetime(self) -> int:
        return 14 * DAY

    @property
    def gathering_times(self) -> tuple[float, ...]:
        if self.starts_at is None or self.starts_at - REMINDER_LEAD <= self.opened_at:
            return super().gathering_times
        return self.starts_at - REMINDER_LEAD, self.starts_at

    def next_own_move(self) -> float | None:
        return None

    def is_run_by(self, caller: Caller) -> bool:
        return caller.organiser or super().is_run_by(caller)

    def require_host(self, caller: Caller) -> None:
        self.require_open()
        if not self.is_run_by(caller):
            raise Refusal(tr("Only an organiser can do that."))

    def require_startable(self, caller: Caller) -> None:
        lobby.require_lobby(self)
        self.require_host(caller)
        if len(self.players) < self.FEWEST_ENTRANTS:
            raise Refusal(
                tr_n(
                    "It takes at least {count} player. Wait for more to join.",
                    "It takes at least {count} players. Wait for more to join.",
                    self.FEWEST_ENTRANTS,
                )
            )

    def with_roster_updated(self) -> Self:
        """The host never changes, as any organiser of the server can do what the host can."""
        return self.but(guests=tuple(dict.fromkeys(self.guests + self.members)))

    @property
    def following_id(self) -> str:
        return table_id_for(f"{self.id} next")

    def table_id(self, fixture: Fixture) -> str:
        return table_id_for(f"{self.id} {fixture.label}")

    def table_name(self, fixture: Fixture) -> str:
        return f"{self.name} {fixture.label}"

    def fixture_at(self, table_id: str) -> Fixture | None:
        return next((one for one in self.fixtures if self.table_id(one) == table_id), None)

    def with_fixtures(self, fixtures: Iterable[Fixture]) -> Self:
        """Add these, or replace those with the same labels. The sync job opens their tables."""
        by_label = {one.label: one for one in (*self.fixtures, *fixtures)}
        return self.but(fixtures=tuple(by_label.values()))
