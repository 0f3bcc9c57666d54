"""The Carnival's finale. Each answer is the three buttons round one patch of Harlequin's coat.

The Doctor at the foot of that puzzle's card points to the patch next door, which has the letter,
and stands in the arch that gives its place in the word.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from engine.game import Frozen
from engine.language import mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.plan import is_fit_to_print
from engine.sanmarco.puzzles.arcade import ARCHES, Doctor, Way

_STRIPS, _ACROSS = 4, 7

Spot = tuple[int, int]
"""A column, in half patches, and a row."""

_BUTTONS = [(x, y) for y in range(_STRIPS + 1) for x in range(_ACROSS + 2) if (x + y) % 2]
_PATCHES = [(x, y) for y in range(_STRIPS) for x in range(1, _ACROSS + 1)]


class Button(Frozen):
    letter: str
    at: Spot


class Patch(Frozen):
    letter: str
    corners: tuple[Spot, ...]


class Coat(Figure):
    kind: Literal["patchwork"] = "patchwork"
    buttons: tuple[Button, ...]
    patches: tuple[Patch, ...]


@dataclass(frozen=True)
class Costume:
    """The coat for one word, and each earlier puzzle's answer and Doctor.

    Only the letters on the patches depend on the word, so a seed has the same ten answers in
    every language.
    """

    coat: Coat
    answers: tuple[str, ...]
    doctors: tuple[Doctor, ...]

    @classmethod
    def sew(cls, word: str, rng: Random) -> Self:
        for _ in tries("no coat holds ten letters"):
            buttons = dict(zip(_BUTTONS, rng.sample(ALPHABET, len(_BUTTONS)), strict=True))
            homes = rng.sample(_PATCHES, ARCHES)
            steps = [rng.choice(_neighbours(home)) for home in homes]
            answers = ["".join(buttons[at] for at in _corners(home)) for home in homes]
            distinct = len({patch for _, patch in steps}) == ARCHES
            varied = len({way for way, _ in steps}) == 4
            if distinct and varied and all(map(is_fit_to_print, answers)):
                break
        arches = rng.sample(range(ARCHES), ARCHES)
        letters = {patch: rng.choice(ALPHABET) for patch in _PATCHES}
        letters |= {patch: word[arch] for (_, patch), arch in zip(steps, arches, strict=True)}
        coat = Coat(
            buttons=tuple(Button(letter=letter, at=at) for at, letter in buttons.items()),
            patches=tuple(Patch(letter=letters[p], corners=_corners(p)) for p in _PATCHES),
        )
        doctors = (Doctor(arch=a, lantern=way) for (way, _), a in zip(steps, arches, strict=True))
        shuffled = ("".join(rng.sample(answer, INITIALS)) for answer in answers)
        return cls(coat, tuple(shuffled), tuple(doctors))

    @property
    def kind(self) -> Kind:
        return Kind(mark("The Last Word"), self.make)

    def make(self, brief: Brief) -> Draft:
        rows = (
            " ".join(button.letter for button in self.coat.buttons if button.at[1] == row)
            for row in range(_STRIPS + 1)
        )
        strips = (
            " ".join(patch.letter for patch in self.coat.patches[first : first + _ACROSS])
            for first in range(0, len(_PATCHES), _ACROSS)
        )
        card = Face(
            text=tr(
                "In the wings hangs Harlequin’s coat, with a note pinned to it.\n\n"
                "“My last word has ten letters. You have found ten patches tonight, but I am "
                "never quite where people look for me: try next door. I have been lighting your "
                "way since the start, one arch at a time.”"
            ),
            figure=self.coat,
            alt=tr(
                "A coat of triangular patches, with a button at every corner. Five centred rows of "
                "buttons: {buttons}. Between them lie four strips of seven patches, which point up "
                "and down in turn; the top left one points up, and the one below it down: "
                "{patches}.",
                buttons="; ".join(rows),
                patches="; ".join(strips),
            ),
        )
        walk = sorted(zip((doctor.arch for doctor in self.doctors), self.answers, strict=True))
        return Draft(
            cards=(card,),
            clues=(
                tr(
                    "Each of your ten answers is the three buttons round one patch. Now look again "
                    "at the first card of each solved puzzle, at the very foot of its picture."
                ),
                tr(
                    "From each answer’s patch, cross one seam in the direction of the Doctor’s "
                    "lantern on that puzzle’s card, and take the letter there. The arch in which "
                    "the Doctor stands, counted from the left, is its place in the word."
                ),
                tr(
                    "In the order of the arches: {steps}. The answer is {answer}.",
                    steps="; ".join(f"{found}: {brief.answer[arch]}" for arch, found in walk),
                    answer=brief.answer,
                ),
            ),
            uses=tuple(puzzle.name for puzzle in brief.earlier),
        )


def _points_up(patch: Spot) -> bool:
    return patch in _BUTTONS


def _corners(patch: Spot) -> tuple[Spot, ...]:
    x, y = patch
    tip, base = (y, y + 1) if _points_up(patch) else (y + 1, y)
    return (x, tip), (x - 1, base), (x + 1, base)


def _neighbours(patch: Spot) -> list[tuple[Way, Spot]]:
    x, y = patch
    across: list[tuple[Way, Spot]] = [("left", (x - 1, y)), ("right", (x + 1, y))]
    across.append(("down", (x, y + 1)) if _points_up(patch) else ("up", (x, y - 1)))
    return [(way, other) for way, other in across if other in _PATCHES]
