"""A deduction outside any case."""

from random import Random

from engine.sanmarco.deduction.board import Deduction
from engine.sanmarco.emblems import Emblem
from engine.sanmarco.kind import ALPHABET, Brief
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.level import Level
from engine.sanmarco.puzzles import alleys, hearing, regatta, walkways

DEDUCTIONS = {
    kind.family: kind for kind in (hearing.KIND, walkways.KIND, regatta.KIND, alleys.KIND)
}


def deal_alone(kind: str, seed: str, level: Level, emblem: Emblem | None = None) -> Deduction:
    """One of `DEDUCTIONS`. It holds no words, so it can be shown in any language."""
    rng = Random(f"{kind} {level} {seed}")
    answer = "".join(rng.sample(ALPHABET, INITIALS))
    device = DEDUCTIONS[kind].make(Brief(answer, rng, level=level, emblem=emblem)).device
    assert isinstance(device, Deduction)
    return device
