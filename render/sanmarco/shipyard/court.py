"""The shipyard's last picture: Bastian goes free, with his galley in the window."""

from render.colours import Tint, darker, mix
from render.pen import Pen
from render.sanmarco.shipyard import cast
from render.sanmarco.shipyard.animals import cat
from render.sanmarco.shipyard.palette import (
    BRASS,
    BRICK,
    CHALK,
    DUSK,
    FLAME,
    MADDER,
    STONE,
    TAR,
    WALNUT,
)
from render.sanmarco.shipyard.ships import galley, tower
from render.sanmarco.shipyard.things import wash, water
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import ellipse, placed, polar, rounded

COURT_HEIGHT = 900
_HORIZON, _SILL, _FLOOR = 370, 470, 640


def court(pen: Pen) -> None:
    _view(pen)
    _room(pen)
    cast.judge(pen.at(110, 690, 1.5))
    pen.box((0, 580, 214, 790), WALNUT, TAR, 3)
    pen.box((24, 616, 190, 766), MADDER, BRASS, 5)
    pen.box((0, 568, 226, 590), darker(WALNUT, 0.3), TAR, 3)
    cat(pen.at(178, 568, 0.8), 0, 1, TAR)
    cast.watchman(pen.at(230, 850, 1.55, -1))
    _register(pen.at(128, 690))
    cast.inspector(pen.at(782, 850, 1.55, -1))
    for x, y, angle in ((700, 740, 20), (730, 810, -30), (690, 866, 70), (810, 876, 100)):
        pen.polygon(placed(rounded((-17, -23, 17, 23)), (x, y), 1, angle), CHALK, TAR, 2)
    cast.marietta(pen.at(588, 862, 1.6))
    cast.bastian(pen.at(420, 868, 1.9))
    for x in (330, 410):
        pen.line(ellipse((x, 878), 17, 10, 30, 330), TAR, 7)
    for x in (354, 370, 386):
        pen.oval((x, 884), 9, 5, None, TAR, 3)


def _view(pen: Pen) -> None:
    wash(pen, 0, _HORIZON, mix(DUSK, CHALK, 0.3), (252, 190, 126))
    sun = (650, _HORIZON)
    for angle in range(-84, 90, 24):
        pen.polygon([sun, polar(sun, 700, angle), polar(sun, 700, angle + 9)], Tint(FLAME, 70))
    pen.circle(sun, 86, FLAME)
    water(pen, _HORIZON, _SILL)
    for row in range(5):
        pen.line([(590 + 10 * row, 380 + 14 * row), (710 - 10 * row, 380 + 14 * row)], FLAME, 3)
    tower(pen.at(96, 400), 150)
    galley(pen.at(430, 424, 1.02))


def _room(pen: Pen) -> None:
    plaster = mix(BRICK, CHALK, 0.45)
    arch = [(50, _SILL), *ellipse((430, 240), 380, 206, -90, 90), (810, _SILL)]
    around = [(FIGURE_WIDTH, _SILL), (FIGURE_WIDTH, 0), (0, 0), (0, _SILL)]
    pen.polygon([*arch, *around], plaster)
    pen.line(arch, TAR, 26)
    pen.line(arch, STONE, 20)
    pen.box((0, _SILL, FIGURE_WIDTH, _FLOOR), plaster)
    pen.box((26, _SILL - 8, 834, _SILL + 16), STONE, TAR, 3)
    pen.box((0, _FLOOR, FIGURE_WIDTH, COURT_HEIGHT), STONE)
    for row in range(4):
        for column in range(row % 2 - 6, 6, 2):
            corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
            tile = [(430 + c * (76 + 14 * r), _FLOOR + 45 * r + 5 * r * r) for c, r in corners]
            pen.polygon(tile, mix(BRICK, STONE, 0.5))
    pen.line([(0, _FLOOR), (FIGURE_WIDTH, _FLOOR)], TAR, 3)


def _register(pen: Pen) -> None:
    pen.box((-66, -46, 66, 46), darker(DUSK, 0.4), TAR, 3)
    for left in (-60, 0):
        pen.box((left, -41, left + 60, 40), CHALK, TAR, 2)
    for y in range(-28, 34, 12):
        pen.line([(-52, y), (-8, y)], WALNUT, 2)
    pen.letter((30, 0), "101", 34, MADDER)
