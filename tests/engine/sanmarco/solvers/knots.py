"""Pulls each rope: it is knotted if its three arcs can be given three colours by Fox's rule.

A knot holds if it also held in the spare rope.
"""

from itertools import accumulate, combinations, product

from engine.sanmarco.puzzles.knots import Pulled, Ropes, Spare
from tests.engine.sanmarco.solving import UNSEEN


def is_knotted(rope):
    under = [not over for over in rope.over] + list(rope.over)
    arc_after = [count % 3 for count in accumulate(under)]
    crossings = [
        (arc_after[(at + 3) % 6], arc_after[at], (arc_after[at] - 1) % 3)
        for at in range(6)
        if under[at]
    ]
    return any(
        all(sum(colours[arc] for arc in crossing) % 3 == 0 for crossing in crossings)
        for colours in product(range(3), repeat=3)
        if len(set(colours)) > 1
    )


def solve(table):
    held = {
        face.figure.over
        for faces in (machine.positions for machine in table.machines)
        for face in faces
        if isinstance(face.figure, Spare)
        and faces[face.controls[-1].to].figure == Pulled(knotted=True)
    }
    ropes = [rope for card in table.figures(Ropes) for rope in card.ropes]
    holding = [rope.letter for rope in ropes if is_knotted(rope) and rope.over in held]
    yield from combinations(holding + [UNSEEN] * (8 - len(ropes)), 3)
