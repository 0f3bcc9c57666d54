"""A wheel of three rings. No ring turns alone: a press holds one still, and turns the other two.

So holding a ring moves it against the others, and holding each in turn moves all three together.
The slip shows three losing tries. From each to the next, a ring moved on by a stride of its own.
"""

from itertools import product
from typing import Literal, Self

from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.plan import is_fit_to_print
from engine.sanmarco.puzzles.arcade import Staged, StagedDevice

PLACES = 5
SIGNS = ("sun", "crescent", "star", "key", "bell", "fish", "crown", "anchor")
_HOLDS = (mark("Hold outer"), mark("Hold middle"), mark("Hold inner"))
_WAYS = {"↻": 1, "↺": -1}
_PRIZES = 8
_LOST = 3

Setting = tuple[int, ...]
"""For each ring from the outside, the index of its sign that is under the pointer."""


class Rings(Staged):
    kind: Literal["wheel"] = "wheel"
    rings: tuple[tuple[str, ...], ...]
    """From the outside, and each clockwise from the pointer."""
    prize: str
    """The letters in the hub, or an empty string while it is shut."""


class Slip(Figure):
    kind: Literal["wheel.slip"] = "wheel.slip"
    tries: tuple[tuple[str, ...], ...]
    """In the order of play, each with its signs from the outside."""


class Wheel(StagedDevice):
    kind: Literal["wheel"] = "wheel"
    rings: tuple[tuple[str, ...], ...]
    setting: Setting
    prizes: tuple[tuple[Setting, str], ...]
    """The settings at which the hub opens. The first is the one that the slip leads to."""

    def face(self, panel: str) -> Face:
        rings = tuple(r[at:] + r[:at] for r, at in zip(self.rings, self.setting, strict=True))
        prize = dict(self.prizes).get(self.setting, "")
        alt = tr(
            "A wheel of three rings. From the outside, and each clockwise from the pointer: "
            "{rings}.",
            rings="; ".join(", ".join(map(emblem_name, ring)) for ring in rings),
        )
        hub = tr("The hub shows {letters}.", letters=prize) if prize else tr("The hub is shut.")
        return self.staged(Face(figure=Rings(rings=rings, prize=prize), alt=f"{alt} {hub}"))

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(
            Button(key=f"{ring} {step}", label=f"{tr(name)} {arrow}", row=ring)
            for ring, name in enumerate(_HOLDS)
            for arrow, step in _WAYS.items()
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        held, step = map(int, key.split())
        turned = ((at - step * (ring != held)) % PLACES for ring, at in enumerate(self.setting))
        return self.but(setting=tuple(turned))

    def clue(self, number: int) -> str | None:
        goal, answer = self.prizes[0]
        if number < 3 or self.setting == goal:
            return None
        presses = (
            f"{abs(turns)} × {tr(name)} {'↻' if turns > 0 else '↺'}"
            for name, turns in zip(_HOLDS, _way(self.setting, goal), strict=True)
            if turns
        )
        return tr("{steps}. The answer is {answer}.", steps=listed(presses), answer=answer)


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rings = tuple(tuple(rng.sample(SIGNS, PLACES)) for _ in _HOLDS)
    first = [rng.randrange(PLACES) for _ in rings]
    strides = rng.sample(range(1, PLACES), len(rings))
    *lost, goal = (
        tuple((at + stride * turn) % PLACES for at, stride in zip(first, strides, strict=True))
        for turn in range(_LOST + 1)
    )

    def signs(setting: Setting) -> tuple[str, ...]:
        return tuple(ring[at] for ring, at in zip(rings, setting, strict=True))

    # The other prizes mix signs that have lost. A misread system leads to one that has not, and
    # so to a shut hub. So do the right signs in line elsewhere, or in another order.
    mixed = [
        other
        for other in product(*zip(*lost, strict=True))
        if other not in lost
        and len({(at - wanted) % PLACES for at, wanted in zip(other, goal, strict=True)}) > 1
        and set(signs(other)) != set(signs(goal))
    ]
    others = rng.sample(mixed, _PRIZES - 1)
    for _ in tries("no wheel starts far from its slip"):
        start = tuple(rng.randrange(PLACES) for _ in rings)
        letters = ["".join(brief.other_letters(INITIALS)) for _ in others]
        far = sum(map(abs, _way(start, goal))) >= 4
        if far and start not in others and all(map(is_fit_to_print, letters)):
            break
    prizes = ((goal, brief.answer), *zip(others, letters, strict=True))
    card = Part(
        panel="wheel",
        text=tr(
            "“The lady won at her fourth try, and left her winnings in the hub,” says the banker. "
            "“It opens at several settings, and I forget which was hers. She took her slip with "
            "her, but she drops things: it will turn up, if it has not already. Do have a spin! "
            "Hold any one ring, and the other two turn the way of the arrow.”"
        ),
    )
    title = tr("A Gambler’s Slip")
    slip = Part(
        stray=True,
        title=title,
        text=tr("“Lost, lost, lost. But I have a system, and I shall stick to it.”"),
        figure=Slip(tries=tuple(map(signs, lost))),
        alt=tr(
            "Four numbered columns, each under a pointer. The fourth is torn off. The signs in "
            "the others, from the top: {signs}.",
            signs="; ".join(", ".join(map(emblem_name, signs(one))) for one in lost),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(slip,),
        device=Wheel(rings=rings, setting=start, prizes=prizes),
        clues=(
            tr(
                "The card “{title}” shows what stood under the pointer at her first three tries. "
                "Take one row of it, and find those three signs on their ring of the wheel.",
                title=title,
            ),
            tr(
                "On each ring she moved on by the same number of places every time. One more such "
                "stride gives her fourth try. Get those three signs in line anywhere, by holding "
                "one ring at a time. Then hold each ring once, all the same way round: the whole "
                "line moves on by two places."
            ),
            tr(
                "The hub opens at {signs}. The answer is {answer}.",
                signs=listed(map(emblem_name, signs(goal))),
                answer=brief.answer,
            ),
        ),
    )


def _way(start: Setting, goal: Setting) -> tuple[int, ...]:
    """How often to hold each ring while the others turn clockwise. Less than 0 is anticlockwise."""
    return next(
        holds
        for holds in product(range(-(PLACES // 2), PLACES // 2 + 1), repeat=len(start))
        if all(
            (at - sum(holds) + own) % PLACES == wanted
            for at, own, wanted in zip(start, holds, goal, strict=True)
        )
    )


KIND = Kind(
    mark("The Wheel at the Ridotto"),
    make,
    intro=mark("Anyone can turn the wheel with its buttons. Turning is free."),
)
