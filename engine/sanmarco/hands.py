"""Private cards: dealing them, passing them on when a player goes, and showing them to all."""

from engine.game import IllegalAction
from engine.language import tr
from engine.sanmarco.state import Showing, State


def deal_hands(state: State) -> State:
    """Give every turned private card that has no holder present to one of those who are."""
    workers_first = sorted(enumerate(state.table), key=lambda one: not _works(state, one[0]))
    for card_id, turned in workers_first:
        if state.hand_of(turned) and turned.holder not in state.present:
            state = state.with_card(card_id, holder=_next_holder(state, card_id))
            passed = ((seat, card_id) for seat in _passed_over(state, card_id, turned.holder))
            state = state.but(passed=(*state.passed, *passed))
    return state


def charge_return(state: State, seat: int, now: float) -> State:
    """Charge a clue for each puzzle whose cards went to others while this seat was away.

    Otherwise leaving and coming back would be a free way to show them.
    """
    unpaid = (card for away, card in state.passed if away == seat and not state.table[card].shown)
    puzzles = sorted({state.opened.index(_puzzle_of(state, card)) for card in unpaid})
    showings = (Showing(puzzle=puzzle, seat=seat, at=now) for puzzle in puzzles)
    passed = tuple(one for one in state.passed if one[0] != seat)
    return state.but(showings=(*state.showings, *showings), passed=passed)


def held_by(state: State, seat: int) -> tuple[int, ...]:
    """The ids of the cards that only this seat can read."""
    return tuple(i for i, card in enumerate(state.table) if card.holder == seat and not card.shown)


def needed(state: State) -> dict[int, set[int]]:
    """By seat, the ids of its private cards whose puzzles are unsolved."""
    cards: dict[int, set[int]] = {}
    for seat in {card.holder for card in state.table if card.holder is not None}:
        for card_id in held_by(state, seat):
            if not state.is_solved(state.opened.index(_puzzle_of(state, card_id))):
                cards.setdefault(seat, set()).add(card_id)
    return cards


def held_up(state: State, seat: int) -> list[int]:
    """The ids of the unsolved puzzles of which this seat has private cards."""
    cards = needed(state).get(seat, ())
    return sorted({state.opened.index(_puzzle_of(state, card)) for card in cards})


def crew(state: State, puzzle: int) -> tuple[int, ...]:
    """The seats that hold an open puzzle's private cards, or all present if it has none."""
    return tuple(seat for seat in state.present if puzzle in held_up(state, seat)) or state.present


def awaited(state: State) -> set[int]:
    """The seats without which an open puzzle cannot be solved."""
    seats = set(needed(state))
    for puzzle in range(len(state.opened)):
        device = state.device(puzzle)
        if device and device.needs_everyone and not state.is_solved(puzzle):
            seats.update(crew(state, puzzle))
    return seats


def show(state: State, seat: int, card_id: int, now: float) -> tuple[State, tuple[int, ...]]:
    """Show a card, with its holder's others of the same puzzle, for the price of one clue."""
    held = held_by(state, seat)
    if card_id not in held:
        raise IllegalAction(tr("That is not one of your private cards now. That cost you nothing."))
    if len(state.players) == 1:
        raise IllegalAction(tr("You play alone, so nobody needs to see it. That cost you nothing."))
    puzzle = _puzzle_of(state, card_id)
    state.unsolved(state.opened.index(puzzle))  # a teammate may have solved it just now
    shown = tuple(other for other in held if _puzzle_of(state, other) == puzzle)
    for other in shown:
        state = state.with_card(other, shown=True)
    showing = Showing(puzzle=state.opened.index(puzzle), seat=seat, at=now)
    return state.but(showings=(*state.showings, showing)), shown


def _passed_over(state: State, card_id: int, former: int | None) -> list[int]:
    """The seat that would hold this card if its player had not left. The list has one, or none.

    For a card that passed on, it is the former holder, if the card is still needed. For a new card,
    it is the first seat that has left, if the card gives its holder a second hand of one puzzle.
    A player who is only away has not left: the team paid for their cards when they passed on.
    """
    card, puzzle = state.table[card_id], _puzzle_of(state, card_id)
    assert card.holder is not None
    own = needed(state).get(card.holder, set())
    if former is not None:
        return [former] if card_id in own and former not in state.away else []
    hands = {state.hand_of(state.table[one]) for one in own if _puzzle_of(state, one) == puzzle}
    return [seat for seat in range(state.seats) if seat not in state.players][: len(hands) > 1]


def _next_holder(state: State, card_id: int) -> int:
    """The holder of this hand, or else the player with fewest hands: of its puzzle, then all.

    Among those with fewest of its puzzle, a device goes to its `worker`, or else to one who has
    worked the fewest. Ties go round the team from the worker, who gets no other hand of it
    while anyone else is there.
    """
    puzzle, hand = _puzzle_of(state, card_id), state.hand_of(state.table[card_id])
    hands: dict[int, set[tuple[int, int]]] = {seat: set() for seat in state.present}
    for other, turned in enumerate(state.table):
        if turned.holder is not None and turned.holder in hands:
            hands[turned.holder].add((_puzzle_of(state, other), state.hand_of(turned)))

    worker = state.case.puzzles[puzzle].worker
    first = (worker or 0) % len(state.present)
    in_turn = (*state.present[first:], *state.present[:first])

    def load(seat: int) -> tuple[bool, bool, int, int, int]:
        held = hands[seat]
        worked = sum(one == 1 and state.case.puzzles[of].device is not None for of, one in held)
        wait = worked if worker is None else in_turn.index(seat)
        of_puzzle = sum(of == puzzle for of, _ in held)
        works_it = (puzzle, 1) in held and state.case.puzzles[puzzle].device is not None
        is_new = (puzzle, hand) not in held
        return is_new, works_it, of_puzzle, wait * _works(state, card_id), len(held)

    return min(in_turn, key=load)


def _works(state: State, card_id: int) -> bool:
    """Whether the card is in the hand of whoever works a device."""
    is_first = state.hand_of(state.table[card_id]) == 1
    return is_first and state.case.puzzles[_puzzle_of(state, card_id)].device is not None


def _puzzle_of(state: State, card_id: int) -> int:
    return state.case.puzzle_of(state.case.shields[state.table[card_id].index])
