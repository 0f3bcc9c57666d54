"""A weave with three ribbons lying loose on it. The insight: lifting one frees the next."""

from random import Random
from typing import Literal

from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.vocabulary import worked_answer

SIDE = 5


class Weave(Figure):
    kind: Literal["ribbons"] = "ribbons"
    across: str
    """The letters of the ribbons that run across, from the top."""
    down: str
    """The letters of the ribbons that run down, from the left."""
    over: tuple[tuple[bool, ...], ...]
    """For each ribbon across, whether it passes over each ribbon down."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    top, middle, bottom = rng.sample(brief.answer, len(brief.answer))
    others = brief.other_letters(2 * SIDE - len(brief.answer))
    # The loose ribbons alternate in direction, so that each pins the next.
    sides = [[top, bottom, *others[: SIDE - 2]], [middle, *others[SIDE - 2 :]]]
    across, down = ("".join(rng.sample(side, SIDE)) for side in rng.sample(sides, 2))
    woven = _interlocked([a for a in across if a in others], [d for d in down if d in others], rng)
    height = dict.fromkeys(others, 0) | {bottom: 1, middle: 2, top: 3}
    over = tuple(tuple(woven.get((a, d), height[a] > height[d]) for d in down) for a in across)

    passes = {True: tr_as("ribbon", "over"), False: tr_as("ribbon", "under")}
    crossings = (
        f"{letter}: {', '.join(passes[above] for above in row)}"
        for letter, row in zip(across, over, strict=True)
    )
    card = Face(
        text=tr(
            "On a lace pillow lies Zanetta’s sampler, with a note: “Good work holds itself "
            "together. Three of these I never wove in at all. You could pick them off with two "
            "fingers and disturb nothing, if you were patient.”"
        ),
        figure=Weave(across=across, down=down, over=over),
        alt=tr(
            "Ten lettered ribbons cross on a pillow. From the left, {down} run down. Five run "
            "across, and pass those in that order. {crossings}.",
            down=listed(down),
            crossings="; ".join(crossings),
        ),
    )
    worked = tr(
        "Nothing lies on {top}. Only {top} lies on {middle}, and only {middle} lies on {bottom}.",
        top=top,
        middle=middle,
        bottom=bottom,
    )
    return Draft(
        cards=(card,),
        clues=(
            tr(
                "You need only this card. Look at the crossings: one ribbon lies on top at all "
                "five of its own."
            ),
            tr(
                "Imagine that ribbon lifted away. Now a second has nothing on top of it, and "
                "after that a third. All the others hold each other down."
            ),
            worked_answer([worked], brief.answer),
        ),
    )


def _interlocked(across: list[str], down: list[str], rng: Random) -> dict[tuple[str, str], bool]:
    """Crossings at which every ribbon goes both over and under, so that none comes away."""
    for _ in tries("the ribbons could not be woven"):
        over = {(a, d): rng.random() < 1 / 2 for a in across for d in down}
        if all(len({over[at] for at in over if ribbon in at}) == 2 for ribbon in across + down):
            break
    return over


KIND = Kind(mark("The Lace Pillow"), make)
