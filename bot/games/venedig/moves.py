"""Edits to a Venedig table: seating computers, starting, and making moves."""

from collections import Counter
from collections.abc import Sequence

from bot.games.venedig.seats import VenedigSeat
from bot.games.venedig.table import Stale, VenedigTable
from bot.tables import lobby
from bot.tables.table import Caller, Refusal
from engine.game import apply_all
from engine.language import tr
from engine.venedig import rules
from engine.venedig.actions import Action, Exchange, Lay, Spend
from engine.venedig.chance import shuffled
from engine.venedig.computer import Level
from engine.venedig.pieces import MIN_PLAYERS
from engine.venedig.state import Holdings, State

_COMPUTER_NAMES = ("Arlecchino", "Colombina", "Pantalone", "Brighella")


def add_computer(table: VenedigTable, caller: Caller) -> VenedigTable:
    lobby.require_lobby(table)
    table.require_host(caller)
    lobby.require_room(table, None)
    taken = {seat.name for seat in table.seats if seat.person is None}
    name = next(name for name in _COMPUTER_NAMES if name not in taken)
    return table.but(seats=(*table.seats, VenedigSeat(name=name, level="normal")))


def set_level(table: VenedigTable, caller: Caller, occupant: str, level: Level) -> VenedigTable:
    lobby.require_lobby(table)
    table.require_host(caller)
    return table.with_seat(lobby.find_occupant(table, occupant), level=level)


def start(table: VenedigTable, caller: Caller, seed: str, now: float) -> VenedigTable:
    lobby.require_starter(table, caller, now)
    if len(table.seats) < MIN_PLAYERS:
        raise Refusal(tr("Venedig needs two players. Wait for a friend, or press Add computer."))
    return draw_and_deal(table, seed, now)


def draw_and_deal(table: VenedigTable, seed: str, now: float) -> VenedigTable:
    return deal(table.but(seats=shuffled(table.seats, seed, "seats")), seed, now)


def deal(table: VenedigTable, seed: str, now: float) -> VenedigTable:
    """Start with the seats in the order that they have."""
    setup = rules.Setup(players=len(table.seats), seed=seed, fair_start=table.fair_start)
    state, events = rules.start(setup, now)
    return table.but(
        setup=setup,
        state=state,
        moved=table.revision + 1,
        turns_began=(table.revision + 1,),
        hand_overs=1,
        waiting_since=now,
        pending_entry=table.pending_entry.but(events=tuple(events)),
    )


def play(
    table: VenedigTable, seat: int, moved: int, actions: Sequence[Action], now: float
) -> VenedigTable:
    """Make one seat's actions, all or none, in the position that began at revision `moved`."""
    table.require_open()
    if moved != table.moved:
        raise Stale
    before, entry = table.position, table.pending_entry
    state, events = apply_all(rules, before, seat, actions, now)
    entry = entry.but(actions=(*entry.actions, *actions), events=(*entry.events, *events))
    if table.seats[seat].offered_in_absence and table.seats[seat].level is None:
        table = table.with_seat(seat, offered_to=None, offered_in_absence=False)
    if seat == before.active:
        table = table.without_played_plan(seat)
    mover = table.seats[seat]
    table = table.with_seat(
        seat,
        decisions=mover.decisions + len(actions),
        computer_decisions=mover.computer_decisions + (len(actions) if mover.level else 0),
    )
    revision = table.revision + 1
    new_turn = state.turn != before.turn
    return table.but(
        state=state,
        unseen_treasure=_unseen_treasure(table, seat, state),
        pending_entry=entry,
        moved=revision,
        turns_began=(*table.turns_began, revision) if new_turn else table.turns_began,
        hand_overs=table.hand_overs + (new_turn or state.awaited != seat),
        waiting_since=now,
        # Whoever moves is no longer absent.
        motions=tuple(motion for motion in table.motions if motion.seat != seat),
    )


def brought(before: Holdings, after: Holdings, actions: Sequence[Action]) -> Holdings:
    """The cards and the gold that these actions brought to light."""
    hand, tiles, treasures = Counter(after.hand), Counter(after.tiles), Counter(after.treasures)
    for action in actions:
        if isinstance(action, Lay):
            hand.update(action.cards)
        elif isinstance(action, Exchange):
            hand[action.put_down] += 1
        elif isinstance(action, Spend):
            tiles.update(action.tiles)
            treasures.update(action.treasures)
    return Holdings(
        hand=tuple((hand - Counter(before.hand)).elements()),
        tiles=tuple((tiles - Counter(before.tiles)).elements()),
        treasures=tuple((treasures - Counter(before.treasures)).elements()),
    )


def _unseen_treasure(table: VenedigTable, mover: int, after: State) -> dict[int, tuple[int, ...]]:
    """Treasure counts as seen once its finder has moved in a turn of their own."""
    unseen = {}
    for seat, (held, holds) in enumerate(zip(table.position.holdings, after.holdings, strict=True)):
        found = (Counter(holds.treasures) - Counter(held.treasures)).elements()
        if not seat == mover == table.position.active:
            unseen[seat] = (*table.unseen_treasure.get(seat, ()), *found)
    return {seat: values for seat, values in unseen.items() if values}
