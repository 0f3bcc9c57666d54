"""A sail to fold and pierce. The insight: a stamp and its print show both of the old folds.

Any two folds pierce three letters, so the buttons alone tell nothing.
"""

from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.machine import Machine

SIDE = 6
SEAMS = (2, 3, 4)
"""Where the sail can be folded, by the number of rows or columns before the seam."""
TARRED, STAMP, PRINT = "#*+"
Cell = tuple[int, int]
_Handling = tuple[int, int, bool]
"""The level fold and the upright one, each 0 until it is made, and whether the awl went through."""


class Patch(Frozen):
    at: Cell
    shape: int
    letter: str
    """Empty if it is tarred."""


class Sail(Figure):
    """Only stored nights of the first edition hold one."""

    kind: Literal["sail"] = "sail"
    patches: tuple[Patch, ...]
    stamp: Cell
    smudge: Cell


class Cloth(Figure):
    kind: Literal["sail.cloth"] = "sail.cloth"
    rows: tuple[str, ...]
    folds: tuple[int, int]
    """The level seam and the upright one, or 0 for no fold."""
    holes: tuple[Cell, ...] = ()
    """With holes it hangs open again, and its folds are only creases."""


def seam_number(seam: int, *, level: bool) -> int:
    return SEAMS.index(seam) + 1 + len(SEAMS) * level


def flap(seam: int) -> range:
    """The rows or columns that a fold turns over: those of the smaller side."""
    return range(seam) if 2 * seam <= SIDE else range(seam, SIDE)


def make(brief: Brief) -> Draft:
    rng = brief.rng
    every = list(product(SEAMS, repeat=2))
    halves = (SIDE // 2, SIDE // 2)
    folds = rng.choice([pair for pair in every if pair != halves])
    tar = (rng.choice((2, 3)), rng.choice((2, 3)))
    reached = sorted({cell for pair in every for cell in _layers(tar, pair)})
    cells = [(row, column) for row, column in product(range(SIDE), repeat=2)]
    free = [cell for cell in cells if cell not in reached]
    for _ in tries("no room for the stamp"):
        stamp = rng.choice(free)
        if (smudge := _layers(stamp, folds)[-1]) in free:
            break
    marks = {tar: TARRED, stamp: STAMP, smudge: PRINT}
    marks |= dict(zip(_layers(tar, folds), brief.answer, strict=True))
    spare = brief.other_letters(19) * 2
    marks |= {cell: spare.pop() for cell in (*reached, *free) if cell not in marks}
    rows = tuple("".join(marks[row, column] for column in range(SIDE)) for row in range(SIDE))

    def face(state: _Handling) -> Face:
        level, upright, pierced = state
        holes = (tar, *_layers(tar, (level, upright))) if pierced else ()
        cloth = Cloth(rows=rows, folds=(level, upright), holes=holes)
        return Face(figure=cloth, alt=_alt(cloth))

    card = Part(
        text=tr(
            "Here hangs Marietta’s last sail. “I folded it twice and stamped it, and the ink "
            "soaked through all four layers. I have patched over two of the prints. Father only "
            "laughed, and tarred one patch: ‘Fold it just like that again, and put an awl through "
            "here.’”"
        ),
        machine=Machine.explore((0, 0, False), _moves, face),
    )
    clues = (
        tr("Any two folds give three letters. Where were the two stars when the ink was wet?"),
        tr(
            "The stars lay one on top of the other. Fold at the seam halfway between their "
            "columns, and at the seam halfway between their rows. Then use the awl."
        ),
        tr(
            "Fold at {upright} and {level}. The awl goes through {letters}. "
            "The answer is {answer}.",
            upright=seam_number(folds[1], level=False),
            level=seam_number(folds[0], level=True),
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    in_halves = "".join(marks[cell] for cell in _layers(tar, halves))
    return Draft((card,), clues, mistakes=(in_halves,))


def _layers(cell: Cell, folds: tuple[int, ...]) -> list[Cell]:
    """The three cells that two folds lay on this one. The last is across both."""
    row, column = (2 * seam - 1 - at for at, seam in zip(cell, folds, strict=True))
    return [(cell[0], column), (row, cell[1]), (row, column)]


def _moves(state: _Handling) -> dict[str, _Handling]:
    level, upright, pierced = state
    moves: dict[str, _Handling] = {}
    for seam in () if upright else SEAMS:
        moves[tr("Fold at {seam}", seam=seam_number(seam, level=False))] = (level, seam, False)
    for seam in () if level else SEAMS:
        moves[tr("Fold at {seam}", seam=seam_number(seam, level=True))] = (seam, upright, False)
    if level and upright and not pierced:
        moves[tr("Pierce and unfold")] = (level, upright, True)
    if level or upright:
        moves[tr("Smooth it out")] = (0, 0, False)
    return moves


def _alt(cloth: Cloth) -> str:
    made = zip(cloth.folds, (True, False), strict=True)
    seams = listed(map(str, sorted(seam_number(s, level=level) for s, level in made if s)))
    if cloth.holes:
        return tr(
            "The sail hangs open, creased at {seams}. Holes go through the tar and {letters}.",
            seams=seams,
            letters=listed(cloth.rows[row][column] for row, column in cloth.holes[1:]),
        )
    if any(cloth.folds):
        return tr("The sail is folded at {seams}, and only the tar shows through.", seams=seams)
    words = {TARRED: tr("tarred"), STAMP: tr("bold star"), PRINT: tr("faint star")}
    return tr(
        "A sail with six rows of six patches. Seams 1, 2 and 3 follow the second, third and fourth "
        "column, and seams 4, 5 and 6 follow those rows. Row by row: {rows}.",
        rows="; ".join(", ".join(words.get(c, c) for c in row) for row in cloth.rows),
    )


KIND = Kind(mark("The Sail Loft"), make)
