"""Speakers who each make one statement, which is false if they lie. A yes is an honest one."""

from random import Random
from typing import Literal

from engine.game import Frozen
from engine.sanmarco.deduction.solver import Problem, Rule, cells_of, mask, rule
from engine.sanmarco.kind import tries

Form = Literal[
    "honest", "lies", "neither", "both", "some", "one", "alike", "one of three", "two of three",
    "we both", "one of us", "like me",
]  # fmt: skip
_FORMS: dict[Form, tuple[int, bool, tuple[int, ...]]] = {
    "honest": (1, False, (0,)),
    "lies": (1, False, (1,)),
    "neither": (2, False, (0,)),
    "both": (2, False, (2,)),
    "some": (2, False, (1, 2)),
    "one": (2, False, (1,)),
    "alike": (2, False, (0, 2)),
    "one of three": (3, False, (1,)),
    "two of three": (3, False, (2,)),
    "we both": (1, True, (2,)),
    "one of us": (1, True, (1, 2)),
    "like me": (1, True, (0, 2)),
}
"""How many others it names, whether it counts the speaker too, and how many of them may lie."""
_SPEAKERS = {1: 8, 2: 8, 3: 9}


class Statement(Frozen):
    form: Form
    about: tuple[int, ...]

    def rule(self, speaker: int) -> Rule:
        _, with_speaker, counts = _FORMS[self.form]
        meant = mask(self.about) | with_speaker << speaker
        return rule(
            "statement",
            speaker,
            (speaker, *self.about),
            lambda honest: ((meant & ~honest).bit_count() in counts) == honest >> speaker & 1,
        )


class Testimony(Frozen):
    statements: tuple[Statement, ...]
    liars: int
    """How many there are."""

    def problem(self, solution: int) -> Problem:
        said = [one.rule(speaker) for speaker, one in enumerate(self.statements)]
        return Problem(mask(range(len(said))), (*said, _tally(len(said), self.liars)), solution)


def deal(rng: Random, grade: int) -> tuple[Testimony, int]:
    """Rewords one statement at a time: an unsettled speaker's, or any if it is too easy."""
    speakers = range(_SPEAKERS[grade])
    liars = rng.choice((3, 4, 5))
    solution = mask(rng.sample(speakers, len(speakers) - liars))
    tally = _tally(len(speakers), liars)
    said: dict[int, Statement] = {}
    rules: dict[int, Rule] = {}

    def reword(speaker: int) -> None:
        unused = [form for form in _FORMS if all(form != one.form for one in said.values())]
        while True:
            form = rng.choice(unused if rng.random() < 0.9 else list(_FORMS))
            about = rng.sample([one for one in speakers if one != speaker], _FORMS[form][0])
            said[speaker] = Statement(form=form, about=tuple(sorted(about)))
            rules[speaker] = said[speaker].rule(speaker)
            if rules[speaker].holds(solution):
                return

    for speaker in speakers:
        reword(speaker)
    for _ in tries("no testimony of this grade"):
        problem = Problem(mask(speakers), (*rules.values(), tally), solution)
        unsettled = problem.left_open(grade)
        if not unsettled and not problem.too_easy_for(grade):
            break
        reword(rng.choice(cells_of(unsettled) or speakers))
    return Testimony(statements=tuple(said.values()), liars=liars), solution


def _tally(speakers: int, liars: int) -> Rule:
    return rule("tally", liars, range(speakers), lambda yes: yes.bit_count() == speakers - liars)
