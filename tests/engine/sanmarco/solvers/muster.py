"""Tries each two of hat, tool and apron. Four trades must account for all but three workers."""

from collections import Counter
from itertools import combinations

from engine.sanmarco.puzzles.muster import Yard
from tests.engine.sanmarco.solving import UNSEEN


def solve(table):
    workers = [worker for yard in table.figures(Yard) for worker in yard.workers]
    for one, other in combinations(range(3), 2):
        pairs = {w.letter: (w.outfit[one], w.outfit[other]) for w in workers}
        trades = [pair for pair, _ in Counter(pairs.values()).most_common(4)]
        odd = [letter for letter, pair in pairs.items() if pair not in trades]
        if len(odd) == 3 or not workers:
            yield odd or UNSEEN * 3
