"""A dam with six gates, and some of them from behind."""

from PIL import Image

from engine.sanmarco.puzzles.sluices import Backs, Dam, build_name, height_name
from render.colours import WHITE, darker, lighter
from render.pen import Pen
from render.sanmarco.colours import GOLD, INK, IRON, PAPER, RED, SILVER, WATER, WOOD
from render.sanmarco.machinery import BRASS, PLATE_HEIGHT, SEA, STONE, plate, ripple, wall
from render.sanmarco.style import new_pen
from render.shapes import arc, curve

_PITCH, _SILL, _LIFT = 140, 420, 58


def draw(figure: Dam | Backs) -> Image.Image:
    if isinstance(figure, Backs):
        return _backs(figure.gates, figure.heights)
    pen = new_pen(570 + PLATE_HEIGHT)
    wall(pen, (4, 150, 856, _SILL))
    pen.box((2, 96, 858, 152), STONE, INK)
    pen.box((4, _SILL, 856, 556), SEA, INK)
    for place, (gate, height) in enumerate(zip(figure.gates, figure.heights, strict=True)):
        bay = pen.at(80 + _PITCH * place, 0)
        bay.label((0, 124), str(place + 1), 48)
        _leaf(_lifted(bay, height), gate.build)
        bay.label((0, 450), build_name(gate.build), 38, WHITE, fit=132)
        bay.polygon([(-36, 480), (36, 480), (36, 530), (0, 550), (-36, 530)], PAPER, INK)
        bay.label((0, 511), str(gate.depth), 56, RED, "serif-bold")
        if gate.visitor:
            (_gull if gate.visitor == "gull" else _crab)(bay.at(0, 95))
    plate(pen, 570, figure.reading)
    return pen.finish()


def _backs(gates: tuple[int, ...], heights: tuple[int, ...]) -> Image.Image:
    pen = new_pen(410)
    dam = pen.at(0, -92)
    wall(dam, (4, 150, 856, _SILL), darker(STONE, 0.25))
    dam.box((2, 96, 858, 152), STONE, INK)
    dam.box((4, _SILL, 856, 496), SEA, INK)
    for place, height in enumerate(heights):
        bay = dam.at(430 + 200 * (place - (len(heights) - 1) / 2), 0)
        bay.label((0, 124), str(gates[place] + 1), 48, RED)
        leaf = _lifted(bay, height)
        leaf.box((-52, -132, 52, 0), darker(WOOD, 0.15), INK)
        for side in (-1, 1):
            leaf.line([(-40 * side, -14), (40 * side, -118)], lighter(WOOD, 0.35), 10)
        bay.label((0, 458), height_name(height), 44, WHITE, fit=180)
    return pen.finish()


def _lifted(bay: Pen, height: int) -> Pen:
    """Draw the opening and its chains, and give the pen for the gate that hangs there."""
    bay.box((-54, 166, 54, _SILL), darker(IRON, 0.6), INK)
    foot = _SILL - _LIFT * height
    bay.box((-52, foot, 52, _SILL), WATER)
    for step in range(height):
        ripple(bay, (0, _SILL - 28 - _LIFT * step), WHITE)
    for x in (-30, 30):
        bay.line([(x, 168), (x, foot - 128)], SILVER, 4)
    return bay.at(0, foot)


def _leaf(pen: Pen, build: str) -> None:
    """Planks, a grille or studs, standing on the pen's origin."""
    colour = {"oak": lighter(WOOD, 0.2), "iron": SILVER, "bronze": BRASS}[build]
    pen.box((-52, -132, 52, 0), colour, INK)
    if build == "bronze":
        for x, y in ((x, y) for x in (-28, 0, 28) for y in (-106, -66, -26)):
            pen.circle((x, y), 8, darker(BRASS, 0.35), INK, 2)
        return
    for x in (-26, 0, 26):
        pen.line([(x, -129), (x, -3)], INK, 2 if build == "oak" else 6)
    if build == "oak":
        pen.line([(-44, -16), (44, -116)], darker(WOOD, 0.2), 14)
    else:
        for y in (-105, -79, -53, -27):
            pen.line([(-49, y), (49, y)], INK, 6)


def _gull(pen: Pen) -> None:
    for x in (-6, 8):
        pen.line([(x, -22), (x, 0)], RED, 4)
    pen.polygon([(34, -76), (58, -68), (34, -63)], GOLD, INK, 2)
    body = curve((-56, -52), (-20, -8), (40, -10), (36, -60))
    pen.polygon([*body, *reversed(arc((22, -72), 16, -90, 120)), (2, -56)], WHITE, INK)
    wing = curve((-48, -50), (-20, -26), (14, -28), (12, -50))
    pen.polygon(wing, lighter(IRON, 0.45), INK, 2)
    pen.circle((26, -75), 3, INK)


def _crab(pen: Pen) -> None:
    for side in (-1, 1):
        half = pen.at(0, 0, facing=side)
        for x in (26, 38, 50):
            half.line([(16, -26), (x, -22), (x + 4, -2)], RED, 5)
        half.line([(22, -36), (42, -46), (42, -58)], RED, 7)
        half.polygon([(42, -64), *arc((42, -66), 15, 30, 330)], RED, INK, 2)
        half.line([(10, -44), (11, -56)], INK, 3)
        half.circle((11, -59), 5, WHITE, INK, 2)
    pen.oval((0, -30), 32, 19, RED, INK)
