"""The Conduits: three streams are handed from floor to floor, and a pump waits for each."""

from itertools import permutations
from typing import Literal, Self

from engine.language import mark, tr, tr_as
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines.conduits import PIPES, VALVES, Floor
from engine.sanmarco.machines.register import SIGNS, Reading, Register, Setting, changed
from engine.sanmarco.manual import cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer


class PumpHouse(Figure):
    kind: Literal["conduits"] = "conduits"
    inlets: Setting
    floors: tuple[str, ...]
    pumps: Setting
    reading: Reading


class Plumbing(Figure):
    kind: Literal["conduits.floor"] = "conduits.floor"
    floor: Floor


class Pumps(Device):
    kind: Literal["conduits"] = "conduits"
    inlets: Setting
    floors: tuple[str, ...]
    pumps: Setting = (0, 2, 4)
    plate: Register

    def face(self, panel: str) -> Face:
        reading = self.plate.read(self.pumps)
        alt = tr(
            "Water enters by these pipes: {inlets}. It passes the floors {floors}, in this order. "
            "The pumps stand at: {pumps}.",
            inlets=_streams(self.inlets),
            floors=", ".join(map(emblem_name, self.floors)),
            pumps=_streams(self.pumps),
        )
        house = PumpHouse(inlets=self.inlets, floors=self.floors, pumps=self.pumps, reading=reading)
        return Face(figure=house, alt=f"{alt} {plate_alt(reading)}")

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(
            Button(key=f"{n}{pipe}", label=f"{stream_name(n)} {pipe + 1}", row=n, on=pipe == pump)
            for n, pump in enumerate(self.pumps)
            for pipe in range(PIPES)
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        stream, pipe = map(int, key)
        return self.but(pumps=changed(self.pumps, stream, pipe))


def make(brief: Brief) -> Draft:
    rng, bent = brief.rng, brief.emblem == "dolphin"
    signs = rng.sample(SIGNS, 3 + VALVES[brief.level])
    order, valves = signs[:3], signs[3:]
    opened = valves[::2]
    floors = [Floor.deal(rng, brief.level, sign, valves) for sign in order]
    settings: list[Setting] = list(permutations(range(PIPES), 3))
    ends: dict[Setting, list[Setting]] = {}
    for inlets in settings:
        ends[inlets] = [inlets]
        for floor in floors:
            ends[inlets].append(floor.through(ends[inlets][-1], opened, bent))
    inlets, first, _, key = rng.choice([way for way in ends.values() if way[-1] != (0, 2, 4)])
    plate = Register.deal(rng, brief.answer, key, [settings] * 3)
    text = paragraphs(
        tr(
            "Three streams enter at the top, and pass the others’ floors in the order shown. "
            "Set each one’s pump, below, at the pipe where it comes out."
        ),
        bool(opened)
        * tr(
            "Open valves: {valves}. All others are shut.",
            valves=", ".join(map(emblem_name, opened)),
        ),
        bent * tr("Under the dolphin, water enters each page at the bottom and climbs to the top."),
    )
    clues = (
        tr(
            "Whoever holds the floor “{floor}” begins, with {inlets}, and tells the next where "
            "each stream comes out.",
            floor=emblem_name(order[0]),
            inlets=_streams(inlets),
        ),
        tr(
            "Water changes pipes at every open cross pipe, to the left or the right. "
            "It leaves the first floor as {streams}.",
            streams=_streams(first),
        ),
        worked_answer([tr("Set the pumps to {pumps}.", pumps=_streams(key))], brief.answer),
    )
    pages = map(_page, rng.sample(floors, 3))
    device = Pumps(inlets=inlets, floors=tuple(order), plate=plate)
    return Draft(cards(text, pages, plate), clues, device=device)


def stream_name(stream: int) -> str:
    return (tr_as("stream", "Sea"), tr_as("stream", "Rain"), tr_as("stream", "Mud"))[stream]


def _streams(pipes: Setting) -> str:
    return ", ".join(f"{stream_name(n)} {pipe + 1}" for n, pipe in enumerate(pipes))


def _page(floor: Floor) -> Face:
    text = tr(
        "The floor “{floor}”. Water runs down, and turns into every cross pipe that it meets.",
        floor=emblem_name(floor.sign),
    )
    if any(crossing.valve for crossing in floor.crossings):
        text += " " + tr("A cross pipe with a valve counts only if that valve is open.")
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
    intro=mark(
        "Trace three streams through your floor and pass them on. One of you sets the pumps."
    ),
)
