"""Tries a timber on every block, each both ways round."""

from engine.sanmarco.puzzles.keel import Gap, Pile
from tests.engine.sanmarco.solving import UNSEEN


def fits(end, other):
    return end.shape == other.shape and end.tongue != other.tongue


def solve(table):
    gap = table.figure(Gap)
    timbers = [timber for pile in table.figures(Pile) for timber in pile.timbers]
    # Without the gap, the keel might begin and end with any joint.
    sterns = [gap.stern] if gap else [end.mate for t in timbers for end in (t.left, t.right)]
    laid = [((), stern) for stern in sterns]
    for _ in range(4):
        laid = [
            ((*letters, timber.letter), right)
            for letters, end in laid
            for timber in timbers
            for left, right in ((timber.left, timber.right), (timber.right, timber.left))
            if timber.letter not in letters and fits(end, left)
        ]
    closed = [letters for letters, end in laid if "" in letters and (not gap or fits(end, gap.bow))]
    yield from closed or [UNSEEN * 3]
