"""A step-by-step solver for cells that are each yes or no. A set of cells is a bit mask.

A step's grade is its technique:

1. One rule settles some cells.
2. A mark is ruled out, because at most two rules together leave it no room.
3. The same, where it takes three rules.

Where a problem has `excludes`, they count as one of those two or three.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

HARDEST = 3
_FEWEST_REFUTATIONS = 3
"""Above grade 1. With fewer, one idea unravels the whole puzzle."""
_MOST_REFUTATIONS = 5
"""More of them make a puzzle long rather than hard."""


def mask(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in set(cells))


def cells_of(cells: int) -> list[int]:
    return [cell for cell in range(cells.bit_length()) if cells >> cell & 1]


class Marks(NamedTuple):
    yes: int = 0
    no: int = 0

    @property
    def cells(self) -> int:
        return self.yes | self.no

    def only(self, cells: int) -> "Marks":
        return Marks(self.yes & cells, self.no & cells)


@dataclass(frozen=True, eq=False)
class Rule:
    sort: str
    about: int
    """The number of its line, cell or statement, by which a story finds its words."""
    scope: int
    ways: Sequence[int]
    """Each set of cells in the scope that may be the ones with a yes."""
    _seen: dict[tuple[int, int], Marks | None] = field(default_factory=dict, init=False)

    def settles(self, yes: int, no: int) -> Marks | None:
        """The further marks that this rule alone demands, or None if it can no longer hold."""
        yes, no = key = yes & self.scope, no & self.scope
        if key not in self._seen:
            known, always, ever = yes | no, -1, 0
            for way in self.ways:
                if way & known == yes:
                    always &= way
                    ever |= way
            found = Marks(always & ~yes, self.scope & ~ever & ~no)
            self._seen[key] = None if always < 0 else found
        return self._seen[key]

    def holds(self, yes: int) -> bool:
        return yes & self.scope in self.ways


def rule(
    sort: str,
    about: int,
    cells: Iterable[int],
    allows: Callable[[int], object],
    excludes: Mapping[int, int] | None = None,
) -> Rule:
    """The rule that allows those sets of these cells for which `allows` is true."""
    scope, ways = 0, [0]
    for cell in cells:
        barred = excludes[cell] if excludes else 0
        ways += [way | 1 << cell for way in ways if not way & barred]
        scope |= 1 << cell
    return Rule(sort, about, scope, [way for way in ways if allows(way)])


def never(cell: int) -> Rule:
    return Rule("never", cell, 1 << cell, [0])


Link = tuple[Rule, Marks]
"""A rule, and the marks that it demands."""


@dataclass(frozen=True)
class Step:
    found: Marks
    rule: Rule
    """The rule that demands these marks or, from grade 2, that their opposite would break."""
    grade: int = 1
    through: tuple[Link, ...] = ()
    """What the opposite would lead to before that."""


@dataclass(frozen=True)
class Problem:
    cells: int
    rules: tuple[Rule, ...]
    solution: int
    """Only saves trying to refute what is true. No step rests on it."""
    given: Marks = field(default_factory=Marks)
    excludes: Mapping[int, int] = field(default_factory=dict)
    """For a cell, those that a yes on it rules out so plainly that it takes no step."""

    def adding(self, marks: Marks, more: Marks) -> Marks:
        no = marks.no | more.no
        fresh = more.yes if self.excludes else 0
        while fresh:
            cell = fresh.bit_length() - 1
            no |= self.excludes[cell]
            fresh ^= 1 << cell
        return Marks(marks.yes | more.yes, no)

    def steps(self, marks: Marks | None = None, grade: int = HARDEST) -> Iterator[Step]:
        """From these right marks on, always the easiest step, for as long as there is one."""
        marks = self.adding(self.given, marks or Marks())
        while marks.cells != self.cells and (step := self._next(marks, grade)):
            yield step
            marks = self.adding(marks, step.found)

    def left_open(self, grade: int) -> int:
        """The cells that steps up to this grade do not settle."""
        marks = self.given
        for step in self.steps(grade=grade):
            marks = self.adding(marks, step.found)
        return self.cells & ~marks.cells

    def is_brief(self, grade: int) -> bool:
        """Whether steps up to this grade settle every cell, and only a few are above grade 1."""
        marks, refutations = self.given, 0
        for step in self.steps(grade=grade):
            marks = self.adding(marks, step.found)
            refutations += step.grade > 1
            if refutations > _MOST_REFUTATIONS:
                return False
        return marks.cells == self.cells

    def resists(self, grade: int) -> bool:
        """Whether it needs this grade. Above 1 it must also take several refutations, and give up
        few yeses before the first."""
        if grade == 1:
            return True
        wanted = self.solution & ~self.given.yes
        if 3 * (wanted & ~self.left_open(1)).bit_count() > wanted.bit_count():
            return False
        grades = [step.grade for step in self.steps(grade=grade)]
        return grade in grades and len(grades) - grades.count(1) >= _FEWEST_REFUTATIONS

    def too_easy_for(self, grade: int) -> bool:
        return grade > 1 and not self.left_open(grade - 1)

    def _next(self, marks: Marks, grade: int) -> Step | None:
        yes, no = marks
        unknown = self.cells & ~(yes | no)
        rules = [one for one in self.rules if one.scope & unknown]
        for one in rules:
            if (found := one.settles(yes, no)) and found != (0, 0):
                return Step(found, one)
        plain = bool(self.excludes)
        for links in range(grade - plain if grade > 1 else 0):
            for cell in cells_of(unknown):
                true = Marks(self.solution, ~self.solution).only(1 << cell)
                supposed = self.adding(marks, Marks(true.no, true.yes))
                if chain := self._refute(rules, supposed, yes | no, links):
                    return Step(true, chain[-1][0], max(2, len(chain) + plain), chain[:-1])
        return None

    def _refute(self, rules: list[Rule], marks: Marks, old: int, links: int) -> tuple[Link, ...]:
        """So many rules that each demand marks, and then one that is broken. Empty if none is."""
        yes, no = marks
        new = (yes | no) & ~old
        for one in rules:
            if one.scope & new:
                found = one.settles(yes, no)
                if found is None:
                    return ((one, Marks()),)
                if links and found != (0, 0):
                    rest = self._refute(rules, self.adding(marks, found), old, links - 1)
                    if rest:
                        return ((one, found), *rest)
        return ()


def fewest(problem: Problem, clues: Sequence[Rule], grade: int) -> list[Rule] | None:
    """These clues less each that can be spared, in turn. None if that is too easy or hard."""

    def using(some: Sequence[Rule]) -> Problem:
        return replace(problem, rules=(*some, *problem.rules))

    kept = list(clues)
    if not using(kept).is_brief(grade):
        return None
    for clue in clues:
        fewer = [one for one in kept if one is not clue]
        if using(fewer).is_brief(grade):
            kept = fewer
    return kept if using(kept).resists(grade) else None
