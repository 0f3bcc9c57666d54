"""Two human pyramids. The finished one shows how a number follows from the two beneath it."""

from collections.abc import Callable
from itertools import pairwise, permutations
from typing import Literal

from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

Rule = Callable[[int, int], int]

RULES: dict[str, Rule] = {
    mark("Each man wears the last digit of the sum of the two who carry him."): (
        lambda a, b: (a + b) % 10
    ),
    mark("Each man wears the difference between the two who carry him."): lambda a, b: abs(a - b),
    mark("Add the two who carry a man. If the sum has two digits, add those, and he wears that."): (
        lambda a, b: sum(divmod(a + b, 10))
    ),
}
_NUMBERS = range(1, 10)
_GAPS = (1, 3, 4)
_FACING = ((1, 0), (2, 1), (2, 2), (4, 0))
"""The row and place of those who show their numbers: one for each gap, and the top as a check."""


class Pyramids(Staged):
    kind: Literal["hercules"] = "hercules"
    rivals: tuple[tuple[int, ...], ...]
    """Rows from the ground up."""
    ours: tuple[tuple[int | None, ...], ...]
    """None is a gap on the ground, and higher up a man who has turned his back."""
    bench: tuple[tuple[str, int], ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    method = rng.choice(list(RULES))
    rule = RULES[method]
    for _ in tries("no pyramid shows its rule"):
        rivals = _raise(rng.sample(_NUMBERS, 4), rule)
        sums = [a + b for row in rivals for a, b in pairwise(row)]
        if 2 <= sum(total > 10 for total in sums) <= 4 and all(map(all, rivals)):
            break
    for _ in tries("no pyramid can be filled in just one way"):
        ground = rng.sample(_NUMBERS, 5)
        rows = _raise(ground, rule)
        if all(map(all, rows)) and sum(_fillings(rows, other) for other in RULES.values()) == 1:
            break
    shown = [(0, 0), (0, 2), *_FACING]
    way = rng.choice((1, -1))
    ours = tuple(
        tuple(n if (level, place) in shown else None for place, n in enumerate(row))[::way]
        for level, row in enumerate(rows)
    )
    missing = [ground[gap] for gap in _GAPS]
    idle = [number for number in _NUMBERS if number not in ground]
    letters = [*brief.answer, *brief.other_letters(len(idle))]
    bench = sorted(zip(letters, missing + idle, strict=True), key=lambda man: man[1])

    card = Face(
        text=tr(
            "The Castellani have built their tower of men, and the Nicolotti must beat it by the "
            "same old rule. But three of their bottom row sneaked off to carry Zanetta over a "
            "wall, and now sit on the bench looking innocent. In the tower, some turn their backs."
        ),
        figure=Pyramids(rivals=tuple(map(tuple, rivals)), ours=ours, bench=tuple(bench)),
        alt=tr(
            "Two pyramids of numbered men, each row from the left, from the ground up. The small "
            "one: {rivals}. The large one, where ? is a gap and – a hidden number: {ours}. "
            "On the bench: {bench}.",
            rivals="; ".join(" ".join(map(str, row)) for row in rivals),
            ours="; ".join(
                " ".join(str(n or ("–" if level else "?")) for n in row)
                for level, row in enumerate(ours)
            ),
            bench=", ".join(f"{letter} {number}" for letter, number in bench),
        ),
    )
    onward = tr(
        "Start at the gap between two known men, and work out the hidden numbers as you go."
    )
    return Draft(
        cards=(card,),
        clues=(
            tr("In the small pyramid, compare each man’s number with the two that he stands on."),
            f"{tr(method)} {onward}",
            tr(
                "The bottom row is {row}, which puts {top} at the top. The answer is {answer}.",
                row=listed(map(str, ground[::way])),
                top=rows[-1][0],
                answer=brief.answer,
            ),
        ),
    )


def _raise(ground: list[int], rule: Rule) -> list[list[int]]:
    rows = [ground]
    while len(rows[-1]) > 1:
        rows.append([rule(a, b) for a, b in pairwise(rows[-1])])
    return rows


def _fillings(rows: list[list[int]], rule: Rule) -> int:
    """In how many ways the bench can fill the gaps, and match the numbers that are shown."""
    first, _, third, *_ = rows[0]
    bench = [number for number in _NUMBERS if number not in (first, third)]
    tried = (
        _raise([first, a, third, b, c], rule)
        for a, b, c in permutations(bench, INITIALS)
        if rule(first, a) == rows[1][0]
    )
    return sum(all(t[level][at] == rows[level][at] for level, at in _FACING) for t in tried)


KIND = Kind(mark("The Strength of Hercules"), make)
