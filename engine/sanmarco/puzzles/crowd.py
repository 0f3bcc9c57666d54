"""A crowd to search. Each wears one sign and waves another: that of whom they are looking for.

Most searches lead nowhere, or round a ring of two or four. Only one ring has three in it.
"""

from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

SIGNS = (
    *("anchor", "bell", "book", "crescent", "cross", "crown", "dolphin", "feather", "fish"),
    *("hourglass", "key", "lily", "lion", "mask", "rose", "ship", "star", "sun", "tower", "waves"),
)
PEOPLE = 18
_SEEKS = (1, 2, 0, 4, 3, 6, 7, 8, 5, 10, 18, 12, 13, 19, 3, 5, 9, 0)
"""By index into the signs: rings of three, two and four, then trails. Nobody wears 18 or 19."""


class Seeker(Frozen):
    letter: str
    wears: str
    waves: str


class Square(Staged):
    kind: Literal["crowd"] = "crowd"
    seekers: tuple[Seeker, ...]
    """From the back of the Square to the front."""


def make(brief: Brief) -> Draft:
    signs = brief.rng.sample(SIGNS, len(SIGNS))
    letters = [*brief.answer, *brief.other_letters(PEOPLE - INITIALS)]
    seekers = [
        Seeker(letter=letter, wears=signs[index], waves=signs[_SEEKS[index]])
        for index, letter in enumerate(letters)
    ]
    ring = listed(f"{s.letter} ({emblem_name(s.wears)})" for s in seekers[:INITIALS])
    brief.rng.shuffle(seekers)
    card = Face(
        text=tr(
            "Nobody knows a face tonight, so everyone on the Square is looking for somebody, and "
            "most of them in vain. Zanetta’s three musicians have been going round in circles for "
            "an hour: each is hunting for the next. Find them, and stop them."
        ),
        figure=Square(seekers=tuple(seekers)),
        alt=tr(
            "A crowd on the Square. After each letter come the sign on the cloak and the sign on "
            "the flag. {people}.",
            people="; ".join(
                f"{s.letter}: {emblem_name(s.wears)}, {emblem_name(s.waves)}" for s in seekers
            ),
        ),
    )
    return Draft(
        cards=(card,),
        clues=(
            tr("Pick anyone, and look at their flag. Where else on the Square is that sign?"),
            tr(
                "A flag shows the cloak of whoever its bearer is looking for. Go from flag to "
                "cloak, and cross out those you have tried, until three steps bring you back to "
                "where you began. Try starting at this cloak: {sign}.",
                sign=emblem_name(signs[PEOPLE - 1]),
            ),
            tr("{steps}. The answer is {answer}.", steps=ring, answer=brief.answer),
        ),
    )


KIND = Kind(mark("Lost on the Square"), make)
