"""A square sail, covered with patches: open, folded or pierced."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from engine.sanmarco.puzzles.sail import (
    PRINT,
    SEAMS,
    SIDE,
    STAMP,
    TARRED,
    Cell,
    Cloth,
    Sail,
    flap,
    seam_number,
)
from render.colours import Colour, darker, mix
from render.pen import Pen
from render.sanmarco.shipyard.palette import (
    BRICK,
    CANVAS,
    CHALK,
    HEMP,
    MADDER,
    NIGHT,
    TAR,
    WALNUT,
    WOAD,
)
from render.sanmarco.shipyard.things import boards, border, rope, tag
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import Point, arc, placed, rounded, star

_HEIGHT = 930
_LEFT, _TOP, _PITCH = 52, 110, 126
_SQUARE = rounded((-43, -43, 43, 43))
_CLOTH = mix(CANVAS, HEMP, 0.45)
_DYES = (CHALK, mix(BRICK, CHALK, 0.66), mix(WOAD, CHALK, 0.72))


def draw(figure: Sail | Cloth) -> Image.Image:
    pen = new_pen(_HEIGHT)
    boards(pen, (0, 0, FIGURE_WIDTH, _HEIGHT), mix(NIGHT, WALNUT, 0.3), 93)
    if isinstance(figure, Cloth):
        _cloth(pen.at(46, 30, 0.97), figure)
    else:
        _sheet(pen, range(SIDE), range(SIDE), _CLOTH)
        for patch in figure.patches:
            _patch(pen, patch.at, patch.shape, patch.letter)
        _star(pen, figure.stamp, bold=True)
        _star(pen, figure.smudge, bold=False)
    border(pen, _HEIGHT)
    return pen.finish()


def _cloth(pen: Pen, cloth: Cloth) -> None:
    folds = (0, 0) if cloth.holes else cloth.folds
    rows, columns = ([n for n in range(SIDE) if n not in flap(seam)] for seam in folds)
    for seam in SEAMS:
        x, y = _LEFT + seam * _PITCH, _TOP + seam * _PITCH
        tag(pen, (x, _TOP - 56), str(seam_number(seam, level=False)), 32)
        tag(pen, (_LEFT - 52, y), str(seam_number(seam, level=True)), 32)
    _sheet(pen, rows, columns, _CLOTH)
    for row, column in product(rows, columns):
        mark = cloth.rows[row][column]
        if mark in (STAMP, PRINT):
            _star(pen, (row, column), bold=mark == STAMP)
        else:
            _patch(pen, (row, column), 1, mark.strip(TARRED), (row * row + column) % 3)
    for seam in SEAMS:
        for step in range(0, _PITCH * SIDE, 21):
            if step // _PITCH in rows and seam in columns[1:]:
                x, y = _LEFT + seam * _PITCH, _TOP + step
                pen.line([(x, y), (x, y + 11)], *_thread(seam == cloth.folds[1]))
            if step // _PITCH in columns and seam in rows[1:]:
                x, y = _LEFT + step, _TOP + seam * _PITCH
                pen.line([(x, y), (x + 11, y)], *_thread(seam == cloth.folds[0]))
    level, upright = ([2 * seam - 1 - n for n in flap(seam)] for seam in folds)
    if upright:
        _back(pen, rows, upright, 0.1)
    if level:
        _back(pen, level, columns, 0.2)
    tar = divmod("".join(cloth.rows).index(TARRED), SIDE)
    row, column = (2 * s - 1 - n if n in flap(s) else n for n, s in zip(tar, folds, strict=True))
    if row in level or column in upright:
        pen.polygon(star(_centre((row, column)), 42, 34, 9), mix(TAR, _CLOTH, 0.25))
    for hole in cloth.holes:
        patch = pen.at(*_centre(hole))
        patch.circle((0, 0), 58, None, MADDER, 9)
        patch.polygon(star((32, -32), 17, 9, 6), NIGHT, CHALK, 2)


def _thread(creased: bool) -> tuple[Colour, int]:
    return (MADDER, 7) if creased else (WALNUT, 3)


def _sheet(pen: Pen, rows: Sequence[int], columns: Sequence[int], colour: Colour) -> None:
    (left, top), (right, foot) = (_centre((end(rows), end(columns))) for end in (min, max))
    edge = rounded((left - 69, top - 69, right + 69, foot + 69))
    pen.polygon(edge, colour)
    rope(pen, [*edge, edge[0]], 10)


def _back(pen: Pen, rows: Sequence[int], columns: Sequence[int], shade: float) -> None:
    """A flap from behind, where only the patches' stitches show."""
    _sheet(pen, rows, columns, darker(_CLOTH, shade))
    for cell in product(rows, columns):
        pen.polygon(placed(_SQUARE, _centre(cell)), None, darker(_CLOTH, shade + 0.15), 3)


def _patch(pen: Pen, cell: Cell, shape: int, letter: str, dye: int | None = None) -> None:
    at = _centre(cell)
    outline = (arc(at, 48), placed(_SQUARE, at), star(at, 59, 59, 2))[shape]
    pen.polygon(outline, _DYES[shape if dye is None else dye] if letter else TAR, TAR, 3)
    if letter:
        pen.letter(at, letter, 60, TAR)


def _star(pen: Pen, cell: Cell, *, bold: bool) -> None:
    """A round stamp, so that its print looks the same whichever way the sail was folded."""
    ink = darker(MADDER, 0.2) if bold else mix(MADDER, _CLOTH, 0.62)
    pen.circle(_centre(cell), 52, None, ink, 5)
    pen.polygon(star(_centre(cell), 46, 17, 8), ink)


def _centre(cell: Cell) -> Point:
    return _LEFT + _PITCH * (cell[1] + 0.5), _TOP + _PITCH * (cell[0] + 0.5)
