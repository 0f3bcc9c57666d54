"""Learns from the couples who wears what they seek, and keeps those who are back in three steps."""

from engine.sanmarco.puzzles.crowd import Square


def rings(table, size, backwards=None):
    """`backwards` tells who is taken to wear the sign that they seek, and to wave their own."""
    square = table.figure(Square)
    odd = {b.fool for a, b in square.couples if (a.wears, a.waves) == (b.wears, b.waves)}
    backwards = backwards or (lambda seeker: seeker.fool in odd)
    signs = {s.letter: (s.wears, s.waves)[:: -1 if backwards(s) else 1] for s in square.seekers}
    trails = [[letter] for letter in signs]
    for _ in range(size):
        trails = [[*t, c] for t in trails for c in signs if signs[c][0] == signs[t[-1]][1]]
    return [trail[1:] for trail in trails if trail[0] == trail[-1] and len(set(trail)) == size]


def solve(table):
    yield from rings(table, 3)
