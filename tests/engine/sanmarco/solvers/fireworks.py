"""Measures each barge's sideways distance from each line of sight, and tries every three."""

from itertools import combinations
from math import cos, radians, sin

from engine.sanmarco.puzzles.fireworks import Chart, View

GAP = cos(radians(30))


def solve(table):
    chart = table.figure(Chart)
    if chart is None:
        yield "???"
        return
    sights = []
    for view in table.figures(View):
        angle = radians(60 * chart.shore.index(view.ahead))
        sideways = {
            b.letter: round(b.column * cos(angle) + (b.row + b.column / 2) * sin(angle) / GAP)
            for b in chart.barges
        }
        sights.append((sideways, set(view.rockets)))
    for three in combinations([barge.letter for barge in chart.barges if barge.letter], 3):
        if all({sideways[c] for c in three} >= seen for sideways, seen in sights):
            yield three
