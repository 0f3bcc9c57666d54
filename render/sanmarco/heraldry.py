"""Shields. No two built-in ones share an emblem, or both outline and colour."""

from functools import lru_cache
from random import Random

from PIL import Image

from render.sanmarco.charges import CHARGES, Brush
from render.sanmarco.colours import BLUE, GOLD, GREEN, INK, PAPER, PURPLE, RED
from render.sanmarco.style import new_pen
from render.sanmarco.theme import LIBRARY, Theme
from render.sanmarco.typesetting import printable
from render.shapes import arc, curve, mirrored, placed

_EXTENT = 200
_OUTLINES = (
    mirrored([(0, -84), *curve((78, -84), (84, 10), (60, 62), (0, 94))]),
    arc((0, 0), 88),
    mirrored([(0, -86), (74, -86), *curve((74, 56), (74, 86), (16, 70), (0, 95))]),
    mirrored([(0, -95), (80, -50), (80, 50), (0, 95)]),
    mirrored(curve((0, -94), (20, -72), (50, -72), (82, -80), (60, -20), (110, 50), (0, 94))),
    mirrored([(0, -86), (76, -86), (76, 90), (0, 64)]),
    mirrored(curve((0, -95), (60, -70), (78, -40), (78, 0), (78, 30), (78, 60), (78, 86))),
)
# Pairs of colours: the background, then the emblem.
_COLOURS = ((BLUE, PAPER), (RED, PAPER), (GOLD, INK), (GREEN, PAPER), (PURPLE, GOLD), (INK, GOLD))


@lru_cache(maxsize=16)
def shield(name: str, size: int, theme: Theme = LIBRARY) -> Image.Image:
    """The shield of this name, on a transparent square. The image is shared: do not draw on it.

    A name that is not built in gets a shape and colours of its own, and shows its first letters.
    """
    emblem = name.strip().casefold()
    charges = {**CHARGES, **theme.charges}
    outlines, colours = theme.shield_outlines or _OUTLINES, theme.shield_colours or _COLOURS
    known = emblem in charges
    pattern = list(charges).index(emblem) if known else Random(name).getrandbits(32)
    outline = outlines[pattern % len(outlines)]
    background, colour = colours[pattern % len(colours)]

    pen = new_pen(size, size, oversample=4)
    centre, unit = (size / 2, size / 2), size / _EXTENT
    pen.polygon(placed(outline, centre, unit), theme.metal, INK, 5 * unit)
    pen.polygon(placed(outline, centre, 0.89 * unit), background, INK, 2 * unit)
    heart = (size / 2, size / 2 - 4 * unit)
    if known:
        charges[emblem](Brush(pen.at(*heart, unit), colour, background))
    else:
        pen.letter(heart, printable(name).strip()[:2].title() or "?", round(72 * unit), colour)
    return pen.finish()
