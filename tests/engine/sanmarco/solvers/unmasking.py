"""Strikes the masks out of each answer, and stands what is left in that puzzle's arch."""

from engine.sanmarco.puzzles.arcade import Staged
from engine.sanmarco.puzzles.unmasking import Stage


def solve(table):
    masks, word = set(table.figure(Stage).masks), ["?"] * 10
    for card in table.cards:
        if isinstance(card.figure, Staged) and card.title in table.notebook:
            [word[card.figure.doctor.arch]] = set(table.notebook[card.title]) - masks
    yield word
