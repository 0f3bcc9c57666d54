"""The Sluice Gates: one player lifts six gates, and three wardens see some from behind."""

from random import Random
from typing import Literal, Self

from engine.language import mark, tr, tr_as, tr_n
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import sluices
from engine.sanmarco.machines.register import Reading, Register, Setting, changed
from engine.sanmarco.machines.sluices import BUILDS, GATES, OPEN, SHUT, Gate, Order, Warden
from engine.sanmarco.manual import MACHINE, cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

LETTERS = "ABCD"
_ORDERS = {
    "higher": mark("{one} stands higher than {other}."),
    "level": mark("{one} and {other} stand equally high."),
    "step": mark("{one} and {other} are exactly one step apart."),
    "far": mark("{one} and {other} are two steps apart."),
    "either": mark("{one} or {other} is {height}, or both are."),
    "not": mark("{one} is not {height}."),
    "sum": mark("The steps of all your gates add up to {number}."),
}


class Dam(Figure):
    kind: Literal["sluices"] = "sluices"
    gates: tuple[Gate, ...]
    heights: Setting
    reading: Reading


class Backs(Figure):
    kind: Literal["sluices.backs"] = "sluices.backs"
    heights: Setting


class Sluices(Device):
    kind: Literal["sluices"] = "sluices"
    gates: tuple[Gate, ...]
    watches: tuple[tuple[int, ...], ...]
    mirrored: bool
    heights: Setting = (SHUT,) * GATES
    plate: Register

    def face(self, panel: str) -> Face:
        if panel != MACHINE:
            heights = sluices.seen(self.heights, self.watches[int(panel)])
            return _backs(_mirrored(heights) if self.mirrored else heights)
        dam = Dam(gates=self.gates, heights=self.heights, reading=self.plate.read(self.heights))
        gates = (_gate_alt(n, gate, self.heights[n]) for n, gate in enumerate(self.gates))
        alt = " ".join((tr("Six gates, from the left."), *gates, plate_alt(dam.reading)))
        return Face(figure=dam, alt=alt)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(
            Button(key=str(n + 1), label=_set_to(n, height), row=n // 3, on=height != SHUT)
            for n, height in enumerate(self.heights)
            if panel == MACHINE
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        gate = int(key) - 1
        return self.but(heights=changed(self.heights, gate, (self.heights[gate] + 1) % 3))


def make(brief: Brief) -> Draft:
    rng, bent = brief.rng, brief.emblem == "lion"
    gates = sluices.gates(rng)
    key, wardens, doubts = sluices.deal(rng, brief.level)
    if bent:
        key, doubts = _mirrored(key), [set(map(_mirrored, doubt)) for doubt in doubts]
    plate = Register.deal(rng, brief.answer, key, doubts, taken=[brief.shield])
    text = paragraphs(
        tr(
            "Three wardens see your gates from behind. Find the heights that suit them all. "
            "Below each gate is its depth."
        ),
        bent
        * tr(
            "Tonight, under the lion, the wardens see an open gate as shut, and a shut one as "
            "open. Their orders are about what they see."
        ),
    )
    watches = tuple(warden.gates for warden in wardens)
    names = (
        ", ".join(f"{letter} = {gate + 1}" for letter, gate in zip(LETTERS, watch, strict=False))
        for watch in watches
    )
    settings = [_set_to(gate, height) for gate, height in enumerate(key)]
    clues = (
        tr(
            "Card by card, the wardens’ gates are: {gates}. Each warden lists the few settings "
            "that obey their orders. Then compare the gates that you share.",
            gates="; ".join(names),
        ),
        tr("The first three gates are {gates}.", gates=", ".join(settings[:3])),
        worked_answer([tr("Set the gates to {gates}.", gates=", ".join(settings))], brief.answer),
    )
    pages = [Part(text=_page(rng, one, gates), panel=str(n)) for n, one in enumerate(wardens)]
    device = Sluices(gates=gates, watches=watches, mirrored=bent, plate=plate)
    return Draft(cards(text, pages, plate), clues, device=device)


def build_name(build: str) -> str:
    oak, iron, bronze = tr_as("gate", "oak"), tr_as("gate", "iron"), tr_as("gate", "bronze")
    return (oak, iron, bronze)[BUILDS.index(build)]


def height_name(height: int) -> str:
    return (tr_as("gate", "shut"), tr_as("gate", "half"), tr_as("gate", "open"))[height]


def _set_to(gate: int, height: int) -> str:
    return f"{gate + 1} {height_name(height)}"


def _gate_alt(place: int, gate: Gate, height: int) -> str:
    visitor = {"gull": tr("a gull"), "crab": tr("a crab"), "": tr("no visitor")}[gate.visitor]
    return tr(
        "Gate {number}: {build}, depth {depth}, {visitor}, {height}.",
        number=place + 1,
        build=build_name(gate.build),
        depth=gate.depth,
        visitor=visitor,
        height=height_name(height),
    )


def _mirrored(heights: Setting) -> Setting:
    return tuple(OPEN - height for height in heights)


def _backs(heights: Setting) -> Face:
    gates = (f"{LETTERS[n]} {height_name(height)}" for n, height in enumerate(heights))
    alt = tr("Your gates from behind: {gates}.", gates=", ".join(gates))
    return Face(figure=Backs(heights=heights), alt=alt)


def _page(rng: Random, warden: Warden, gates: tuple[Gate, ...]) -> str:
    own = [gates[gate] for gate in warden.gates]
    names = [tr("gate {letter}", letter=letter) for letter in LETTERS]
    # One gate goes by what only the front shows, so that its warden has to ask.
    named = sorted({order.one for order in warden.orders if order.form not in ("sum", "count")})
    if looks := [(place, look) for place in named for look in _looks(own[place], own)]:
        place, look = rng.choice(looks)
        names[place] = look
    return paragraphs(
        tr("Have gates lifted to learn which you see, and ask about their fronts."),
        tr("Shut is step 0, half 1, open 2. Agree on heights with the others. Your orders:"),
        *(f"• {_said(order, names)}" for order in warden.orders),
    )


def _looks(gate: Gate, own: list[Gate]) -> list[str]:
    """The descriptions that fit no other of a warden's gates."""
    others = [other for other in own if other != gate]
    looks = {
        tr("your deepest gate"): all(other.depth < gate.depth for other in others),
        tr("your shallowest gate"): all(other.depth > gate.depth for other in others),
        tr("your gate of {build}", build=build_name(gate.build)): all(
            other.build != gate.build for other in others
        ),
    }
    if gate.visitor:
        look = tr("your gull’s gate") if gate.visitor == "gull" else tr("your crab’s gate")
        looks[look] = all(other.visitor != gate.visitor for other in others)
    return [look for look, is_unique in looks.items() if is_unique]


def _said(order: Order, names: list[str]) -> str:
    height = height_name(order.height)
    if order.form == "count":
        return tr_n(
            "Exactly {count} of your gates is {height}.",
            "Exactly {count} of your gates are {height}.",
            order.number,
            height=height,
        )
    one, other = names[order.one], names[order.other]
    line = tr(_ORDERS[order.form], one=one, other=other, height=height, number=order.number)
    return line[0].upper() + line[1:]


KIND = Kind(
    mark("The Sluice Gates"),
    make,
    intro=mark("One of you lifts gates. The others work out which they see, and agree on heights."),
)
