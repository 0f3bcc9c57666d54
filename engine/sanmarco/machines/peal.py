"""Bells with nameless marks. Pages say which may follow which, and one peal rings each once."""

from itertools import pairwise, permutations, product
from random import Random

from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting, slips

Mark = tuple[int, ...]
"""Its body, its top, its foot and what is inside it, each as an index."""
Change = tuple[Mark, Mark]
"""The second may be rung straight after the first."""

BELLS = 6
TRUE_CHANGES = {"easy": 2, "normal": 3, "hard": 3}
_CHANGES = {"easy": 4, "normal": 6, "hard": 6}
_VARIANTS = {"easy": (3, 3, 2, 1), "normal": (3, 4, 4, 1), "hard": (3, 4, 4, 3)}


def deal(rng: Random, level: Level) -> tuple[Setting, list[list[Setting]], list[list[Setting]]]:
    """The peal, each page's pairs of bells, and the peals that could do without that page."""
    peals = {peal: set(pairwise(peal)) for peal in permutations(range(BELLS))}
    key = tuple(rng.sample(range(BELLS), BELLS))
    strays = [pair for pair in permutations(range(BELLS), 2) if pair not in peals[key]]
    for _ in tries("no peal"):
        pairs: list[Setting] = [*rng.sample(list(pairwise(key)), BELLS - 1)]
        pairs += rng.sample(strays, 3 * TRUE_CHANGES[level] - len(pairs))
        if sum(map(set(pairs).issuperset, peals.values())) == 1:
            break
    pages = [pairs[page::3] for page in range(3)]
    known = (set(pairs) - set(page) for page in pages)
    return key, pages, [[p for p, steps in peals.items() if len(steps - k) <= 2] for k in known]


def marks(rng: Random, level: Level) -> tuple[Mark, ...]:
    return tuple(rng.sample(_marks(level), BELLS))


def score(rng: Random, level: Level, bells: tuple[Mark, ...], pairs: list[Setting]) -> list[Change]:
    """These pairs as marks, among false ones in which one mark only looks like a bell's."""
    changes = [(bells[one], bells[other]) for one, other in pairs]
    alike = [m for m in _marks(level) if m not in bells and any(slips(m, b) == 1 for b in bells)]
    for false in rng.sample(alike, _CHANGES[level] - len(pairs)):
        true = rng.choice(bells)
        changes.append(rng.choice(((true, false), (false, true))))
    return rng.sample(changes, len(changes))


def _marks(level: Level) -> list[Mark]:
    return list(product(*map(range, _VARIANTS[level])))
