"""Acqua Alta's cards: an engineer's sea-green sheets, with water lapping at their foot.

The paper is flat, because a panel is uploaded again with every press.
"""

from math import sin

from PIL import Image, ImageDraw

from render.colours import Colour, mix
from render.sanmarco.style import new_pen
from render.sanmarco.theme import Theme
from render.shapes import Point, arc, star

PAPER = (232, 242, 236)
DEEP = (16, 58, 78)
SEA = (30, 110, 128)
FOAM = (160, 208, 206)
BRASS = (206, 160, 70)
_BAND = 16


def wave(left: float, right: float, y: float, height: float, phase: float = 0) -> list[Point]:
    return [(x, y + height * sin(x / 16 + phase)) for x in range(int(left), int(right) + 4, 4)]


def _frame(sheet: Image.Image, binding: Colour) -> None:
    draw, (width, height) = ImageDraw.Draw(sheet), sheet.size
    draw.rectangle((0, 0, width - 1, height - 1), None, binding, _BAND)
    for index, y in enumerate(range(50, height - 70, 40)):  # the marks of a tide gauge
        reach = _BAND + (10 if index % 4 else 24)
        draw.rectangle((0, y, reach, y + 3), binding)
        draw.rectangle((width - reach, y, width, y + 3), binding)
    water = new_pen(64, width)
    for y, colour, phase in ((14, mix(binding, PAPER, 0.6), 2), (32, binding, 0)):
        water.polygon([*wave(0, width, y, 7, phase), (width, 64), (0, 64)], colour)
    drawn = water.finish()
    sheet.paste(drawn, (0, height - drawn.height), drawn)


def _rule(colour: Colour) -> Image.Image:
    pen = new_pen(44, 520)
    for left in (10, 300):
        pen.line(wave(left, left + 206, 22, 5), colour, 3)
    pen.polygon(star((260, 22), 21, 15, 10), BRASS)
    pen.circle((260, 22), 7, PAPER)
    return pen.finish()


THEME = Theme(
    paper=PAPER,
    stain=PAPER,
    pale=PAPER,
    ink=(18, 40, 52),
    faded=(58, 92, 102),
    note=DEEP,
    track=SEA,
    metal=BRASS,
    bindings={"story": DEEP, "shield": (20, 92, 110)},
    frame=_frame,
    rule=_rule,
    shield_outlines=(arc((0, 0), 90),),
    shield_colours=((DEEP, PAPER), (SEA, PAPER), (FOAM, DEEP)),
)
