"""The shipyard's cards: sailcloth, in a tarred frame with a rope round it."""

from functools import lru_cache

from PIL import Image, ImageDraw

from render.colours import Colour, darker
from render.pen import Pen
from render.sanmarco.shipyard.palette import (
    BRASS,
    CHALK,
    DEEP,
    HEMP,
    MADDER,
    NIGHT,
    TAR,
    WALNUT,
    WOAD,
)
from render.sanmarco.shipyard.things import rope
from render.sanmarco.style import new_pen
from render.sanmarco.theme import Theme
from render.shapes import Box, arc, curve, mirrored, polar, star

_BAND = 40
_TWIST = 14


@lru_cache(maxsize=1)
def _length_of_rope() -> Image.Image:
    """A piece that joins up with itself."""
    pen = new_pen(_BAND, 10 * _TWIST, oversample=3)
    for x in range(-_TWIST, 12 * _TWIST, _TWIST):
        pen.line([(x, 26), (x + 13, 14)], TAR, 13)
        pen.line([(x, 26), (x + 13, 14)], HEMP, 9)
    return pen.finish()


@lru_cache(maxsize=8)
def _compass(binding: Colour) -> Image.Image:
    pen = new_pen(66, 66, oversample=3)
    pen.circle((33, 33), 31, binding, BRASS, 4)
    pen.polygon([polar((33, 33), 6 if n % 2 else 17, 45 * n + 45) for n in range(8)], HEMP)
    pen.polygon(star((33, 33), 27, 7, 4), CHALK)
    return pen.finish()


def _frame(sheet: Image.Image, binding: Colour) -> None:
    width, height = sheet.size
    ImageDraw.Draw(sheet).rectangle((0, 0, width - 1, height - 1), None, binding, _BAND)
    level = _length_of_rope()
    upright = level.transpose(Image.Transpose.ROTATE_90)
    for along in range(0, max(width, height), level.width):
        for y in (0, height - _BAND):
            sheet.paste(level, (along, y), level)
        for x in (0, width - _BAND):
            sheet.paste(upright, (x, along), upright)
    corner = _compass(binding)
    for x in (0, width - corner.width):
        for y in (0, height - corner.height):
            sheet.paste(binding, (x, y, x + corner.width, y + corner.height))
            sheet.paste(corner, (x, y), corner)


@lru_cache(maxsize=8)
def _rule(colour: Colour) -> Image.Image:
    pen = new_pen(44, 620, oversample=3)
    for side in (-1, 1):
        half = pen.at(310, 26, 1, side)
        for x in range(40, 280, 48):
            half.line(
                curve(
                    (x, 4),
                    (x + 22, 6),
                    (x + 24, -12),
                    (x + 34, -10),
                    (x + 26, 0),
                    (x + 38, 5),
                    (x + 48, 4),
                ),
                colour,
                3,
            )
    pen.polygon(star((310, 22), 21, 6, 4), colour)
    return pen.finish()


def _book_back(pen: Pen, box: Box, leather: Colour) -> None:
    left, top, right, bottom = box
    corners = [
        (left + 22, top + 22),
        (right - 22, top + 22),
        (right - 22, bottom - 22),
        (left + 22, bottom - 22),
    ]
    rope(pen, [*corners, corners[0]], 8)
    for corner in corners:
        pen.circle(corner, 11, BRASS, darker(leather, 0.5), 2)


THEME = Theme(
    paper=(232, 233, 222),
    stain=(132, 158, 156),
    pale=(250, 250, 242),
    ink=TAR,
    faded=(64, 88, 96),
    note=WOAD,
    metal=BRASS,
    bindings={"story": NIGHT, "beat": (122, 56, 36), "shield": DEEP, "clue": WALNUT},
    frame=_frame,
    rule=_rule,
    shield_outlines=(
        arc((0, 0), 88),
        mirrored([(0, -84), (76, -84), (76, 40), (0, 94)]),
        [polar((0, 0), 94, 45 * n + 22.5) for n in range(8)],
        mirrored([(0, -82), *curve((62, -82), (94, -30), (94, 30), (62, 82)), (0, 82)]),
        mirrored([(0, -84), (76, -84), (76, 92), (0, 66)]),
    ),
    shield_colours=((DEEP, CHALK), (MADDER, CHALK), (HEMP, TAR), (WOAD, CHALK)),
    book_back=_book_back,
)
