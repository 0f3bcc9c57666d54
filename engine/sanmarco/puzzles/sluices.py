"""The Sluice Gates: one player describes six gates, and three lists of rules set them."""

from typing import Literal, Self

from engine.language import mark, tr, tr_as
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import sluices
from engine.sanmarco.machines.register import Reading, Register, Setting, changed
from engine.sanmarco.machines.sluices import BUILDS, OPEN, SHUT, Gate, Rules
from engine.sanmarco.manual import cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

_TESTS = {
    "odd": mark("Is its depth odd?"),
    "even": mark("Is its depth even?"),
    "deep": mark("Is its depth 6 or more?"),
    "shallow": mark("Is its depth 4 or less?"),
    "gull": mark("Does a gull sit on it?"),
    "crab": mark("Does a crab sit on it?"),
    "end": mark("Is it the first or the last gate?"),
    "pair": mark("Is a gate next to it of the same build?"),
    "by_gull": mark("Does a gull sit on a gate next to it?"),
    "by_crab": mark("Does a crab sit on a gate next to it?"),
    "over_left": mark("Is a shallower gate directly to its left?"),
    "over_right": mark("Is a shallower gate directly to its right?"),
    "left_open": mark("Must the gate directly to its left be open?"),
    "left_shut": mark("Must the gate directly to its left be shut?"),
}
_OPPOSITE = {"left_open": "left_shut", "left_shut": "left_open"}


class Dam(Figure):
    kind: Literal["sluices"] = "sluices"
    gates: tuple[Gate, ...]
    heights: Setting
    reading: Reading


class Pattern(Figure):
    kind: Literal["sluices.pattern"] = "sluices.pattern"
    build: str


class Sluices(Device):
    kind: Literal["sluices"] = "sluices"
    gates: tuple[Gate, ...]
    heights: Setting = (SHUT,) * 6
    plate: Register

    def face(self, panel: str) -> Face:
        dam = Dam(gates=self.gates, heights=self.heights, reading=self.plate.read(self.heights))
        gates = (_gate_alt(n, gate, self.heights[n]) for n, gate in enumerate(self.gates))
        alt = " ".join((tr("Six gates, from the left."), *gates, plate_alt(dam.reading)))
        return Face(figure=dam, alt=alt)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(
            Button(key=str(n + 1), label=_set_to(n, height), row=n // 3, on=height != SHUT)
            for n, height in enumerate(self.heights)
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        gate = int(key) - 1
        return self.but(heights=changed(self.heights, gate, (self.heights[gate] + 1) % 3))


def make(brief: Brief) -> Draft:
    gates, manual = sluices.deal(brief.rng, brief.level)
    key, _ = sluices.work(gates, manual)
    doubts = [sluices.doubts(gates, manual, build) for build in BUILDS]
    plate = Register.deal(brief.rng, brief.answer, key, doubts)
    bent = brief.emblem == "lion"
    text = paragraphs(
        tr(
            "Tell the others each gate’s build, its visitor, and the depth marked below it. "
            "Their rules say whether it must be shut, half or open."
        ),
        bent * tr("Under the lion, read “open” in the manual as “shut”, and “shut” as “open”."),
    )
    settings = [_set_to(gate, height) for gate, height in enumerate(key)]
    clues = (
        tr(
            "Each page rules the two gates of one build. Go from the left, gate by gate: "
            "“1, {build}, depth {depth}”, and what sits on it.",
            build=build_name(gates[0].build),
            depth=gates[0].depth,
        ),
        tr(
            "Only the first question that gets a yes counts. The first three gates are {gates}.",
            gates=", ".join(settings[:3]),
        ),
        worked_answer([tr("Set the gates to {gates}.", gates=", ".join(settings))], brief.answer),
    )
    pages = (_page(rules, bent) for rules in manual)
    return Draft(cards(text, pages, plate), clues, device=Sluices(gates=gates, plate=plate))


def build_name(build: str) -> str:
    oak, iron, bronze = tr_as("gate", "oak"), tr_as("gate", "iron"), tr_as("gate", "bronze")
    return (oak, iron, bronze)[BUILDS.index(build)]


def _height_name(height: int) -> str:
    return (tr_as("gate", "shut"), tr_as("gate", "half"), tr_as("gate", "open"))[height]


def _set_to(gate: int, height: int) -> str:
    return f"{gate + 1} {_height_name(height)}"


def _gate_alt(place: int, gate: Gate, height: int) -> str:
    visitor = {"gull": tr("a gull"), "crab": tr("a crab"), "": tr("no visitor")}[gate.visitor]
    return tr(
        "Gate {number}: {build}, depth {depth}, {visitor}, {height}.",
        number=place + 1,
        build=build_name(gate.build),
        depth=gate.depth,
        visitor=visitor,
        height=_height_name(height),
    )


def _page(rules: Rules, bent: bool) -> Face:
    tests = [_OPPOSITE.get(test, test) if bent else test for test in rules.tests]
    *ifs, otherwise = (_height_name(OPEN - height if bent else height) for height in rules.heights)
    lines = (
        tr("{question} Then: {height}.", question=tr(_TESTS[test]), height=height)
        for test, height in zip(tests, ifs, strict=True)
    )
    build = build_name(rules.build)
    text = paragraphs(
        tr("For each gate of {build}, the first yes decides.", build=build),
        *lines,
        tr("Otherwise: {height}.", height=otherwise),
    )
    alt = tr("A gate of {build}.", build=build)
    return Face(text=text, figure=Pattern(build=rules.build), alt=alt)


KIND = Kind(
    mark("The Sluice Gates"),
    make,
    intro=mark("One of you describes six gates, and the others’ rules say how far to lift each."),
)
