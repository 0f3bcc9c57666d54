"""The Conduits: one valve on each of three floors must lead three streams to their pumps."""

from itertools import product
from typing import Literal, Self

from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import conduits
from engine.sanmarco.machines.conduits import VALVES, Floor
from engine.sanmarco.machines.register import SIGNS, Reading, Register, Setting, changed
from engine.sanmarco.manual import cards, paragraphs, plate_alt, sign_label
from engine.sanmarco.vocabulary import worked_answer


class PumpHouse(Figure):
    kind: Literal["conduits"] = "conduits"
    inlets: Setting
    opened: tuple[str, ...]
    """Each floor's open valve, in the order in which the water comes to them."""
    pumps: Setting
    reading: Reading


class Plumbing(Figure):
    kind: Literal["conduits.floor"] = "conduits.floor"
    floor: Floor


class Pumps(Device):
    kind: Literal["conduits"] = "conduits"
    inlets: Setting
    pumps: Setting
    valves: tuple[tuple[str, ...], ...]
    opened: Setting = (0, 0, 0)
    plate: Register

    def face(self, panel: str) -> Face:
        reading = self.plate.read(self.opened)
        opened = tuple(own[n] for own, n in zip(self.valves, self.opened, strict=True))
        alt = tr(
            "Water enters by these pipes: {inlets}. It passes three floors, whose open valves "
            "are {valves}, in this order. The pumps stand at: {pumps}.",
            inlets=_streams(self.inlets),
            valves=", ".join(map(emblem_name, opened)),
            pumps=_streams(self.pumps),
        )
        house = PumpHouse(inlets=self.inlets, opened=opened, pumps=self.pumps, reading=reading)
        return Face(figure=house, alt=f"{alt} {plate_alt(reading)}")

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(
            Button(key=f"{floor}{n}", label=sign_label(sign), row=floor, on=n == self.opened[floor])
            for floor, own in enumerate(self.valves)
            for n, sign in enumerate(own)
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        floor, valve = map(int, key)
        return self.but(opened=changed(self.opened, floor, valve))


def make(brief: Brief) -> Draft:
    rng, bent, count = brief.rng, brief.emblem == "dolphin", VALVES[brief.level]
    # The sun stands in for one sign, which leaves that free for the seal.
    signs = rng.sample([*rng.sample(SIGNS, len(SIGNS) - 1), "sun"], 3 * count)
    valves = tuple(tuple(signs[floor::3]) for floor in range(3))
    floors, key, (inlets, first, _, pumps) = conduits.deal(rng, brief.level, valves, bent)
    settings = list(product(range(count), repeat=3))
    plate = Register.deal(rng, brief.answer, key, [settings] * 3, taken=signs)
    opened = [sign_label(own[n]) for own, n in zip(valves, key, strict=True)]
    text = paragraphs(
        tr(
            "Three streams enter at the top, and each must reach its own pump below. They pass "
            "the others’ floors in the order shown. Each row of buttons opens one valve of a "
            "floor: ask which."
        ),
        bent
        * tr("Tonight, under the dolphin, water enters each page at the bottom and climbs up."),
    )
    clues = (
        tr(
            "The first floor traces forwards from {inlets}, once for each valve. The last traces "
            "backwards from {pumps}. The middle floor finds the valve that joins two of these.",
            inlets=_streams(inlets),
            pumps=_streams(pumps),
        ),
        tr(
            "On the first floor, open “{valve}”. The water then leaves it as {streams}.",
            valve=opened[0],
            streams=_streams(first),
        ),
        worked_answer([tr("Open only {valves}.", valves=listed(opened))], brief.answer),
    )
    pages = map(_page, rng.sample(floors, 3))
    device = Pumps(inlets=inlets, pumps=pumps, valves=valves, plate=plate)
    return Draft(cards(text, pages, plate), clues, device=device)


def stream_name(stream: int) -> str:
    return (tr_as("stream", "Sea"), tr_as("stream", "Rain"), tr_as("stream", "Mud"))[stream]


def _streams(pipes: Setting) -> str:
    return ", ".join(f"{stream_name(n)} {pipe + 1}" for n, pipe in enumerate(pipes))


def _page(floor: Floor) -> Face:
    text = tr(
        "Your floor. Water runs down, and turns into every cross pipe that it meets, unless that "
        "has a shut valve. Just one of your valves can be open. Work out with the other floors "
        "which it must be."
    )
    crossings = (
        f"{c.left + 1}–{c.left + 2}" + (f" ({emblem_name(c.valve)})" if c.valve else "")
        for c in floor.crossings
    )
    alt = tr(
        "Five upright pipes. Cross pipes from the top, with any valve in brackets: {crossings}.",
        crossings=", ".join(crossings),
    )
    return Face(text=text, figure=Plumbing(floor=floor), alt=alt)


KIND = Kind(
    mark("The Conduits"),
    make,
    intro=mark("Agree on one valve for each floor, so that three streams reach their pumps."),
)
