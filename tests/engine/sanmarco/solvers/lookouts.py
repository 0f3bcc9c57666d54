"""Tries every way of weighing two lookouts' rows and columns that finds the caught carvers.

The carvers' hats are left out of account: they are there to confirm an answer.
"""

from itertools import product

from engine.sanmarco.puzzles.lookouts import Caught, Glimpse
from engine.sanmarco.puzzles.muster import Yard
from tests.engine.sanmarco.solving import UNSEEN

# How far along from the first lookout to the second the carver stands.
SHARES = (-1, 0, 0.5, 1, 2)


def guarded(workers, outfits, shares):
    """A lookout whose outfit is None might be anybody."""
    firsts, seconds = ([w.at for w in workers if o in (None, w.outfit)] for o in outfits)
    places = [
        tuple(a + (b - a) * share for a, b, share in zip(*pair, shares, strict=True))
        for pair in product(firsts, seconds)
    ]
    return [worker.letter for worker in workers if worker.at in places]


def fitting(workers, caught):
    return [
        shares
        for shares in product(SHARES, repeat=2)
        if all(
            s.letters[2] in guarded(workers, (s.watch.first, s.watch.second), shares)
            for s in (caught.sketches if caught else ())
        )
    ]


def solve(table):
    workers = [worker for yard in table.figures(Yard) for worker in yard.workers]
    seen = {
        (o.carver, o.second): o.outfit for card in table.figures(Glimpse) for o in card.lookouts
    }
    pairs = [(seen.get((pair, False)), seen.get((pair, True))) for pair in (3, 4, 5)]
    for shares in fitting(workers, table.figure(Caught)):
        yield from product(*(guarded(workers, pair, shares) for pair in pairs))
    if not workers:
        yield UNSEEN * 3
