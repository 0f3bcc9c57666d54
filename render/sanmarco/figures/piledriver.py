"""A pile driver with its weights, and the plate that its blow turns."""

from PIL import Image

from engine.sanmarco.puzzles.piledriver import Blow, Ram, Weight
from render.colours import lighter
from render.pen import Pen
from render.sanmarco.colours import FADED, INK, IRON, SILVER, WATER, WOOD
from render.sanmarco.machinery import BRASS, PLATE_HEIGHT, SEA, pipe, plate, ripple, sign, wall
from render.sanmarco.style import new_pen
from render.shapes import ORIGIN, Point, arc, curve, ellipse, mirrored, rounded

_TIMBER = lighter(WOOD, 0.25)
_TIER = 104
_OUTLINES: dict[str, list[Point]] = {
    "ball": arc(ORIGIN, 51),
    "block": rounded((-58, -50, 58, 50)),
    "crate": rounded((-66, -50, 66, 50)),
    "cone": [(0, -54), (74, 50), (-74, 50)],
    "diamond": [(0, -52), (76, 0), (0, 52), (-76, 0)],
    "dome": ellipse((0, 50), 72, 100, -90, 90),
    "spool": mirrored([(70, -50), (70, -32), (42, -26), (42, 26), (70, 32), (70, 50)]),
}


def draw(figure: Ram | Blow) -> Image.Image:
    if isinstance(figure, Blow):
        pen = new_pen(PLATE_HEIGHT)
        pipe(pen, curve((14, 40), (200, 130), (660, 130), (846, 40)), 14, _TIMBER)
        plate(pen, 0, figure.reading)
        return pen.finish()
    deck = 110 + _TIER * len(figure.weights)
    pen = new_pen(deck + 130)
    pen.box((4, deck + 66, 856, deck + 126), SEA, INK)
    for x in (50, 150, 290, 400):
        ripple(pen, (x, deck + 98), WATER)
    wall(pen, (450, deck + 4, 856, deck + 126))
    pen.box((190, deck + 36, 250, deck + 124), _TIMBER, INK)
    for side in (-1, 1):
        pipe(pen, [(220 + side * 186, deck + 70), (220 + side * 104, 60)], 14, WOOD)
        pipe(pen, [(220 + side * 104, deck + 80), (220 + side * 104, 50)], 20, _TIMBER)
    pen.line([(220, 50), (220, deck)], FADED, 6)
    pen.line(curve((250, 26), (420, 60), (440, 300), (462, deck)), FADED, 6)
    pen.box((90, 40, 350, 68), _TIMBER, INK)
    pen.circle((236, 42), 36, BRASS, INK)
    pen.circle((236, 42), 8, INK)
    pen.box((128, deck, 312, deck + 26), IRON, INK)
    for tier in range((len(figure.weights) + 1) // 2):
        pen.box((480, deck - 150 * tier - 12, 846, deck - 150 * tier + 4), _TIMBER, INK)
    for index, weight in enumerate(figure.weights):
        if index in figure.stack:
            _weight(pen.at(220, deck - 52 - _TIER * figure.stack.index(index)), weight)
        else:
            _weight(pen.at(572 + 182 * (index % 2), deck - 72 - 150 * (index // 2), 1.15), weight)
    return pen.finish()


def _weight(pen: Pen, weight: Weight) -> None:
    shape, name = weight
    pen.polygon(_OUTLINES[shape], lighter(WOOD, 0.6) if name else SILVER, INK, 4)
    if name:
        sign(pen, ORIGIN, name, 80, INK, lighter(WOOD, 0.6))
