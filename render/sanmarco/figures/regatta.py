"""The reports from the balconies, and five lanes with the gondolas placed so far."""

from PIL import Image

from engine.sanmarco.deduction.grid import COLUMNS, ROWS, SIDE
from engine.sanmarco.puzzles.regatta import Race, reported
from render.colours import mix
from render.pen import Pen
from render.sanmarco.board import FLOOD, RIPPLE, cross, ripple, sheet
from render.sanmarco.colours import BLUE, GOLD, GREEN, INK, PAPER, PURPLE, RED, WOOD
from render.sanmarco.heraldry import shield
from render.sanmarco.typesetting import typeset
from render.shapes import ORIGIN, curve, star

_LEFT, _ACROSS, _DOWN = 196, 128, 96
_LINE, _GAP = 46, 20
_COLOURS = (RED, GOLD, GREEN, PURPLE, BLUE)


def draw(race: Race) -> Image.Image:
    reports = race.ordering.reports
    told = [typeset(reported(one, race.boats), "serif", 41, 740).lines for one in reports]
    top = 110 + sum(len(lines) * _LINE + _GAP for lines in told)
    right, foot = _LEFT + SIDE * _ACROSS, top + SIDE * _DOWN
    pen = sheet(foot + 16, race.seal)
    y = 54
    for report, lines in zip(reports, told, strict=True):
        if report.bend and race.emblem:
            pen.paste(shield(race.emblem, 66), (52, y))
        else:
            pen.polygon(star((52, y), 13, 6, 4), WOOD)
        for line in lines:
            pen.text((98, y), line, 41, INK, anchor="lm")
            y += _LINE
        y += _GAP

    for place in range(SIDE):
        flag = pen.at(_LEFT + (place + 0.5) * _ACROSS, top - 44)
        flag.polygon([(-34, -30), (34, -30), (34, 22), (0, 38), (-34, 22)], BLUE, INK, 2)
        flag.label(ORIGIN, str(place + 1), 42, PAPER)
    for boat, name in enumerate(race.boats):
        middle = top + (boat + 0.5) * _DOWN
        pen.text((_LEFT - 18, middle), name, 44, INK, "serif-bold", "rm")
        for place, number in enumerate(ROWS[boat]):
            cell = pen.at(_LEFT + (place + 0.5) * _ACROSS, middle)
            water = mix(FLOOD, RIPPLE, 0.22 * (boat % 2))
            cell.box((-_ACROSS / 2, -_DOWN / 2, _ACROSS / 2, _DOWN / 2), water, PAPER, 2)
            ripple(cell, -36, 35)
            ripple(cell, 36, -35)
            if number in race.yes:
                _gondola(cell, boat)
            elif number in race.no:
                cross(cell, BLUE)
            elif set(race.yes) & {*ROWS[boat], *COLUMNS[place]}:
                cell.circle(ORIGIN, 6, BLUE)
    pen.box((_LEFT, top, right, foot), None, INK, 4)
    return pen.finish()


def _gondola(pen: Pen, boat: int) -> None:
    pen.polygon([(14, 18), (16, -18), (28, -18), (32, 18)], _COLOURS[boat], INK, 2)
    pen.circle((21, -27), 8, PAPER, INK, 2)
    pen.line([(10, -34), (32, -34)], INK, 4)
    deck = curve((-54, -12), (-40, 22), (40, 20), (58, -2))
    pen.polygon([*deck, *curve((58, -2), (44, 42), (-50, 42), (-54, -12))], INK)
    pen.line([(8, -10), (52, 40)], WOOD, 4)
    pen.polygon([(-52, -6), (-49, -30), (-61, -26), (-56, -18)], PAPER, INK, 2)
