"""A row of valves, and a cistern with its pipes and gauge."""

from PIL import Image

from engine.language import tr_as
from engine.sanmarco.puzzles.cisterns import Gauge, Valves, flow_text
from render.colours import WHITE
from render.sanmarco.colours import INK, IRON, PAPER, RED, WATER
from render.sanmarco.machinery import (
    BRASS,
    PLATE_HEIGHT,
    SEA,
    STONE,
    medal,
    pipe,
    plate,
    ripple,
    wall,
)
from render.sanmarco.style import new_pen
from render.shapes import ORIGIN, polar

_FLOOR, _STEP = 570, 26


def draw(figure: Valves | Gauge) -> Image.Image:
    if isinstance(figure, Gauge):
        return _gauge(figure)
    pen = new_pen(490 + PLATE_HEIGHT)
    wall(pen, (4, 4, 856, 476), STONE)
    valves = list(zip(figure.signs, figure.opened, strict=True))
    half = (len(valves) + 1) // 2
    for y, row in ((104, valves[:half]), (336, valves[half:])):
        pipe(pen, [(24, y), (836, y)], 26)
        for place, (name, on) in enumerate(row):
            valve = pen.at(430 + 204 * (place - (len(row) - 1) / 2), y)
            for angle in range(0, 360, 45):
                pipe(valve, [ORIGIN, polar(ORIGIN, 82, angle + 22.5 * on)], 9, IRON)
            valve.circle(ORIGIN, 68, SEA if on else RED, INK)
            medal(valve, ORIGIN, name, 52)
            valve.box((-62, 76, 62, 126), SEA if on else PAPER, INK, radius=12)
            word = tr_as("gate", "open") if on else tr_as("gate", "shut")
            valve.label((0, 99), word, 38, WHITE if on else INK, fit=112)
    plate(pen, 490, figure.reading, sealed=False)
    return pen.finish()


def _gauge(gauge: Gauge) -> Image.Image:
    pen = new_pen(610)
    wall(pen, (170, 206, 690, 604))
    pen.box((204, 206, 656, _FLOOR + 10), PAPER, INK)
    level, mark = (_FLOOR - _STEP * height for height in (gauge.level, gauge.mark))
    pen.box((206, level, 654, _FLOOR + 8), SEA)
    for row, y in enumerate(range(level + 26, _FLOOR, 52)):
        for x in range(320 + row % 2 * 60, 630, 120):
            ripple(pen, (x, y), WATER)
    for y in range(_FLOOR, 240, -_STEP):
        pen.line([(206, y), (236, y)], WHITE if y > level else INK, 3)
    for x in range(250, 650, 36):
        pen.line([(x, mark), (x + 18, mark)], RED, 8)
    for x, way, y, title, number, colour in (
        (80, 1, level, tr_as("gauge", "water"), gauge.level, SEA),
        (780, -1, mark, tr_as("gauge", "mark"), gauge.mark, RED),
    ):
        tag = pen.at(x, y, facing=way)
        tag.polygon([(-60, -34), (70, -34), (122, 0), (70, 34), (-60, 34)], colour, INK)
        tag.label((10, 0), str(number), 56, WHITE)
        tag.label((4, -60), title, 38, fit=140)
    for place, (name, flow) in enumerate(gauge.pipes):
        share = place - (len(gauge.pipes) - 1) / 2
        inlet, spout = 430 + 190 * share, 430 + 110 * share
        pipe(pen, [(inlet, 60), (inlet, 180), (spout, 192), (spout, 226)])
        medal(pen, (inlet, 56), name, 52)
        pen.box((inlet - 48, 112, inlet + 48, 170), BRASS, INK, radius=10)
        pen.label((inlet, 141), flow_text(flow), 56)
    return pen.finish()
