"""The Count and Zanetta. Each stands at the pen's (0, 0), and is about 400 tall."""

from render.colours import Colour, darker
from render.pen import Pen
from render.sanmarco.carnival.colours import BLACK, CRIMSON, GOLD, IVORY, ORANGE, ROSE, SKIN, STONE
from render.sanmarco.carnival.people import FACE, eye
from render.shapes import Point, arc, curve, mirrored, placed, polar, star

CURLS = (196, 72, 36)

_EAR = curve((0, 0), (-26, -40), (-14, -84), (0, -104), (14, -84), (26, -40), (0, 0))


def sun_mask(pen: Pen) -> None:
    """The Count's mask, about its middle."""
    pen.polygon(star((0, 0), 108, 66, 14), ORANGE, BLACK, 1.5)
    pen.polygon(FACE, GOLD, BLACK, 2)
    for side in (-1, 1):
        pen.polygon(eye(side), BLACK)
        pen.line([(side * 8, -26), (side * 40, -38)], BLACK, 3)
    _moustache(pen, 8)
    pen.line(curve((-14, 44), (4, 54), (20, 40)), BLACK, 4)


def count(pen: Pen, hand: Point, *, masked: bool = True) -> None:
    """A round man in crimson and ermine, who holds out one hand."""
    for side in (-1, 1):
        pen.line([(side * 30, -70), (side * 26, -10)], IVORY, 22)
        pen.oval((side * 38, -6), 28, 11, BLACK, GOLD, 2)
    _arm(pen, (60, -230), hand, CRIMSON)
    coat = mirrored(curve((0, -270), (90, -270), (124, -140), (100, -56)))
    pen.polygon(coat, CRIMSON, BLACK)
    pen.oval((0, -150), 52, 86, GOLD, BLACK, 2)
    for y in range(-190, -80, 28):
        pen.circle((0, y), 6, CRIMSON)
    pen.oval((0, -244), 92, 36, IVORY, BLACK, 2)
    for x in range(-66, 67, 33):
        pen.oval((x, -226 - abs(x) / 5), 4, 8, BLACK)
    face = pen.at(0, -312, 0.82)
    if masked:
        sun_mask(face)
        return
    for side in (-1, 1):
        face.polygon(placed(_EAR, (side * 30, -48), 1, side * 24), darker(STONE, 0.35), BLACK, 2)
        face.polygon(placed(_EAR, (side * 35, -58), 0.62, side * 24), ROSE)
    face.polygon(FACE, SKIN, BLACK, 2)
    for side in (-1, 1):
        face.circle((side * 21, -12), 13, IVORY, BLACK, 2)
        face.circle((side * 19, -14), 4, BLACK)
        face.line([(side * 8, -42), (side * 36, -30)], BLACK, 4)
    face.oval((0, 46), 11, 14, BLACK)
    _moustache(face, 46)


def zanetta(pen: Pen, hand: Point) -> None:
    """Red curls and a wink, over the Doctor's ruff and gown. She holds up one hand."""
    for angle in range(-130, 131, 26):
        pen.circle(polar((0, -312), 50, angle), 21, CURLS, darker(CURLS, 0.35), 2)
    _arm(pen, (30, -236), hand, BLACK)
    gown = mirrored(
        curve((0, -262), (70, -262), (40, -190), (34, -170), (70, -130), (92, -60), (96, 0))
    )
    pen.polygon(gown, BLACK, GOLD, 2)
    pen.box((-35, -178, 35, -162), GOLD)
    pen.polygon([(x, -252 + y * 0.34) for x, y in star((0, 0), 54, 43, 16)], IVORY, BLACK, 1.5)
    face = pen.at(0, -312, 0.8)
    face.polygon(FACE, SKIN, BLACK, 1.5)
    fringe = curve((56, -14), (20, -24), (6, -50), (0, -50), (-6, -50), (-20, -24), (-56, -14))
    face.polygon([*arc((0, -14), 56, -90, 90), *fringe], CURLS)
    face.oval((-22, -2), 11, 7, IVORY, BLACK, 1.5)
    face.circle((-21, -2), 5, BLACK)
    face.line(curve((11, -1), (22, -9), (34, -1)), BLACK, 3)
    face.polygon(
        curve((-22, 32), (-6, 39), (6, 39), (22, 30), (12, 58), (-12, 58), (-22, 32)), CRIMSON
    )


def halberd(pen: Pen) -> None:
    pen.line([(0, 0), (0, -340)], BLACK, 9)
    blade = [(0, -70), (9, 0), (42, -16), (34, 18), (42, 52), (0, 32), (-30, 16), (-9, 0)]
    pen.polygon(placed(blade, (0, -330)), STONE, BLACK, 2)


def _arm(pen: Pen, shoulder: Point, hand: Point, sleeve: Colour) -> None:
    path = curve(shoulder, (hand[0], shoulder[1]), hand)
    pen.line(path, GOLD, 32)
    pen.line(path, sleeve, 27)
    pen.circle(hand, 17, IVORY, BLACK, 2)


def _moustache(pen: Pen, tips: float) -> None:
    half = curve((0, 20), (24, 8), (34, 30), (62, tips), (40, 44), (20, 34), (0, 28))
    pen.polygon(mirrored(half), BLACK)
