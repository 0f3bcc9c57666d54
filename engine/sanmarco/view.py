"""What may be seen. Everyone sees the same, but for the faces of private cards."""

from typing import Literal

from engine.game import Frozen, IllegalAction
from engine.language import tr
from engine.sanmarco.answers import Alphabet, alphabet, word_lengths
from engine.sanmarco.cards import Card, cards_on_table
from engine.sanmarco.clock import Clock
from engine.sanmarco.clues import passes_after
from engine.sanmarco.filing import folder, lacks_card, own_cards
from engine.sanmarco.letters import folded, numbers, plain
from engine.sanmarco.outcome import Outcome, reckon
from engine.sanmarco.state import State


class PendingClue(Frozen):
    seat: int
    number: int
    passes_at: float | None
    """The instant at which it is granted if nobody objects; None during a pause."""


class PuzzleView(Frozen):
    id: int
    name: str
    takes_word: bool
    opened: float
    """The played time at which its first card was turned."""
    cards: tuple[Card, ...]
    """The turned shield cards that bear its name."""
    clues: tuple[Card, ...]
    next_clue: int | None
    next_clue_tells: bool
    request: PendingClue | None
    wrong_guesses: tuple[str, ...]
    answer: str | None
    """Once solved, as its book spells it."""
    lacks_card: bool | None
    """Whether a card that it needs is face down. None before its first clue, unless gentle."""
    folder: tuple[Card, ...] = ()
    """`cards`, then the other turned cards that it needs. Strays come once a clue names them."""
    lengths: tuple[int, ...] = ()
    """The lengths of its answer's spellings, shortest first, if that is a word."""
    alphabet: Alphabet | None = None
    """What its answer is made of, if that may be a number or several words."""


class Moment(Frozen):
    kind: Literal["solve", "clue", "wrong"]
    puzzle: int
    played: float
    seat: int | None = None


class Solution(Frozen):
    name: str
    answer: str
    clues: tuple[str, ...]
    """Every clue. In a dealt case the last is the worked answer."""


class View(Frozen):
    title: str
    players: tuple[int, ...]
    gentle: bool
    confirming: bool
    needs_confirming: bool
    clock: Clock
    clues: int
    wrong_answers: int
    penalty: int
    """In minutes."""
    cards: tuple[Card, ...]
    """Every turned card, in the order it came. The story is first, and an id is an index."""
    puzzles: tuple[PuzzleView, ...]
    """Every puzzle with a turned card, in the order it came. An id is an index."""
    timeline: tuple[Moment, ...]
    outcome: Outcome | None
    solutions: tuple[Solution, ...]
    """Empty until the night is over. Until then `seed` is None, too."""
    seed: str | None

    @property
    def paused(self) -> bool:
        return self.clock.paused_at is not None

    @property
    def books(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.kind == "book")

    @property
    def beats(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.kind == "beat")

    @property
    def loose(self) -> tuple[Card, ...]:
        """The stray shield cards that are in no puzzle's folder yet."""
        return tuple(card for card in self.cards if card.stray and card.puzzle is None)

    @property
    def open_puzzles(self) -> tuple[PuzzleView, ...]:
        return tuple(puzzle for puzzle in self.puzzles if puzzle.answer is None)

    @property
    def notebook(self) -> tuple[PuzzleView, ...]:
        """The solved puzzles, in the order they were solved."""
        return tuple(self.puzzles[m.puzzle] for m in self.timeline if m.kind == "solve")

    def puzzle_named(self, typed: str) -> PuzzleView:
        """The one puzzle whose name is, or contains, the text; or raise `IllegalAction`."""
        wanted = plain(typed)
        found = [p for p in self.puzzles if p.name == typed]
        alike = [p for p in self.puzzles if wanted and {*numbers(typed)} <= {*numbers(p.name)}]
        found = found or [p for p in alike if plain(p.name) == wanted]
        found = found or [p for p in alike if wanted in plain(p.name)]
        found = found or [p for p in alike if folded(p.name) == folded(typed)]
        found = found or [p for p in alike if folded(typed) in folded(p.name)]
        if len(found) != 1:
            raise IllegalAction(
                tr("Please name one of the puzzles on the table. That cost nothing.")
            )
        return found[0]

    def browse(self, card: int) -> Card:
        """A turned card. Raise `IllegalAction` for any other, or during a pause."""
        if self.paused:
            raise IllegalAction(tr("The cards lie face down while the clock is paused."))
        if not 0 <= card < len(self.cards):
            raise IllegalAction(tr("That card is not on the table."))
        return self.cards[card]


def outcome(state: State) -> Outcome | None:
    """The result, or None while the night goes on."""
    case = state.case
    result = reckon(
        state.clock, state.clues, state.wrong_answers, case.endings, gave_up=state.gave_up
    )
    # In a case with levels, three clues can cost less than solving the puzzle does.
    if result and case.level and result.ending == "triumph" and state.bought_an_answer:
        result = result.but(ending="well_done", story=case.endings.well_done, lost_triumph=True)
    return result and result.but(has_watchman=case.threat == "watchman")


def view(state: State, seat: int | None = None) -> View:
    """What a seat may see. With no seat, what everyone may: all private cards lie face down."""
    cards = cards_on_table(state, seat)
    revealed = state.case.puzzles if state.over else ()
    return View(
        title=state.case.title,
        players=state.players,
        gentle=state.gentle,
        confirming=state.confirming,
        needs_confirming=state.needs_confirming,
        clock=state.clock,
        clues=state.clues,
        wrong_answers=state.wrong_answers,
        penalty=state.penalty,
        cards=cards,
        puzzles=tuple(_puzzle(state, puzzle, cards) for puzzle in range(len(state.opened))),
        timeline=_timeline(state),
        outcome=outcome(state),
        solutions=tuple(Solution(name=p.name, answer=p.answer, clues=p.clues) for p in revealed),
        seed=state.case.seed if state.over else None,
    )


def _puzzle(state: State, puzzle_id: int, cards: tuple[Card, ...]) -> PuzzleView:
    puzzle = state.puzzle(puzzle_id)
    solved = state.is_solved(puzzle_id)
    upcoming = state.clues_bought(puzzle_id) + 1
    for_sale = upcoming <= len(puzzle.clues) and not solved and not state.over
    own = own_cards(puzzle_id, cards)
    return PuzzleView(
        id=puzzle_id,
        name=puzzle.name,
        takes_word=puzzle.takes_word,
        opened=state.clock.played(state.table[own[0].id].at),
        cards=own,
        clues=tuple(c for c in cards if c.kind == "clue" and c.puzzle == puzzle_id),
        next_clue=upcoming if for_sale else None,
        next_clue_tells=for_sale and puzzle.clue_tells(upcoming),
        request=_pending(state, puzzle_id),
        wrong_guesses=tuple(
            guess.letters
            for guess in state.guesses
            if guess.puzzle == puzzle_id and not guess.right
        ),
        answer=(puzzle.answer if puzzle.word else plain(puzzle.answer)) if solved else None,
        lacks_card=(not solved and lacks_card(state, puzzle_id))
        if state.gentle or upcoming > 1
        else None,
        folder=folder(state, puzzle_id, cards),
        lengths=word_lengths(puzzle) if puzzle.takes_word else (),
        alphabet=alphabet(puzzle) if puzzle.word else None,
    )


def _pending(state: State, puzzle_id: int) -> PendingClue | None:
    request = state.request_for(puzzle_id)
    if request is None:
        return None
    passes_at = state.clock.instant(passes_after(state, request)) if state.clock.running else None
    return PendingClue(seat=request.seat, number=request.number, passes_at=passes_at)


def _timeline(state: State) -> tuple[Moment, ...]:
    played = state.clock.played
    clues = [
        Moment(kind="clue", puzzle=card.index, played=played(card.at))
        for card in state.table
        if card.kind == "clue"
    ]
    clues += [
        Moment(kind="clue", puzzle=showing.puzzle, played=played(showing.at), seat=showing.seat)
        for showing in state.showings
    ]
    guesses = [
        Moment(
            kind="solve" if guess.right else "wrong",
            puzzle=guess.puzzle,
            played=played(guess.at),
            seat=guess.seat,
        )
        for guess in state.guesses
    ]
    return tuple(sorted(clues + guesses, key=lambda moment: moment.played))
