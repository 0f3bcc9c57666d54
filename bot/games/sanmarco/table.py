"""A San Marco table. Seat numbers match the engine's, so a player who leaves keeps the seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import Field

from bot.games.sanmarco.bench import Bench, Mark
from bot.games.sanmarco.clocked import ClockedTable
from bot.tables.planned import Planned
from bot.tables.records import Fields, Upgrade
from bot.tables.table import DAY, HOUR, MINUTE, Entry, Refusal
from engine.game import Frozen, Instant, apply_all
from engine.language import tr
from engine.sanmarco import hands, rules
from engine.sanmarco.actions import NOBODY, Action, Outage, Tick
from engine.sanmarco.clock import Clock, Span
from engine.sanmarco.events import (
    CardsPassed,
    CardsShown,
    CardsTurned,
    ClueBought,
    ClueRequested,
    Event,
    OutageExcused,
)
from engine.sanmarco.level import Level
from engine.sanmarco.outcome import Outcome
from engine.sanmarco.state import State
from engine.sanmarco.view import View

# After this much play, a call that nobody has acted on must be made anew.
CALL_LAPSES = 5 * MINUTE

# A night ends when its clock has run this long with nobody acting. Sooner if rivals wait for it.
_ABANDONED = 7 * DAY
_ABANDONED_BESIDE_RIVALS = 3 * HOUR


@dataclass(frozen=True)
class _StateKey:
    """A cache key that goes by a state's identity, as hashing a whole case is slow."""

    identity: int
    state: State = field(compare=False)


@lru_cache(maxsize=8)
def _view_of(key: _StateKey) -> View:
    """Cached, as one click needs the view often."""
    return rules.view(key.state)


class Showing(Frozen):
    """A player shows a card, and perhaps `more`, to everyone in the channel."""

    seat: int
    card: int
    at: Instant
    more: tuple[int, ...] = ()


class ViewShowing(Frozen):
    """A player shows their bench to everyone. The rest tells whether it has changed since."""

    bench: Bench
    marks: tuple[Mark, ...]
    presses: int
    at: Instant


class Briefing(Frozen):
    """The team is reading the story, and the clock has yet to start."""

    # The seats that have pressed Ready.
    ready: tuple[int, ...] = ()
    # The team cannot start the clock, as it is shared with other tables.
    held: bool = False
    # The end of their common countdown, while it runs.
    until: Instant | None = None
    # An organiser has stopped that countdown.
    paused: bool = False


class Pin(Frozen):
    """A player's note on a puzzle."""

    puzzle: int
    seat: int
    text: str


class SanMarcoEntry(Entry):
    actions: tuple[tuple[int, Action], ...] = ()
    events: tuple[Event, ...] = ()
    showing: Showing | None = None
    # A bench that its player shows to everyone.
    view: Bench | None = None
    # With a briefing, the night opens in two entries.
    opening: Literal["story", "cards"] | None = None
    # What an event's game master tells the team.
    hints: tuple[str, ...] = ()
    # The seat that is asked whether its player is there, and the seat that answers such a call.
    called: int | None = None
    answered: int | None = None


def _add_room_options(fields: Fields) -> Fields:
    """Before there were table options, a room of an event was known by its `competition`."""
    options = ("shared_clock", "fixed_team", "has_rivals", "solutions_wait")
    return fields | dict.fromkeys(options, bool(fields.get("competition")))


class SanMarcoTable(ClockedTable, Planned):
    FEWEST_AT_START_TIME: ClassVar[int] = 1
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {
        **ClockedTable.UPGRADES,
        2: _add_room_options,
    }

    format: int = 3
    game: Literal["sanmarco"] = "sanmarco"
    case: str
    # The case's limit, for the lobby to state before it is dealt.
    minutes: int | None = None
    # It matters only in a case that has levels.
    level: Level = "normal"
    # Set only when the host chose it, to race another team.
    chosen_seed: str | None = None
    gentle: bool = False
    # Whether the night begins with a second player confirming clues.
    confirming: bool = True
    # Whether the team reads the story and presses Ready before the clock starts.
    reads_first: bool = False
    # An organiser starts, pauses and resumes the clock, for several tables at once.
    shared_clock: bool = False
    # The host did not choose the team, and so can neither unlock the room nor bar a player.
    fixed_team: bool = False
    # Other teams play the same deal, so the result gives nothing away and offers no next case.
    has_rivals: bool = False
    # The solutions stay shut until the table's competition has ended.
    solutions_wait: bool = False
    # It plays its game master's draft: with no lobby, for those who were seated, and unranked.
    by_invitation: bool = False
    briefing: Briefing | None = None
    # The revision at which a briefing ended.
    cards_came: int = 0
    # The seats that left during the briefing, and so have seen no card.
    missed: tuple[int, ...] = ()
    # By seat, when a latecomer first joined.
    joined_at: dict[int, Instant] = Field(default_factory=dict)
    pins: tuple[Pin, ...] = ()
    benches: tuple[Bench, ...] = ()
    marks: tuple[Mark, ...] = ()
    # Who said "I am on this": pairs of a seat and a puzzle.
    working: tuple[tuple[int, int], ...] = ()
    # The played time since which nobody has opposed the wish to give up.
    unopposed_since: float | None = None
    # By seat, the played time of its player's last action. See `absence.silent`.
    last_heard: dict[int, float] = Field(default_factory=dict)
    # By seat, the played time at which its player was last asked whether they are there.
    called: dict[int, float] = Field(default_factory=dict)
    locked: bool = False
    # It is paused because an event has reserved its case.
    paused_for_event: bool = False
    # How many hints an event's game master has sent.
    free_hints: int = 0
    # Those who have seen the answers as game masters.
    game_masters: tuple[int, ...] = ()
    # Set when a player is forgotten, as their earlier go at the case can then no longer be found.
    known_replay: bool = False
    state: State | None = None
    last_showing: Showing | None = None
    last_view: ViewShowing | None = None
    pending_entry: SanMarcoEntry = Field(default=SanMarcoEntry(), exclude=True)

    @property
    def started(self) -> bool:
        return self.state is not None

    @property
    def usually_in_thread(self) -> bool:
        return True

    @property
    def has_briefing(self) -> bool:
        return self.reads_first or self.shared_clock or self.started_itself

    @property
    def cards_turned(self) -> bool:
        """Whether the team has seen more than the story. From then on the night counts as a go."""
        return self.started and (self.cards_came > 0 or not self.has_briefing)

    @property
    def witnesses(self) -> tuple[int, ...]:
        """Everyone who was on the team while its cards lay open, barred or not."""
        seats = (seat for index, seat in enumerate(self.seats) if index not in self.missed)
        return tuple(seat.person.id for seat in seats if seat.person and self.cards_turned)

    @property
    def is_rehearsal(self) -> bool:
        """Its only player wrote the case."""
        return self.by_invitation and self.players == self.game_masters

    @property
    def onlookers(self) -> tuple[int, ...]:
        return self.game_masters if self.by_invitation and not self.is_rehearsal else ()

    @property
    def filing(self) -> object:
        return super().filing, self.cards_turned, self.game_masters, self.known_replay

    @property
    def position(self) -> State:
        if self.state is None:
            raise Refusal(tr("This night has not begun yet."))
        return self.state

    @property
    def view(self) -> View:
        return _view_of(_StateKey(id(self.position), self.position))

    def view_for(self, user: int) -> View:
        """With the user's private cards face up. It is only for messages that they alone see."""
        seat = self.seat_of(user)
        return self.view if seat is None else rules.view(self.position, seat)

    @property
    def clock(self) -> Clock:
        return self.position.clock

    @property
    def outcome(self) -> Outcome | None:
        return rules.outcome(self.position)

    @property
    def team_awaits_announcement(self) -> bool:
        """Whether the clock waits until this is posted: new cards, a clue request or a call."""
        awaited = CardsTurned | CardsShown | CardsPassed | ClueBought | ClueRequested
        entry = self.pending_entry
        return entry.called is not None or any(isinstance(e, awaited) for e in entry.events)

    def open_calls(self, now: float) -> dict[int, float]:
        """The part of `called` that is recent and unanswered, and that a puzzle still waits for."""
        lapsed = self.clock.played(now) - CALL_LAPSES
        return {
            seat: at
            for seat, at in self.called.items()
            if at > max(lapsed, self.last_heard.get(seat, 0))
            and seat in hands.awaited(self.position)
        }

    @property
    def abandoned_at(self) -> float | None:
        """When it ends unless somebody acts. Pauses and outages put that off."""
        if self.briefing and self.started_itself:
            return self.waiting_since + DAY
        if not self.clock.running:
            return None
        last = max([self.clock.played(self.waiting_since), *self.last_heard.values()])
        patience = _ABANDONED_BESIDE_RIVALS if self.has_rivals else _ABANDONED
        return self.clock.instant(last + patience)

    def next_own_move(self) -> float | None:
        times = rules.next_due(self.position), self.abandoned_at
        return min((at for at in times if at is not None), default=None)

    def ticked(self, now: float) -> Self:
        return play(self, NOBODY, Tick(), now)

    def after_outage(self, outage: Span, now: float) -> Self:
        return play(self, NOBODY, Outage(start=outage[0], end=outage[1]), now)

    def after_delay(self, delay: Span, now: float) -> Self:
        table, known = self.after_outage(delay, now), len(self.pending_entry.events)
        kept = (e for e in table.pending_entry.events[known:] if not isinstance(e, OutageExcused))
        return table.but(
            pending_entry=table.pending_entry.but(events=(*self.pending_entry.events, *kept))
        )


T = TypeVar("T", bound=SanMarcoTable)


def play(table: T, seat: int, action: Action, now: float) -> T:
    table.require_open()
    state, events = apply_all(rules, table.position, seat, [action], now)
    entry = table.pending_entry
    entry = entry.but(actions=(*entry.actions, (seat, action)), events=(*entry.events, *events))
    # The idle time starts when a puzzle begins to wait for a player.
    heard = hands.awaited(state) - hands.awaited(table.position)
    last_heard = table.last_heard | dict.fromkeys(heard, state.clock.played(now))
    return table.but(state=state, pending_entry=entry, waiting_since=now, last_heard=last_heard)
