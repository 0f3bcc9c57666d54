"""The shipyard's main characters. Each stands on (0, 0), and has an outline of their own."""

from render.colours import Colour, darker
from render.pen import Pen
from render.sanmarco.shipyard.palette import BRASS, CANVAS, CHALK, MADDER, STONE, TAR, WALNUT, WOAD
from render.shapes import Point, arc, curve, ellipse, mirrored, star

_SKIN = (236, 190, 150)
_HAIR = (84, 44, 28)
_BLACK = (44, 42, 54)
_RAISED: list[Point] = [(22, -114), (48, -132), (58, -168)]
_HELD_OUT: list[Point] = [(24, -112), (42, -88), (58, -92)]
_ON_HIP: list[Point] = [(-22, -112), (-44, -92), (-22, -80)]


def marietta(pen: Pen) -> None:
    """A red dress, a long plait, and a mallet in the air."""
    pen.box((54, -206, 61, -152), BRASS, TAR, 1.5)
    pen.box((40, -218, 76, -196), WALNUT, TAR, 2, radius=4)
    _body(pen, MADDER, [(20, -122), (15, -84), (42, -8)], _ON_HIP, _RAISED)
    pen.polygon(mirrored([(11, -84), (22, -24)]), CHALK, TAR, 1.5)
    pen.line([(-15, -84), (15, -84)], BRASS, 5)
    pen.circle((0, -144), 23, _HAIR, TAR, 2)
    _face(pen.at(0, -140))
    pen.polygon([*ellipse((0, -144), 20, 19, -90, 90), (4, -155)], _HAIR)
    for link in range(6):
        pen.oval((-19 + link % 2 * 3, -128 + 9 * link), 6, 7, _HAIR, TAR, 1.2)


def bastian(pen: Pen) -> None:
    """Bald and broad, with a long white beard."""
    left: list[Point] = [(-x, y) for x, y in _RAISED]
    _body(pen, CANVAS, [(30, -122), (38, -76), (32, -26)], left, _RAISED)
    pen.polygon(mirrored([(18, -108), (29, -70), (27, -24)]), WALNUT, TAR, 2)
    for side in (-19, 19):
        pen.circle((side, -143), 8, CHALK, TAR, 1.5)
    _face(pen.at(0, -142))
    beard = curve((19, -138), (30, -112), (10, -96), (0, -78))
    pen.polygon(mirrored([(0, -137), *beard]), CHALK, TAR, 1.6)
    pen.polygon(ellipse((0, -131), 7, 7, 90, 270), darker(MADDER, 0.4))


def watchman(pen: Pen) -> None:
    """A crested helmet, a wide blue cloak and a wider moustache."""
    _body(pen, WOAD, [(26, -124), (46, -70), (44, -20)], _ON_HIP, _HELD_OUT)
    pen.line([(-42, -62), (42, -62)], TAR, 7)
    pen.circle((-18, -52), 8, None, BRASS, 3)
    pen.line([(-18, -44), (-18, -26), (-11, -26)], BRASS, 3)
    _face(pen.at(0, -141))
    for side in (-1, 1):
        pen.line(curve((0, -135), (side * 12, -126), (side * 24, -128), (side * 26, -139)), TAR, 5)
    pen.polygon(ellipse((0, -156), 10, 36, -90, 90), BRASS, TAR, 2)
    pen.polygon(ellipse((0, -152), 21, 26, -90, 90), STONE, TAR, 2)
    pen.polygon(mirrored([(0, -156), (24, -157), (38, -166), (26, -149)]), STONE, TAR, 2)


def inspector(pen: Pen) -> None:
    """Thin and all in black, with a ruff, spectacles and a tall hat."""
    _body(pen, _BLACK, [(17, -136), (14, -80), (22, -14)], _ON_HIP, _HELD_OUT)
    pen.polygon([(x, -134 + y / 3) for x, y in star((0, 0), 32, 25, 14)], CHALK, TAR, 1.2)
    _face(pen.at(0, -156), glad=False)
    for side in (-8, 8):
        pen.circle((side, -158), 7, None, TAR, 1.6)
    pen.polygon(mirrored([(12, -216), (17, -174), (27, -174), (27, -168)]), _BLACK, TAR, 2)


def judge(pen: Pen) -> None:
    """A crimson gown with a golden stole, and a flat cap."""
    _body(pen, darker(MADDER, 0.3), [(30, -122), (40, -8)], _ON_HIP, _HELD_OUT)
    pen.line([(-18, -120), (-14, -40)], BRASS, 11)
    _face(pen.at(0, -141))
    pen.box((-21, -170, 21, -151), _BLACK, TAR, 2, radius=5)


def _body(pen: Pen, colour: Colour, half: list[Point], *arms: list[Point]) -> None:
    for side in (-1, 1):
        pen.line([(side * 11, -34), (side * 12, -6)], _BLACK, 11)
        pen.oval((side * 16, -4), 12, 5, TAR)
    for arm in arms:
        pen.line(arm, TAR, 16)
        pen.line(arm, colour, 12)
    pen.polygon(mirrored(half), colour, TAR, 2)
    for arm in arms:
        pen.circle(arm[-1], 6.5, _SKIN, TAR, 1.6)


def _face(pen: Pen, *, glad: bool = True) -> None:
    pen.circle((0, 0), 19, _SKIN, TAR, 2)
    for side in (-7, 7):
        pen.circle((side, -2), 2, TAR)
    if glad:
        pen.line(arc((0, 3), 9, 120, 240), TAR, 1.6)
    else:
        pen.oval((0, 11), 3.5, 5, TAR)
