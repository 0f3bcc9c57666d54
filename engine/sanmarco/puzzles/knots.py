"""Eight ropes that all look knotted. The insight: only over, under, over, under will hold."""

from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind

_HOLDING = ((True, False, True), (False, True, False))
_ON_A_CARD = 4


class Rope(Frozen):
    letter: str
    over: tuple[bool, ...]
    """Whether it goes over at each of its three crossings. It then meets them again, in order."""
    angle: int


class Ropes(Figure):
    kind: Literal["knots"] = "knots"
    ropes: tuple[Rope, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    slipping = [over for over in product((True, False), repeat=3) if over not in _HOLDING]
    tied = zip(brief.answer, (*_HOLDING, rng.choice(_HOLDING)), strict=True)
    loose = zip(brief.other_letters(5), rng.sample(slipping, 5), strict=True)
    one, two, *rest = (
        Rope(letter=letter, over=over, angle=rng.randrange(0, 360, 45))
        for letter, over in (*tied, *loose)
    )
    rng.shuffle(rest)
    # Each card has a knot that holds, so that neither can be left out.
    first, second = (rng.sample(four, _ON_A_CARD) for four in ([one, *rest[:3]], [two, *rest[3:]]))
    cards = (
        _card(
            tr(
                "Eight ropes lie on the floor of the rope walk, left by eight apprentices. The "
                "ropemaker has chalked on the door: “They all look like knots. Take both ends "
                "and pull, and you will see which three of you I am keeping.”"
            ),
            first,
        ),
        _card(tr("The other four lie further along."), second),
    )
    clues = (
        tr("Use both cards. Follow each rope from one end, and watch it at every crossing."),
        tr(
            "A rope that goes over twice in a row has a loop that only lies on top, and pulls "
            "straight. A true knot goes over and under by turns, all the way."
        ),
        tr(
            "Only {letters} go over and under by turns. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft(cards, clues)


def _card(text: str, ropes: list[Rope]) -> Face:
    def passes(rope: Rope) -> str:
        both = (*rope.over, *(not over for over in rope.over))
        # Translators: how a rope passes a crossing.
        return ", ".join(tr("over") if over else tr("under") for over in both)

    alt = tr(
        "Four looped ropes. Each crosses itself in three places, and then passes those places "
        "again in the same order. From one end they go: {ropes}.",
        ropes="; ".join(f"{rope.letter}: {passes(rope)}" for rope in ropes),
    )
    return Face(text=text, figure=Ropes(ropes=tuple(ropes)), alt=alt)


KIND = Kind(mark("The Rope Walk"), make)
