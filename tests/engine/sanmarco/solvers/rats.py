"""Tries twelve habits on the tracks, and runs the three rats by each that fits, gnawing.

The food is left out of account: it is there to confirm an answer.
"""

from engine.sanmarco.puzzles.rats import Rigging, Tracks

HABITS = (
    lambda count, plank, rightwards, crossed: True,
    lambda count, plank, rightwards, crossed: False,
    lambda count, plank, rightwards, crossed: plank,
    lambda count, plank, rightwards, crossed: not plank,
    lambda count, plank, rightwards, crossed: rightwards,
    lambda count, plank, rightwards, crossed: not rightwards,
    lambda count, plank, rightwards, crossed: count % 2 == 0,
    lambda count, plank, rightwards, crossed: count % 2 == 1,
    lambda count, plank, rightwards, crossed: count % 3 == 0,
    lambda count, plank, rightwards, crossed: count <= 3,
    lambda count, plank, rightwards, crossed: plank == (crossed % 2 == 0),
    lambda count, plank, rightwards, crossed: plank == (crossed % 2 == 1),
)


def descend(rungs, rope, habit):
    level, count, crossed = -1, 0, []
    while below := [r for r in rungs if r.level > level and rope - r.left in (0, 1)]:
        rung = min(below, key=lambda r: r.level)
        level, count, rightwards = rung.level, count + 1, rung.left == rope
        if habit(count, rung.plank, rightwards, len(crossed)):
            rope += 1 if rightwards else -1
            crossed.append(rung)
    return rope, tuple(crossed)


def solve(table):
    rigging = table.figure(Rigging)
    for habit in HABITS:
        if all(descend(t.rungs, t.start, habit)[1] == t.crossed for t in table.figures(Tracks)):
            rungs, sacks = set(rigging.rungs), []
            for rat in sorted(rigging.rats):
                end, gnawed = descend(rungs, rat, habit)
                rungs -= set(gnawed)
                sacks.append(rigging.letters[end])
            yield sacks
