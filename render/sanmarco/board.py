"""What the drawings of deductions share: the sheet, the seal at its foot, and a lettered grid."""

from engine.sanmarco.deduction.board import Seal
from engine.sanmarco.deduction.grid import COLUMN_NAMES, SIDE
from render.colours import Colour, mix
from render.pen import Pen
from render.sanmarco.colours import FADED, GOLD, INK, PAPER, RED
from render.sanmarco.style import new_pen
from render.sanmarco.typesetting import typeset
from render.shapes import ORIGIN, Point, arc, curve, star

FLOOD = (176, 212, 214)
RIPPLE = (128, 178, 190)
_FOOT = 176


def sheet(height: int, seal: Seal) -> Pen:
    """A pen on paper with this much room above the seal."""
    pen = new_pen(height + _FOOT)
    pen.box((3, 3, pen.width - 3, pen.height - 3), PAPER, FADED, 3, radius=18)
    wax = pen.at(122, height + 82)
    if seal.state == "unset":
        for start in range(0, 360, 30):
            wax.line(arc(ORIGIN, 66, start, start + 16), FADED, 4)
        wax.letter(ORIGIN, "?", 64, FADED)
    else:
        wax.polygon(star(ORIGIN, 80, 74, 18), RED, mix(RED, INK, 0.4), 2)
        wax.circle(ORIGIN, 65, None, GOLD, 3)
        wax.label(ORIGIN, seal.letters, 54, PAPER, "serif-bold", fit=116)
    if seal.state == "cracked":
        wax.line([(16, -80), (-12, -34), (16, -8), (-16, 30), (-2, 80)], PAPER, 11)
    lines = typeset(str(seal), "serif-italic", 40, 610).lines
    for number, line in enumerate(lines):
        y = height + 82 + 46 * (number - (len(lines) - 1) / 2)
        pen.text((228, y), line, 40, INK, "serif-italic", "lm")
    return pen


def lettered_grid(pen: Pen, corner: Point, pitch: float) -> list[Pen]:
    """Name the columns and rows. Returns a pen for each cell, which spans -50 to 50."""
    left, top = corner
    for number, letter in enumerate(COLUMN_NAMES):
        along = (number + 0.5) * pitch
        pen.label((left + along, top - 36), letter, 40, FADED)
        pen.label((left - 36, top + along), str(number + 1), 40, FADED)
    return [
        pen.at(left + (column + 0.5) * pitch, top + (row + 0.5) * pitch, pitch / 100)
        for row in range(SIDE)
        for column in range(SIDE)
    ]


def cross(pen: Pen, colour: Colour = INK, reach: float = 15) -> None:
    for side in (-reach, reach):
        pen.line([(-reach, side), (reach, -side)], colour, 6)


def ripple(pen: Pen, x: float, y: float, colour: Colour = RIPPLE) -> None:
    pen.line(curve((x - 16, y), (x - 6, y - 9), (x + 6, y + 9), (x + 16, y), steps=8), colour, 2.5)
