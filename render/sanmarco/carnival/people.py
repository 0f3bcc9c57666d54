"""Masked figures. Each is drawn about its pen's (0, 0)."""

from render.colours import Colour
from render.pen import Pen
from render.sanmarco.carnival.colours import BLACK, GOLD, IVORY, ROSE, SKIN, TEAL
from render.shapes import Point, curve, mirrored, placed

FACE = mirrored(curve((0, -62), (34, -62), (52, -46), (52, -10), (52, 30), (26, 68), (0, 70)))
DOMINO = mirrored(curve((0, -22), (20, -34), (44, -30), (58, -36), (58, 6), (24, 22), (0, 2)))
TRICORN = mirrored(
    curve((0, -96), (26, -96), (38, -84), (42, -72), (56, -74), (68, -78), (78, -84))
    + curve((78, -84), (66, -50), (26, -56), (0, -34))
)
HEART = mirrored(curve((0, -10), (14, -34), (44, -6), (0, 26)))
_EYE = curve((-14, 2), (-6, -10), (8, -10), (15, -3), (8, 9), (-6, 9), (-14, 2), steps=8)
_CLOAK = mirrored(curve((0, -72), (18, -72), (22, -40), (28, 0)))


def eye(side: int) -> list[Point]:
    return [(side * x, y) for x, y in placed(_EYE, (24, -12))]


def plume(pen: Pen, root: Point, angle: float, size: float, colour: Colour) -> None:
    vane = curve((0, 0), (-22, -24), (-20, -64), (8, -84), (22, -56), (18, -22), (0, 0))
    pen.polygon(placed(vane, root, size, angle), colour, BLACK, 1.5)
    pen.line(placed(curve((0, 0), (-2, -40), (6, -72)), root, size, angle), IVORY, 2)


def head(pen: Pen) -> None:
    """A face in a black half mask, 104 wide."""
    pen.polygon(FACE, SKIN, BLACK, 3)
    pen.polygon(DOMINO, BLACK)
    for side in (-1, 1):
        pen.polygon(eye(side), IVORY)
    pen.line(curve((-18, 36), (0, 52), (18, 36)), BLACK, 5)


def fools_cap(pen: Pen) -> None:
    for side, colour in ((-1, ROSE), (1, TEAL)):
        half = pen.at(0, 0, facing=side)
        horn = curve((0, -44), (0, -120), (60, -130), (82, -88), (56, -96), (46, -76), (46, -44))
        half.polygon(horn, colour, BLACK, 2)
        half.circle((82, -84), 10, GOLD, BLACK, 2)
    pen.box((-48, -54, 48, -40), GOLD, BLACK, 2, 5)


def reveller(pen: Pen, cloak: Colour) -> None:
    """A figure in a bauta, 110 tall, standing at (0, 0)."""
    pen.polygon(_CLOAK, cloak)
    face = pen.at(0, -80, 0.24)
    face.polygon(FACE, IVORY)
    for side in (-1, 1):
        face.polygon(eye(side), BLACK)
    face.polygon(TRICORN, BLACK, GOLD, 4)


def beak(pen: Pen) -> None:
    """The Doctor's mask and hat in profile, facing right."""
    bill = curve((-9, -10), (14, -14), (30, 0), (38, 18), (22, 8), (8, 10), (-9, 10))
    pen.polygon(bill, IVORY, BLACK, 1)
    pen.circle((4, -2), 4, BLACK)
    pen.box((-13, -27, 11, -11), BLACK, radius=3)
    pen.oval((-1, -11), 24, 4, BLACK)


def doctor(pen: Pen) -> None:
    """The Doctor, 112 tall, standing at (0, 0)."""
    pen.polygon(_CLOAK, BLACK)
    pen.circle((-4, -80), 13, BLACK)
    beak(pen.at(0, -82))
