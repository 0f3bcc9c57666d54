"""The score of a game played with the boxed cards: the clock, the penalties and the notebook."""

from typing import Literal, Self

from engine.game import Frozen, IllegalAction
from engine.language import tr, tr_n
from engine.sanmarco.clock import MINUTE, WARNINGS, Clock, penalty_minutes
from engine.sanmarco.outcome import Endings, Outcome, reckon

MINUTES = 75
NOTEBOOK_LINES = 25

Penalty = Literal["clues", "wrong_answers"]


class Note(Frozen):
    puzzle: str
    answer: str


class Tally(Frozen):
    clock: Clock
    clues: int = 0
    wrong_answers: int = 0
    notes: tuple[Note, ...] = ()
    gave_up: bool = False

    @classmethod
    def start(cls, now: float) -> Self:
        return cls(clock=Clock(started_at=now, limit=MINUTES))

    @property
    def penalty(self) -> int:
        """In minutes."""
        return penalty_minutes(self.clues, self.wrong_answers)

    @property
    def outcome(self) -> Outcome | None:
        return reckon(self.clock, self.clues, self.wrong_answers, Endings(), gave_up=self.gave_up)

    def charge(self, penalty: Penalty, seen: int) -> Self:
        """Add a penalty if the count is still `seen`, so that two presses at once add one."""
        if not self.clock.running:
            raise IllegalAction(tr("The clock is paused. Resume it first."))
        self._require_count(penalty, seen)
        return self.but(**{penalty: seen + 1})

    def take_back(self, penalty: Penalty, seen: int, now: float) -> Self:
        """Remove a penalty. A warning that only this penalty caused will be given again."""
        self._require_count(penalty, seen)
        if not seen:
            raise IllegalAction(tr("There is nothing to take back."))
        tally, warned = self.but(**{penalty: seen - 1}), self.clock.warned
        left = MINUTES - tally.penalty - self.clock.played(now) / MINUTE
        still_true = [mark for mark in WARNINGS if warned is not None and mark >= max(warned, left)]
        return tally.but(clock=self.clock.but(warned=min(still_true, default=None)))

    def note(self, puzzle: str, answer: str) -> Self:
        """Write a puzzle's answer down, over any earlier one. With no answer, strike it out."""
        note = Note(puzzle=" ".join(puzzle.split()), answer=" ".join(answer.upper().split()))
        if not note.puzzle:
            raise IllegalAction(tr("Name the puzzle that the answer belongs to."))
        notes = {_heading(other): other for other in self.notes}
        if note.answer:
            notes[_heading(note)] = note
        elif notes.pop(_heading(note), None) is None:
            raise IllegalAction(tr("The notebook has no such puzzle to strike out."))
        if len(notes) > NOTEBOOK_LINES:
            raise IllegalAction(
                tr_n(
                    "The notebook’s {count} line is full. Strike it out.",
                    "The notebook’s {count} lines are full. Strike one out.",
                    NOTEBOOK_LINES,
                )
            )
        return self.but(notes=tuple(notes.values()))

    def _require_count(self, penalty: Penalty, seen: int) -> None:
        if getattr(self, penalty) != seen:
            raise IllegalAction(
                tr("The count has just changed, so this press did not count. Check it.")
            )


def _heading(note: Note) -> str:
    """Only capitals are ignored: `1.1` and `11`, or `A+` and `A-`, may well be two puzzles."""
    return note.puzzle.casefold()
