"""One candlelit room of the dark palace, and the builder's drawing of them all."""

from itertools import product

from PIL import Image

from engine.sanmarco.puzzles.palace import SIDE, Cell, Drawing, Room
from render.colours import darker, mix
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    PLUM,
    SILKS,
    STONE,
    TEAL,
    WATER,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    archway,
    backdrop,
    emblem,
    glow,
    medallion,
    tag,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import ORIGIN, Point, between, curve, placed, polar, rounded

_ROOM = 150
_WAVE = curve((0, 0), (14, -12), (28, 12), (42, 0), steps=8)


def draw(figure: Room | Drawing) -> Image.Image:
    if isinstance(figure, Drawing):
        return _drawing(figure)
    pen = backdrop(540 if figure.trail else 660, BLACK, BLACK)
    if figure.trail:
        _room(pen.at(166 - MIDDLE / 2, 270 - 330 / 2, 0.5), figure)
        _trail(pen.at(592, 270), figure)
    else:
        _room(pen, figure)
    return staged(pen, figure.doctor)


def _trail(pen: Pen, room: Room) -> None:
    """The chalk map, centred on (0, 0)."""
    across, down = map(max, zip(*(seen.cell for seen in room.trail), strict=True))
    for seen in room.trail:
        cell = pen.at((seen.cell[0] - across / 2) * 122, (seen.cell[1] - down / 2) * 122)
        floor = CRIMSON if seen.letter == room.letter else PLUM
        cell.box((-61, -61, 61, 61), floor)
        for side in range(4):
            ends = (34, 61) if side in seen.doors else (0, 61)
            for way in (-1, 1):
                cell.line(placed([(way * x, -61) for x in ends], ORIGIN, 1, side * 90), IVORY, 8)
        if seen.window is not None:
            cell.line(placed([(-57, -73), (57, -73)], ORIGIN, 1, seen.window * 90), TEAL, 14)
        emblem(cell, (-23, 0), seen.inlay, 27, GLOW, floor)
        cell.label((28, 0), seen.letter, 52, IVORY, fit=42)


def _room(pen: Pen, room: Room) -> None:
    centre = (MIDDLE, 330)

    def on(side: int, shape: list[Point]) -> list[Point]:
        return placed(shape, centre, 1, side * 90)

    for side in range(4):
        wall: list[Point] = [(-250, -250), (250, -250), (170, -170), (-170, -170)]
        pen.polygon(on(side, wall), darker(CRIMSON, 0.3 + side % 2 * 0.2), GOLD, 3)
    # Floors differ, so that a step into the next room is noticed.
    marble = mix(DUSK, mix(STONE, SILKS[ord(room.letter) % len(SILKS)], 0.7), 0.55)
    for column in range(8):
        for row in range(8):
            x, y = MIDDLE - 170 + column * 42.5, 160 + row * 42.5
            pen.box((x, y, x + 42.5, y + 42.5), DUSK if (column + row) % 2 else marble)
    for side in room.doors:
        pen.polygon(on(side, [(-50, -168), (-62, -256), (62, -256), (50, -168)]), STONE)
        for step in range(5):
            tread = rounded((-44, -190 - step * 24, 44, -166 - step * 24))
            pen.polygon(on(side, tread), mix(GOLD, BLACK, step / 5))
    if room.window is not None:
        pen.polygon(on(room.window, rounded((-250, -326, 250, -254))), WATER)
        for crest in product(range(-236, 220, 62), (-306, -278)):
            pen.line(on(room.window, placed(_WAVE, crest)), TEAL, 4)
        for x in (-76, 0, 76):
            pen.polygon(on(room.window, archway((x, -184), 26, 56)), TEAL, IVORY, 4)
    glow(pen, centre, 200)
    medallion(pen, (MIDDLE - 72, 330), room.inlay, 64)
    tag(pen, (MIDDLE + 72, 330), room.letter, 64)


def _drawing(drawing: Drawing) -> Image.Image:
    pen, centre = backdrop(FIGURE_WIDTH, IVORY, STONE), (MIDDLE, MIDDLE)
    turn = drawing.canal * 90
    pen.polygon(placed(rounded((-430, -410, 430, -312)), centre, 1, turn), WATER)
    for crest in product(range(-410, 400, 62), (-380, -342)):
        pen.line(placed(placed(_WAVE, crest), centre, 1, turn), TEAL, 4)
    for x, y in (_at((column, row)) for column in range(SIDE) for row in range(SIDE)):
        pen.box((x - 75, y - 75, x + 75, y + 75), IVORY, CRIMSON, 14)
    for a, b in drawing.doorways:
        x, y = between(_at(a), _at(b))
        pen.box((x - 34, y - 34, x + 34, y + 34), IVORY)
    for x, y in (_at((column, row)) for column in range(SIDE) for row in range(SIDE)):
        for across, down in ((-22, -22), (0, 0)):
            pen.box((x + across, y + down, x + across + 22, y + down + 22), mix(IVORY, DUSK, 0.2))
    for cell, inlay in drawing.marks:
        x, y = _at(cell)
        medallion(pen, (x, y), inlay, 42)
        ring = [polar((x, y), 52 + turn / 36, turn) for turn in range(0, 420, 10)]
        pen.line(ring, darker(TEAL, 0.25), 7)
    return staged(pen)


def _at(cell: Cell) -> Point:
    return MIDDLE + (cell[0] - 1.5) * _ROOM, MIDDLE + (cell[1] - 1.5) * _ROOM
