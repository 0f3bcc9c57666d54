"""The mask-maker's wall, under the shop's sign."""

from PIL import Image

from engine.sanmarco.puzzles.twins import Mask, Shop
from render.colours import darker
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    LILAC,
    RIPPLE,
    ROSE,
    TEAL,
    WOOD,
)
from render.sanmarco.carnival.people import (
    FACE,
    HEART,
    eye,
    plume,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    backdrop,
    medallion,
    tag,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import arc, curve, placed

_ROWS = (4, 3, 4)


def draw(shop: Shop) -> Image.Image:
    pen = backdrop(1400, darker(CRIMSON, 0.15), darker(CRIMSON, 0.45))
    for x in range(0, FIGURE_WIDTH, 86):
        pen.polygon(
            [(x, 0), (x + 86, 0), *arc((x + 43, 16), 43, 90, 270)], IVORY if x % 172 else TEAL
        )
    for x in (250, 610):
        pen.line([(x, 50), (x, 90)], GOLD, 6)
    pen.box((50, 84, 810, 506), RIPPLE, GOLD, 8, 40)
    pen.line(curve((290, 370), (370, 450), (490, 450), (570, 370)), GOLD, 6)
    pen.polygon(placed(HEART, (MIDDLE, 426), 1.3), ROSE, BLACK, 2)
    for x, mask in zip((244, 616), shop.sign, strict=True):
        _mask(pen.at(x, 346, 1.95), mask)
    masks = iter(shop.wall)
    for row, count in enumerate(_ROWS):
        y = 670 + row * 282
        pen.box((16, y + 104, 844, y + 120), WOOD, BLACK, 2)
        for place in range(count):
            hook, mask = pen.at(MIDDLE + (place - (count - 1) / 2) * 204, y), next(masks)
            _mask(hook.at(0, 0, 1.15), mask)
            tag(hook, (0, 116), mask.letter, 31)
    return staged(pen, shop.doctor)


def _mask(pen: Pen, mask: Mask) -> None:
    side = -1 if mask.plume_left else 1
    feathers = pen.at(0, 0, facing=side)
    for angle, colour in ((40, GOLD), (6, LILAC), (23, TEAL)):
        plume(feathers, (30, -48), angle, 0.92, colour)
    dark = -1 if mask.dark_left else 1
    pen.polygon(FACE, IVORY)
    pen.polygon([(dark * x, y) for x, y in FACE if x >= 0], BLACK)
    pen.polygon(FACE, None, GOLD, 3)
    for half in (-1, 1):
        pen.polygon(placed(eye(half), (0, 14)), GOLD if half == dark else BLACK)
    corners, middle = (28, 62) if mask.smiles else (48, 18)
    pen.line(curve((-22, corners), (0, middle), (22, corners)), ROSE, 8)
    medallion(pen, (0, -40), mask.jewel, 26, GLOW, DUSK)
