"""A finale in an empty binding. The insight: the solved cards are the manuscript's own leaves.

Their catchwords put them in order, and each answer is three corners of an oblong on the clasp.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Literal, Self

from engine.language import listed, mark, tr
from engine.sanmarco.case import CATCHWORD, HEADLINE
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries
from engine.sanmarco.letters import spine
from engine.sanmarco.plan import is_fit_to_print

SIDE = 5
LETTERS = ALPHABET + "QXY"
LAST_CATCHWORD = "Finis"


class Binding(Figure):
    kind: Literal["binding"] = "binding"
    stubs: int


class Clasp(Figure):
    kind: Literal["binding.clasp"] = "binding.clasp"
    rows: tuple[str, ...]


@dataclass(frozen=True)
class Manuscript:
    """A poem with a leaf for each letter of a word. It is laid out before any puzzle is dealt."""

    clasp: Clasp
    lines: tuple[str, ...]
    """In the poem's order."""
    pages: tuple[int, ...]
    """Which line each puzzle's card bears."""
    answers: tuple[str, ...]
    """Each puzzle's answer."""

    @classmethod
    def scatter(cls, word: str, verses: Sequence[str], kinds: Sequence[Kind], rng: Random) -> Self:
        """One verse goes to each kind. No two verses may open with the same word."""
        lines = tuple(rng.sample(verses, len(word)))
        for _ in tries("the word could not be hidden on the clasp"):
            pages = tuple(rng.sample(range(len(word)), len(word)))
            letters = "".join(rng.sample(LETTERS, len(LETTERS)))
            rows = tuple(letters[top : top + SIDE] for top in range(0, len(letters), SIDE))
            answers: list[str] = []
            for kind, page in zip(kinds, pages, strict=True):
                free = [
                    answer
                    for answer in _other_corners(rows, word[page])
                    if set(answer) <= set(kind.letters)
                    and is_fit_to_print(answer)
                    and spine(answer) not in map(spine, answers)
                ]
                if free:
                    answers.append("".join(rng.sample(corners := rng.choice(free), len(corners))))
            if len(answers) == len(kinds):
                break
        return cls(Clasp(rows=rows), lines, pages, tuple(answers))

    @property
    def kind(self) -> Kind:
        return Kind(mark("The Empty Binding"), self._make)

    def margins(self, puzzle: int) -> tuple[str, str]:
        """What stands at the head and at the foot of this puzzle's first card."""
        page = self.pages[puzzle]
        return f"{HEADLINE} {self.lines[page]}", f"{CATCHWORD} {self._opening(page + 1)}"

    def _opening(self, page: int) -> str:
        return self.lines[page].partition(",")[0] if page < len(self.lines) else LAST_CATCHWORD

    def _make(self, brief: Brief) -> Draft:
        leaves = [brief.earlier[self.pages.index(page)] for page in range(len(self.pages))]
        text = tr(
            "Here is Elena’s book at last, and it is empty! Ten leaves have been taken out, and "
            "the clasp is gone. Inside the cover the old librarian has written:\n\n"
            "“You have been reading it all night. Gather it up as a binder would, and take each "
            "leaf’s answer to the clasp. Then you will have its title.”"
        )
        card = Face(
            text=f"{text}\n\n{CATCHWORD} {self._opening(0)}",
            figure=Binding(stubs=len(leaves)),
            alt=tr(
                "An open binding, with the stubs of ten leaves and a title of ten blank spaces."
            ),
        )
        piece = Face(
            text=tr(
                "The bookmark is a brass clasp from a slimmer book. Its maker has engraved a "
                "proverb: “Every page has four corners. Show me three, and I will give you the "
                "one you lack.”"
            ),
            figure=self.clasp,
            alt=tr(
                "A brass plate with five rows of five letters: {rows}.",
                rows="; ".join(", ".join(row) for row in self.clasp.rows),
            ),
        )
        worked = (
            tr(
                "{puzzle}, {answer}, gives {letter}.",
                puzzle=leaf.name,
                answer=leaf.answer,
                letter=letter,
            )
            for leaf, letter in zip(leaves, brief.answer, strict=True)
        )
        return Draft(
            cards=(card,),
            pieces=(piece,),
            clues=(
                tr(
                    "The ten leaves are the cards with a verse at the head. Look at the word at "
                    "the foot of this card, and then at the verse on “{puzzle}”. The clasp is in "
                    "{place}: find that puzzle’s three letters on it.",
                    puzzle=leaves[0].name,
                    place=brief.places[0],
                ),
                tr(
                    "The word at the foot of each card begins the verse on the next, which puts "
                    "the ten answers in order. On the clasp each answer makes three corners of a "
                    "rectangle. Take the fourth: {corners} give {letter}.",
                    corners=listed(leaves[0].answer),
                    letter=brief.answer[0],
                ),
                tr("{working} The word is {word}.", working=" ".join(worked), word=brief.answer),
            ),
            uses=tuple(leaf.name for leaf in leaves),
        )


def _other_corners(rows: tuple[str, ...], letter: str) -> list[str]:
    """The other three corners of every oblong that has this letter at one."""
    row, column = divmod("".join(rows).index(letter), SIDE)
    return [
        rows[row][across] + rows[down][across] + rows[down][column]
        for down, across in product(range(SIDE), repeat=2)
        if down != row and across != column
    ]
