"""Finds every cat that could cast each shadow, and the shed that it looks at."""

from itertools import product

from engine.sanmarco.puzzles.cats import Basin, Shadows
from tests.engine.sanmarco.solving import UNSEEN


def solve(table):
    sheds = [shed for basin in table.figures(Basin) for shed in basin.sheds]
    yield from product(
        *(
            [
                sheds[at + s.cat.facing].letter
                for at, s in enumerate(sheds)
                if (s.cat.pose, s.cat.tail) == (shadow.pose, shadow.tail)
            ]
            or UNSEEN
            for shadow in table.figure(Shadows).cats
        )
    )
