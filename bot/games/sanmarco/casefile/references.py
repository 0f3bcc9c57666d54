"""Whether the cards of a case agree with each other. Blank values are skipped: see `shape`."""

from collections.abc import Iterable, Iterator

from bot.games.sanmarco.casefile.flaws import (
    BEAT,
    BOOK,
    PUZZLE,
    QUESTION,
    SHIELD_CARD,
    Report,
    card_name,
    nearest,
    quoted,
    story_name,
    suggesting,
)
from engine.language import tr
from engine.sanmarco.case import Beat, Book, Case, Puzzle, ShieldCard
from engine.sanmarco.letters import INITIALS, plain, spine
from engine.sanmarco.machine import Position

# These mean other cases in /sanmarco new. The names of later built-in cases are not reserved,
# because a server may have imported a case with such a title before.
RESERVED_TITLES = ("full", "short", "imported")


def books(case: Case) -> Iterator[tuple[str, Book]]:
    """Each book, with what a report calls it."""
    return ((card_name(BOOK, n, book.title), book) for n, book in enumerate(case.books, 1))


def shield_cards(case: Case) -> Iterator[tuple[str, ShieldCard]]:
    if case.of_questions:
        return ((card_name(QUESTION, case.puzzle_of(c) + 1, c.puzzle), c) for c in case.shields)
    return ((card_name(SHIELD_CARD, n, c.puzzle), c) for n, c in enumerate(case.shields, 1))


def puzzles(case: Case) -> Iterator[tuple[str, Puzzle]]:
    return ((card_name(PUZZLE, n, p.name), p) for n, p in enumerate(case.puzzles, 1))


def beats(case: Case) -> Iterator[tuple[str, Beat]]:
    return ((card_name(BEAT, n, beat.title), beat) for n, beat in enumerate(case.beats, 1))


def borne(case: Case) -> set[str]:
    """The shields that something can turn: a book, a beat, or a position of a card's buttons."""
    positions = (p for card in case.shields if card.machine for p in card.machine.positions)
    bearers: list[Book | Beat | Position] = [*case.books, *case.beats, *positions]
    return {bearer.shield for bearer in bearers if bearer.shield}


def name_key(name: str) -> str:
    """The same for every way of typing a name, whatever its capitals, spaces or accents."""
    return plain(name) or name


def linked(case: Case) -> Case:
    """The case with every name of a puzzle, a beat or a stray spelt as its owner spells it."""
    names = [puzzle.name for puzzle in case.puzzles]
    titles = [beat.title for beat in case.beats]

    def with_needs(puzzle: Puzzle) -> Puzzle:
        needed = tuple(_as_in(titles, title) for title in puzzle.needs_beats)
        books = {spine(book): book for book in puzzle.needs}
        strays = (_as_in(needed, stray, books.get(spine(stray))) for stray in puzzle.strays)
        return puzzle.but(needs_beats=needed, strays=tuple(strays))

    return case.but(
        shields=tuple(card.but(puzzle=_as_in(names, card.puzzle)) for card in case.shields),
        beats=tuple(
            beat.but(after_puzzle=beat.after_puzzle and _as_in(names, beat.after_puzzle))
            for beat in case.beats
        ),
        puzzles=tuple(map(with_needs, case.puzzles)),
    )


def _as_in(names: Iterable[str], typed: str, otherwise: str | None = None) -> str:
    return {name_key(name): name for name in names}.get(name_key(typed), otherwise or typed)


def check_title(title: str, report: Report) -> None:
    if name_key(title) in map(name_key, RESERVED_TITLES):
        cause = tr("Its title {title} means another case in /sanmarco new.", title=quoted(title))
        report.flaw("", cause, tr("Change the title."))


def check(case: Case, report: Report) -> None:
    check_title(case.title, report)
    _check_story(case, report)
    _check_books(case, report)
    _check_shield_cards(case, report)
    _check_duplicates(case, report)
    for card, puzzle in puzzles(case):
        _check_answer(case, card, puzzle, report)
        _check_puzzle(case, card, puzzle, report)
    _check_final(case, report)


def _check_story(case: Case, report: Report) -> None:
    for initials in case.story.books:
        cause = tr("It turns over {initials}, but no book has those initials.", initials=initials)
        _require_book(case, story_name(), initials, cause, report)


def _check_books(case: Case, report: Report) -> None:
    answers = {spine(puzzle.answer) for puzzle in case.puzzles}
    shields = {card.shield for card in case.shields}
    first: dict[str, str] = {}
    for card, book in books(case):
        key = spine(book.initials)
        if key and first.setdefault(key, card) != card:
            cause = tr(
                "Its initials {initials} duplicate those of {other}.",
                initials=book.initials,
                other=first[key],
            )
            report.flaw(
                card, cause, tr("Change one of them: the order of the letters does not count.")
            )
        if key and key not in answers and not _is_three_letters(key):
            cause = tr("Its initials {initials} are not three letters.", initials=book.initials)
            report.flaw(card, cause, tr("Only the book of an answer carries a whole word."))
        if book.shield and book.shield not in shields:
            cause = tr("No shield card has its shield {shield}.", shield=quoted(book.shield))
            report.advise(
                card, cause, suggesting(book.shield, shields, tr("It will turn nothing."))
            )


def _check_shield_cards(case: Case, report: Report) -> None:
    on_books = sorted(borne(case))
    names = [puzzle.name for puzzle in case.puzzles]
    for card, shield_card in shield_cards(case):
        shield, puzzle = shield_card.shield, shield_card.puzzle
        if shield and shield not in on_books:
            fix = suggesting(
                shield, on_books, tr("Give it to the book that should turn this card.")
            )
            report.flaw(card, tr("No book bears its shield {shield}.", shield=quoted(shield)), fix)
        if puzzle and names and puzzle not in names:
            fix = suggesting(puzzle, names, tr("Add it under [[puzzles]]."))
            report.flaw(card, tr("There is no puzzle called {puzzle}.", puzzle=quoted(puzzle)), fix)


def _check_duplicates(case: Case, report: Report) -> None:
    names: dict[str, str] = {}
    answers: dict[str, str] = {}
    for card, puzzle in puzzles(case):
        if (key := name_key(puzzle.name)) and (other := names.setdefault(key, card)) != card:
            report.flaw(
                card,
                tr("It has the same name as {other}.", other=other),
                tr("Give each puzzle its own name."),
            )
        if (key := spine(puzzle.answer)) and (other := answers.setdefault(key, card)) != card:
            cause = tr("It has the same answer as {other}.", other=other)
            report.flaw(card, cause, tr("Give each puzzle its own answer."))


def _check_answer(case: Case, card: str, puzzle: Puzzle, report: Report) -> None:
    answer = puzzle.answer
    if not answer:
        return
    if not puzzle.takes_word and not _is_three_letters(answer):
        fix = tr("Delete “any_order”, and it takes a word.")
        report.flaw(card, tr("Its answer {answer} is not three letters.", answer=answer), fix)
    else:
        cause = tr("Its answer is {answer}, but no book has those initials.", answer=answer)
        _require_book(case, card, answer, cause, report)
    if spine(answer) in map(spine, case.story.books):
        cause = tr(
            "The story turns over the book of its answer, {answer}, at the start.", answer=answer
        )
        report.flaw(card, cause, tr("Take it out of the story’s books, or change the answer."))


def _check_puzzle(case: Case, card: str, puzzle: Puzzle, report: Report) -> None:
    # A missing book that the story or an answer also names is reported there, and only once.
    reported = set(map(spine, (*case.story.books, *(other.answer for other in case.puzzles))))
    for initials in (book for book in puzzle.needs if spine(book) not in reported):
        cause = tr("It needs {initials}, but no book has those initials.", initials=initials)
        _require_book(case, card, initials, cause, report)
    names = [other.name for other in case.puzzles]
    meant = {c.puzzle if c.puzzle in names else nearest(c.puzzle, names) for c in case.shields}
    if puzzle.name and puzzle.name not in meant:
        cause = tr("It can never be reached, because no shield card belongs to it.")
        report.flaw(card, cause, tr("Add one under [[shields]], with this name as its puzzle."))
    if puzzle.spellings and not puzzle.takes_word:
        report.flaw(
            card,
            tr("Only a word can have other spellings."),
            tr("Delete “spellings”, or add word = true."),
        )
    if (puzzle.telling_clue or 0) > len(puzzle.clues):
        cause = tr(
            "“telling_clue” is {number}, and it has no such clue.", number=puzzle.telling_clue
        )
        report.flaw(card, cause, tr("Name the first clue that gives the answer, or 0 for none."))
    if not puzzle.clues:
        report.advise(card, tr("It has no clues."), tr("A team that is stuck can only give up."))


def _check_final(case: Case, report: Report) -> None:
    finals = [card for card, puzzle in puzzles(case) if puzzle.final]
    if case.puzzles and not finals:
        cause = tr("No puzzle is final, so the night could never end.")
        report.flaw("", cause, tr("Add final = true to the last one."))
    for card in finals[:-1]:
        report.flaw(
            card,
            tr("It is final, and so is {other}.", other=finals[-1]),
            tr("Keep final = true on only one."),
        )


def _require_book(case: Case, card: str, initials: str, cause: str, report: Report) -> None:
    if case.find_book(initials) is None:
        known = (book.initials for book in case.books)
        fix = suggesting(
            initials, known, tr('Add a book with initials = "{initials}".', initials=initials)
        )
        report.flaw(card, cause, fix)


def _is_three_letters(letters: str) -> bool:
    return len(letters) == INITIALS and letters.isalpha()
