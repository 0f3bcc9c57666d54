"""The practice puzzle: three books on a shelf have bookmarks."""

from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

UNREAD = 4


class Spine(Frozen):
    letter: str
    bookmark: bool


class Shelf(Figure):
    kind: Literal["shelf"] = "shelf"
    spines: tuple[Spine, ...]


def make(brief: Brief) -> Draft:
    letters = [*brief.answer, *brief.other_letters(UNREAD)]
    brief.rng.shuffle(letters)
    spines = tuple(Spine(letter=letter, bookmark=letter in brief.answer) for letter in letters)
    described = (
        tr("{letter}, with a ribbon", letter=spine.letter)
        if spine.bookmark
        else tr("{letter}, plain", letter=spine.letter)
        for spine in spines
    )
    card = Face(
        text=tr(
            "“I am halfway through three of these,” says the porter, “and I never lose my place.”"
        ),
        figure=Shelf(spines=spines),
        alt=tr(
            "A shelf of books, each with a letter on its spine: {books}.",
            books="; ".join(described),
        ),
    )
    return Draft(
        cards=(card,),
        clues=(
            tr("Look along the tops of the books on the porter’s shelf."),
            tr(
                "A reader keeps his place with a ribbon. Take the letters of the books that have "
                "one."
            ),
            tr(
                "The books with ribbons are {letters}. The answer is {answer}.",
                letters=listed(brief.answer),
                answer=brief.answer,
            ),
        ),
    )


KIND = Kind(mark("The Porter’s Shelf"), make)
