"""The device on which any deduction is worked: its marks, its seal and its clues."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import ClassVar, Literal, Self, TypedDict

from engine.game import Frozen, IllegalAction
from engine.language import tr, tr_as
from engine.sanmarco.case import Part
from engine.sanmarco.deduction.grid import CELLS, SIDE, cell_name
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, Step, cells_of
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.level import LEVELS
from engine.sanmarco.vocabulary import worked_answer

PANEL = "board"
_MARKS = {"blank": ("", "yes"), "yes": ("✓", "no"), "no": ("✗", "blank")}
"""Each mark's sign on a button, and the mark that this button sets."""
_FALSE_SEALS = 4
"""One in so many wrong solutions gets a whole seal, so that trying them all proves nothing."""
_CLUE_LENGTHS = {1: 350, 2: 800}
"""A clue takes as many steps as fit into so many characters, and at least one."""


class Seal(Frozen):
    state: Literal["unset", "cracked", "whole"]
    letters: str = ""

    def __str__(self) -> str:
        if self.state == "whole":
            return tr(
                "The seal reads {letters}. If your marks obey every rule, that is the answer.",
                letters=self.letters,
            )
        if self.state == "cracked":
            return tr("The seal is cracked: a mark is wrong.")
        return tr("When you have finished, the seal shows three letters.")


class Board(Figure):
    """What the drawing of every deduction shows."""

    yes: tuple[int, ...]
    no: tuple[int, ...]
    seal: Seal


class Shown(TypedDict):
    yes: tuple[int, ...]
    no: tuple[int, ...]
    seal: Seal


class Deduction(Device):
    """A story fills in the words. Each button takes its cell from blank to yes, no and blank."""

    answer: str
    solution: int
    salt: int
    yes: int = 0
    no: int = 0

    SLIP: ClassVar[int] = 4
    """The most cells that one small mistake changes. So near the solution, a seal always cracks."""

    def problem(self) -> Problem:
        raise NotImplementedError

    def is_complete(self) -> bool:
        """Whether the marks have the form of a solution, right or wrong."""
        raise NotImplementedError

    def picture(self, shown: Shown) -> Face:
        """The rules, the figure and its alt text, with nothing about the seal."""
        raise NotImplementedError

    def reason(self, rule: Rule) -> str:
        """The rule as a sentence."""
        raise NotImplementedError

    def facts(self, marks: Marks) -> list[str]:
        """The marks as phrases that can follow a colon."""
        raise NotImplementedError

    def fixed(self, cell: int) -> str | None:
        """The sign on the button of a cell that takes no mark."""
        return None

    def name(self, cell: int) -> str:
        return cell_name(cell)

    def face(self, panel: str) -> Face:
        seal = self.seal()
        face = self.picture(
            Shown(yes=tuple(cells_of(self.yes)), no=tuple(cells_of(self.no)), seal=seal)
        )
        return face.but(alt=f"{face.alt} {seal}")

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(self.button(cell, cell // SIDE) for cell in CELLS)

    def button(self, cell: int, row: int) -> Button:
        """Its key names the mark that it sets, so that a late press does what its player saw."""
        now = "yes" if self.yes >> cell & 1 else "no" if self.no >> cell & 1 else "blank"
        sign, following = _MARKS[now]
        label = self.fixed(cell) or f"{self.name(cell)}{sign}"
        return Button(key=f"{cell}-{following}", label=label, row=row, on=now == "yes")

    def takes(self, panel: str, key: str) -> bool:
        cells = range(len(self.buttons(panel)))
        return key in (f"{cell}-{mark}" for cell in cells for mark in _MARKS)

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        number, mark = key.split("-")
        cell = int(number)
        if self.fixed(cell):
            raise IllegalAction(tr("{square} is given, and takes no mark.", square=self.name(cell)))
        bit = 1 << cell
        return self.but(
            yes=self.yes & ~bit | bit * (mark == "yes"), no=self.no & ~bit | bit * (mark == "no")
        )

    @property
    def shows_letters(self) -> bool:
        return self.seal().state == "whole"

    def seal(self) -> Seal:
        if not self.is_complete():
            return Seal(state="unset")
        if self.yes == self.solution:
            return Seal(state="whole", letters=self.answer)
        rng = Random(f"{self.salt} {self.yes}")
        if (self.yes ^ self.solution).bit_count() <= self.SLIP or rng.randrange(_FALSE_SEALS):
            return Seal(state="cracked")
        while set(letters := rng.sample(ALPHABET, INITIALS)) == set(self.answer):
            pass
        return Seal(state="whole", letters="".join(letters))

    def clue(self, number: int) -> str:
        """Any wrong marks first. Then the next steps, or for the last clue all that is left."""
        wrong = Marks(self.yes & ~self.solution, self.no & self.solution)
        right = Marks(self.yes & self.solution, self.no & ~self.solution)
        said = [tr("Take this back: {facts}.", facts=self._say(wrong))] if wrong.cells else []
        if number not in _CLUE_LENGTHS:
            return worked_answer([*said, self._solved()], self.answer)
        if not said and self.seal().letters == self.answer:
            return tr("Every mark is right. Read the seal.")
        # Not everyone crosses out, and a clue must not be spent on what they can see.
        problem = self.problem()
        plain = list(takewhile(lambda s: s.grade == 1 and not s.found.yes, problem.steps(right)))
        if right.yes and len(plain) > 1:
            crosses = Marks(no=sum(step.found.no for step in plain))
            said.append(tr("This much follows at once: {facts}.", facts=self._say(crosses)))
            right = problem.adding(right, crosses)
        steps: list[str] = []
        for step in self._explained(right):
            if steps and len("".join((*steps, step))) > _CLUE_LENGTHS[number]:
                break
            steps.append(step)
        return "\n\n".join((*said, *steps))

    def reasoning(self) -> list[str]:
        """Every step from an empty board, whatever is marked now, and last the answer."""
        return [*self._explained(Marks()), worked_answer([self._solved()], self.answer)]

    def _solved(self) -> str:
        return tr("The whole solution: {facts}.", facts=self._say(Marks(yes=self.solution)))

    def _say(self, marks: Marks) -> str:
        return "; ".join(self.facts(marks))

    def _explained(self, marks: Marks) -> Iterator[str]:
        problem = self.problem()
        return (" ".join(self._sentences(problem, step)) for step in problem.steps(marks))

    def _sentences(self, problem: Problem, step: Step) -> Iterator[str]:
        if step.grade > 1:
            opposite = Marks(step.found.no, step.found.yes)
            yield tr("Suppose this: {facts}.", facts=self._say(opposite))
            for rule, found in step.through:
                yield self.reason(rule)
                yield tr("That would mean: {facts}.", facts=self._say(_news(problem, found)))
            yield tr("But that clashes with this: {rule}", rule=self.reason(step.rule))
        else:
            yield self.reason(step.rule)
        yield tr("So: {facts}.", facts=self._say(_news(problem, step.found)))


def _news(problem: Problem, found: Marks) -> Marks:
    """The marks less those that go without saying."""
    return Marks(found.yes, found.no & ~problem.adding(Marks(), Marks(yes=found.yes)).no)


def grade_of(brief: Brief) -> int:
    return LEVELS.index(brief.level) + 1


def draft(device: Deduction) -> Draft:
    clues = (device.clue(1), device.clue(2), device.clue(3))
    return Draft(cards=(Part(panel=PANEL),), clues=clues, device=device)


def squares(cells: Sequence[int]) -> str:
    """Their names in a list, or a word for none."""
    return ", ".join(map(cell_name, cells)) or tr_as("squares", "none")
