"""Asking for, confirming, opposing and buying clues."""

from collections.abc import Iterable
from typing import Literal

from engine.game import IllegalAction
from engine.language import speaking, tr, tr_n
from engine.sanmarco.cards import cards_on_table
from engine.sanmarco.events import ClueBought, ClueRequested, Events, RequestDropped
from engine.sanmarco.filing import lacks_card
from engine.sanmarco.state import Request, State, Turned

REQUEST_SECONDS = 60


def ask(state: State, seat: int, puzzle_id: int, number: int, now: float) -> tuple[State, Events]:
    """Buy the clue if a second player wants it or none is needed; otherwise open a request."""
    puzzle = state.unsolved(puzzle_id)
    bought = state.clues_bought(puzzle_id)
    if not 1 <= number <= len(puzzle.clues):
        raise IllegalAction(tr("This puzzle has no further clue."))
    if number <= bought:
        raise IllegalAction(
            tr("Clue {number} is already on the table, and rereading it is free.", number=number)
        )
    if number > bought + 1:
        raise IllegalAction(
            tr("Clues are turned in order, and clue {number} is next.", number=bought + 1)
        )

    if state.gentle and lacks_card(state, puzzle_id):
        lacking = tr("This puzzle still lacks a card. Solve another puzzle first.")
        raise IllegalAction(lacking + " " + tr("That cost you nothing."))

    if pending := state.request_for(puzzle_id):
        if pending.seat == seat:
            raise IllegalAction(
                tr_n(
                    "You have already asked for this clue. It turns when another player agrees, "
                    "or after {count} second if nobody objects.",
                    "You have already asked for this clue. It turns when another player agrees, "
                    "or after {count} seconds if nobody objects.",
                    REQUEST_SECONDS,
                )
            )
        return _buy(state, pending, now, confirmed_by=seat)

    request = Request(puzzle=puzzle_id, number=number, seat=seat, at=now)
    if not state.needs_confirming:
        return _buy(state, request, now)
    requested = ClueRequested(
        seat=seat,
        puzzle=puzzle_id,
        name=puzzle.name,
        number=number,
        tells_answer=puzzle.clue_tells(number),
    )
    return state.but(requests=(*state.requests, request)), (requested,)


def oppose(state: State, seat: int, puzzle_id: int, number: int) -> tuple[State, Events]:
    request = state.request_for(puzzle_id)
    if request is None or request.number != number:
        raise IllegalAction(tr("Nobody is waiting for that clue any more."))
    return _drop(state, request, "withdrawn" if seat == request.seat else "opposed", seat)


def lapse(state: State, requests: Iterable[Request]) -> tuple[State, Events]:
    events: Events = ()
    for request in requests:
        state, dropped = _drop(state, request, "lapsed", None)
        events += dropped
    return state, events


def pass_unopposed(state: State, now: float) -> tuple[State, Events]:
    """Buy the clues that have waited long enough, or that no longer need a second player."""
    events: Events = ()
    for request in state.requests if state.clock.running else ():
        if not state.needs_confirming or state.clock.played(now) >= passes_after(state, request):
            state, bought = _buy(state, request, now)
            events += bought
    return state, events


def passes_after(state: State, request: Request) -> float:
    """The played time at which a request is granted if nobody objects."""
    return round(state.clock.played(request.at) + REQUEST_SECONDS, 3)


def _buy(
    state: State, request: Request, now: float, confirmed_by: int | None = None
) -> tuple[State, Events]:
    device = state.device(request.puzzle)
    with speaking(state.case.language):
        text = device.clue(request.number) if device else None
    clue = Turned(kind="clue", index=request.puzzle, number=request.number, at=now, text=text)
    state = _without(state, request).but(table=(*state.table, clue))
    bought = ClueBought(
        seat=request.seat,
        confirmed_by=confirmed_by,
        puzzle=request.puzzle,
        name=state.puzzle(request.puzzle).name,
        number=request.number,
        card=cards_on_table(state)[-1],
        lacks_card=lacks_card(state, request.puzzle),
    )
    return state, (bought,)


def _drop(
    state: State, request: Request, why: Literal["opposed", "withdrawn", "lapsed"], seat: int | None
) -> tuple[State, Events]:
    name = state.puzzle(request.puzzle).name
    dropped = RequestDropped(
        seat=seat, puzzle=request.puzzle, name=name, number=request.number, why=why
    )
    return _without(state, request), (dropped,)


def _without(state: State, request: Request) -> State:
    return state.but(requests=tuple(other for other in state.requests if other != request))
