"""The Pile Driver: scattered rules order the ram's weights, and then everyone heaves at once."""

from typing import Literal, Self

from engine.game import IllegalAction
from engine.language import mark, tr, tr_as, tr_n
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import piledriver
from engine.sanmarco.machines.piledriver import WINDOW, Rope, Rule
from engine.sanmarco.machines.register import Reading, Register, Setting
from engine.sanmarco.manual import MACHINE, cards, draw_signs, paragraphs, plate_alt, sign_label
from engine.sanmarco.vocabulary import worked_answer

SHAPES = ("ball", "block", "cone", "diamond", "dome", "spool")
_ROPE = "rope"
_RULES = {
    "on": mark("“{one}” lies directly on “{other}”."),
    "above": mark("“{one}” lies somewhere above “{other}”."),
    "apart": mark("“{one}” does not touch “{other}”."),
    "gap": mark("Exactly one weight lies between “{one}” and “{other}”."),
    "end": mark("“{one}” lies at the very top or the very bottom."),
    "inside": mark("“{one}” lies neither at the very top nor at the very bottom."),
}

Weight = tuple[str, str]
"""Its shape and its sign. The front shows a crate for the one, and the back lacks the other."""


class Ram(Figure):
    kind: Literal["piledriver"] = "piledriver"
    weights: tuple[Weight, ...]
    stack: Setting


class Blow(Figure):
    kind: Literal["piledriver.blow"] = "piledriver.blow"
    reading: Reading | None


class PileDriver(Device):
    kind: Literal["piledriver"] = "piledriver"
    weights: tuple[Weight, ...]
    stack: Setting = ()
    rope: Rope = Rope()
    plate: Register

    def face(self, panel: str) -> Face:
        if panel == _ROPE:
            return self._blow()
        if panel == MACHINE:
            shown = [("crate", sign) for _, sign in self.weights]
        else:
            shown = [(shape, "") for shape, _ in self.weights]
        # Sorted, so that a place on the shelf does not tell which shape bears which sign.
        shelf = sorted(shown)
        stack = tuple(shelf.index(shown[weight]) for weight in self.stack)
        names = [emblem_name(sign) if sign else _shape_name(shape) for shape, sign in shelf]
        alt = tr(
            "Weights: {weights}. On the ram, from the bottom: {stack}.",
            weights=", ".join(names),
            stack=", ".join(names[weight] for weight in stack) or "–",
        )
        return Face(figure=Ram(weights=tuple(shelf), stack=stack), alt=alt)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        if panel == _ROPE:
            return (Button(key="heave", label=tr("Heave!")),)
        return tuple(
            Button(key=sign, label=sign_label(sign), row=n // 3, on=n in self.stack)
            for n, (_, sign) in enumerate(self.weights)
            if panel == MACHINE
        )

    @property
    def needs_everyone(self) -> bool:
        return not self.rope.heaved

    @property
    def shows_letters(self) -> bool:
        return self.rope.heaved

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        if panel == MACHINE:
            weight = [sign for _, sign in self.weights].index(key)
            rest = tuple(other for other in self.stack if other != weight)
            return self.but(stack=rest if weight in self.stack else (*rest, weight), rope=Rope())
        if len(self.stack) < len(self.weights):
            raise IllegalAction(tr("The ram is not fully loaded yet. That cost you nothing."))
        return self if self.rope.heaved else self.but(rope=self.rope.pulled(seat, players, now))

    def _blow(self) -> Face:
        reading = self.plate.read(self.stack) if self.rope.heaved else None
        if reading:
            text = tr("The ram falls!")
        elif self.rope.pulls:
            text = tr_n(
                "At the last pull, {count} of you was still missing.",
                "At the last pull, {count} of you were still missing.",
                self.rope.missing,
            )
        else:
            text = tr("The ram is ready.") if len(self.stack) == len(self.weights) else ""
        return Face(text=text, figure=Blow(reading=reading), alt=plate_alt(reading))


def make(brief: Brief) -> Draft:
    rng = brief.rng
    key, rules, doubts = piledriver.deal(rng, brief.level)
    bent = brief.emblem == "lion"
    way = -1 if bent else 1
    rivals = ([stack[::way] for stack in doubt] for doubt in doubts)
    signs = draw_signs(brief, len(key))
    plate = Register.deal(rng, brief.answer, key[::way], rivals, taken=(*signs, brief.shield))
    weights = tuple(zip(rng.sample(SHAPES, len(key)), signs, strict=True))

    def name(weight: int) -> str:
        shape, sign = weights[weight]
        return rng.choice((_shape_name(shape), emblem_name(sign)))

    def said(rule: Rule) -> str:
        return tr(_RULES[rule.relation], one=name(rule.one), other=name(rule.other))

    heading = tr(
        "This card shows the weights’ shapes, and the loader’s card their signs. The pile "
        "drivers’ song uses both, so watch what is loaded. Your lines:"
    )
    # One paragraph, as a short last one would be set apart below the picture.
    lines = ("\n".join((heading, *(f"• {said(rule)}" for rule in page))) for page in rules)
    pages = [Part(text=page, panel="back") for page in lines]
    text = paragraphs(
        tr(
            "Load every weight, from the bottom up. This card shows their signs, and the cards "
            "with the song show their shapes. A second press takes a weight off."
        ),
        tr("Tonight, under the lion, load the song’s stack upside down.")
        if bent
        else tr("Stack them as the song says."),
    )
    rope = tr(
        "Once the ram is loaded, everyone who holds one of its private cards presses “Heave!” "
        "within {seconds} seconds.",
        seconds=WINDOW,
    )
    clues = (
        tr(
            "Load the weights in any order, and compare what you see: {weights}.",
            weights=", ".join(f"{_shape_name(s)} = {emblem_name(sign)}" for s, sign in weights),
        ),
        tr(
            "Start from the lines that leave the fewest places. Load these first: {weights}.",
            weights=_named(weights, plate.key[:2]),
        ),
        worked_answer(
            [tr("Load {weights}, and heave together.", weights=_named(weights, plate.key))],
            brief.answer,
        ),
    )
    parts = (*cards(text, pages, plate), Part(text=rope, panel=_ROPE))
    return Draft(parts, clues, device=PileDriver(weights=weights, plate=plate))


def _shape_name(shape: str) -> str:
    names = (
        *(tr_as("weight", "ball"), tr_as("weight", "block"), tr_as("weight", "cone")),
        *(tr_as("weight", "diamond"), tr_as("weight", "dome"), tr_as("weight", "spool")),
    )
    return names[SHAPES.index(shape)]


def _named(weights: tuple[Weight, ...], stack: Setting) -> str:
    return ", ".join(sign_label(weights[weight][1]) for weight in stack)


KIND = Kind(
    mark("The Pile Driver"),
    make,
    intro=mark("Pool your rules so that one of you can stack the weights. Then all heave at once."),
)
