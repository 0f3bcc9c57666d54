"""Five things in an order, by reports. A grid's row is a thing, and its column a place."""

from collections.abc import Callable
from itertools import permutations
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.sanmarco.deduction.grid import CELLS, COLUMNS, ROWS, SIDE
from engine.sanmarco.deduction.solver import Problem, Rule, fewest, mask
from engine.sanmarco.kind import tries

Form = Literal["ahead", "beside", "apart", "gap", "between", "outer", "inner", "even", "nearer"]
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
}
"""How many things it names, and whether it is true of their places."""
_OPPOSITES: dict[Form, Form] = {
    "ahead": "ahead",
    "beside": "apart",
    "apart": "beside",
    "outer": "inner",
    "inner": "outer",
}
"""With the things named the other way round."""
_EXCLUDES = {c: mask((*ROWS[c // SIDE], *COLUMNS[c % SIDE])) & ~(1 << c) for c in CELLS}
_REPORTS = range(5, 8)


class Report(Frozen):
    form: Form
    about: tuple[int, ...]
    false: bool = False

    def rule(self, number: int) -> Rule:
        count, says = _FORMS[self.form]
        ways = [
            sum(1 << ROWS[thing][place] for thing, place in zip(self.about, places, strict=True))
            for places in permutations(range(SIDE), count)
            if says(*places) != self.false
        ]
        return Rule("report", number, mask(c for thing in self.about for c in ROWS[thing]), ways)


class Ordering(Frozen):
    reports: tuple[Report, ...] = ()

    def problem(self, solution: int) -> Problem:
        once = (
            Rule(sort, number, mask(line), [1 << cell for cell in line])
            for sort, lines in (("thing", ROWS), ("place", COLUMNS))
            for number, line in enumerate(lines)
        )
        rules = (*once, *(report.rule(number) for number, report in enumerate(self.reports)))
        return Problem(mask(CELLS), rules, solution, excludes=_EXCLUDES)


def is_an_order(yes: int) -> bool:
    return all((mask(line) & yes).bit_count() == 1 for line in (*ROWS, *COLUMNS))


def deal(rng: Random, grade: int, *, one_false: bool = False) -> tuple[Ordering, int]:
    places = rng.sample(range(SIDE), SIDE)
    solution = mask(ROWS[thing][place] for thing, place in enumerate(places))
    bare = Ordering().problem(solution)
    orders = list(permutations(range(SIDE)))
    for _ in tries("no ordering of this grade"):
        # Reports are drawn until one order is left, each ruling out some but not nearly all.
        drawn: list[Report] = []
        left = orders
        for _ in range(60):
            form = rng.choice(list(_FORMS))
            count, says = _FORMS[form]
            about = tuple(rng.sample(range(SIDE), count))
            fresh = sum(one.form == form for one in drawn) < 2
            if fresh and says(*(places[thing] for thing in about)):
                fewer = [order for order in left if says(*[order[thing] for thing in about])]
                if len(left) / 3 <= len(fewer) < len(left):
                    drawn.append(Report(form=form, about=about))
                    left = fewer
            if len(left) == 1:
                break
        else:
            continue
        rules = {report.rule(0): report for report in drawn}
        reports = [rules[one] for one in fewest(bare, list(rules), grade) or ()]
        if len(reports) in _REPORTS and any(one.form in _OPPOSITES for one in reports):
            break
    if one_false:
        true = rng.choice([one for one in reports if one.form in _OPPOSITES])
        false = Report(form=_OPPOSITES[true.form], about=true.about[::-1], false=True)
        reports[reports.index(true)] = false
    return Ordering(reports=tuple(rng.sample(reports, len(reports)))), solution
