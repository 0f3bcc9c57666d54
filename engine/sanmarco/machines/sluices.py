"""Six gates of three builds. Each build has a list of rules, and the first that fits decides."""

from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

BUILDS = ("oak", "iron", "bronze")
SHUT, HALF, OPEN = HEIGHTS = range(3)

_OWN = (("odd", "even"), ("deep", "shallow"), ("gull", "crab"))
_NEAR = (("end", "pair"), ("by_gull", "by_crab"), ("over_left", "over_right"))
_CHAINED = (("left_open", "left_shut"),)
_TESTS = {
    "easy": ((_OWN, 2),),
    "normal": ((_NEAR, 1), (_OWN, 1)),
    "hard": ((_CHAINED, 1), (_NEAR, 2)),
}


class Gate(Frozen):
    build: str
    depth: int
    visitor: str
    """A gull, a crab, or empty for neither."""


class Rules(Frozen):
    build: str
    tests: tuple[str, ...]
    heights: tuple[int, ...]
    """One for each test, and a last for a gate that passes none."""


def deal(rng: Random, level: Level) -> tuple[tuple[Gate, ...], tuple[Rules, ...]]:
    """Gates and rules such that the two gates of a build are decided by different lines."""
    for _ in tries("no sluices"):
        builds = rng.sample(BUILDS * 2, 6)
        visitors = rng.sample(("gull", "crab", "") * 2, 6)
        looks = zip(builds, rng.sample(range(1, 10), 6), visitors, strict=True)
        gates = tuple(Gate(build=b, depth=d, visitor=v) for b, d, v in looks)
        manual = tuple(_rules(rng, build, level) for build in BUILDS)
        heights, lines = work(gates, manual)
        if len(set(zip(builds, lines, strict=True))) == 6 and len(set(heights)) == 3:
            break
    return gates, manual


def work(
    gates: Sequence[Gate], manual: Sequence[Rules], guessed: Mapping[int, int] | None = None
) -> tuple[Setting, Setting]:
    """Each gate's height unless it is `guessed`, and the index of the line that decides it."""
    heights: list[int] = []
    lines = []
    for place, gate in enumerate(gates):
        rules = next(rules for rules in manual if rules.build == gate.build)
        facts = _facts(gates, heights)
        lines.append([*(facts[test] for test in rules.tests), True].index(True))
        heights.append((guessed or {}).get(place, rules.heights[lines[-1]]))
    return tuple(heights), tuple(lines)


def doubts(gates: Sequence[Gate], manual: Sequence[Rules], build: str) -> list[Setting]:
    """The settings that obey the rules of every build but this one."""
    places = [place for place, gate in enumerate(gates) if gate.build == build]
    guesses = (dict(zip(places, pair, strict=True)) for pair in product(HEIGHTS, repeat=2))
    return [work(gates, manual, guessed)[0] for guessed in guesses]


def _rules(rng: Random, build: str, level: Level) -> Rules:
    tests = [rng.choice(pair) for pool, count in _TESTS[level] for pair in rng.sample(pool, count)]
    heights = rng.sample(HEIGHTS, 3)
    return Rules(build=build, tests=tuple(tests), heights=tuple(heights * 2)[: len(tests) + 1])


def _facts(gates: Sequence[Gate], decided: Sequence[int]) -> dict[str, bool]:
    """What holds of the gate that follows those whose heights are decided."""
    place = len(decided)
    gate, left, right = gates[place], gates[:place][-1:], gates[place + 1 :][:1]
    beside = (*left, *right)
    return {
        "odd": gate.depth % 2 == 1,
        "even": gate.depth % 2 == 0,
        "deep": gate.depth > 5,
        "shallow": gate.depth < 5,
        "gull": gate.visitor == "gull",
        "crab": gate.visitor == "crab",
        "end": len(beside) == 1,
        "pair": any(other.build == gate.build for other in beside),
        "by_gull": any(other.visitor == "gull" for other in beside),
        "by_crab": any(other.visitor == "crab" for other in beside),
        "over_left": any(gate.depth > other.depth for other in left),
        "over_right": any(gate.depth > other.depth for other in right),
        "left_open": OPEN in decided[-1:],
        "left_shut": SHUT in decided[-1:],
    }
