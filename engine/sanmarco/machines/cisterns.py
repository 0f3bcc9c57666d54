"""Valves that each fill or drain several cisterns. One choice brings all three to their marks."""

from itertools import combinations, product
from random import Random

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

VALVES = {"easy": 5, "normal": 6, "hard": 7}
_PIPES = {"easy": 3, "normal": 4, "hard": 4}
_WORN = {"easy": 0, "normal": 1, "hard": 2}


class Cistern(Frozen):
    flows: tuple[int, ...]
    """What each valve adds to the level while it is open."""
    worn: tuple[int, ...]
    """The valves whose flow is not written down, and must be tried."""
    mark: int

    def level(self, setting: Setting) -> int:
        """It is 0 when only the drains are open."""
        return sum(flow * on - min(flow, 0) for flow, on in zip(self.flows, setting, strict=True))


def deal(rng: Random, level: Level) -> tuple[tuple[Cistern, ...], Setting]:
    """Three cisterns and the one setting that suits them, which no two of them would settle."""
    count = VALVES[level]
    settings = list(product((0, 1), repeat=count))
    keys = [setting for setting in settings if 2 <= sum(setting) < count - 1]
    for _ in tries("no cisterns"):
        key = rng.choice(keys)
        cisterns = tuple(_cistern(rng, level, key) for _ in range(3))
        piped = all(any(c.flows[valve] for c in cisterns) for valve in range(count))
        if not piped or any(c.level(settings[0]) == c.mark for c in cisterns):
            continue
        fits = [{s for s in settings if c.level(s) == c.mark} for c in cisterns]
        if len(set.intersection(*fits)) == 1 and all(
            len(one & other) > 1 for one, other in combinations(fits, 2)
        ):
            break
    return cisterns, key


def _cistern(rng: Random, level: Level, key: Setting) -> Cistern:
    piped = rng.sample(range(len(key)), _PIPES[level])
    flows = tuple(rng.choice((-2, -1, 1, 1, 2, 3)) * (valve in piped) for valve in range(len(key)))
    cistern = Cistern(flows=flows, worn=tuple(sorted(piped[: _WORN[level]])), mark=0)
    return cistern.but(mark=cistern.level(key))
