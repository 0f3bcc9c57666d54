"""A crowd to search. Each wears one sign and waves another: that of whom they are looking for.

Fools do it the other way round, as a couple who have met will show. Only with that is there a ring
of three.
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
_SEEKS = (1, 2, 0, 4, 5, 6, 3, 8, 14, 10, 15, 3, 11, 0)
"""By index into the signs: rings of three and four, then trails. Nobody is 14 or 15."""
PEOPLE = len(_SEEKS)
_FOOLS = 5


class Seeker(Frozen):
    letter: str
    wears: str
    waves: str
    fool: bool


class Square(Staged):
    kind: Literal["crowd"] = "crowd"
    seekers: tuple[Seeker, ...]
    """From the back of the Square to the front."""
    couples: tuple[tuple[Seeker, Seeker], ...]
    """They have found each other, and bear no letters."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    signs = rng.sample(SIGNS, len(SIGNS))
    letters = [*brief.answer, *brief.other_letters(PEOPLE - INITIALS)]
    # With no fool in the ring, or three, it would close for a team that had noticed nothing.
    fools = rng.sample(range(INITIALS), rng.randint(1, INITIALS - 1))
    fools += rng.sample(range(INITIALS, PEOPLE), _FOOLS - len(fools))
    seekers = [
        _dressed(letter, signs[index], signs[_SEEKS[index]], fool=index in fools)
        for index, letter in enumerate(letters)
    ]
    ring = listed(f"{letters[index]} ({emblem_name(signs[index])})" for index in range(INITIALS))
    start = letters[PEOPLE - 1]
    rng.shuffle(seekers)
    couples = tuple(
        (_dressed("", hers, his, fool=False), _dressed("", his, hers, fool=fool))
        for hers, his, fool in ((signs[-1], signs[-2], False), (signs[-3], signs[-4], True))
    )
    card = Face(
        text=tr(
            "Nobody knows a face tonight, so everyone on the Square is looking for somebody. Only "
            "the two couples in front have found each other, each in their own fashion. Zanetta’s "
            "three musicians have been going round in circles for an hour: each is hunting for "
            "the next. Find them, and stop them."
        ),
        figure=Square(seekers=tuple(seekers), couples=couples),
        alt=tr(
            "A crowd. For each, the sign on the cloak, then that on the flag. {people}. Two "
            "couples: {couples}.",
            people="; ".join(f"{s.letter}: {_described(s)}" for s in seekers),
            couples="; ".join(" + ".join(map(_described, couple)) for couple in couples),
        ),
    )
    return Draft(
        cards=(card,),
        clues=(
            tr(
                "Compare cloaks and flags in each of the two couples. One of the four does it "
                "differently. Who else on the Square has such a hat?"
            ),
            tr(
                "People wear their own sign, and wave that of whoever they are looking for. Those "
                "in a fool’s cap do it the other way round. Follow the search until three steps "
                "go round in a ring. Try starting at {letter}.",
                letter=start,
            ),
            tr("{steps}. The answer is {answer}.", steps=ring, answer=brief.answer),
        ),
    )


def _dressed(letter: str, own: str, sought: str, *, fool: bool) -> Seeker:
    wears, waves = (sought, own) if fool else (own, sought)
    return Seeker(letter=letter, wears=wears, waves=waves, fool=fool)


def _described(seeker: Seeker) -> str:
    signs = f"{emblem_name(seeker.wears)}, {emblem_name(seeker.waves)}"
    return tr("{signs} (fool’s cap)", signs=signs) if seeker.fool else signs


KIND = Kind(mark("Lost on the Square"), make)
