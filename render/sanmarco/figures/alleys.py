"""A quarter by night, lit as far as its lamps reach."""

from PIL import Image

from engine.sanmarco.deduction.grid import SIDE
from engine.sanmarco.puzzles.alleys import Quarter
from render.colours import mix
from render.pen import Pen
from render.sanmarco.board import FLOOD, cross, lettered_grid, ripple, sheet
from render.sanmarco.colours import BLUE, GOLD, INK, PAPER, RED
from render.shapes import ORIGIN, arc, mirrored, star

_LEFT, _TOP, _PITCH = 96, 76, 138
_NIGHT = (58, 66, 92)
_LIGHT = (250, 226, 150)
_BRICK = (178, 92, 62)


def draw(quarter: Quarter) -> Image.Image:
    lighting, foot, dark = quarter.lighting, _TOP + SIDE * _PITCH, quarter.dark
    pen = sheet(foot + 16, quarter.seal)
    cells = lettered_grid(pen, (_LEFT, _TOP), _PITCH)
    for number in lighting.open:
        cell, lit = cells[number], number not in dark
        ground = _LIGHT if lit else _NIGHT
        if number in lighting.barred:
            cell.box((-50, -50, 50, 50), mix(FLOOD, _LIGHT, 0.4) if lit else BLUE, INK, 2)
            for x, y in ((-18, -26), (18, -9), (-18, 9), (18, 26)):
                ripple(cell, x, y, BLUE if lit else FLOOD)
            continue
        cell.box((-50, -50, 50, 50), ground, INK, 2)
        for x, y in ((-40, -40), (-12, -40), (12, 26), (-16, 26)):
            cell.box(
                (x, y, x + 25, y + 13), mix(ground, GOLD if lit else PAPER, 0.3 if lit else 0.1)
            )
        if number in quarter.no:
            cross(cell, INK if lit else PAPER)
    numbers = dict(lighting.numbers)
    for number in lighting.walls:
        _house(cells[number], numbers.get(number))
    for number in quarter.yes:
        _lamp(cells[number], dazzled=number in quarter.dazzled)
    pen.box((_LEFT, _TOP, _LEFT + SIDE * _PITCH, foot), None, INK, 5)
    return pen.finish()


def _house(pen: Pen, number: int | None) -> None:
    pen.box((-50, -50, 50, 50), _BRICK, INK, 3)
    tiles = mix(_BRICK, INK, 0.35)
    for y in range(-42, 50, 16):
        for x in range(-40, 50, 20):
            pen.line(arc((x, y), 9, 90, 270), tiles, 2)
    if number is not None:
        pen.box((-27, -27, 27, 27), PAPER, INK, 3, radius=6)
        pen.label(ORIGIN, str(number), 44, INK)


def _lamp(pen: Pen, *, dazzled: bool) -> None:
    pen.polygon(star(ORIGIN, 47, 32, 12), RED if dazzled else PAPER)
    pen.circle((0, -34), 5, None, INK, 3)
    pen.polygon(mirrored([(20, -14), (13, 24)]), GOLD, INK, 4)
    pen.polygon(mirrored([(4, -29), (24, -14)]), INK)
    pen.box((-10, 24, 10, 31), INK)
    if dazzled:
        pen.label((0, 5), "!", 36, INK)
    else:
        pen.polygon(mirrored([(0, -7), (7, 10), (3, 17)]), PAPER, RED, 2)
