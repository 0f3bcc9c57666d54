"""What every table has, whichever game is played at it.

A table is a frozen value. An edit is a function from table to table that raises `Refusal`, and
`Tables.change` commits its result.
"""

import hashlib
from collections.abc import Mapping
from typing import ClassVar, Literal, Self

from pydantic import Field

from bot.tables.clock_jumps import Dated, moved
from bot.tables.records import StoredRecord, Upgrade
from engine.game import Frozen, Instant
from engine.language import ENGLISH, tr

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# The host of a table at which nobody is left.
NOBODY = 0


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
    """A place at the table, and the person in it. A game adds what it needs in a subclass."""

    name: str
    person: Person | None = None
    # Its person has left the game for good.
    left: bool = False

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls(name=person.name, person=person)

    @property
    def shown_name(self) -> str:
        """The name to show. A person who has been forgotten has none."""
        return tr("Former player") if self.left and self.person is None else self.name

    @property
    def description(self) -> str:
        """What the lobby says beside the name of a seat that has no person."""
        return ""

    @property
    def player(self) -> int | None:
        """The user who plays this seat now, and who alone may see its hand."""
        return self.person.id if self.person and not self.left else None

    def without(self, user: int) -> Self:
        """The seat with no trace of a user who is being forgotten."""
        theirs = self.person and self.person.id == user
        return self.but(name="", person=None, left=True) if theirs else self


class Motion(Frozen):
    """A proposal that players vote on, and who has voted for it so far."""

    what: str
    backers: tuple[int, ...] = ()

    @property
    def matter(self) -> Self:
        """The proposal without its votes."""
        return self.but(backers=())

    def without(self, user: int) -> Self:
        return self.but(backers=others(self.backers, user))


class Notice(Frozen):
    """Something that happened at the table rather than in the game."""

    # The shared code writes "backed" for a vote, and "hosts" for a new host.
    what: str
    seat: int

    def without(self, user: int) -> Self:
        return self


def _keeping(**kept: set[str]) -> Upgrade:
    """In format 1, the seats, motions and notices of every game had Venedig's fields too."""
    return lambda fields: (
        fields
        | {
            name: [{key: item[key] for key in keys & item.keys()} for item in fields[name]]
            for name, keys in kept.items()
            if name in fields
        }
    )


class Entry(StoredRecord):
    """One commit in a table's log. Each game adds its actions and events."""

    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _keeping(notices={"what", "seat"})}

    format: int = 2
    at: float = 0.0
    notices: tuple[Notice, ...] = ()


Closure = Literal["cancelled", "expired", "ended"]


def others(users: tuple[int, ...], user: int) -> tuple[int, ...]:
    return tuple(other for other in users if other != user)


def table_id_for(cause: str) -> str:
    """The same cause names the same table, so that it cannot be opened twice."""
    return hashlib.sha256(cause.encode()).hexdigest()[:14]


class Table(Dated):
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {
        1: _keeping(seats={"name", "person", "left"}, motions={"what", "backers"})
    }
    # A game that has subclasses of its own names them here, for the shared edits to make.
    SEAT: ClassVar[type[Seat]] = Seat
    NOTICE: ClassVar[type[Notice]] = Notice
    # Whether its lobby closes when the last player leaves.
    CLOSES_WHEN_EMPTY: ClassVar[bool] = True

    format: int = 2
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
    # Since when its server has been without the bot. Nothing is due or posted meanwhile.
    resting_since: float | None = None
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
        """The people who have a seat and have not left, even if they do not play it just now."""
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
        return ()

    @property
    def onlookers(self) -> tuple[int, ...]:
        """Those who are let into its private thread without a seat."""
        return ()

    @property
    def filing(self) -> object:
        """All that the indexes follow. When it changes, the table is filed again."""
        return self.members, self.invitees, self.is_open, self.started, self.channel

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
        if not self.is_open or self.resting_since:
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

    def put_to_rest(self, now: float) -> Self:
        return self if self.resting_since else self.but(resting_since=now)

    def woken(self, now: float) -> Self:
        """The table as if no time had passed since it was put to rest. It is posted anew."""
        if self.resting_since is None:
            return self
        table: Self = moved(self, now - self.resting_since)
        return table.but(resting_since=None, reposts=self.reposts + 1)

    def settled(self, before: "Table", now: float) -> Self:
        """The table as it is committed after `before`."""
        return self.but(revision=before.revision + 1).with_roster_updated()

    def with_roster_updated(self) -> Self:
        """The table with all members in `guests`, and with a new host if the old one has left."""
        table = self.but(guests=tuple(dict.fromkeys(self.guests + self.members + self.invitees)))
        if self.host in self.players or not self.players:
            return table
        host = self.players[0]
        return table.but(host=host).noting(self.NOTICE(what="hosts", seat=self.require_seat(host)))
