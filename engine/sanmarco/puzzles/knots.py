"""Eight ropes that all look knotted. The insight: only over, under, over, under will hold.

The second insight: of that knot and its mirror image, this hemp holds only one.
Only a spare rope can be pulled, so what it teaches has to be carried over to the eight.
"""

from functools import partial
from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machine import Machine

_ALTERNATING = ((True, False, True), (False, True, False))
_Handling = tuple[tuple[bool, ...], bool]
"""The spare rope's crossings, and whether it has been pulled."""


class Rope(Frozen):
    letter: str
    over: tuple[bool, ...]
    """Whether it goes over at each of its three crossings. It then meets them again, in order."""
    angle: int


class Ropes(Figure):
    kind: Literal["knots"] = "knots"
    ropes: tuple[Rope, ...]


class Spare(Figure):
    kind: Literal["knots.spare"] = "knots.spare"
    over: tuple[bool, ...]


class Pulled(Figure):
    kind: Literal["knots.pulled"] = "knots.pulled"
    knotted: bool


def make(brief: Brief) -> Draft:
    rng = brief.rng
    holding, mirrored = rng.sample(_ALTERNATING, 2)
    slipping = [over for over in product((True, False), repeat=3) if over not in _ALTERNATING]
    tied = ((letter, holding) for letter in brief.answer)
    # As many mirror images as knots, so that only the spare rope can tell which are which.
    loose = zip(brief.other_letters(5), [mirrored] * 3 + rng.sample(slipping, 2), strict=True)
    ropes = [
        Rope(letter=letter, over=over, angle=rng.randrange(45, 360, 45))
        for letter, over in (*tied, *loose)
    ]
    rng.shuffle(ropes)
    cards = (
        Part(
            text=tr(
                "The ropemaker has chalked on his door: “Eight apprentices, eight knots, and five "
                "of them would pull straight. I am keeping the other three. This tarred hemp is "
                "fussy, and slips out of many a knot that looks perfect. Hands off their work! If "
                "you must pull something, here is a spare rope.”"
            ),
            machine=Machine.explore(
                (rng.choice(slipping), False), _moves, partial(_spare, holding)
            ),
        ),
        Face(
            text=tr("The apprentices’ ropes lie on the floor of the rope walk."),
            figure=Ropes(ropes=tuple(ropes)),
            alt=tr(
                "Eight looped ropes. Each crosses itself in three places, and then passes those "
                "places again in the same order. From the same end as the spare rope: {ropes}.",
                ropes="; ".join(f"{rope.letter}: {_passes(rope.over)}" for rope in ropes),
            ),
        ),
    )
    clues = (
        tr("Change the spare rope until it holds. Then follow it from one end, over and under."),
        tr(
            "Two knots go over and under by turns, and each is the other’s mirror image. Only one "
            "holds. Turn each rope until it lies like the spare, and compare the crossings."
        ),
        tr(
            "Only {letters} are tied like the spare rope when it holds. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft(cards, clues)


def _moves(state: _Handling) -> dict[str, _Handling]:
    over, pulled = state
    if pulled:
        return {tr("Lay it out again"): (over, False)}
    swaps = {
        tr("Swap crossing {number}", number=at + 1): (
            (*over[:at], not over[at], *over[at + 1 :]),
            False,
        )
        for at in range(len(over))
    }
    return {**swaps, tr("Pull the rope"): (over, True)}


def _spare(holding: tuple[bool, ...], state: _Handling) -> Face:
    over, pulled = state
    if not pulled:
        alt = tr(
            "A looped rope that passes crossings 1, 2 and 3, and then all three again: {passes}.",
            passes=_passes(over),
        )
        return Face(figure=Spare(over=over), alt=alt)
    knotted = over == holding
    alt = tr("The rope is taut, and the knot holds.") if knotted else tr("The rope pulls straight.")
    return Face(figure=Pulled(knotted=knotted), alt=alt)


def _passes(crossings: tuple[bool, ...]) -> str:
    both = (*crossings, *(not over for over in crossings))
    # Translators: how a rope passes a crossing.
    return ", ".join(tr("over") if over else tr("under") for over in both)


KIND = Kind(mark("The Rope Walk"), make)
