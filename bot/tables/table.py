"""What every table has, whichever game is played at it.

A table is a frozen value. An edit is a function from table to table that raises `Refusal`, and
`Tables.change` commits its result.
"""

import hashlib
from typing import ClassVar, Literal, Self

from pydantic import Field

from bot.tables.clock_jumps import Dated
from bot.tables.records import StoredRecord
from engine.game import Frozen, Instant
from engine.language import ENGLISH, tr

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# The host of a table at which nobody is left.
NOBODY = 0

# How well the computer plays a seat.
Level = Literal["random", "easy", "normal", "hard"]


class Refusal(Exception):
    """A request is refused. The message is a plain sentence for whoever tried it."""


class Person(Frozen):
    id: int
    name: str
    username: str


class Caller(Frozen):
    """Whoever clicked or typed."""

    person: Person
    moderator: bool = False
    # Known only after `Click.check_organiser`, as it takes a look in the store.
    organiser: bool = False

    @property
    def id(self) -> int:
        return self.person.id


class Seat(Frozen):
    """A place at the table, kept apart from its person so that it can change hands.

    With a `level` the computer plays it: as its own, or standing in for the `person`.
    """

    name: str
    person: Person | None = None
    level: Level | None = None
    # Its person has left the game for good.
    left: bool = False
    # The users who had this seat before.
    former: tuple[int, ...] = ()
    offered_to: int | None = None
    # The others offered the seat while its player was away. The offer ends if that player moves.
    offered_in_absence: bool = False
    # Seconds until the table makes a routine choice for this player. None means never if it was
    # chosen for this table, and otherwise leaves it to the player's preferences.
    auto_place: int | None = None
    auto_place_chosen: bool = False
    # The computer stands in because its person missed the deadline.
    lapsed: bool = False
    # How often a deadline has been missed in this seat.
    lapses: int = 0
    # The decisions made in this seat, and how many of them the computer made.
    decisions: int = 0
    computer_decisions: int = 0

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls(name=person.name, person=person)

    @property
    def shown_name(self) -> str:
        """The name to show. A person who has been forgotten has none."""
        return tr("Former player") if self.left and self.person is None else self.name

    @property
    def overrides_auto_place(self) -> bool:
        return self.auto_place_chosen or self.auto_place is not None

    @property
    def computer_share(self) -> float:
        """The part of this seat's decisions that the computer made, from 0 to 1."""
        return self.computer_decisions / self.decisions if self.decisions else 0.0

    @property
    def player(self) -> int | None:
        """The user who plays this seat now, and who alone may see its hand."""
        playing = self.person is not None and self.level is None and not self.left
        return self.person.id if self.person and playing else None


class Motion(Frozen):
    """A proposal that players vote on, and who has voted for it so far."""

    what: Literal["end", "hand over"]
    seat: int | None = None
    # For a hand-over: the user to offer the seat to, or None for the computer.
    to: int | None = None
    backers: tuple[int, ...] = ()

    @property
    def matter(self) -> tuple[str, int | None, int | None]:
        return self.what, self.seat, self.to


class Notice(Frozen):
    """Something that happened at the table rather than in the game."""

    what: Literal[
        "resigned", "resigned last", "stood in", "lapsed", "offered", "declined", "took over",
        "reclaimed", "backed", "hosts", "claimed", "removed",
    ]  # fmt: skip
    seat: int
    # The user who did it, if not the seat's own.
    by: int | None = None
    # For "took over": the user who had the seat until then, if that is known.
    previous: int | None = None

    def without(self, user: int) -> Self:
        return self.but(
            by=None if self.by == user else self.by,
            previous=None if self.previous == user else self.previous,
        )


class Entry(StoredRecord):
    """One commit in a table's log. Each game adds its actions and events."""

    at: float = 0.0
    notices: tuple[Notice, ...] = ()


Closure = Literal["cancelled", "expired", "ended"]


def others(users: tuple[int, ...], user: int) -> tuple[int, ...]:
    return tuple(other for other in users if other != user)


def table_id_for(cause: str) -> str:
    """The same cause names the same table, so that it cannot be opened twice."""
    return hashlib.sha256(cause.encode()).hexdigest()[:14]


class Table(Dated):
    # Whether its lobby closes when the last player leaves.
    CLOSES_WHEN_EMPTY: ClassVar[bool] = True

    game: str
    id: str
    # A proper name, such as Rialto, that no other open table in the server has.
    name: str
    guild: int
    channel: int
    # The language of its public messages and pictures.
    language: str = ENGLISH
    # The id of the league or event that opened it, if one did.
    competition: str | None = None
    wants_thread: bool = False
    # Nobody has chosen a place, so `wants_thread` follows `usually_in_thread`.
    usual_place: bool = False
    # No thread of its kind can be opened in this channel.
    thread_denied: bool = False
    host: int
    seats: tuple[Seat, ...]
    # Everyone who has ever had or been offered a seat, so that the directory can also unlist them.
    guests: tuple[int, ...] = ()
    # Those whom the host removed. They cannot join again.
    barred: tuple[int, ...] = ()
    motions: tuple[Motion, ...] = ()
    closed: Closure | None = None
    # The planned start, at which the lobby pings its players.
    starts_at: float | None = None
    # How often Post again was pressed in /games. Each increase makes the announcer post anew.
    reposts: int = 0
    revision: int = 0
    waiting_since: Instant = 0.0
    # What has happened since the table was loaded. A commit moves it to the log.
    pending_entry: Entry = Field(default=Entry(), exclude=True)

    @property
    def capacity(self) -> int:
        raise NotImplementedError

    @property
    def started(self) -> bool:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether the game reached its result."""
        raise NotImplementedError

    def next_own_move(self) -> float | None:
        """When the running game next moves without a player: a computer, a timer."""
        raise NotImplementedError

    @property
    def is_open(self) -> bool:
        return self.closed is None and not self.finished

    @property
    def players(self) -> tuple[int, ...]:
        """The users who play here now, in seat order."""
        return tuple(user for seat in self.seats if (user := seat.player) is not None)

    @property
    def members(self) -> tuple[int, ...]:
        """The players, and those for whom the computer stands in."""
        return tuple(seat.person.id for seat in self.seats if seat.person and not seat.left)

    @property
    def voters(self) -> dict[int, int]:
        """The users who have a say in a motion, each with their seat."""
        return {user: self.require_seat(user) for user in self.players}

    @property
    def people(self) -> tuple[Person, ...]:
        """Everyone whose name the table knows."""
        return tuple(seat.person for seat in self.seats if seat.person)

    @property
    def needs_sync(self) -> bool:
        """Whether a commit here may matter to another table. See `competitions.sync`."""
        return self.competition is not None

    @property
    def gathering_times(self) -> tuple[float, ...]:
        """When the lobby pings its players, earliest first."""
        return () if self.starts_at is None else (self.starts_at,)

    @property
    def invitees(self) -> tuple[int, ...]:
        """Those to whom a seat is on offer."""
        return tuple(seat.offered_to for seat in self.seats if seat.offered_to)

    @property
    def filing(self) -> object:
        """All that the indexes follow. When it changes, the table is filed again."""
        lapses = sum(seat.lapses for seat in self.seats)
        return self.members, self.invitees, self.is_open, self.channel, lapses

    @property
    def awaited_user(self) -> int | None:
        """The one person whom the table waits for and reminds, in a game of turns."""
        return None

    @property
    def usually_in_thread(self) -> bool:
        """Whether it plays in a thread if nobody says otherwise."""
        return False

    @property
    def lobby_lifetime(self) -> int:
        return DAY

    def ticked(self, now: float) -> Self:
        """The table after the move that `next_own_move` timed. See `GameLogic.own_move`."""
        raise NotImplementedError

    def is_due(self, now: float) -> bool:
        due = self.due()
        return due is not None and due <= now

    def due(self) -> float | None:
        """When the table next changes by itself."""
        if not self.is_open:
            return None
        if self.started:
            return self.next_own_move()
        return max(self.waiting_since, self.starts_at or 0) + self.lobby_lifetime

    def seat_of(self, user: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.player == user), None)

    def require_seat(self, user: int) -> int:
        if (seat := self.seat_of(user)) is None:
            raise Refusal(tr("You are not playing at this table, but you are welcome to watch."))
        return seat

    def require_open(self) -> None:
        if not self.is_open:
            raise Refusal(
                tr("This game is over.") if self.started else tr("This lobby has closed.")
            )

    def is_run_by(self, caller: Caller) -> bool:
        """A moderator may do whatever the host may."""
        return caller.id == self.host or caller.moderator

    def require_host(self, caller: Caller) -> None:
        self.require_open()
        if not self.is_run_by(caller):
            raise Refusal(tr("Only the host or a moderator can do that."))

    def with_seat(self, index: int, **changes: object) -> Self:
        seats = list(self.seats)
        seats[index] = seats[index].but(**changes)
        return self.but(seats=tuple(seats))

    def noting(self, notice: Notice) -> Self:
        return self.but(
            pending_entry=self.pending_entry.but(notices=(*self.pending_entry.notices, notice))
        )

    def settled(self, before: "Table", now: float) -> Self:
        """The table as it is committed after `before`."""
        return self.but(revision=before.revision + 1).with_roster_updated()

    def with_roster_updated(self) -> Self:
        """The table with all members in `guests`, and with a new host if the old one has left."""
        table = self.but(guests=tuple(dict.fromkeys(self.guests + self.members + self.invitees)))
        if self.host in self.players or not self.players:
            return table
        host = self.players[0]
        return table.but(host=host).noting(Notice(what="hosts", seat=self.require_seat(host)))
