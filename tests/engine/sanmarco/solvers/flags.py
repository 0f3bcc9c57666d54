"""Paints each flag in quarters, and tries every turn, flip and swap of colours on each badge."""

from itertools import product

from engine.sanmarco.puzzles.flags import Code, Signal
from tests.engine.sanmarco.solving import UNSEEN


def quarters(flag):
    """Clockwise from the top left: whether each is dark, and its badge."""
    return [
        (flag.dark_top != low, ("o", "+")[flag.cross] * ((low, right) == (flag.low, flag.right)))
        for low, right in ((False, False), (False, True), (True, True), (True, False))
    ]


def solve(table):
    signal = table.figure(Signal).flags
    code = {tuple(quarters(f)): f.letter for cloth in table.figures(Code) for f in cloth.flags}
    ways = list(product(range(4), (1, -1), (False, True)))
    for by_badge in product(ways, repeat=2):
        read = []
        for flag in signal:
            turn, flip, swap = by_badge[flag.cross]
            seen = [(dark != swap, badge) for dark, badge in quarters(flag)[::flip]]
            read.append(code.get((*seen[turn:], *seen[:turn]), UNSEEN))
        known = all(flag.letter in ("", letter) for flag, letter in zip(signal, read, strict=True))
        # A quarter turn gives flags that a cloth, if there is one, does not have.
        if not code or (known and UNSEEN not in read):
            yield read[1:-1]
