"""A wheel of three rings. No ring turns alone: a press holds one still, and turns the other two.

So holding a ring moves it against the others, and holding each in turn moves all three together.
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
    signs: tuple[str, ...]


class Wheel(StagedDevice):
    kind: Literal["wheel"] = "wheel"
    rings: tuple[tuple[str, ...], ...]
    setting: Setting
    prizes: tuple[tuple[Setting, str], ...]
    """The settings at which the hub opens. The first is the slip's."""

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
    settings = list(product(range(PLACES), repeat=len(rings)))
    for _ in tries("no wheel starts far from its slip"):
        start, goal, *others = rng.sample(settings, 1 + _PRIZES)
        signs = tuple(ring[at] for ring, at in zip(rings, goal, strict=True))
        letters = ["".join(brief.other_letters(INITIALS)) for _ in others]
        far = sum(map(abs, _way(start, goal))) >= 5
        # The hub stays shut where the slip's signs are in line elsewhere, or in another order.
        shut = all(
            len({(at - wanted) % PLACES for at, wanted in zip(other, goal, strict=True)}) > 1
            and {ring[at] for ring, at in zip(rings, other, strict=True)} != set(signs)
            for other in others
        )
        if far and shut and len(set(signs)) == len(rings) and all(map(is_fit_to_print, letters)):
            break
    prizes = ((goal, brief.answer), *zip(others, letters, strict=True))
    card = Part(
        panel="wheel",
        text=tr(
            "“The lady left her winnings in the hub,” says the banker. “It opens at several "
            "settings, and only her slip says which is hers. Do have a spin! Hold any one ring, "
            "and the other two turn.”"
        ),
    )
    title = tr("A Gambler’s Slip")
    slip = Part(
        stray=True,
        title=title,
        text=tr("It was stuffed up Pulcinella’s sleeve."),
        figure=Slip(signs=signs),
        alt=tr(
            "Three signs in a line under a pointer. From the top: {signs}.",
            signs=listed(map(emblem_name, signs)),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(slip,),
        device=Wheel(rings=rings, setting=start, prizes=prizes),
        clues=(
            tr(
                "The card “{title}” shows the three signs that must stand under the pointer. Do "
                "not hurry them there: first get them in line with each other, anywhere.",
                title=title,
            ),
            tr(
                "Hold one ring until its sign is in line with another ring’s. Then hold the third "
                "until its sign joins them. Now hold each ring once, all the same way round: the "
                "whole line moves on by two places. Repeat until it is under the pointer."
            ),
            tr(
                "The hub opens at {signs}. The answer is {answer}.",
                signs=listed(map(emblem_name, signs)),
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
