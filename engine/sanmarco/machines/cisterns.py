"""Valves that each fill or drain several cisterns. One choice brings all three to their marks."""

from collections.abc import Iterable
from itertools import combinations, product
from random import Random

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

VALVES = {"easy": 5, "normal": 6, "hard": 7}
_PIPES = {"easy": 3, "normal": 4, "hard": 4}
_WORN = {"easy": 0, "normal": 1, "hard": 2}
_RIVALS = {"easy": 1, "normal": 2, "hard": 2}

Rivals = tuple[int, int]
"""Two valves that cannot both be open."""


class Cistern(Frozen):
    flows: tuple[int, ...]
    """What each valve adds to the level while it is open."""
    worn: tuple[int, ...]
    """The valves whose flow is not written down, and must be tried."""
    mark: int

    def level(self, setting: Setting) -> int:
        """It is 0 when only the drains are open."""
        return sum(flow * on - min(flow, 0) for flow, on in zip(self.flows, setting, strict=True))


def clash(rivals: Iterable[Rivals], setting: Setting) -> Rivals | None:
    return next((pair for pair in rivals if all(setting[valve] for valve in pair)), None)


def deal(rng: Random, level: Level) -> tuple[tuple[Cistern, ...], tuple[Rivals, ...], Setting]:
    """Three cisterns, the rival valves, and the one setting that it takes all four to find."""
    count = VALVES[level]
    settings = list(product((0, 1), repeat=count))
    for _ in tries("no cisterns"):
        valves = rng.sample(range(count), 2 * _RIVALS[level])
        rivals = tuple(zip(valves[::2], valves[1::2], strict=True))
        possible = {setting for setting in settings if not clash(rivals, setting)}
        key = rng.choice([setting for setting in sorted(possible) if sum(setting) > 1])
        cisterns = tuple(_cistern(rng, level, key) for _ in range(3))
        piped = all(any(c.flows[valve] for c in cisterns) for valve in range(count))
        if not piped or any(c.level(settings[0]) == c.mark for c in cisterns):
            continue
        fits = [possible, *({s for s in settings if c.level(s) == c.mark} for c in cisterns)]
        if len(set.intersection(*fits)) == 1 and all(
            len(set.intersection(*three)) > 1 for three in combinations(fits, 3)
        ):
            break
    return cisterns, rivals, key


def _cistern(rng: Random, level: Level, key: Setting) -> Cistern:
    piped = rng.sample(range(len(key)), _PIPES[level])
    flows = tuple(rng.choice((-2, -1, 1, 1, 2, 3)) * (valve in piped) for valve in range(len(key)))
    cistern = Cistern(flows=flows, worn=tuple(sorted(piped[: _WORN[level]])), mark=0)
    return cistern.but(mark=cistern.level(key))
