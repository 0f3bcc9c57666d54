"""A gap in a keel, and a pile of timbers.

The insight: as they lie, they close the gap only four at a time, so one must be turned round.
"""

from itertools import pairwise
from typing import Literal, Self

from engine.game import Frozen
from engine.language import mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

SHAPES = (
    mark("circle"),
    mark("dovetail"),
    mark("arrow"),
    mark("hammer"),
    mark("diamond"),
    mark("wedge"),
    mark("cross"),
)


class End(Frozen):
    shape: str
    tongue: bool
    """Whether the shape stands out. If not, it is cut in."""

    @property
    def mate(self) -> Self:
        return self.but(tongue=not self.tongue)


class Timber(Frozen):
    letter: str
    left: End
    right: End


class Gap(Figure):
    kind: Literal["keel.gap"] = "keel.gap"
    stern: End
    bow: End


class Pile(Figure):
    kind: Literal["keel.pile"] = "keel.pile"
    timbers: tuple[Timber, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    # A joint is known by the end on its left. Each has a shape of its own.
    joints = [End(shape=shape, tongue=rng.random() < 0.5) for shape in rng.sample(SHAPES, 7)]
    stern, last = joints[0], joints[3]
    ends = [(left.mate, right) for left, right in pairwise(joints[:4])]
    turned = rng.randrange(len(ends))
    left, right = ends[turned]
    ends[turned] = (right, left)
    # The way round with four timbers, and a near miss for the one that is turned.
    ends += [(a.mate, b) for a, b in pairwise((stern, *joints[4:], last))]
    ends.append((left, right.mate))
    letters = [*brief.answer, *brief.other_letters(5)]
    timbers = [Timber(letter=c, left=a, right=b) for c, (a, b) in zip(letters, ends, strict=True)]
    rng.shuffle(timbers)
    card = Face(
        text=tr(
            "In the yard lie a stern and a bow, with nothing between them. Three timbers lay here, "
            "one on each block, joined so well that you could not have slid a hair between them. "
            "Somebody took them out and tossed them aside."
        ),
        figure=Gap(stern=stern, bow=last.mate),
        alt=tr(
            "A keel with a gap in it. Left of the gap: {stern}. Right of it: {bow}.",
            stern=_named(stern),
            bow=_named(last.mate),
        ),
    )
    pile = Part(
        stray=True,
        title=tr("Firewood"),
        text=tr("“Offcuts, of no value,” the Inspector has written. It is very good oak."),
        figure=Pile(timbers=tuple(timbers)),
        alt=tr(
            "Eight lettered timbers. Left end, then right end: {timbers}.",
            timbers="; ".join(f"{t.letter}: {_named(t.left)}, {_named(t.right)}" for t in timbers),
        ),
    )
    clues = (
        tr("You need the card “Firewood”, which solving “The Rope Walk” brings. Look at the ends."),
        tr(
            "Join three timbers from stern to bow, so that every notch is filled. One of them "
            "lies the wrong way round: give it half a turn."
        ),
        tr(
            "From the stern come {first}, {second} and {third}, with {turned} turned round. "
            "The answer is {answer}.",
            first=letters[0],
            second=letters[1],
            third=letters[2],
            turned=letters[turned],
            answer=brief.answer,
        ),
    )
    return Draft((card,), clues, pieces=(pile,))


def _named(end: End) -> str:
    if end.tongue:
        return tr("tongue ({shape})", shape=tr(end.shape))
    return tr("notch ({shape})", shape=tr(end.shape))


KIND = Kind(mark("The Broken Keel"), make)
