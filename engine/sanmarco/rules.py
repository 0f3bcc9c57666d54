"""The Secret of San Marco as a `Game`, and `next_due` for whoever sends the ticks."""

from typing import assert_never

from engine.game import IllegalAction
from engine.language import tr
from engine.sanmarco import actions, answers, beats, clues, events, hands, pressing
from engine.sanmarco.actions import Action
from engine.sanmarco.cards import Card, cards_on_table, turn_books
from engine.sanmarco.clock import Clock
from engine.sanmarco.events import Events
from engine.sanmarco.state import Setup, Showing, State, Turned
from engine.sanmarco.view import outcome, view

__all__ = ["actors", "apply", "next_due", "outcome", "start", "view"]


def start(setup: Setup, now: float) -> tuple[State, Events]:
    """Start the clock, and turn the story, its books and their shields."""
    state = State(
        case=setup.case,
        gentle=setup.gentle,
        clock=Clock(started_at=now, limit=setup.case.minutes),
        seats=setup.players,
        players=tuple(range(setup.players)),
        table=(Turned(kind="story", at=now),),
    )
    state = turn_books(state, setup.case.story.books, now)
    return state, (events.CardsTurned(cards=cards_on_table(state)),)


def actors(state: State) -> tuple[int, ...]:
    return () if state.over else state.players


def apply(state: State, seat: int, action: Action, now: float) -> tuple[State, Events]:
    """The next position and what happened. `seat` is ignored for a `Seatless` action."""
    if state.over:
        if isinstance(action, actions.Tick | actions.Outage):
            return state, ()
        raise IllegalAction(tr("This night is over."))
    if isinstance(action, actions.Seatless):
        state, happened = _apply_seatless(state, action, now)
    elif seat in state.players:
        state, happened = _apply_seated(state, seat, action, now)
    else:
        raise IllegalAction(tr("Only the team can do that. Join it first."))

    if result := outcome(state):
        state, lapsed = clues.lapse(state, state.requests)
        return state, (*happened, *lapsed, events.Ended(outcome=result))
    if not state.needs_confirming:
        state, bought = clues.pass_unopposed(state, now)
        happened += bought
    state, told = beats.turn_due(state, now)
    return state, happened + told


def next_due(state: State) -> float | None:
    """The instant at which a `Tick` next matters. After a penalty it may already be past."""
    if not state.clock.running:
        return None
    due = [state.clock.instant(clues.passes_after(state, request)) for request in state.requests]
    if (warning := state.clock.warning_due(state.penalty)) is not None:
        due.append(warning)
    due += beats.instants(state)
    return min(due, default=None)


def _apply_seated(
    state: State, seat: int, action: actions.Seated, now: float
) -> tuple[State, Events]:
    match action:
        case (
            actions.Answer() | actions.AskClue() | actions.Show() | actions.Press() | actions.Work()
        ) if not state.clock.running:
            raise IllegalAction(tr("The clock is paused. Resume it first: that cost you nothing."))
        case actions.Answer():
            return answers.answer(state, seat, action.puzzle, action.text, now)
        case actions.AskClue():
            return clues.ask(state, seat, action.puzzle, action.number, now)
        case actions.Oppose():
            return clues.oppose(state, seat, action.puzzle, action.number)
        case actions.Show():
            state, shown = hands.show(state, seat, action.card, now)
            return state, (events.CardsShown(seat=seat, cards=_cards(state, shown)),)
        case actions.Press():
            return pressing.press(state, seat, action, now)
        case actions.Work():
            return pressing.work(state, seat, action, now)
        case actions.Pause():
            return state.but(clock=state.clock.pause(now)), (events.Paused(seat=seat),)
        case actions.Resume():
            return state.but(clock=state.clock.resume(now)), (events.Resumed(seat=seat),)
        case actions.GiveUp():
            return state.but(clock=state.clock.stop(now), gave_up=True), ()
        case _:
            assert_never(action)


def _apply_seatless(state: State, action: actions.Seatless, now: float) -> tuple[State, Events]:
    match action:
        case actions.Tick():
            return _tick(state, now)
        case actions.Outage():
            clock = state.clock.excuse(action.start, min(action.end, now))
            seconds = round(state.clock.played(now) - clock.played(now), 3)
            excused = (events.OutageExcused(seconds=seconds),) if seconds else ()
            return state.but(clock=clock), excused
        case actions.SetConfirming():
            if action.on == state.confirming:
                raise IllegalAction(
                    tr("Confirming clues is already on.")
                    if action.on
                    else tr("Confirming clues is already off.")
                )
            return state.but(confirming=action.on), (events.ConfirmingSet(on=action.on),)
        case actions.Join():
            return _join(state, state.seats if action.seat is None else action.seat, now)
        case actions.Leave():
            return _leave(state, action.seat)
        case actions.Away():
            return _away(state, action.seat, now)
        case actions.Back():
            if action.seat not in state.away:
                raise IllegalAction(tr("You are already on the team."))
            away = tuple(seat for seat in state.away if seat != action.seat)
            return state.but(away=away), (events.CameBack(seat=action.seat),)
        case _:
            assert_never(action)


def _tick(state: State, now: float) -> tuple[State, Events]:
    state, bought = clues.pass_unopposed(state, now)
    clock, minutes_left = state.clock.warn(state.penalty, now)
    if minutes_left is None:
        return state, bought
    return state.but(clock=clock), (*bought, events.TimeWarning(minutes_left=minutes_left))


def _join(state: State, seat: int, now: float) -> tuple[State, Events]:
    if seat in state.players:
        raise IllegalAction(tr("You are already on the team."))
    if not 0 <= seat <= state.seats:
        raise IllegalAction(tr("There is no such seat at this table."))
    after = hands.charge_return(state, seat, now)
    joined = events.Joined(seat=seat, clues=after.clues - state.clues)
    players = tuple(sorted((*state.players, seat)))
    return after.but(players=players, seats=max(state.seats, seat + 1)), (joined,)


def _leave(state: State, seat: int) -> tuple[State, Events]:
    if seat not in state.players:
        raise IllegalAction(tr("That player is not on the team."))
    if len(state.players) == 1:
        raise IllegalAction(tr("The last player cannot leave. Give up to end the night."))
    state, lapsed = clues.lapse(state, [r for r in state.requests if r.seat == seat])
    players = tuple(player for player in state.players if player != seat)
    # If all the others are away, the cards have nobody else to go to.
    away = () if state.present == (seat,) else tuple(one for one in state.away if one != seat)
    state, passed = _pass_on(state.but(players=players, away=away), seat)
    return state, (events.Left(seat=seat), *lapsed, *passed)


def _away(state: State, seat: int, now: float) -> tuple[State, Events]:
    """It costs what showing the cards would, or staying silent would be a free way to show them."""
    if seat not in state.present or len(state.present) == 1:
        raise IllegalAction(tr("The team cannot go on without that player."))
    paid = [Showing(puzzle=puzzle, seat=seat, at=now) for puzzle in hands.held_up(state, seat)]
    state = state.but(away=(*state.away, seat), showings=(*state.showings, *paid))
    state, passed = _pass_on(state, seat)
    return state, (events.WentAway(seat=seat, clues=len(paid)), *passed)


def _pass_on(state: State, seat: int) -> tuple[State, Events]:
    """Deal the cards of a seat that is no longer present to those who are."""
    held = tuple(hands.needed(state).get(seat, ()))
    state = hands.deal_hands(state)
    return state, (events.CardsPassed(cards=_cards(state, held)),) if held else ()


def _cards(state: State, ids: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple(card for card in cards_on_table(state) if card.id in ids)
