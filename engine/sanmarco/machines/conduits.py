"""Floors of upright pipes. Water takes every open cross pipe that it meets."""

from collections.abc import Sequence
from itertools import product
from random import Random

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

PIPES, FLOORS, STREAMS = 5, 3, 2
VALVES = {"easy": 2, "normal": 3, "hard": 4}
"""On each floor. Just one of them is open."""
_CROSSINGS = {"easy": 4, "normal": 6, "hard": 7}


class Crossing(Frozen):
    left: int
    """It joins this pipe and the next."""
    valve: int | None = None


class Wheel(Frozen):
    after: int
    """How many cross pipes the water has passed when it comes to the wheel."""
    pipe: int
    stream: int
    """The only one that turns it."""


class Floor(Frozen):
    crossings: tuple[Crossing, ...]
    """In the order in which the water meets them."""
    wheel: Wheel

    def course(self, streams: Setting, valve: int) -> list[Setting]:
        """The streams' pipes as they enter, and after each cross pipe."""
        return _course(self.crossings, streams, valve)

    def turns(self, course: Sequence[Setting]) -> bool:
        return course[self.wheel.after][self.wheel.stream] == self.wheel.pipe


def _course(crossings: Sequence[Crossing], streams: Setting, valve: int) -> list[Setting]:
    way = [streams]
    for crossing in crossings:
        swap = {crossing.left: crossing.left + 1, crossing.left + 1: crossing.left}
        is_open = crossing.valve in (None, valve)
        way.append(tuple(swap.get(pipe, pipe) for pipe in way[-1]) if is_open else way[-1])
    return way


def flow(floors: Sequence[Floor], inlets: Setting, valves: Setting) -> list[list[Setting]]:
    """Each floor's `course`."""
    courses = []
    for floor, valve in zip(floors, valves, strict=True):
        courses.append(floor.course(inlets, valve))
        inlets = courses[-1][-1]
    return courses


def deal(rng: Random, level: Level) -> tuple[tuple[Floor, ...], Setting, Setting]:
    """Floors in the water's order, and the inlets and valves that turn all wheels.

    No other setting that feeds the same pumps does so, and it takes every wheel to tell.
    """
    settings = list(product(range(VALVES[level]), repeat=FLOORS))
    for _ in tries("no conduits"):
        streams = inlets = tuple(rng.sample(range(PIPES), STREAMS))
        key, laid = rng.choice(settings[1:]), []
        for valve in key:
            laid.append(_crossings(rng, level, streams, valve))
            streams = _course(laid[-1], streams, valve)[-1]
        ways = {valves: _traced_back(laid, streams, valves) for valves in settings}
        choices = [_wheels(rng, ways, key, place) for place in range(FLOORS)]
        for chosen in product(*choices):
            wheels, (a, b, c) = zip(*chosen, strict=True)
            if len(a & b & c) == 1 < min(len(a & b), len(a & c), len(b & c)):
                floors = (Floor(crossings=x, wheel=w) for x, w in zip(laid, wheels, strict=True))
                return tuple(floors), inlets, key
    raise AssertionError("`tries` raises when it ends")


def _crossings(rng: Random, level: Level, streams: Setting, valve: int) -> tuple[Crossing, ...]:
    """Each valve does something else, traced from these streams or back from this valve's."""
    count, valves = _CROSSINGS[level], range(VALVES[level])
    for _ in tries("no floor"):
        lefts = [rng.randrange(PIPES - 1)]
        while len(lefts) < count:
            lefts.append(rng.choice([left for left in range(PIPES - 1) if left != lefts[-1]]))
        fitted = dict(zip(sorted(rng.sample(range(count), len(valves))), valves, strict=True))
        crossings = tuple(Crossing(left=left, valve=fitted.get(n)) for n, left in enumerate(lefts))
        ends = [_course(crossings, streams, other)[-1] for other in valves]
        if len(set(ends)) == len(valves):
            starts = {_course(crossings[::-1], ends[valve], other)[-1] for other in valves}
            if len(starts) == len(valves):
                break
    return crossings


def _traced_back(
    laid: Sequence[Sequence[Crossing]], streams: Setting, valves: Setting
) -> list[list[Setting]]:
    """Each floor's course, if the streams are to end in these pipes."""
    courses: list[list[Setting]] = []
    for crossings, valve in zip(laid[::-1], valves[::-1], strict=True):
        courses.insert(0, _course(crossings[::-1], streams, valve)[::-1])
        streams = courses[0][0]
    return courses


def _wheels(
    rng: Random, ways: dict[Setting, list[list[Setting]]], key: Setting, place: int
) -> list[tuple[Wheel, set[Setting]]]:
    """In any order, the wheels that the key would turn on a floor, and all valves that do so."""
    wheels = []
    for after, streams in enumerate(ways[key][place][1:-1], 1):
        for stream, pipe in enumerate(streams):
            turning = {valves for valves, way in ways.items() if way[place][after][stream] == pipe}
            wheels.append((Wheel(after=after, pipe=pipe, stream=stream), turning))
    return rng.sample(wheels, len(wheels))
