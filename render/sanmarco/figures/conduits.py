"""The pump house in section, and the pipes of one floor."""

from PIL import Image

from engine.sanmarco.machines.conduits import PIPES, Floor
from engine.sanmarco.puzzles.conduits import Plumbing, PumpHouse, stream_name
from render.colours import WHITE, lighter
from render.sanmarco.colours import BLUE, GREEN, INK, PAPER, RED, WOOD
from render.sanmarco.machinery import BRASS, PLATE_HEIGHT, STONE, medal, pipe, plate, wall
from render.sanmarco.style import new_pen

_COLUMNS = [110 + 160 * n for n in range(PIPES)]
_STREAMS = (GREEN, BLUE, WOOD)
_RUNG = 62


def draw(figure: PumpHouse | Plumbing) -> Image.Image:
    if isinstance(figure, Plumbing):
        return _floor(figure.floor)
    pen = new_pen(510 + PLATE_HEIGHT)
    for number, x in enumerate(_COLUMNS, 1):
        pipe(pen, [(x, 50), (x, 450)])
        for y in (104, 396):
            pen.circle((x, y), 29, PAPER, INK)
            pen.label((x, y), str(number), 48)
    wall(pen, (20, 148, 840, 352))
    for place, name in enumerate(figure.opened):
        x = 190 + 240 * place
        medal(pen, (x, 250), name, 72)
        if place < 2:
            pen.polygon([(x + 96, 220), (x + 148, 250), (x + 96, 280)], PAPER, INK)
    for stream, (inlet, pump) in enumerate(zip(figure.inlets, figure.pumps, strict=True)):
        for x, y in ((_COLUMNS[inlet], 32), (_COLUMNS[pump], 468)):
            pen.box((x - 74, y - 27, x + 74, y + 27), _STREAMS[stream], INK, radius=14)
            pen.label((x, y), stream_name(stream), 38, WHITE, fit=136)
    plate(pen, 510, figure.reading)
    return pen.finish()


def _floor(floor: Floor) -> Image.Image:
    foot = 110 + _RUNG * (len(floor.crossings) + 1)
    pen = new_pen(foot + 40)
    wall(pen, (20, 36, 840, foot), lighter(STONE, 0.4))
    rungs = [(c, _COLUMNS[c.left], 104 + _RUNG * (n + 0.5)) for n, c in enumerate(floor.crossings)]
    # All outlines go first, so that the pipes open into each other.
    for colour, width in ((INK, 26), (BRASS, 19)):
        for x in _COLUMNS:
            pen.line([(x, 36), (x, foot)], colour, width)
        for _, x, y in rungs:
            pen.line([(x, y), (x + 160, y)], colour, width)
    for crossing, x, y in rungs:
        if crossing.valve:
            medal(pen, (x + 80, y), crossing.valve, 44)
    for number, x in enumerate(_COLUMNS, 1):
        for y in (36, foot):
            pen.circle((x, y), 32, PAPER, INK)
            pen.label((x, y), str(number), 48, RED)
    return pen.finish()
