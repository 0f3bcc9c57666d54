"""Floors of upright pipes. Water takes every open cross pipe that it meets."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

PIPES = 5
VALVES = {"easy": 0, "normal": 2, "hard": 4}
_CROSSINGS = {"easy": 5, "normal": 6, "hard": 8}


class Crossing(Frozen):
    left: int
    """It joins this pipe and the next."""
    valve: str = ""


class Floor(Frozen):
    sign: str
    crossings: tuple[Crossing, ...]
    """From the top down."""

    @classmethod
    def deal(cls, rng: Random, level: Level, sign: str, valves: Sequence[str]) -> Self:
        count = _CROSSINGS[level]
        for _ in tries("no floor"):
            lefts = [rng.randrange(PIPES - 1)]
            while len(lefts) < count:
                lefts.append(rng.choice([left for left in range(PIPES - 1) if left != lefts[-1]]))
            if len(set(lefts)) == PIPES - 1:
                break
        fitted = rng.sample([*valves, *[""] * (count - len(valves))], count)
        pairs = zip(lefts, fitted, strict=True)
        return cls(sign=sign, crossings=tuple(Crossing(left=a, valve=v) for a, v in pairs))

    def through(self, streams: Setting, opened: Collection[str], upwards: bool) -> Setting:
        """The pipes by which these streams leave."""
        for crossing in self.crossings[:: -1 if upwards else 1]:
            if not crossing.valve or crossing.valve in opened:
                swap = {crossing.left: crossing.left + 1, crossing.left + 1: crossing.left}
                streams = tuple(swap.get(pipe, pipe) for pipe in streams)
        return streams
