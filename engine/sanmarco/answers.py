"""Answering a puzzle."""

from typing import Literal

from engine.game import IllegalAction
from engine.language import listed, tr, tr_n
from engine.sanmarco import clues
from engine.sanmarco.cards import cards_on_table, turn_books
from engine.sanmarco.case import Case, Puzzle
from engine.sanmarco.control_bar import Check, lay_against_bar
from engine.sanmarco.events import Answered, CardsTurned, Events
from engine.sanmarco.letters import INITIALS, folded, in_any_order, plain, spellings
from engine.sanmarco.state import Guess, State

LONGEST_WORD = 40
Alphabet = Literal["letters", "digits", "both"]


def answer(state: State, seat: int, puzzle_id: int, typed: str, now: float) -> tuple[State, Events]:
    """Judge an answer. One of the wrong form, or one tried before, is refused at no cost."""
    puzzle = state.unsolved(puzzle_id)
    letters = plain(typed)
    tried = [guess.letters for guess in state.guesses if guess.puzzle == puzzle_id]
    right = _is_right(state.case, puzzle, typed)
    if not right and (objection := _objection(puzzle, typed, tried)):
        raise IllegalAction(objection + " " + tr("That cost you nothing."))

    guess = Guess(puzzle=puzzle_id, seat=seat, letters=letters, right=right, at=now)
    state = state.but(guesses=(*state.guesses, guess))
    answered = Answered(
        seat=seat,
        puzzle=puzzle_id,
        name=puzzle.name,
        letters=" ".join(map(plain, typed.split())) if " " in puzzle.answer else letters,
        right=right,
        check=_check(state.case, puzzle, letters, right),
    )
    if not right:
        return state, (answered,)

    state, lapsed = clues.lapse(state, [r for r in state.requests if r.puzzle == puzzle_id])
    already_turned = len(state.table)
    state = turn_books(state, [puzzle.answer], now)
    if puzzle.final:
        state = state.but(clock=state.clock.stop(now))
    cards = cards_on_table(state)[already_turned:]
    return state, (answered, *lapsed, *([CardsTurned(cards=cards)] if cards else []))


def word_lengths(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(sorted(set(map(len, spellings(puzzle.answer, *puzzle.spellings)))))


def alphabet(puzzle: Puzzle) -> Alphabet:
    signs = plain(puzzle.answer + "".join(puzzle.spellings))
    return "digits" if signs.isdigit() else "letters" if signs.isalpha() else "both"


def in_words(signs: Alphabet, lengths: tuple[int, ...]) -> str:
    """What a word or number answer is made of, such as "6 letters"."""
    *shorter, most = lengths
    count = listed(map(str, lengths), "or") if len(shorter) < 3 else f"{shorter[0]}–{most}"
    return {
        # Translators: {lengths} is a number or several, such as "6 or 7".
        "digits": tr_n("{lengths} digit", "{lengths} digits", most, lengths=count),
        "letters": tr_n("{lengths} letter", "{lengths} letters", most, lengths=count),
        "both": tr_n(
            "{lengths} letter or digit", "{lengths} letters or digits", most, lengths=count
        ),
    }[signs]


def _is_right(case: Case, puzzle: Puzzle, typed: str) -> bool:
    accepted = case.accepted(puzzle)
    if puzzle.takes_word:
        return not spellings(typed).isdisjoint(spellings(*accepted))
    return in_any_order(typed) in map(in_any_order, accepted)


def _objection(puzzle: Puzzle, typed: str, tried: list[str]) -> str | None:
    letters = plain(typed)
    if not letters:
        return tr("That answer has no letters in it.")
    if not puzzle.takes_word and not (len(letters) == INITIALS and letters.isalpha()):
        return tr("This puzzle’s answer is exactly three letters, in any order.")
    if not letters.isascii() and plain(puzzle.answer + "".join(puzzle.spellings)).isascii():
        return tr("Please answer in the letters A to Z.")
    lengths = word_lengths(puzzle)
    if puzzle.takes_word and not any(len(word) in lengths for word in spellings(typed)):
        if puzzle.word:
            return tr(
                "That cannot be it. The answer has {form}.",
                form=in_words(alphabet(puzzle), lengths),
            )
        # Translators: {lengths} is a number or several, such as "6 or 7".
        return tr_n(
            "This puzzle’s answer is a single word of {lengths} letter.",
            "This puzzle’s answer is a single word of {lengths} letters.",
            lengths[-1],
            lengths=listed(map(str, lengths), "or"),
        )
    read = folded if puzzle.takes_word else in_any_order
    if read(letters) in map(read, tried):
        return tr("Your team has already tried {letters} for this puzzle.", letters=letters)
    return None


def _check(case: Case, puzzle: Puzzle, letters: str, right: bool) -> Check | None:
    found = case.find_book(puzzle.answer if right else letters)
    if found is None:
        return None
    book = case.books[found]
    # The right letters in the wrong order must not reveal the book of a three-letter final word.
    if not right and puzzle.takes_word and plain(book.initials) != letters:
        return None
    return lay_against_bar(case, puzzle, book, own=right)
