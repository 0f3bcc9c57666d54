"""What people do at a running escape room, and who may do it."""

from collections.abc import Sequence

from bot.games.sanmarco import briefing
from bot.games.sanmarco.table import SanMarcoTable, Showing, play
from bot.tables import lobby, motions
from bot.tables.table import Caller, Person, Refusal, others
from engine.language import tr
from engine.sanmarco import actions
from engine.sanmarco.actions import NOBODY
from engine.sanmarco.case import Case
from engine.sanmarco.clock import Clock

# A card that was shown this many seconds ago is still on everyone's screen.
STILL_SHOWING = 30


def start(table: SanMarcoTable, caller: Caller, case: Case, now: float) -> SanMarcoTable:
    lobby.require_starter(table, caller, now)
    return briefing.begin(table, case, now)


def require_player(table: SanMarcoTable, user: int) -> int:
    """The user's seat on the team of a night that is under way."""
    if not table.is_open:
        raise Refusal(tr("This night is over."))
    if is_out(table, user):
        raise Refusal(tr("You are out of this room. Press Join on the scoreboard to come back."))
    require_welcome(table, user)
    if user not in table.players and not table.locked and user not in table.barred:
        raise Refusal(tr("Only the team can do that. Press Join to play along."))
    return table.require_seat(user)


def require_welcome(table: SanMarcoTable, user: int) -> None:
    if user in table.onlookers:
        raise Refusal(tr("You are the game master, so this is for your guests to do."))
    if table.by_invitation and user not in table.guests:
        raise Refusal(tr("This night is only for those whom its author invited."))


def is_out(table: SanMarcoTable, user: int) -> bool:
    """Whether the user belongs to a fixed team, but has left its room or was removed."""
    return table.fixed_team and user in table.participants and user not in table.players


def act(table: SanMarcoTable, user: int, action: actions.Seated, now: float) -> SanMarcoTable:
    seat = require_player(table, user)
    if table.shared_clock and isinstance(action, actions.Pause | actions.Resume):
        raise Refusal(tr("In an event, only an organiser can pause or resume, and for all teams."))
    if table.briefing and isinstance(action, actions.GiveUp):
        # Start the clock anew, so that the time for reading does not count as a pause.
        clock = Clock(started_at=now, limit=table.clock.limit)
        table = table.but(briefing=None, state=table.position.but(clock=clock))
    if not isinstance(action, actions.GiveUp):
        _require_clock_released(table)
    return play(heard_from(table, user, now), seat, action, now)


def require_in_play(table: SanMarcoTable, user: int) -> None:
    """Refuse unless the user is on the team and the clock runs."""
    require_player(table, user)
    _require_clock_released(table)
    if not table.clock.running:
        raise Refusal(tr("The clock is paused. Resume it first: that cost you nothing."))


def _require_clock_released(table: SanMarcoTable) -> None:
    """Refuse if the clock stands still, and Resume would not start it."""
    if table.briefing:
        raise Refusal(tr("The clock has not started yet. Read the story, and press Ready."))
    if table.shared_clock and not table.clock.running:
        raise Refusal(tr("An organiser has paused every room. That cost you nothing."))


def heard_from(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    """Restart the player's idle time, which answers a call and ends their being away.

    Playing on also opposes the others' wish to give up.
    """
    seat = table.require_seat(user)
    if seat in table.position.away:
        table = play(table, NOBODY, actions.Back(seat=seat), now)
    elif seat in table.open_calls(now):
        table = table.but(pending_entry=table.pending_entry.but(answered=seat))
    table = _heard_now(table, user, now)
    if table.unopposed_since is None or user in motions.backers(table, motions.END):
        return table
    return table.but(unopposed_since=None)


def _heard_now(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    heard = {table.require_seat(user): table.clock.played(now)}
    return table.but(last_heard=table.last_heard | heard)


def answer(table: SanMarcoTable, user: int, puzzle: int, text: str, now: float) -> SanMarcoTable:
    """A right answer also cancels any votes to give up."""
    table = act(table, user, actions.Answer(puzzle=puzzle, text=text), now)
    return table.but(motions=()) if table.position.is_solved(puzzle) else table


def agree(table: SanMarcoTable, user: int, clue: actions.AskClue, now: float) -> SanMarcoTable:
    """Confirm a request. Unlike asking, this can never open a new one."""
    require_player(table, user)
    request = table.position.request_for(clue.puzzle)
    if request is None or request.number != clue.number:
        raise Refusal(tr("That request has already been settled. This press cost you nothing."))
    return act(table, user, clue, now)


def pause(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    return act(table, user, actions.Pause(), now).but(paused_by=user)


def resume(table: SanMarcoTable, user: int, now: float) -> SanMarcoTable:
    return act(table, user, actions.Resume(), now).but(paused_for_event=False)


def wait_for_event(table: SanMarcoTable, now: float) -> SanMarcoTable:
    """Stop a night that is under way, as an event has reserved its case."""
    if not (table.started and table.is_open):
        return table
    if table.briefing:  # or the last reader could start the clock by leaving
        return table.but(briefing=table.briefing.but(ready=()))
    if table.clock.running:
        table = play(table, table.position.players[0], actions.Pause(), now)
    return table.but(paused_for_event=True)


def show_cards(table: SanMarcoTable, user: int, cards: Sequence[int], now: float) -> SanMarcoTable:
    seat = require_player(table, user)
    card, *more = (table.view.browse(card).id for card in cards)
    showing, last = Showing(seat=seat, card=card, more=tuple(more), at=now), table.last_showing
    if last and {*cards} <= {last.card, *last.more} and now < last.at + STILL_SHOWING:
        raise Refusal(tr("That has just been shown to everyone."))
    entry = table.pending_entry.but(showing=showing)
    return heard_from(table, user, now).but(last_showing=showing, pending_entry=entry)


def join(table: SanMarcoTable, person: Person, now: float) -> SanMarcoTable:
    """Seat a latecomer. One who left gets their old seat back."""
    table.require_open()
    require_welcome(table, person.id)
    lobby.require_room(table, person)
    if table.locked:
        raise Refusal(tr("The host has locked this room, so nobody else can join."))
    return join_own_room(table, person, now)


def join_own_room(table: SanMarcoTable, person: Person, now: float) -> SanMarcoTable:
    """Like `join`, but the lock does not count: an event has put this person on the team."""
    seated = table.seating(person)
    index = seated.require_seat(person.id)
    is_new = index == len(table.seats)
    table = play(seated, NOBODY, actions.Join(seat=None if is_new else index), now)
    if is_new or index in table.missed:
        table = table.but(
            missed=others(table.missed, index), joined_at=table.joined_at | {index: now}
        )
    return _heard_now(table, person.id, now)


def leave(table: SanMarcoTable, user: int, now: float, *, removed: bool = False) -> SanMarcoTable:
    seat = table.require_seat(user)
    table = table.but(removed=others(table.removed, seat) + (seat,) * removed)
    table = play(table, NOBODY, actions.Leave(seat=seat), now).with_seat(seat, left=True)
    return briefing.go_if_ready(motions.pruned(table), now)


def remove(
    table: SanMarcoTable, caller: Caller, user: int, now: float, *, bar: bool = True
) -> SanMarcoTable:
    """Remove a player. One who is barred cannot join again."""
    table.require_open()
    bar = bar and may_bar(table, caller)
    organises = table.fixed_team and caller.organiser
    if not organises:
        table.require_host(caller)
    if user not in table.players:
        raise Refusal(tr("That player has already left."))
    table = leave(table, user, now, removed=True)
    return table.but(barred=(*table.barred, user)) if bar else table


def may_bar(table: SanMarcoTable, caller: Caller) -> bool:
    return not table.fixed_team and table.is_run_by(caller)


def lock(table: SanMarcoTable, caller: Caller, locked: bool) -> SanMarcoTable:
    table.require_host(caller)
    if table.fixed_team:
        raise Refusal(tr("The rooms of an event stay locked. Latecomers join at its scoreboard."))
    return table if table.locked == locked else table.but(locked=locked)


def set_confirming(table: SanMarcoTable, caller: Caller, on: bool, now: float) -> SanMarcoTable:
    table.require_host(caller)
    return play(table, NOBODY, actions.SetConfirming(on=on), now)
