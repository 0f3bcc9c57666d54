"""The Carnival's finale. Two letters of every answer are masks, and one is left without them.

The Doctor at the foot of that puzzle's card stands in the arch that gives its place in the word.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS, spine
from engine.sanmarco.plan import is_fit_to_print
from engine.sanmarco.puzzles.arcade import ARCHES, Doctor

_MASKS = 9


class Stage(Figure):
    kind: Literal["unmasking"] = "unmasking"
    masks: tuple[str, ...]


@dataclass(frozen=True)
class Disguise:
    """The masks for one word, and each earlier puzzle's answer and Doctor."""

    masks: tuple[str, ...]
    answers: tuple[str, ...]
    doctors: tuple[Doctor, ...]

    @classmethod
    def of(cls, word: str, rng: Random) -> Self:
        for _ in tries("no masks hide ten letters"):
            masks = rng.sample([c for c in ALPHABET if c not in word], _MASKS)
            arches = rng.sample(range(ARCHES), ARCHES)
            hidden = ([word[arch], *rng.sample(masks, INITIALS - 1)] for arch in arches)
            answers = ["".join(rng.sample(letters, INITIALS)) for letters in hidden]
            distinct = len(set(map(spine, answers))) == ARCHES
            all_worn = set(masks) <= set("".join(answers))
            scrambled = sum(word[arch] == c for arch, c in zip(arches, word, strict=True)) <= 2
            if distinct and all_worn and scrambled and all(map(is_fit_to_print, answers)):
                break
        doctors = tuple(Doctor(arch=arch) for arch in arches)
        return cls(tuple(masks), tuple(answers), doctors)

    @property
    def kind(self) -> Kind:
        return Kind(mark("The Last Word"), self.make)

    def make(self, brief: Brief) -> Draft:
        card = Face(
            text=tr(
                "You tumble onto your own stage. The house is full, and the Count is pushing down "
                "the aisle. A note is pinned to the curtain:\n\n"
                "“I have left you ten things tonight, and you will want them all. Each came in "
                "disguise. What is left when the masks come off? Then places, please! I have been "
                "showing you where to stand since the start.”"
            ),
            figure=Stage(masks=self.masks),
            alt=tr(
                "Masks hang over a stage with ten empty arches. Each mask bears a letter: {masks}.",
                masks=listed(self.masks),
            ),
        )
        walk = sorted(zip((doctor.arch for doctor in self.doctors), self.answers, strict=True))
        return Draft(
            cards=(card,),
            clues=(
                tr(
                    "Look for the masks’ letters in your ten answers. And where have you seen ten "
                    "arches before? Try the foot of each solved puzzle’s first card."
                ),
                tr(
                    "Strike the masks’ letters out of each answer, and one letter is left. The "
                    "arch in which the Doctor stands on that puzzle’s card, counted from the "
                    "left, is its place in the word."
                ),
                tr(
                    "In the order of the arches: {steps}. The answer is {answer}.",
                    steps="; ".join(f"{found}: {brief.answer[arch]}" for arch, found in walk),
                    answer=brief.answer,
                ),
            ),
            uses=tuple(puzzle.name for puzzle in brief.earlier),
        )
