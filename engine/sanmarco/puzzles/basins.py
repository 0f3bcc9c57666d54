"""The Three Basins: one player's currents move three barges, each of which another player sees."""

from typing import Literal, Self

from engine.language import mark, tr, tr_as
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines.basins import SIDE, Basin
from engine.sanmarco.machines.register import SIGNS, Reading
from engine.sanmarco.manual import MACHINE, cards, paragraphs, plate_alt, sign_label
from engine.sanmarco.vocabulary import worked_answer


class Rose(Figure):
    kind: Literal["basins"] = "basins"
    sluices: tuple[str, ...]
    """Clockwise from north."""
    reading: Reading


class Chart(Figure):
    kind: Literal["basins.chart"] = "basins.chart"
    piles: tuple[int, ...]
    north: int
    ring: int
    barge: int
    anchored: bool


class Basins(Device):
    kind: Literal["basins"] = "basins"
    sluices: tuple[str, ...]
    ebbing: bool
    basins: tuple[Basin, ...]

    def face(self, panel: str) -> Face:
        if panel != MACHINE:
            return _chart(self.basins[int(panel)])
        reading = Reading(letters="".join(b.letters[b.barge] for b in self.basins), seal="")
        sides = (f"{compass(n)}: {emblem_name(sign)}" for n, sign in enumerate(self.sluices))
        alt = tr("A compass rose with four sluices. {sides}.", sides=", ".join(sides))
        rose = Rose(sluices=self.sluices, reading=reading)
        return Face(figure=rose, alt=f"{alt} {plate_alt(reading)}")

    def buttons(self, panel: str) -> tuple[Button, ...]:
        if panel == MACHINE:
            signs = enumerate(sorted(self.sluices))
            return tuple(Button(key=sign, label=sign_label(sign), row=n // 2) for n, sign in signs)
        anchored = self.basins[int(panel)].anchored
        label = tr("Weigh anchor") if anchored else tr("Drop anchor")
        return (
            Button(key="anchor", label=label, on=anchored),
            Button(key="tow", label=tr("Tow back to the start")),
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        if panel == MACHINE:
            direction = self.sluices.index(key) + 2 * self.ebbing
            return self.but(basins=tuple(basin.drifted(direction) for basin in self.basins))
        basins = list(self.basins)
        own = basins[int(panel)]
        towed, held = own.but(barge=own.start), own.but(anchored=not own.anchored)
        basins[int(panel)] = towed if key == "tow" else held
        return self.but(basins=tuple(basins))

    def clue(self, number: int) -> str | None:
        adrift = [n for n, basin in enumerate(self.basins) if basin.barge != basin.ring]
        return self.course(adrift[0]) if number == 2 and adrift else None

    def course(self, index: int) -> str:
        """How to bring this barge home from where it lies."""
        basin = self.basins[index]
        route = basin.routes(basin.barge).get(basin.ring)
        turns = route or basin.routes(basin.start)[basin.ring]
        signs = ", ".join(sign_label(self.sluices[(n + 2 * self.ebbing) % 4]) for n in turns)
        if route:
            return tr(
                "With its anchor up, barge {number} reaches its ring by {sluices}.",
                number=index + 1,
                sluices=signs,
            )
        return tr(
            "Tow barge {number} back. With its anchor up, it then reaches its ring by {sluices}.",
            number=index + 1,
            sluices=signs,
        )


def make(brief: Brief) -> Draft:
    basins = tuple(Basin.deal(brief.rng, brief.level, letter) for letter in brief.answer)
    ebbing = brief.emblem == "crescent"
    sluices = tuple(brief.rng.sample(SIGNS[1:], 4))  # the anchor would be taken for a barge's
    device = Basins(sluices=sluices, ebbing=ebbing, basins=basins)
    text = paragraphs(
        tr(
            "A sluice draws all three barges towards its side. Only their pilots see them. "
            "When each lies at its ring, read the plate."
        ),
        ebbing * tr("Under the crescent, a sluice drives the barges away from its side."),
    )
    pages = (
        Part(
            text=tr(
                "You pilot barge {number}. It drifts until a pile or a wall stops it. Call for "
                "currents that leave it on the ring. At anchor, it stays put.",
                number=n + 1,
            ),
            panel=str(n),
        )
        for n in range(3)
    )
    towed = device.but(basins=tuple(basin.but(barge=basin.ring) for basin in basins))
    clues = (
        tr(
            "Bring in one barge at a time, while the others lie at anchor. Mind where north is on "
            "your chart, and work backwards: what could stop a barge on the ring?"
        ),
        tr("All three barges lie at their rings. The machine’s plate shows the three letters."),
        worked_answer(map(towed.course, range(3)), brief.answer),
    )
    return Draft(cards(text, pages), clues, device=device)


def compass(direction: int) -> str:
    north, east = tr_as("current", "north"), tr_as("current", "east")
    return (north, east, tr_as("current", "south"), tr_as("current", "west"))[direction]


def _cell(cell: int) -> str:
    return f"{'ABCDE'[cell % SIDE]}{cell // SIDE + 1}"


def _chart(basin: Basin) -> Face:
    alt = tr(
        "A basin with columns A to E from the left, and rows 1 to 5 from the top. The top is "
        "{top}. Piles: {piles}. Ring: {ring}. Barge: {barge}.",
        top=compass(-basin.north % 4),
        piles=", ".join(map(_cell, basin.piles)),
        ring=_cell(basin.ring),
        barge=_cell(basin.barge),
    )
    if basin.anchored:
        alt += " " + tr("It lies at anchor.")
    chart = Chart(**basin.model_dump(exclude={"start", "letters"}))
    return Face(figure=chart, alt=alt)


KIND = Kind(
    mark("The Three Basins"),
    make,
    intro=mark("One of you makes the currents, and the others see the barges and call the way."),
)
