"""The Conduits: one player pours two streams, and three others steer them over their wheels."""

from typing import Literal, Self

from engine.language import mark, tr, tr_as
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import conduits
from engine.sanmarco.machines.conduits import FLOORS, PIPES, Floor
from engine.sanmarco.machines.register import Reading, Register, Setting, changed
from engine.sanmarco.manual import MACHINE, cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

LETTERS = "ABCD"


class PumpHouse(Figure):
    kind: Literal["conduits"] = "conduits"
    inlets: Setting
    outlets: Setting
    pumps: Setting
    climbs: bool
    reading: Reading


class Plumbing(Figure):
    kind: Literal["conduits.floor"] = "conduits.floor"
    floor: Floor
    inlets: Setting
    opened: int
    climbs: bool


class Pumps(Device):
    kind: Literal["conduits"] = "conduits"
    floors: tuple[Floor, ...]
    """In the water's order. A floor's panel is its place here."""
    pumps: Setting
    climbs: bool
    inlets: Setting = (1, 3)
    opened: Setting = (0,) * FLOORS
    plate: Register

    def face(self, panel: str) -> Face:
        courses = conduits.flow(self.floors, self.inlets, self.opened)
        if panel != MACHINE:
            return self._floor(int(panel), courses[int(panel)])
        house = PumpHouse(
            inlets=self.inlets,
            outlets=courses[-1][-1],
            pumps=self.pumps,
            climbs=self.climbs,
            reading=self.plate.read((*self.inlets, *self.opened)).but(seal=""),
        )
        alt = tr(
            "You pour: {inlets}. After three floors, this arrives: {outlets}. "
            "The pumps need: {pumps}.",
            inlets=_streams(house.inlets),
            outlets=_streams(house.outlets),
            pumps=_streams(house.pumps),
        )
        fed = house.outlets == house.pumps
        text = tr("Both pumps run. Do all three wheels turn?") if fed else ""
        return Face(text=text, figure=house, alt=f"{alt} {plate_alt(house.reading)}")

    def buttons(self, panel: str) -> tuple[Button, ...]:
        if panel == MACHINE:
            return tuple(
                Button(key=f"{row}{pipe}", label=_stream(row, pipe), row=row, on=pipe == inlet)
                for row, inlet in enumerate(self.inlets)
                for pipe in range(PIPES)
            )
        valves = (one.valve for one in self.floors[int(panel)].crossings if one.valve is not None)
        return tuple(
            Button(key=LETTERS[valve], label=_valve(valve), on=valve == self.opened[int(panel)])
            for valve in valves
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        if panel != MACHINE:
            return self.but(opened=changed(self.opened, int(panel), LETTERS.index(key)))
        stream, pipe = map(int, key)
        # A stream that is in the way takes the pipe that comes free.
        inlets = tuple(self.inlets[stream] if one == pipe else one for one in self.inlets)
        return self.but(inlets=changed(inlets, stream, pipe))

    def _floor(self, place: int, course: list[Setting]) -> Face:
        floor, opened = self.floors[place], self.opened[place]
        met = [
            f"{c.left + 1}–{c.left + 2}" + ("" if c.valve is None else f" ({LETTERS[c.valve]})")
            for c in floor.crossings
        ]
        wheel = floor.wheel
        stream = stream_name(wheel.stream)
        met.insert(
            wheel.after,
            tr("the wheel for {stream} on pipe {pipe}", stream=stream, pipe=wheel.pipe + 1),
        )
        alt = tr(
            "Five upright pipes. Cross pipes as the water meets them, with any valve in brackets: "
            "{crossings}. Open: {valve}. Coming in: {inlets}. Going out: {outlets}.",
            crossings=", ".join(met),
            valve=_valve(opened),
            inlets=_streams(course[0]),
            outlets=_streams(course[-1]),
        )
        return Face(
            text=tr("Your wheel turns!") if floor.turns(course) else tr("Your wheel stands still."),
            figure=Plumbing(floor=floor, inlets=course[0], opened=opened, climbs=self.climbs),
            alt=alt,
        )


def make(brief: Brief) -> Draft:
    climbs = brief.emblem == "dolphin"
    floors, inlets, valves = conduits.deal(brief.rng, brief.level)
    *_, last = conduits.flow(floors, inlets, valves)
    plate = Register.deal(brief.rng, brief.answer, (*inlets, *valves))
    names = [floor_name(place, climbs) for place in range(FLOORS)]
    way = (
        tr("Tonight, under the dolphin, the water climbs from the bottom floor to the top.")
        if climbs
        else tr("The water runs from the top floor down to the bottom.")
    )
    text = paragraphs(
        tr(
            "You pour Sea and Rain into the pipes, and only you see the pumps. Tell the others "
            "what the pumps need. When both run and all three floors’ wheels turn, read the plate."
        ),
        way,
    )
    task = tr(
        "Open one valve, so that your wheel gets its stream. Water takes every open cross pipe. "
        "Tell whoever is upstream on which pipes you need Sea and Rain."
    )
    pages = [
        Part(text=paragraphs(f"{name}. {task}", way), panel=str(place))
        for place, name in enumerate(names)
    ]
    opened = [f"{name}: {_valve(valve)}." for name, valve in zip(names, valves, strict=True)]
    clues = (
        tr(
            "Start at the pumps, which need {pumps}. The floor next to them traces back, once for "
            "each valve, and keeps the ways that turn its wheel. It asks the floor before for "
            "those pipes, and so on.",
            pumps=_streams(last[-1]),
        ),
        " ".join(
            (opened[-1], tr("That floor must be given {streams}.", streams=_streams(last[0])))
        ),
        worked_answer([tr("Pour {streams}.", streams=_streams(inlets)), *opened], brief.answer),
    )
    device = Pumps(floors=floors, pumps=last[-1], climbs=climbs, plate=plate)
    return Draft(cards(text, pages), clues, device=device)


def floor_name(place: int, climbs: bool) -> str:
    """Of the floor in this place on the water's way."""
    return (tr("Top floor"), tr("Middle floor"), tr("Bottom floor"))[:: -1 if climbs else 1][place]


def stream_name(stream: int) -> str:
    return (tr_as("stream", "Sea"), tr_as("stream", "Rain"))[stream]


def _stream(stream: int, pipe: int) -> str:
    return f"{stream_name(stream)} {pipe + 1}"


def _streams(pipes: Setting) -> str:
    return ", ".join(_stream(stream, pipe) for stream, pipe in enumerate(pipes))


def _valve(valve: int) -> str:
    return tr("Valve {letter}", letter=LETTERS[valve])


KIND = Kind(
    mark("The Conduits"),
    make,
    intro=mark(
        "One of you pours. The others each steer the water through a floor, and pass it on."
    ),
)
