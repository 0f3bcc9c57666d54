"""The pump house in section, and the water in the pipes of one floor."""

from itertools import pairwise, product
from math import dist

from PIL import Image

from engine.sanmarco.machines.conduits import FLOORS, PIPES
from engine.sanmarco.machines.register import Setting
from engine.sanmarco.puzzles.conduits import LETTERS, Plumbing, PumpHouse, floor_name, stream_name
from render.colours import WHITE, lighter
from render.pen import Pen
from render.sanmarco.colours import INK, PAPER, RED
from render.sanmarco.machinery import BRASS, PLATE_HEIGHT, STONE, pipe, plate, wall
from render.sanmarco.style import new_pen
from render.shapes import Point, star

_COLUMNS = [110 + 160 * n for n in range(PIPES)]
_STREAMS = ((16, 112, 84), (36, 92, 200))
_RAIN = 1
_RUNG, _WHEEL_ROOM = 66, 130


def draw(figure: PumpHouse | Plumbing) -> Image.Image:
    return (_floor(figure) if isinstance(figure, Plumbing) else _house(figure)).finish()


def _house(house: PumpHouse) -> Pen:
    height = 700
    pen = new_pen(height + PLATE_HEIGHT)

    def y(along: float) -> float:
        return height - along if house.climbs else along

    for x in _COLUMNS:
        pipe(pen, [(x, y(104)), (x, y(480))], 24, PAPER)
    for stream, (inlet, outlet) in enumerate(zip(house.inlets, house.outlets, strict=True)):
        _water(pen, [(_COLUMNS[inlet], y(40)), (_COLUMNS[inlet], y(200))], stream)
        _water(pen, [(_COLUMNS[outlet], y(340)), (_COLUMNS[outlet], y(570))], stream)
    wall(pen, (20, min(y(170), y(380)), 840, max(y(170), y(380))))
    for place in range(FLOORS):
        middle = y(207 + 68 * place)
        pen.box((240, middle - 27, 620, middle + 27), PAPER, INK, radius=10)
        pen.label((430, middle), floor_name(place, house.climbs), 38, fit=350)
    for x in (130, 730):
        pen.polygon([(x - 40, y(245)), (x + 40, y(245)), (x, y(310))], PAPER, INK)
    _ends(pen, house.inlets, y(104), y(34))
    _ends(pen, house.outlets, y(430), y(498))
    for stream, pump in enumerate(house.pumps):
        _wheel(pen, (_COLUMNS[pump], y(622)), stream, house.outlets[stream] == pump)
    plate(pen, height, house.reading, sealed=False)
    return pen


def _floor(plumbing: Plumbing) -> Pen:
    floor, wheel = plumbing.floor, plumbing.floor.wheel
    height = 320 + _RUNG * len(floor.crossings) + _WHEEL_ROOM
    pen = new_pen(height)

    def y(along: float) -> float:
        return height - along if plumbing.climbs else along

    rungs = [
        y(160 + _RUNG * (row + 0.5) + _WHEEL_ROOM * (row >= wheel.after))
        for row in range(len(floor.crossings))
    ]
    wall(pen, (20, 104, 840, height - 104), lighter(STONE, 0.4))
    for x, along in product((54, 806), (200, height - 230)):
        pen.polygon([(x - 24, y(along)), (x + 24, y(along)), (x, y(along + 44))], INK)
    # All outlines go first, so that the pipes open into each other.
    for colour, width in ((INK, 31), (PAPER, 24)):
        for x in _COLUMNS:
            pen.line([(x, 104), (x, height - 104)], colour, width)
        for crossing, level in zip(floor.crossings, rungs, strict=True):
            pen.line([(x, level) for x in _COLUMNS[crossing.left :][:2]], colour, width)
    course = floor.course(plumbing.inlets, plumbing.opened)
    for stream, pipes in enumerate(zip(*course, strict=True)):
        steps = zip(pairwise(pipes), rungs, strict=True)
        bends = [(_COLUMNS[one], level) for step, level in steps for one in step]
        run = [(bends[0][0], y(40)), *bends, (bends[-1][0], y(height - 40))]
        _water(pen, run, stream, aside=True)
    for crossing, level in zip(floor.crossings, rungs, strict=True):
        if crossing.valve is not None:
            at = (_COLUMNS[crossing.left] + 80, level)
            _valve(pen, at, LETTERS[crossing.valve], crossing.valve == plumbing.opened)
    hub = (_COLUMNS[wheel.pipe], y(160 + _RUNG * wheel.after + _WHEEL_ROOM / 2))
    _wheel(pen, hub, wheel.stream, floor.turns(course))
    _ends(pen, course[0], y(104), y(34))
    _ends(pen, course[-1], y(height - 104), y(height - 34))
    return pen


def _water(pen: Pen, run: list[Point], stream: int, *, aside: bool = False) -> None:
    """Rain has drops in it. `aside` leaves room in a cross pipe for the other stream."""
    run = [(x, y + aside * (12 * stream - 6)) for x, y in run]
    pen.line(run, _STREAMS[stream], 20)
    for (x, y), (u, v) in pairwise(run if stream == _RAIN else ()):
        drops = round(dist((x, y), (u, v)) / 26)
        for drop in range(drops):
            pen.circle((x + (u - x) * drop / drops, y + (v - y) * drop / drops), 5, WHITE)


def _ends(pen: Pen, streams: Setting, numbers: float, names: float) -> None:
    for number, x in enumerate(_COLUMNS, 1):
        pen.circle((x, numbers), 31, PAPER, INK)
        pen.label((x, numbers), str(number), 48)
    for stream, x in enumerate(_COLUMNS[one] for one in streams):
        pen.box((x - 74, names - 27, x + 74, names + 27), _STREAMS[stream], INK, radius=14)
        pen.label((x, names), stream_name(stream), 40, WHITE, fit=136)


def _valve(pen: Pen, at: Point, letter: str, is_open: bool) -> None:
    x, y = at
    if is_open:
        pen.circle(at, 31, WHITE, INK)
    else:
        pen.box((x - 28, y - 36, x + 28, y + 36), RED, INK, radius=4)
    pen.label(at, letter, 48, INK if is_open else WHITE)


def _wheel(pen: Pen, at: Point, stream: int, turns: bool) -> None:
    """One that turns is bright, and throws spray."""
    if turns:
        for drop in star(at, 80, 72, 7):
            pen.circle(drop, 6, _STREAMS[stream])
    pen.polygon(star(at, 68, 52, 12), BRASS if turns else STONE, INK)
    pen.circle(at, 50, _STREAMS[stream] if turns else PAPER, INK)
    pen.label(at, stream_name(stream), 38, WHITE if turns else _STREAMS[stream], fit=92)
