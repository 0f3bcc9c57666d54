"""Floors of upright pipes. Water takes every open cross pipe that it meets."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

PIPES = 5
VALVES = {"easy": 2, "normal": 3, "hard": 4}
"""On each floor. Just one of them is open."""
_CROSSINGS = {"easy": 5, "normal": 6, "hard": 8}


class Crossing(Frozen):
    left: int
    """It joins this pipe and the next."""
    valve: str = ""


class Floor(Frozen):
    crossings: tuple[Crossing, ...]
    """From the top down."""

    @classmethod
    def deal(cls, rng: Random, level: Level, valves: Sequence[str]) -> Self:
        count = _CROSSINGS[level]
        for _ in tries("no floor"):
            lefts = [rng.randrange(PIPES - 1)]
            while len(lefts) < count:
                lefts.append(rng.choice([left for left in range(PIPES - 1) if left != lefts[-1]]))
            if len(set(lefts)) == PIPES - 1:
                break
        fitted = rng.sample([*valves, *[""] * (count - len(valves))], count)
        pairs = zip(lefts, fitted, strict=True)
        return cls(crossings=tuple(Crossing(left=a, valve=v) for a, v in pairs))

    def through(self, streams: Setting, opened: str, upwards: bool) -> Setting:
        """The pipes by which these streams leave."""
        for crossing in self.crossings[:: -1 if upwards else 1]:
            if crossing.valve in ("", opened):
                swap = {crossing.left: crossing.left + 1, crossing.left + 1: crossing.left}
                streams = tuple(swap.get(pipe, pipe) for pipe in streams)
        return streams


def deal(
    rng: Random, level: Level, valves: Sequence[Sequence[str]], upwards: bool
) -> tuple[list[Floor], Setting, list[Setting]]:
    """Floors, the valve to open on each, and the streams before and after each floor.

    No other valves lead all streams to the same pipes, but no one stream settles them.
    """
    for _ in tries("no conduits"):
        floors = [Floor.deal(rng, level, own) for own in valves]
        inlets = tuple(rng.sample(range(PIPES), 3))
        ways = {}
        for setting in product(range(VALVES[level]), repeat=len(floors)):
            ways[setting] = way = [inlets]
            for floor, own, valve in zip(floors, valves, setting, strict=True):
                way.append(floor.through(way[-1], own[valve], upwards))
        ends = [way[-1] for way in ways.values()]
        keys = [
            key
            for key, (*_, end) in ways.items()
            if any(key)
            and ends.count(end) == 1
            and all(sum(other[n] == end[n] for other in ends) > 1 for n in range(3))
        ]
        if keys:
            break
    key = rng.choice(keys)
    return floors, key, ways[key]
