"""A gap in a keel, and timbers in four players' hands.

The insight: as they lie, they close the gap only five at a time, so one must be turned round.
"""

from itertools import pairwise
from typing import Literal, Self

from engine.game import Frozen
from engine.language import listed, mark, tr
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


_BLOCKS = 4


class End(Frozen):
    shape: str
    tongue: bool
    """Whether the shape stands out. If not, it is cut in."""

    @property
    def mate(self) -> Self:
        return self.but(tongue=not self.tongue)


class Timber(Frozen):
    letter: str
    """Empty if it has none."""
    left: End
    right: End


class Gap(Figure):
    kind: Literal["keel.gap"] = "keel.gap"
    stern: End
    bow: End
    blocks: int = 3


class Pile(Figure):
    kind: Literal["keel.pile"] = "keel.pile"
    timbers: tuple[Timber, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    # A joint is known by the end on its left. Each has a shape of its own.
    joints = [End(shape=shape, tongue=rng.random() < 0.5) for shape in rng.sample(SHAPES, 7)]
    stern, last = joints[0], joints[_BLOCKS]
    ends = [(left.mate, right) for left, right in pairwise(joints[: _BLOCKS + 1])]
    turned = rng.randrange(_BLOCKS)
    left, right = ends[turned]
    ends[turned] = (right, left)
    # A way round that takes one timber more, and a near miss for the one that is turned.
    fork = min(turned, _BLOCKS - 2)
    ends += [(a.mate, b) for a, b in pairwise((joints[fork], *joints[5:], joints[fork + 2]))]
    ends.append((left, right.mate))
    letters = [*brief.answer, *brief.other_letters(4)]
    # The unlettered one joins both ways, so that the timbers alone leave more than one keel.
    letters.insert(rng.choice([at for at in (fork - 1, fork + 2) if 0 <= at < _BLOCKS]), "")
    timbers = [Timber(letter=c, left=a, right=b) for c, (a, b) in zip(letters, ends, strict=True)]
    card = Face(
        text=tr(
            "Four timbers of a keel, three of them lettered, have been thrown on the firewood by "
            "order of the Inspector. You spread out in the dark, and call out what you find. But "
            "where were they taken from? One would have to see the yard from above."
        )
    )
    gap = Part(
        stray=True,
        text=tr("Far below lie a stern and a bow, with four empty blocks between them."),
        figure=Gap(stern=stern, bow=last.mate, blocks=_BLOCKS),
        alt=tr(
            "A keel with a gap in it. Left of the gap: {stern}. Right of it: {bow}.",
            stern=_named(stern),
            bow=_named(last.mate),
        ),
    )
    # Every hand has one timber of the keel, so that nobody only listens.
    keel, offcuts = (rng.sample(four, _BLOCKS) for four in (timbers[:_BLOCKS], timbers[_BLOCKS:]))
    hands = (
        _hand(hand, rng.sample(pair, 2))
        for hand, pair in enumerate(zip(keel, offcuts, strict=True), 1)
    )
    clues = (
        tr("Solving “The Rope Walk” brings you the gap: {place}.", place=brief.places[0])
        + " "
        + tr("Tell each other both ends of every timber: its shape, and whether tongue or notch."),
        tr(
            "Join exactly four timbers from stern to bow, so that every notch is filled. One of "
            "them lies the wrong way round: give it half a turn."
        ),
        tr(
            "From the stern come {timbers}, with {turned} turned round. The answer is {answer}.",
            timbers=listed(map(_called, letters[:_BLOCKS])),
            turned=letters[turned],
            answer=brief.answer,
        ),
    )
    return Draft((card, *hands), clues, pieces=(gap,))


def _hand(hand: int, timbers: list[Timber]) -> Part:
    named = (f"{_called(t.letter)}: {_named(t.left)}, {_named(t.right)}" for t in timbers)
    return Part(
        hand=hand,
        text=tr("You pull two timbers out of the firewood. It is very good oak."),
        figure=Pile(timbers=tuple(timbers)),
        alt=tr("Two timbers. Left end, then right end: {timbers}.", timbers="; ".join(named)),
    )


def _called(letter: str) -> str:
    return letter or tr("the unlettered one")


def _named(end: End) -> str:
    if end.tongue:
        return tr("tongue ({shape})", shape=tr(end.shape))
    return tr("notch ({shape})", shape=tr(end.shape))


KIND = Kind(mark("The Broken Keel"), make)
