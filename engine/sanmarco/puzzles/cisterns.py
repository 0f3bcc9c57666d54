"""The Cisterns: one player turns the valves, and each of the others sees one level move."""

from typing import Literal, Self

from engine.game import IllegalAction
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import cisterns
from engine.sanmarco.machines.cisterns import Cistern, Rivals
from engine.sanmarco.machines.register import Reading, Register, Setting, changed
from engine.sanmarco.manual import MACHINE, cards, draw_signs, paragraphs, plate_alt, sign_label
from engine.sanmarco.vocabulary import worked_answer


class Valves(Figure):
    kind: Literal["cisterns"] = "cisterns"
    signs: tuple[str, ...]
    opened: Setting
    reading: Reading


class Gauge(Figure):
    kind: Literal["cisterns.gauge"] = "cisterns.gauge"
    pipes: tuple[tuple[str, int | None], ...]
    """Each valve's sign, and the flow that is written under it unless that has worn away."""
    level: int
    mark: int


class Cisterns(Device):
    kind: Literal["cisterns"] = "cisterns"
    signs: tuple[str, ...]
    opened: Setting
    cisterns: tuple[Cistern, ...]
    rivals: tuple[Rivals, ...]
    reversed: bool
    plate: Register

    def face(self, panel: str) -> Face:
        if panel != MACHINE:
            return self._gauge(self.cisterns[int(panel)])
        reading = self.plate.read(self.opened).but(seal="")
        valves = ", ".join(button.label for button in self.buttons(panel))
        alt = " ".join((tr("Valves: {valves}.", valves=valves), plate_alt(reading)))
        return Face(figure=Valves(signs=self.signs, opened=self.opened, reading=reading), alt=alt)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        valves = enumerate(zip(self.signs, self.opened, strict=True))
        return tuple(
            Button(key=sign, label=_valve(sign, on), row=n // 2, on=bool(on))
            for n, (sign, on) in valves
            if panel == MACHINE
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        valve = self.signs.index(key)
        opened = changed(self.opened, valve, 1 - self.opened[valve])
        if pair := cisterns.clash(self.rivals, opened):
            shut_first = tr("Shut the other first. That cost you nothing.")
            raise IllegalAction(f"{_rivalry(self.signs, pair)} {shut_first}")
        return self.but(opened=opened)

    def _gauge(self, cistern: Cistern) -> Face:
        way = -1 if self.reversed else 1
        pipes = tuple(
            (self.signs[valve], None if valve in cistern.worn else way * flow)
            for valve, flow in enumerate(cistern.flows)
            if flow
        )
        gauge = Gauge(pipes=pipes, level=cistern.level(self.opened), mark=cistern.mark)
        alt = tr(
            "A cistern. The water stands at {level}, and the mark at {mark}. Pipes: {pipes}.",
            level=gauge.level,
            mark=gauge.mark,
            pipes=", ".join(f"{emblem_name(sign)} {flow_text(flow)}" for sign, flow in pipes),
        )
        return Face(figure=gauge, alt=alt)


def make(brief: Brief) -> Draft:
    dealt, rivals, key = cisterns.deal(brief.rng, brief.level)
    signs = draw_signs(brief, len(key))
    bent = brief.emblem == "crescent"
    plate = Register.deal(brief.rng, brief.answer, key)
    device = Cisterns(
        signs=signs,
        opened=(0,) * len(key),
        cisterns=dealt,
        rivals=rivals,
        reversed=bent,
        plate=plate,
    )
    rule = (
        tr("Tonight, under the crescent, pipes run backwards: plus drains, and minus fills.")
        if bent
        else tr("Plus fills, and minus drains.")
    )
    text = paragraphs(
        tr(
            "These valves fill and drain three cisterns, which only their keepers see. "
            "When all three stand at their marks at once, read the plate."
        ),
        " ".join((tr("Only you know this:"), *(_rivalry(signs, pair) for pair in rivals))),
        bent * rule,
    )
    pages = (
        Part(
            text=paragraphs(
                tr("Bring your water to the mark. A valve’s number says how far it moves it."),
                rule,
                bool(cistern.worn) * tr("Where a number has worn away, have that valve tried."),
            ),
            panel=str(n),
        )
        for n, cistern in enumerate(dealt)
    )
    opened = [sign_label(sign) for sign, on in zip(signs, key, strict=True) if on]
    clues = (
        tr(
            "With all valves shut, each keeper works out which sets of valves would reach the "
            "mark. Start from whoever has the fewest."
        ),
        tr(
            "In all, {count} valves must be open. “{opened}” is one of them, and “{shut}” is not.",
            count=len(opened),
            opened=opened[0],
            shut=sign_label(signs[key.index(0)]),
        ),
        worked_answer([tr("Open only {valves}.", valves=listed(opened))], brief.answer),
    )
    return Draft(cards(text, pages), clues, device=device)


def flow_text(flow: int | None) -> str:
    return "?" if flow is None else f"{flow:+}".replace("-", "\N{MINUS SIGN}")


def _rivalry(signs: tuple[str, ...], pair: Rivals) -> str:
    one, other = (sign_label(signs[valve]) for valve in pair)
    return tr("{one} and {other} cannot both be open.", one=one, other=other)


def _valve(sign: str, on: int) -> str:
    name = sign_label(sign)
    return tr("{valve}: open", valve=name) if on else tr("{valve}: shut", valve=name)


KIND = Kind(
    mark("The Cisterns"),
    make,
    intro=mark("One of you turns the valves, until the others all see their water at its mark."),
)
