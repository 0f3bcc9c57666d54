"""A patched sail. The insight: a stamp and its faint print show where the sail was folded."""

from itertools import product
from math import dist
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries

SIDE = 6
Cell = tuple[int, int]
SHAPES = ("●", "■", "◆")
RULES = {
    "upright": mark("The fold runs down the middle, so that left meets right."),
    "level": mark("The fold runs across the middle, so that top meets bottom."),
    "falling": mark("The fold runs from the top left corner to the bottom right."),
    "rising": mark("The fold runs from the bottom left corner to the top right."),
}
_CELLS = [(row, column) for row, column in product(range(SIDE), repeat=2)]


class Patch(Frozen):
    at: Cell
    shape: int
    letter: str
    """Empty if it is tarred."""


class Sail(Figure):
    kind: Literal["sail"] = "sail"
    patches: tuple[Patch, ...]
    stamp: Cell
    smudge: Cell


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rule = rng.choice(list(RULES))
    stamp, tarred = _marks(rule, rng)
    smudge = _folded(stamp)[rule]
    patches = {}
    for shape, (cell, letter) in enumerate(zip(tarred, brief.answer, strict=True)):
        patches[cell] = Patch(at=cell, shape=shape, letter="")
        twin = _folded(cell)[rule]
        patches[twin] = Patch(at=twin, shape=shape, letter=letter)
    spare = brief.other_letters(19) * 2
    for cell in _CELLS:
        if cell not in (*patches, stamp, smudge):
            # A wrong fold must land on another shape.
            wrong = [s for s, tar in enumerate(tarred) if cell in _folded(tar).values()]
            shapes = [s for s in range(len(SHAPES)) if s not in wrong] or wrong
            patches[cell] = Patch(at=cell, shape=rng.choice(shapes), letter=spare.pop())
    sail = Sail(patches=tuple(patches[at] for at in sorted(patches)), stamp=stamp, smudge=smudge)
    card = Face(
        text=tr(
            "In the sail loft hangs the last sail that Marietta sewed. “I stamped it and put it "
            "away before the ink was dry, and got a scolding. Then Father shook it out and tarred "
            "three patches. He said that each patch would kiss its twin, if I ever put the sail "
            "away like that again.”"
        ),
        figure=sail,
        alt=_alt(sail),
    )
    clues = (
        tr("You need only this card. Marietta stamped one star. How did the faint one get there?"),
        tr(
            "The sail was folded once, so that the two stars met. Fold it like that in your "
            "mind: each black patch lands on a patch of its own shape."
        ),
        tr(RULES[rule])
        + " "
        + tr(
            "The black patches land on {letters}. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft((card,), clues)


def _folded(cell: Cell) -> dict[str, Cell]:
    row, column, last = *cell, SIDE - 1
    return {
        "upright": (row, last - column),
        "level": (last - row, column),
        "falling": (column, row),
        "rising": (last - column, last - row),
    }


def _marks(rule: str, rng: Random) -> tuple[Cell, list[Cell]]:
    """The stamp, well away from the fold, and three tarred patches. No two move by one step."""
    for _ in tries("no room for the tar"):
        cells = rng.sample(_CELLS, 4)
        twins = [_folded(cell)[rule] for cell in cells]
        steps = {(r - row, c - column) for (row, column), (r, c) in zip(cells, twins, strict=True)}
        apart = dist(cells[0], twins[0]) > 2
        if apart and len({*cells, *twins}) == 2 * len(steps) == 2 * len(cells):
            break
    return cells[0], cells[1:]


def _alt(sail: Sail) -> str:
    words = {p.at: SHAPES[p.shape] + (p.letter or tr("tarred")) for p in sail.patches}
    words |= {sail.stamp: tr("bold star"), sail.smudge: tr("faint star")}
    rows = (", ".join(words[row, column] for column in range(SIDE)) for row in range(SIDE))
    return tr(
        "A square sail with six rows of six marks, mostly lettered patches of three shapes. "
        "Row by row: {rows}.",
        rows="; ".join(rows),
    )


KIND = Kind(mark("The Sail Loft"), make)
