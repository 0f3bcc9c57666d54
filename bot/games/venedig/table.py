"""A Venedig table as it is stored."""

from collections.abc import Mapping
from typing import ClassVar, Literal, Self

from pydantic import Field

from bot.games.venedig.seats import VenedigMotion, VenedigNotice, VenedigSeat
from bot.tables.planned import Planned
from bot.tables.records import Fields, Upgrade
from bot.tables.table import DAY, HOUR, MINUTE, Entry, Person, Refusal
from engine.game import Frozen, Instant
from engine.language import tr
from engine.venedig.actions import Action
from engine.venedig.computer import Level
from engine.venedig.events import Event
from engine.venedig.pieces import MAX_PLAYERS
from engine.venedig.setup import Setup
from engine.venedig.state import Holdings, State

Pace = Literal["live", "async"]

# How long a player has before the first reminder. From then on they are overdue.
PATIENCE: dict[Pace, int] = {"live": 3 * MINUTE, "async": 12 * HOUR}
DEADLINES = (DAY, 2 * DAY, 3 * DAY, 7 * DAY)
DEFAULT_DEADLINE = 3 * DAY
# The computer stands in no sooner than this after the last warning.
WARNING = 12 * HOUR
# For how long, from the start of a wait, time away protects a player's seat.
AWAY_LIMIT = 7 * DAY
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The game has moved on since that was shown, so nothing was changed."))


class VenedigEntry(Entry):
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {}

    format: int = 1
    notices: tuple[VenedigNotice, ...] = ()
    actions: tuple[Action, ...] = ()
    events: tuple[Event, ...] = ()


class Wait(Frozen):
    """The pings and warnings of one wait for a player. `deadlines` updates it."""

    # The table's count of hand-overs, which tells one wait from the next.
    hand_over: int
    # The first ping has not been sent, and is planned for this time.
    held_until: float | None = None
    pinged_at: Instant | None = None
    warned_at: Instant | None = None
    # For how many seconds the bot was down after that warning.
    excused: float = 0.0
    # These two are copied from the player's preferences.
    away_until: float | None = None
    auto_place: int | None = None


class PlayedPlan(Frozen):
    """A turn in which a plan has played by itself, and the cards and gold that it brought."""

    turn: int
    brought: Holdings


def _add_setup(fields: Fields) -> Fields:
    """Format 1 kept no setup, but its state holds all that a setup then had."""
    if (state := fields.get("state")) is None:
        return fields
    setup = {"players": len(state["gondolas"]), "seed": state["seed"], "map_id": state["map_id"]}
    return fields | {"setup": setup}


def _mark_auto_place(fields: Fields) -> Fields:
    """Up to format 2, a seat's delay applied even without `auto_place_chosen`."""
    for seat in fields["seats"]:
        if seat.get("auto_place") is not None:
            seat["auto_place_chosen"] = True
    return fields


class VenedigTable(Planned):
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _add_setup, 2: _mark_auto_place}
    SEAT = VenedigSeat
    NOTICE = VenedigNotice

    format: int = 3
    game: Literal["venedig"] = "venedig"
    seats: tuple[VenedigSeat, ...]
    motions: tuple[VenedigMotion, ...] = ()
    pace: Pace = "live"
    suggestions: bool = False
    # Seconds from a player's ping until the computer stands in; None for never.
    deadline: int | None = None
    # It is played to its result, if need be by computers alone. Any other table waits for a person.
    must_finish: bool = False
    # Whether the green button offers a move to a player who has not chosen one.
    green_help: bool = True
    fair_start: bool = False
    # Both are None in the lobby. The setup holds the seed, and is as secret as the state.
    setup: Setup | None = None
    state: State | None = None
    # The revision of the latest move. A move that was prepared at another one is stale.
    moved: int = 0
    # For each turn, the revision at which it began.
    turns_began: tuple[int, ...] = ()
    # Goes up each time a new wait begins: a new turn, or another awaited player.
    hand_overs: int = 0
    wait: Wait | None = None
    # By seat, the treasures that its player has found without seeing them. They are secret.
    unseen_treasure: dict[int, tuple[int, ...]] = Field(default_factory=dict)
    # By seat, until its player next moves in a turn of their own. These are secret too.
    played_plans: dict[int, PlayedPlan] = Field(default_factory=dict)
    # The last person claimed the win, as all their rivals were out of the game.
    claimed: bool = False
    # Its league closed it early, and counts it as the gondolas lie.
    closed_with_points: bool = False
    # False once a seat has passed on at the wish of anyone but its player.
    rated: bool = True
    # The seats whose players an organiser has removed from the league.
    removed: tuple[int, ...] = ()
    # `forfeited` as the game ended. It is set when someone is forgotten, whose seat is then left.
    forfeited_at_end: tuple[int, ...] | None = None
    # People whom its messages may have to name although they have no seat, such as a moderator.
    bystanders: tuple[Person, ...] = ()
    pending_entry: VenedigEntry = Field(default=VenedigEntry(), exclude=True)

    @property
    def capacity(self) -> int:
        return MAX_PLAYERS

    @property
    def started(self) -> bool:
        return self.state is not None

    @property
    def finished(self) -> bool:
        return self.state is not None and (self.state.awaited is None or self.claimed)

    @property
    def counts(self) -> bool:
        """Whether its places count, in /stats and in its league."""
        return self.finished or self.closed_with_points

    @property
    def voters(self) -> dict[int, int]:
        """Under a deadline, a player who has stepped out still votes, unless they missed it."""
        if self.deadline is None:
            return super().voters
        return {
            seat.person.id: index
            for index, seat in enumerate(self.seats)
            if seat.person and not (seat.left or seat.lapsed)
        }

    @property
    def invitees(self) -> tuple[int, ...]:
        return tuple(seat.offered_to for seat in self.seats if seat.offered_to)

    @property
    def filing(self) -> object:
        return super().filing, sum(seat.lapses for seat in self.seats)

    @property
    def usually_in_thread(self) -> bool:
        return self.pace == "async"

    @property
    def gathering_times(self) -> tuple[float, ...]:
        """The start pings only whoever moves first, so all are told beforehand."""
        return () if self.starts_at is None else (self.starts_at - HOUR,)

    @property
    def lobby_lifetime(self) -> int:
        return DAY if self.pace == "live" else 7 * DAY

    @property
    def position(self) -> State:
        if self.state is None:
            raise Refusal(tr("This game has not started yet."))
        return self.state

    @property
    def awaited(self) -> int | None:
        """The seat that the table waits for."""
        return self.state.awaited if self.state and self.is_open else None

    @property
    def awaited_user(self) -> int | None:
        return None if self.awaited is None else self.seats[self.awaited].player

    @property
    def deserted(self) -> bool:
        """Whether the game waits until someone takes a seat back from the computer."""
        return self.awaited is not None and not self.players and not self.must_finish

    @property
    def current_wait(self) -> Wait:
        if self.wait and self.wait.hand_over == self.hand_overs:
            return self.wait
        return Wait(hand_over=self.hand_overs)

    @property
    def overdue_at(self) -> float:
        wait = self.current_wait
        pinged = wait.pinged_at or wait.held_until or 0
        back = (wait.away_until or 0) if self.pace == "async" else 0
        return max(self.waiting_since, pinged, back) + PATIENCE[self.pace]

    @property
    def warning_at(self) -> float | None:
        """When the last warning is due. None until the deadline's clock has started."""
        wait = self.current_wait
        if self.deadline is None or wait.pinged_at is None:
            return None
        began = max(self.waiting_since, wait.pinged_at, wait.away_until or 0)
        return began + self.deadline - WARNING

    @property
    def warned(self) -> bool:
        """Whether the last warning is out. A move or time away since then cancels it."""
        sent, due = self.current_wait.warned_at, self.warning_at
        return sent is not None and due is not None and sent >= due

    @property
    def lapses_at(self) -> float | None:
        """When the computer stands in. A late warning puts it off, as does an outage after it."""
        due, wait = self.warning_at, self.current_wait
        if due is None:
            return None
        return max(due, wait.warned_at or 0) + WARNING + (wait.excused if self.warned else 0)

    @property
    def auto_place_at(self) -> float | None:
        """When a site is picked for the awaited player."""
        if self.awaited is None or self.awaited == self.position.active:
            return None
        seat = self.seats[self.awaited]
        delay = seat.auto_place if seat.auto_place_chosen else self.current_wait.auto_place
        return None if delay is None else self.waiting_since + delay

    def next_own_move(self) -> float | None:
        if self.awaited is None or self.deserted:
            return None
        if self.seats[self.awaited].level is not None:
            return self.waiting_since
        times = (self.auto_place_at, self.lapses_at if self.warned else None)
        return min((at for at in times if at is not None), default=None)

    @property
    def forfeited(self) -> tuple[int, ...]:
        """The seats that cannot win: given up, or in a league mostly played by the computer."""
        if self.forfeited_at_end is not None:
            return self.forfeited_at_end
        return tuple(
            index
            for index, seat in enumerate(self.seats)
            if seat.left or (self.must_finish and seat.computer_share > 0.5)
        )

    @property
    def ranks(self) -> tuple[int, ...]:
        """By seat, from 1, as the gondolas lie. The forfeited seats share last place."""
        forfeited, gondolas = self.forfeited, self.position.gondolas
        racing = [at for seat, at in enumerate(gondolas) if seat not in forfeited]
        return tuple(
            len(gondolas) if seat in forfeited else 1 + sum(other > at for other in racing)
            for seat, at in enumerate(gondolas)
        )

    @property
    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1]

    def with_roster_updated(self) -> Self:
        """A league's table does not announce a new host, as the role has no powers there."""
        table = super().with_roster_updated()
        return table.but(pending_entry=self.pending_entry) if self.competition else table

    def with_bystanders(self, *people: Person) -> Self:
        known = {person.id: person for person in (*self.bystanders, *people)}
        return self.but(bystanders=tuple(known.values()))

    def without_played_plan(self, seat: int) -> Self:
        return self.but(played_plans={s: p for s, p in self.played_plans.items() if s != seat})

    def turn_began(self, turn: int) -> int:
        """The revision at which this turn began. Turns below 1 count as the first."""
        return self.turns_began[max(turn, 1) - 1]
