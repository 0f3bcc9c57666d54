"""The start of a night, and the reading of its story before the clock runs.

During a briefing only the story is turned and the clock stands at zero. `go` then starts the night
afresh, so the wait is no pause. With a shared clock, Ready starts nothing: the event calls `go` at
all its tables when its countdown ends.
"""

from bot.games.sanmarco.table import Briefing, SanMarcoTable
from bot.tables.table import MINUTE, Caller, Refusal
from engine.language import tr
from engine.sanmarco import rules
from engine.sanmarco.actions import NOBODY, Leave
from engine.sanmarco.cards import Card
from engine.sanmarco.case import Case
from engine.sanmarco.events import CardsTurned, Event
from engine.sanmarco.state import Setup

# After this long, any player may start the clock without those who are not ready.
PATIENCE = 5 * MINUTE


def begin(table: SanMarcoTable, case: Case, now: float) -> SanMarcoTable:
    """Start a lobby's night."""
    shown = case.but(story=case.story.but(books=()), shields=()) if table.has_briefing else case
    state, events = rules.start(_setup(table, shown), now)
    state = state.but(case=case, confirming=table.confirming)
    entry = table.pending_entry.but(events=events)
    if table.has_briefing:
        state = state.but(clock=state.clock.pause(now))
        table = table.but(briefing=Briefing(held=table.shared_clock))
        entry = entry.but(opening="story")
    return table.but(state=state, pending_entry=entry).begun(now)


def go(table: SanMarcoTable, now: float) -> SanMarcoTable:
    """Turn the opening cards and start the clock. Without a briefing, this is the same table."""
    if table.briefing is None or not table.is_open:
        return table
    before = table.position
    state, events = rules.start(_setup(table, before.case), now)
    for seat in state.players:
        if seat not in before.players:
            state, _ = rules.apply(state, NOBODY, Leave(seat=seat), now)
    entry = table.pending_entry
    return table.but(
        state=state.but(confirming=before.confirming),
        briefing=None,
        cards_came=table.revision + 1,
        missed=tuple(index for index, seat in enumerate(table.seats) if seat.left),
        excused_until=now,
        waiting_since=now,
        pending_entry=entry.but(events=(*entry.events, *map(_unread, events)), opening="cards"),
    )


def opening_cards(table: SanMarcoTable, case: Case) -> tuple[Card, ...]:
    """Those that the table will see when its clock starts. They are secret until then."""
    return rules.view(rules.start(_setup(table, case), 0)[0]).cards


def set_ready(table: SanMarcoTable, user: int, ready: bool, now: float) -> SanMarcoTable:
    briefing, seat = _require_briefing(table), table.require_seat(user)
    if (seat in briefing.ready) == ready:
        return table
    seats = tuple(sorted({*briefing.ready} ^ {seat}))
    return go_if_ready(table.but(briefing=briefing.but(ready=seats), waiting_since=now), now)


def go_if_ready(table: SanMarcoTable, now: float) -> SanMarcoTable:
    waits = table.briefing is None or table.briefing.held or still_reading(table)
    return table if waits else go(table, now)


def go_early(table: SanMarcoTable, caller: Caller, now: float) -> SanMarcoTable:
    """Start the clock although someone is not ready."""
    if _require_briefing(table).held:
        raise Refusal(tr("All teams start together, so this clock cannot start alone."))
    if not table.is_run_by(caller):
        table.require_seat(caller.id)
        if now < anyone_may_go_at(table):
            raise Refusal(tr("For now, only the host can start before everyone is ready."))
    return go(table, now)


def still_reading(table: SanMarcoTable) -> list[int]:
    """The seats that have yet to press Ready."""
    ready = table.briefing.ready if table.briefing else table.position.players
    return [seat for seat in table.position.players if seat not in ready]


def anyone_may_go_at(table: SanMarcoTable) -> float:
    return table.clock.started_at + PATIENCE


def _require_briefing(table: SanMarcoTable) -> Briefing:
    table.require_open()
    if table.briefing is None:
        raise Refusal(tr("The clock has already started."))
    return table.briefing


def _setup(table: SanMarcoTable, case: Case) -> Setup:
    return Setup(case=case, players=len(table.seats), gentle=table.gentle)


def _unread(event: Event) -> Event:
    if not isinstance(event, CardsTurned):
        return event
    return event.but(cards=tuple(card for card in event.cards if card.kind != "story"))
