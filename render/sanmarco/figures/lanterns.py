"""Tiled floors seen from above, with lanterns, bales, trapdoors and cats."""

from PIL import Image

from engine.sanmarco.puzzles.lanterns import (
    ASLEEP,
    AWAKE,
    BALE,
    BARE,
    GLEAMING,
    LANTERN,
    PAN,
    Cats,
    Store,
)
from render.colours import darker, lighter, mix
from render.pen import Pen
from render.sanmarco.shipyard.animals import cat_face
from render.sanmarco.shipyard.palette import (
    BRICK,
    CHALK,
    DEEP,
    DUSK,
    FLAME,
    HEMP,
    STONE,
    TAR,
    WALNUT,
)
from render.sanmarco.shipyard.things import border, bricks, lantern, rope, tag
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import arc, star

_WALL = 34
_TILE = 132
_COPPER = (196, 112, 62)
_COATS = ((236, 166, 90), (186, 190, 198), (226, 206, 164))


def draw(floor: Store | Cats) -> Image.Image:
    pen = new_pen(FIGURE_WIDTH)
    bricks(pen, (0, 0, FIGURE_WIDTH, FIGURE_WIDTH), darker(BRICK, 0.25), 17)
    pitch = (FIGURE_WIDTH - 2 * _WALL) / len(floor.rows)
    for row, line in enumerate(floor.rows):
        for column, thing in enumerate(line):
            tile = pen.at(
                _WALL + pitch * (column + 0.5), _WALL + pitch * (row + 0.5), pitch / _TILE
            )
            tile.box((-66, -66, 66, 66), mix(DEEP, DUSK, 0.2 + 0.3 * ((row + column) % 2)), TAR, 2)
            if isinstance(floor, Cats) and thing.isdigit():
                lantern(tile.at(-12, 4, 1.35), lit=thing in floor.lit, glow=45)
                tag(tile, (36, 36), thing, 26)
            else:
                _thing(tile, thing, row * 2 + column)
    border(pen, FIGURE_WIDTH)
    return pen.finish()


def _thing(pen: Pen, thing: str, look: int) -> None:
    if thing == LANTERN:
        lantern(pen.at(0, 4, 1.35), glow=45)
    elif thing == BALE:
        pen.box((-59, -59, 59, 59), darker(HEMP, 0.12), TAR, 4, radius=22)
        for y in range(-44, 50, 11):
            pen.line([(-48, y), (48, y + 2)], darker(HEMP, 0.28), 2)
        for x in (-26, 26):
            rope(pen, [(x, -56), (x, 56)], 8, lighter(HEMP, 0.3))
    elif thing in (PAN, GLEAMING):
        if thing == GLEAMING:
            pen.polygon(star((0, 0), 64, 42, 12), FLAME)
        for side in (-1, 1):
            pen.circle((side * 42, 0), 16, None, STONE, 6)
        pen.circle((0, 0), 41, darker(_COPPER, 0.25), TAR, 3)
        pen.circle((0, 0), 31, lighter(_COPPER, 0.6) if thing == GLEAMING else _COPPER)
        pen.line(arc((0, 0), 21, -80, -10), CHALK, 5)
    elif thing in (AWAKE, ASLEEP):
        cat_face(pen.at(0, 14, 3.4), _COATS[look % 3], awake=thing == AWAKE)
        if thing == ASLEEP:
            pen.line([(-8, -54), (8, -54), (-8, -38), (8, -38)], CHALK, 3.5)
    elif thing != BARE:
        pen.box((-46, -46, 46, 46), darker(WALNUT, 0.15), TAR, 4)
        for y in (-28, 28):
            pen.line([(-50, y), (-34, y)], STONE, 6)
        pen.letter((2, 0), thing, 70, CHALK)
