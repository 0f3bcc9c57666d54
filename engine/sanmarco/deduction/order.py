"""Five things in an order, by reports. A grid's row is a thing, and its column a place."""

from collections.abc import Callable
from functools import cache, reduce
from itertools import permutations
from operator import and_
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.sanmarco.deduction.grid import CELLS, COLUMNS, ROWS, SIDE
from engine.sanmarco.deduction.solver import Problem, Rule, cells_of, mask
from engine.sanmarco.kind import tries

Form = Literal[
    "ahead", "beside", "apart", "gap", "between", "outer", "inner", "even", "nearer", "leads",
    "trails",
]  # fmt: skip
_FORMS: dict[Form, tuple[int, Callable[..., bool]]] = {
    "ahead": (2, lambda a, b: a < b),
    "beside": (2, lambda a, b: abs(a - b) == 1),
    "apart": (2, lambda a, b: abs(a - b) > 1),
    "gap": (2, lambda a, b: abs(a - b) == 2),
    "between": (3, lambda a, b, c: b < a < c or c < a < b),
    "outer": (1, lambda a: a in (0, SIDE - 1)),
    "inner": (1, lambda a: a not in (0, SIDE - 1)),
    "even": (1, lambda a: a in (1, 3)),
    "nearer": (3, lambda a, b, c: abs(a - b) < abs(a - c)),
    "leads": (3, lambda a, b, c: a < min(b, c)),
    "trails": (3, lambda a, b, c: a > max(b, c)),
}
"""How many things it names, and whether it is true of their places."""
Bend = Literal["false", "either", "loser"]
"""One report is false; just one of two is true; or some have speakers, and the last thing lies."""
_ORDERS = tuple(permutations(range(SIDE)))
_YESES = tuple(mask(ROWS[thing][at] for thing, at in enumerate(order)) for order in _ORDERS)
_ALL = mask(range(len(_ORDERS)))
_EXCLUDES = {c: mask((*ROWS[c // SIDE], *COLUMNS[c % SIDE])) & ~(1 << c) for c in CELLS}
_ONCE = tuple(
    Rule(sort, number, mask(line), [1 << cell for cell in line])
    for sort, lines in (("thing", ROWS), ("place", COLUMNS))
    for number, line in enumerate(lines)
)
_REPORTS = range(5, 8)
_BENT: dict[Bend | None, int] = {None: 0, "false": 1, "either": 1, "loser": 2}
"""How many clues a bend affects."""


class Report(Frozen):
    form: Form
    about: tuple[int, ...]
    bend: Bend | None = None
    speaker: int | None = None
    """The report is false if this thing is last, and else true."""


Clue = tuple[Report, ...]
"""One report, or the two of which either is true."""


class Ordering(Frozen):
    clues: tuple[Clue, ...] = ()

    @property
    def reports(self) -> list[Report]:
        return [report for clue in self.clues for report in clue]

    def problem(self, solution: int) -> Problem:
        rules = (*_ONCE, *(_rule(clue, number) for number, clue in enumerate(self.clues)))
        return Problem(mask(CELLS), rules, solution, excludes=_EXCLUDES)


@cache
def _true_of(form: Form, about: tuple[int, ...]) -> int:
    """The mask of those `_ORDERS` of which this is true."""
    says = _FORMS[form][1]
    return mask(n for n, order in enumerate(_ORDERS) if says(*(order[one] for one in about)))


@cache
def _last(thing: int) -> int:
    return mask(n for n, order in enumerate(_ORDERS) if order[thing] == SIDE - 1)


def _allowed(clue: Clue) -> int:
    orders = _ALL if clue[0].bend == "false" else 0
    for report in clue:
        orders ^= _true_of(report.form, report.about)
        if report.speaker is not None:
            orders ^= _last(report.speaker)
    return orders


def _rule(clue: Clue, number: int) -> Rule:
    scope = mask(cell for report in clue for thing in report.about for cell in ROWS[thing])
    scope |= mask(ROWS[report.speaker][-1] for report in clue if report.speaker is not None)
    return Rule(
        "report", number, scope, sorted({_YESES[n] & scope for n in cells_of(_allowed(clue))})
    )


def is_an_order(yes: int) -> bool:
    return all((mask(line) & yes).bit_count() == 1 for line in (*ROWS, *COLUMNS))


def deal(rng: Random, grade: int, bend: Bend | None = None) -> tuple[Ordering, int]:
    order = rng.randrange(len(_ORDERS))
    for _ in tries("no ordering of this grade"):
        clues = _needed(_draw(rng, order, grade, bend))
        bent = sum(clue[0].bend is not None for clue in clues)
        if sum(map(len, clues)) in _REPORTS and bent == _BENT[bend]:
            ordering = Ordering(clues=tuple(rng.sample(clues, len(clues))))
            problem = ordering.problem(_YESES[order])
            if problem.resists(grade) and problem.is_brief(grade):
                break
    return ordering, _YESES[order]


def _needed(clues: list[Clue]) -> list[Clue]:
    """Less each that can be spared, from the last."""
    allowed = dict(enumerate(map(_allowed, clues)))
    for spare in reversed(range(len(clues))):
        others = (orders for place, orders in allowed.items() if place != spare)
        if reduce(and_, others, _ALL).bit_count() == 1:
            del allowed[spare]
    return [clues[place] for place in allowed]


def _draw(rng: Random, order: int, grade: int, bend: Bend | None) -> list[Clue]:
    """Clues that leave only this order, each ruling out some but not nearly all. Bent ones lead.

    Above grade 1, no more than one report is about a single thing.
    """
    drawn: list[Clue] = []
    left, pool, speakers = _ALL, _reports(None), rng.sample(range(SIDE), SIDE)
    for _ in range(80):
        if len(drawn) >= _BENT[bend]:
            clue: Clue = (rng.choice(rng.choice(pool)),)
        elif bend == "loser":
            clue = (rng.choice(rng.choice(pool)).but(bend=bend, speaker=speakers[len(drawn)]),)
        else:
            clue = tuple(map(rng.choice, rng.sample(_reports(bend), 1 + (bend == "either"))))
        fewer = left & _allowed(clue)
        if fewer >> order & 1 and left.bit_count() / 3 <= fewer.bit_count() < left.bit_count():
            drawn.append(clue)
            left = fewer
            if left.bit_count() == 1:
                return drawn
            said = [report for one in drawn for report in one]
            forms = [report.form for report in said]
            fewest = 2 if grade > 1 and any(len(report.about) == 1 for report in said) else 1
            pool = [p for p in pool if forms.count(p[0].form) < 2 and len(p[0].about) >= fewest]
    return []


@cache
def _reports(bend: Bend | None) -> list[list[Report]]:
    """Every report, by its form. A false "ahead" would only be a true one the other way round."""
    return [
        [Report(form=form, about=about, bend=bend) for about in permutations(range(SIDE), count)]
        for form, (count, _) in _FORMS.items()
        if (form, bend) != ("ahead", "false")
    ]
