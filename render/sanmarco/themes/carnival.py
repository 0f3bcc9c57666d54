"""The Carnival's cards: pale type on a night sky, in a border of Harlequin's diamonds."""

from PIL import Image, ImageDraw

from render.colours import Colour, darker
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    LILAC,
    ROSE,
    TEAL,
    WATER,
)
from render.sanmarco.carnival.people import DOMINO, eye
from render.sanmarco.style import new_pen
from render.sanmarco.theme import Theme
from render.shapes import Box, curve, mirrored, star

_PAPER = (38, 24, 58)
_BAND, _DIAMOND = 34, 62


def _frame(sheet: Image.Image, binding: Colour) -> None:
    draw = ImageDraw.Draw(sheet)
    width, height = sheet.size
    draw.rectangle((0, 0, width - 1, height - 1), None, BLACK, _BAND)
    half = _BAND / 2
    for length, other, upright in ((width, height, False), (height, width, True)):
        count = round((length - 2 * _BAND) / _DIAMOND) | 1
        step = (length - 2 * _BAND) / count
        for index in range(count):
            start, colour = _BAND + index * step, darker(binding, 0.55) if index % 2 else binding
            for line in (half, other - half):
                middle = start + step / 2
                diamond = [
                    (start, line),
                    (middle, line - 14),
                    (start + step, line),
                    (middle, line + 14),
                ]
                draw.polygon([(y, x) if upright else (x, y) for x, y in diamond], colour)
    for x in (half, width - half):
        for y in (half, height - half):
            draw.polygon(star((x, y), 16, 6, 4), GOLD)
    draw.rectangle((_BAND, _BAND, width - 1 - _BAND, height - 1 - _BAND), None, GOLD, 2)


def _rule(colour: Colour) -> Image.Image:
    pen = new_pen(48, 520)
    for side in (-1, 1):
        half = pen.at(260, 28, facing=side)
        half.line(curve((36, -12), (100, -40), (130, 30), (236, -4)), colour, 3)
        half.polygon(star((246, -6), 10, 4, 4), GOLD)
    mask = pen.at(260, 30, 0.72)
    mask.polygon(DOMINO, GOLD)
    for side in (-1, 1):
        mask.polygon(eye(side), _PAPER)
    return pen.finish()


def _book_back(pen: Pen, box: Box, leather: Colour) -> None:
    left, top, right, bottom = box
    # The bindings are pale, to show on the night sky. A title needs a darker ground.
    pen.box(box, darker(leather, 0.55), GOLD, 3, 8)
    step = (right - left - 40) / 7
    for y in (top + 22, bottom - 22):
        for index in range(7):
            x = left + 20 + step * (index + 0.5)
            diamond = [(x - step / 2, y), (x, y - 10), (x + step / 2, y), (x, y + 10)]
            pen.polygon(diamond, leather if index % 2 else GOLD)


THEME = Theme(
    paper=_PAPER,
    stain=(22, 14, 40),
    pale=(50, 32, 74),
    ink=IVORY,
    faded=LILAC,
    note=GLOW,
    track=TEAL,
    metal=GOLD,
    bindings={
        "story": GOLD,
        "shield": (96, 200, 214),
        "clue": LILAC,
        "green": (104, 200, 128),
        "red": ROSE,
    },
    frame=_frame,
    rule=_rule,
    shield_outlines=(
        mirrored([(0, -95), (92, 0), (0, 95)]),
        star((0, 0), 94, 82, 12),
        mirrored(curve((0, -95), (30, -70), (84, -70), (84, 0), (84, 70), (30, 70), (0, 95))),
    ),
    shield_colours=(
        (CRIMSON, IVORY),
        (WATER, GLOW),
        (IVORY, CRIMSON),
        (DUSK, GLOW),
        (TEAL, BLACK),
    ),
    book_back=_book_back,
)
