"""Everything about a night in progress, secrets included.

Cards and puzzles are known to players by the order in which they came to the table, so an id
says nothing about the rest of the case.
"""

from typing import Any, Literal, Self

from pydantic import PositiveInt

from engine.game import Frozen, IllegalAction, Instant
from engine.language import tr
from engine.sanmarco.case import Case, Puzzle
from engine.sanmarco.clock import Clock, penalty_minutes
from engine.sanmarco.device import AnyDevice, Device

CardKind = Literal["story", "book", "shield", "clue", "beat"]


class Setup(Frozen):
    case: Case
    players: PositiveInt
    gentle: bool = False


class Turned(Frozen):
    """A card on the table. Its id is its place in `State.table`."""

    kind: CardKind
    index: int = 0
    """An index into the case's books, shields or beats. For a clue, its puzzle's id."""
    number: int = 0
    """A clue's number, from 1."""
    at: Instant
    holder: int | None = None
    """The seat that a private card was dealt to."""
    shown: bool = False
    position: int = 0
    """Where its machine stands, if it has one."""
    presses: int = 0
    """How often its machine was pressed, or its panel has changed."""
    text: str | None = None
    """A clue's words, if its puzzle's device gave them."""


class Showing(Frozen):
    """A player's private cards of a puzzle were shown or passed on, for the price of a clue."""

    puzzle: int
    seat: int
    at: Instant


class Guess(Frozen):
    puzzle: int
    seat: int
    letters: str
    right: bool
    at: Instant


class Request(Frozen):
    """A request for a puzzle's next clue, which waits for a second player."""

    puzzle: int
    number: int
    seat: int
    at: Instant


class State(Frozen):
    case: Case
    gentle: bool
    clock: Clock
    seats: int
    """How many seats have ever been taken. A seat is never given to someone else."""
    players: tuple[int, ...]
    confirming: bool = True
    table: tuple[Turned, ...] = ()
    opened: tuple[int, ...] = ()
    """Indexes into the case's puzzles. A puzzle's id is its position in this tuple."""
    guesses: tuple[Guess, ...] = ()
    requests: tuple[Request, ...] = ()
    gave_up: bool = False
    showings: tuple[Showing, ...] = ()
    passed: tuple[tuple[int, int], ...] = ()
    """Pairs of a seat that has left, and the id of a private card that went to another instead."""
    devices: tuple[tuple[int, AnyDevice], ...] = ()
    """Pairs of a puzzle's id and its device, for those that have been worked."""
    away: tuple[int, ...] = ()
    """The players whom the team goes on without. It is never all of them."""

    @property
    def present(self) -> tuple[int, ...]:
        """The players who are dealt cards, confirm clues and are waited for."""
        return tuple(seat for seat in self.players if seat not in self.away)

    @property
    def over(self) -> bool:
        return self.clock.stopped_at is not None

    @property
    def needs_confirming(self) -> bool:
        return self.confirming and len(self.present) > 1

    @property
    def clues(self) -> int:
        """Showing private cards counts as a clue."""
        return sum(card.kind == "clue" for card in self.table) + len(self.showings)

    @property
    def bought_an_answer(self) -> bool:
        return any(self.puzzle(n).clue_tells(self.clues_bought(n)) for n in range(len(self.opened)))

    @property
    def wrong_answers(self) -> int:
        return sum(not guess.right for guess in self.guesses)

    @property
    def penalty(self) -> int:
        """In minutes."""
        return penalty_minutes(self.clues, self.wrong_answers)

    def puzzle(self, puzzle: int) -> Puzzle:
        return self.case.puzzles[self.opened[puzzle]]

    def device(self, puzzle: int) -> Device | None:
        """The device of the puzzle with this id, as it stands."""
        return dict(self.devices).get(puzzle, self.puzzle(puzzle).device)

    def unsolved(self, puzzle: int) -> Puzzle:
        """The puzzle with this id if the team may work on it, or raise `IllegalAction`."""
        if not 0 <= puzzle < len(self.opened):
            raise IllegalAction(tr("No such puzzle is on the table yet. That cost you nothing."))
        if self.is_solved(puzzle):
            raise IllegalAction(tr("That puzzle is already solved. That cost you nothing."))
        return self.puzzle(puzzle)

    def is_solved(self, puzzle: int) -> bool:
        return any(guess.right and guess.puzzle == puzzle for guess in self.guesses)

    def is_turned(self, kind: CardKind, index: int | None) -> bool:
        return any(card.kind == kind and card.index == index for card in self.table)

    def clues_bought(self, puzzle: int) -> int:
        return sum(card.kind == "clue" and card.index == puzzle for card in self.table)

    def strays_are_filed(self, puzzle: int) -> bool:
        """Whether it is known which stray cards belong to the puzzle with this id."""
        told = self.clues_bought(puzzle) >= self.puzzle(puzzle).filing_clue
        return told or self.is_solved(puzzle) or self.over

    def hand_of(self, card: Turned) -> int:
        """The number of a private card's hand, and 0 for any other card."""
        return self.case.shields[card.index].hand if card.kind == "shield" else 0

    def with_card(self, card: int, **changes: Any) -> Self:
        changed = self.table[card].but(**changes)
        return self.but(table=(*self.table[:card], changed, *self.table[card + 1 :]))

    def request_for(self, puzzle: int) -> Request | None:
        return next((request for request in self.requests if request.puzzle == puzzle), None)
