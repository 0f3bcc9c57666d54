"""The witnesses, each with their statement. A liar is drawn in a mask."""

from PIL import Image

from engine.sanmarco.puzzles.hearing import NAMES, Bench, tally
from render.colours import mix
from render.pen import Pen
from render.sanmarco.board import sheet
from render.sanmarco.colours import BLUE, FADED, GOLD, GREEN, INK, PAPER, PURPLE, RED, WOOD
from render.shapes import ORIGIN, arc, curve, mirrored

_TOP, _ROW = 92, 108
_CLOAKS = (BLUE, RED, GREEN, PURPLE, WOOD)
_SKINS = ((238, 198, 160), (208, 158, 116), (166, 116, 82))


def draw(bench: Bench) -> Image.Image:
    pen = sheet(_TOP + len(bench.names) * _ROW + 10, bench.seal)
    pen.box((20, 18, pen.width - 20, _TOP - 10), RED, INK, 2, radius=10)
    pen.label((pen.width / 2, 50), tally(bench.testimony), 44, PAPER, "serif-bold", fit=780)
    for witness, name in enumerate(bench.names):
        row = pen.at(0, _TOP + (witness + 0.5) * _ROW)
        colour = GREEN if witness in bench.yes else RED if witness in bench.no else None
        row.box((20, -50, 840, 50), mix(PAPER, colour or GOLD, 0.14), radius=10)
        _portrait(row.at(76, 0), NAMES.index(name), masked=witness in bench.no)
        row.label((140, -24), name, 42, INK, "serif-bold", align="l")
        row.label((140, 23), bench.saying(witness), 40, INK, "serif", align="l", fit=690)
        if colour:
            row.box((660, -46, 834, -3), colour, radius=10)
            row.label((747, -24), bench.verdict(witness), 36, PAPER, fit=156)
    return pen.finish()


def _portrait(pen: Pen, person: int, *, masked: bool) -> None:
    cloak, hair = _CLOAKS[person % len(_CLOAKS)], (INK, WOOD, FADED, GOLD)[person // 2 % 4]
    pen.polygon([*curve((-42, 49), (-40, 8), (40, 8), (42, 49))], cloak, INK, 2)
    pen.polygon([(-11, 20), (11, 20), (0, 40)], PAPER, INK, 2)
    if person % 2:
        pen.circle((0, -37), 11, hair, INK, 2)
        pen.oval((0, -6), 29, 29, hair, INK, 2)
    pen.oval((0, -3), 21, 26, _SKINS[person % len(_SKINS)], INK, 2)
    if person % 2:
        pen.polygon([*arc((0, -12), 22, -90, 90), (0, -22)], hair)
    else:
        pen.polygon(mirrored([(0, -46), (17, -42), (22, -30), (38, -30), (0, -17)]), cloak, INK, 2)
    if masked:
        mask = mirrored([(0, -13), (28, -19), (24, 2), (9, 6), (0, 34)])
        pen.polygon(mask, (255, 255, 255), INK, 2)
    else:
        pen.line(arc(ORIGIN, 13, 150, 210), INK, 2)
    for x in (-10, 10):
        pen.oval((x, -6), 6 if masked else 2.5, 3, INK)
