"""Looks along each arrow for two callers who differ only in the thing that lies beside it."""

from itertools import product

from engine.sanmarco.puzzles.doors import Door, Street


def costume(caller):
    return {caller.hat, caller.mask, caller.collar, caller.prop}


def solve(table):
    street = table.figure(Street)
    callers = {door.sign: door.callers for door in table.figures(Door)}

    def came_back(first, second, lost):
        if first not in callers:
            return "?"
        return [
            a.letter
            for a in callers[first]
            if lost in costume(a)
            if second not in callers
            or any(costume(a) - costume(b) == {lost} for b in callers[second])
        ]

    yield from product(*map(came_back, street.signs, street.signs[1:], street.litter))
