"""Parts that the drawings of machines share. They are flat, as each press posts a new picture."""

from engine.sanmarco.machines.register import Reading
from render.colours import Colour, darker, lighter, mix
from render.pen import Pen
from render.sanmarco.charges import CHARGES, Brush
from render.sanmarco.colours import BLUE, GOLD, INK, PAPER, RED, WATER, WOOD
from render.shapes import Box, Point, curve, star

BRASS = lighter(GOLD, 0.2)
DARK_BRASS = mix(GOLD, WOOD, 0.55)
STONE = (214, 208, 194)
BRICK = (176, 104, 78)
SEA = mix(BLUE, WATER, 0.35)
PLATE_HEIGHT = 150


def sign(pen: Pen, at: Point, name: str, size: float, colour: Colour, ground: Colour) -> None:
    CHARGES[name](Brush(pen.at(*at, size=size / 100), colour, ground))


def medal(pen: Pen, at: Point, name: str, radius: float, ground: Colour = PAPER) -> None:
    pen.circle(at, radius, ground, INK)
    sign(pen, at, name, radius * 1.45, INK, ground)


def plate(pen: Pen, top: float, reading: Reading | None, *, sealed: bool = True) -> None:
    """Three letter drums across the middle of the sheet, and the seal beside them."""
    half = 290 if sealed else 215
    left = pen.width / 2 - half
    pen.box((left, top + 6, left + 2 * half, top + 144), BRASS, INK, radius=26)
    pen.box((left + 10, top + 16, left + 2 * half - 10, top + 134), None, DARK_BRASS, 2, 18)
    for x in (left + 26, left + 2 * half - 26):
        pen.circle((x, top + 75), 7, DARK_BRASS, INK, 2)
    for place, letter in enumerate(reading.letters if reading else "–––"):
        x = left + 100 + 115 * place
        pen.box((x - 48, top + 26, x + 48, top + 124), PAPER, INK, radius=10)
        pen.label((x, top + 75), letter, 84, face="serif-bold")
    if sealed:
        centre, wax = (left + 466, top + 75), RED if reading else DARK_BRASS
        pen.polygon(star(centre, 66, 60, 16), wax, INK, 2)
        if reading:
            sign(pen, centre, reading.seal, 88, PAPER, wax)


def wall(pen: Pen, box: Box, colour: Colour = BRICK) -> None:
    left, top, right, bottom = map(round, box)
    pen.box(box, colour)
    joint = darker(colour, 0.16)
    for row, y in enumerate(range(top, bottom, 32)):
        pen.line([(left, y), (right, y)], joint, 2)
        for x in range(left + 20 + row % 2 * 35, right, 70):
            pen.line([(x, y), (x, min(y + 32, bottom))], joint, 2)
    pen.box(box, None, INK)


def ripple(pen: Pen, at: Point, colour: Colour) -> None:
    wave = curve((-20, 0), (-8, -10), (8, 10), (20, 0), steps=8)
    pen.at(*at).line(wave, colour, 3)


def pipe(pen: Pen, points: list[Point], width: float = 18, colour: Colour = BRASS) -> None:
    pen.line(points, INK, width + 6)
    pen.line(points, colour, width)
