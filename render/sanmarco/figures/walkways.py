"""The flooded square from above, with the planks laid so far."""

from PIL import Image

from engine.sanmarco.deduction.grid import SIDE, SIDES, ray
from engine.sanmarco.puzzles.walkways import Square
from render.colours import mix
from render.pen import Pen
from render.sanmarco.board import FLOOD, RIPPLE, cross, lettered_grid, ripple, sheet
from render.sanmarco.colours import BLUE, GOLD, INK, PAPER, RED, SILVER, WOOD
from render.sanmarco.heraldry import shield
from render.shapes import ORIGIN, arc, placed, rounded

_LEFT, _TOP, _PITCH = 76, 76, 126
_PLANK = (206, 158, 98)


def draw(square: Square) -> Image.Image:
    crossing, right, foot = square.crossing, _LEFT + SIDE * _PITCH, _TOP + SIDE * _PITCH
    bent_below = any(count.bend and count.line >= SIDE for count in crossing.counts)
    pen = sheet(foot + (156 if bent_below else 96), square.seal)
    cells = lettered_grid(pen, (_LEFT, _TOP), _PITCH)
    for number, cell in enumerate(cells):
        cell.box((-50, -50, 50, 50), mix(FLOOD, RIPPLE, 0.22 * (number % 2)), PAPER, 2)
        ripple(cell, -22, 34)
        ripple(cell, 22, -34)
    pen.box((_LEFT, _TOP, right, foot), None, INK, 5)

    planks = {*square.yes, *crossing.ends}
    for number in sorted(planks):
        cells[number].box((-32, -32, 32, 32), _PLANK, INK, 3, radius=4)
        for seam in (-11, 11):
            cells[number].line([(-30, seam), (30, seam)], WOOD, 2)
    for number in sorted(planks):
        for side, angle in ((SIDES[1], 0), (SIDES[2], 90)):
            if planks.intersection(ray(number, side)[:1]):
                for board in ((27, -23, 73, 0), (27, 0, 73, 23)):
                    cells[number].polygon(placed(rounded(board), ORIGIN, 1, angle), _PLANK, INK, 2)
    for number in square.no:
        cross(cells[number], BLUE)
    for number in crossing.blocked:
        cells[number].polygon(placed(rounded((-36, -36, 36, 36), 14), ORIGIN), SILVER, INK, 3)
        cells[number].circle(ORIGIN, 26, PAPER, INK, 2)
        cells[number].circle(ORIGIN, 17, BLUE, INK, 2)
    for number in crossing.ends:
        _door(cells[number].at(0, -8, 0.8))

    for count in crossing.counts:
        along = (count.line % SIDE + 0.5) * _PITCH
        beside = count.line < SIDE
        x, y = (right + 44, _TOP + along) if beside else (_LEFT + along, foot + 46)
        pen.circle((x, y), 33, BLUE, INK, 2)
        pen.label((x, y), str(count.number), 48, PAPER)
        if count.bend and square.emblem:
            pen.paste(shield(square.emblem, 76), (x + 68, y) if beside else (x, y + 70))
    return pen.finish()


def _door(pen: Pen) -> None:
    for radius, colour in ((28, PAPER), (19, RED)):
        pen.polygon([*arc((0, -12), radius, -90, 90), (radius, 32), (-radius, 32)], colour, INK, 3)
    pen.line([(0, -30), (0, 31)], INK, 2)
    for x in (-7, 7):
        pen.circle((x, 6), 3, GOLD)
