"""Weights that rules put in one order, and a rope that all their holders must pull at once."""

from collections.abc import Collection, Sequence
from itertools import permutations
from random import Random
from typing import Self

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting

WEIGHTS = {"easy": 4, "normal": 5, "hard": 6}
WINDOW = 45
"""Seconds between the first pull and the last: enough to read "now" and find the button."""

_RELATIONS = {
    "easy": ("above", "above", "apart", "end", "inside"),
    "normal": ("on", "above", "apart", "gap", "end", "inside"),
    "hard": ("on", "above", "above", "apart", "gap", "end", "inside"),
}


class Rule(Frozen):
    relation: str
    one: int
    other: int

    def allows(self, stack: Setting) -> bool:
        """A stack lists the weights from the bottom up."""
        height = stack.index(self.one)
        rise = height - stack.index(self.other)
        match self.relation:
            case "on":
                return rise == 1
            case "above":
                return rise > 0
            case "apart":
                return abs(rise) > 1
            case "gap":
                return abs(rise) == 2
        return (height in (0, len(stack) - 1)) == (self.relation == "end")


class Rope(Frozen):
    pulls: tuple[tuple[int, float], ...] = ()
    """Who has pulled, and when."""
    missing: int = 0
    """How many players had yet to pull, at the last pull."""

    def pulled(self, seat: int, players: Collection[int], now: float) -> Self:
        held = {who: at for who, at in self.pulls if now - at <= WINDOW} | {seat: now}
        return self.but(pulls=tuple(held.items()), missing=len(set(players) - set(held)))

    @property
    def heaved(self) -> bool:
        return bool(self.pulls) and not self.missing


def deal(rng: Random, level: Level) -> tuple[Setting, list[list[Rule]], list[list[Setting]]]:
    """A stack, three pages with no rule to spare, and the stacks that fit all pages but one."""
    count = WEIGHTS[level]
    stacks = list(permutations(range(count)))
    key = rng.choice(stacks)
    for _ in tries("no rules for the ram"):
        rules: list[Rule] = []
        left = stacks
        while len(left) > 1:
            one, other = rng.sample(range(count), 2)
            rule = Rule(relation=rng.choice(_RELATIONS[level]), one=one, other=other)
            if rule.allows(key) and len(fewer := _fitting(left, [rule])) < len(left):
                rules, left = [*rules, rule], fewer
        for rule in tuple(rules):
            if len(_fitting(stacks, rest := [r for r in rules if r is not rule])) == 1:
                rules = rest
        if 3 <= len(rules) <= 6:
            break
    pages = [rules[page::3] for page in range(3)]
    return key, pages, [_fitting(stacks, [r for r in rules if r not in page]) for page in pages]


def _fitting(stacks: list[Setting], rules: Sequence[Rule]) -> list[Setting]:
    for rule in rules:
        stacks = [stack for stack in stacks if rule.allows(stack)]
    return stacks
