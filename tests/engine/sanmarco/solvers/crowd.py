"""Follows every flag to its cloak, and keeps those who are back after three steps."""

from engine.sanmarco.puzzles.crowd import Square


def rings(table, size):
    wearer = {seeker.wears: seeker for seeker in table.figure(Square).seekers}
    for first in wearer.values():
        trail = [first]
        while (sought := wearer.get(trail[-1].waves)) and sought not in trail:
            trail.append(sought)
        if sought == first and len(trail) == size:
            yield [seeker.letter for seeker in trail]


def solve(table):
    yield from rings(table, 3)
