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
from engine.sanmarco.machines.sluices import BUILDS, GATES, SHUT, Gate, Order, Warden
from engine.sanmarco.manual import MACHINE, cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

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
    gates: tuple[int, ...]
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
            heights = sluices.mirrored(self.heights) if self.mirrored else self.heights
            return _backs(self.watches[int(panel)], heights)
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
    key, wardens, doubts = sluices.deal(rng, brief.level, gates, mirror=bent)
    plate = Register.deal(rng, brief.answer, key, doubts, taken=[brief.shield])
    bend = bent * tr(
        "Tonight, under the lion, the wardens see an open gate as shut, and a shut one as "
        "open. Their orders are about what they see."
    )
    text = paragraphs(
        tr(
            "Below each gate is its depth. The depths of the fully open gates must add up to "
            "{depth}. Three wardens have orders too: find the heights that suit you all.",
            depth=sluices.depth(gates, key),
        ),
        bend,
    )
    watches = tuple(warden.gates for warden in wardens)
    settings = [_set_to(gate, height) for gate, height in enumerate(key)]
    clues = (
        tr(
            "The lifter lists the sets of gates whose depths add up. Each warden says which of "
            "those their orders allow. In all, {count} of the six must be fully open.",
            count=key.count(sluices.OPEN),
        ),
        tr("The first three gates are {gates}.", gates=", ".join(settings[:3])),
        worked_answer([tr("Set the gates to {gates}.", gates=", ".join(settings))], brief.answer),
    )
    pages = [
        Part(text=paragraphs(bend, _page(rng, warden, gates)), panel=str(n))
        for n, warden in enumerate(wardens)
    ]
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


def _backs(watched: tuple[int, ...], heights: Setting) -> Face:
    gates = ", ".join(_set_to(gate, heights[gate]) for gate in watched)
    backs = Backs(gates=watched, heights=sluices.seen(heights, watched))
    return Face(figure=backs, alt=tr("Your gates from behind: {gates}.", gates=gates))


def _page(rng: Random, warden: Warden, gates: tuple[Gate, ...]) -> str:
    own = [gates[gate] for gate in warden.gates]
    names = [tr("gate {number}", number=gate + 1) for gate in warden.gates]
    # One gate goes by what only the front shows, so that its warden has to ask.
    named = sorted({order.one for order in warden.orders if order.form not in ("sum", "count")})
    if looks := [(place, look) for place in named for look in _looks(own[place], own)]:
        place, look = rng.choice(looks)
        names[place] = look
    return paragraphs(
        tr("Your orders:"),
        *(f"• {_said(order, names)}" for order in warden.orders),
        tr(
            "Shut is step 0, half 1, open 2. Agree on heights with the others. Only the lifter "
            "sees what a gate is made of, how deep it is and who sits on it."
        ),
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
    intro=mark(
        "One of you lifts six gates. Everyone has orders for them, so agree on the heights."
    ),
)
