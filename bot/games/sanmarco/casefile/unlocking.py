"""Playing a case through on paper, to see that every puzzle can be reached and solved."""

from collections.abc import Iterable

from bot.games.sanmarco.casefile.flaws import Report, quoted
from bot.games.sanmarco.casefile.references import borne, puzzles, shield_cards
from engine.language import tr
from engine.sanmarco.case import Beat, Case, Puzzle
from engine.sanmarco.letters import spine
from render.sanmarco.overview import Step


class _Walk:
    """A team that solves all it can, and the final puzzle last, since that ends the night.

    A reference to a missing card counts as met, because it has been reported already.
    """

    def __init__(self, case: Case) -> None:
        self._case = case
        self._books = {spine(book.initials): book for book in reversed(case.books)}
        self._on_books = borne(case)
        named = (*case.story.books, *(puzzle.answer for puzzle in case.puzzles))
        self._unclaimed = sorted(self._books.keys() - set(map(spine, named)))
        self.unsolved = sorted(puzzles(case), key=lambda named: named[1].final)
        self.steps: list[Step] = []
        # Each turned book and shield, with the step that turned it: 0 is the story.
        self._turned: dict[str, int] = {}
        self._shields: dict[str, int] = {}
        self._beats: dict[str, int] = {}
        self._turn(case.story.books)

    def next(self) -> tuple[str, Puzzle]:
        """A puzzle that can be solved now; failing that, the first that the team is stuck on."""
        choice = [named for named in self.unsolved if not named[1].final] or self.unsolved
        if choice[0][1].final or not any(self._can_solve(puzzle) for _, puzzle in choice):
            self._turn_beats(beat for beat in self._case.beats if beat.minutes_left is not None)
        return next((named for named in choice if self._can_solve(named[1])), choice[0])

    def solve(self, card: str, puzzle: Puzzle) -> None:
        self.unsolved.remove((card, puzzle))
        shown = sorted((self._shields[s], s) for s in self.shields(puzzle) if s in self._shields)
        opened_by, shield = shown[0] if shown else (0, "")
        waits = {self._turned.get(spine(book), 0) for book in puzzle.needs}
        waits |= {self._beats.get(title, 0) for title in puzzle.needs_beats}
        waits = (waits | {step for step, _ in shown}) - {0, opened_by}
        book = self._books.get(spine(puzzle.answer))
        title = book.title if book else ""
        self.steps.append(Step(puzzle, shield, title, opened_by, tuple(sorted(waits))))
        if not puzzle.final:
            self._turn([puzzle.answer])
            self._turn_beats(filter(self._is_cued, self._case.beats))

    def shields(self, puzzle: Puzzle) -> list[str]:
        """The shields of the cards that open it."""
        return [c.shield for c in self._case.shields if c.puzzle == puzzle.name and not c.stray]

    def is_face_down(self, shield: str) -> bool:
        return shield in self._on_books and shield not in self._shields

    def is_open(self, puzzle: Puzzle) -> bool:
        shields = self.shields(puzzle)
        return not (shields and all(map(self.is_face_down, shields)))

    def lacks(self, puzzle: Puzzle) -> list[str]:
        unturned = self._books.keys() - self._turned.keys()
        return [book for book in puzzle.needs if spine(book) in unturned]

    def lacks_beats(self, puzzle: Puzzle) -> list[str]:
        unturned = {beat.title for beat in self._case.beats} - self._beats.keys()
        return [title for title in puzzle.needs_beats if title in unturned]

    def _can_solve(self, puzzle: Puzzle) -> bool:
        return self.is_open(puzzle) and not self.lacks(puzzle) and not self.lacks_beats(puzzle)

    def _is_cued(self, beat: Beat) -> bool:
        """Whether the beat turns now. A faulty cue, which has been reported, counts as met."""
        waiting = [puzzle.name for _, puzzle in self.unsolved if not puzzle.final]
        if beat.after_solves and (len(self.steps) >= beat.after_solves or not waiting):
            return True
        if beat.after_puzzle:
            return beat.after_puzzle not in waiting
        return beat.after_solves is None and beat.minutes_left is None

    def _turn(self, books: Iterable[str]) -> None:
        for key in (meant for book in books for meant in self._meant(spine(book))):
            self._turned.setdefault(key, len(self.steps))
            self._turn_shield(self._books[key].shield)

    def _meant(self, key: str) -> list[str]:
        """The book with these initials. If they are mistyped, the books that they may stand for."""
        return [key] if key in self._books else self._unclaimed

    def _turn_beats(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            self._beats.setdefault(beat.title, len(self.steps))
            self._turn_shield(beat.shield)

    def _turn_shield(self, shield: str | None) -> None:
        if shield and shield not in self._shields:
            self._shields[shield] = len(self.steps)
            for card in self._case.shields:
                for further in (
                    card.machine.shields if card.machine and card.shield == shield else ()
                ):
                    self._turn_shield(further)


def walk(case: Case, report: Report) -> list[Step]:
    """An order in which to solve the case.

    A puzzle that stops the team is reported and then taken as solved, so that those which only
    wait for it are not blamed too.
    """
    team = _Walk(case)
    unreached = set()
    while team.unsolved:
        card, puzzle = team.next()
        if not team.is_open(puzzle):
            unreached.add(puzzle.name)
            shield = quoted(team.shields(puzzle)[0])
            cause = tr(
                "It can never be reached: no book with the shield {shield} is turned in time.",
                shield=shield,
            )
            fix = tr("List such a book in the story, or make it an earlier puzzle’s answer.")
            report.flaw(card, cause, fix)
        for title in team.lacks_beats(puzzle):
            cause = tr(
                "It can never be solved: it needs the beat {title}, which is not turned in time.",
                title=quoted(title),
            )
            report.flaw(card, cause, tr("Give that beat an earlier cue."))
        for book in team.lacks(puzzle):
            cause = tr(
                "It can never be solved: it needs the book {book}, which is not turned in time.",
                book=book,
            )
            fix = tr("List that book in the story, or make it an earlier puzzle’s answer.")
            report.flaw(card, cause, fix)
        team.solve(card, puzzle)
    for card, shield_card in shield_cards(case):
        if team.is_face_down(shield_card.shield) and shield_card.puzzle not in unreached:
            cause = tr(
                "No book with its shield {shield} is turned in play.",
                shield=quoted(shield_card.shield),
            )
            report.flaw(
                card, cause, tr("Give the shield to a book that is, or nobody will see this.")
            )
    return team.steps
