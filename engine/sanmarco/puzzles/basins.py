"""The Three Basins: one player's currents move three barges, each of which another player sees."""

from typing import Literal, Self

from engine.game import IllegalAction
from engine.language import mark, tr, tr_as
from engine.sanmarco.case import Part
from engine.sanmarco.device import Button, Device
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import basins
from engine.sanmarco.machines.basins import CURRENTS, SIDE, Basin, Course
from engine.sanmarco.manual import MACHINE, cards, draw_signs, paragraphs, sign_label
from engine.sanmarco.vocabulary import worked_answer


class Rose(Figure):
    kind: Literal["basins"] = "basins"
    sluices: tuple[str, ...]
    """Clockwise from north."""
    drawn: tuple[str, ...]
    currents: int


class Chart(Figure):
    kind: Literal["basins.chart"] = "basins.chart"
    piles: tuple[int, ...]
    north: int
    ring: int
    start: int
    barge: int


class Basins(Device):
    kind: Literal["basins"] = "basins"
    sluices: tuple[str, ...]
    ebbing: bool
    basins: tuple[Basin, ...]
    currents: int
    letters: str
    drawn: tuple[str, ...] = ()
    """The sluices that have been pressed, in order."""

    def face(self, panel: str) -> Face:
        course = [self.sluices.index(sign) + 2 * self.ebbing for sign in self.drawn]
        moored = sum(basin.barge(course) == basin.ring for basin in self.basins)
        home = moored == len(self.basins)
        text = tr(
            "Currents left: {left}. Barges moored: {moored} of 3.",
            left=self.currents - len(self.drawn),
            moored=moored,
        )
        if panel == MACHINE:
            return self._rose(
                paragraphs(text, home * tr("Ask a pilot for the answer: their cards show it now."))
            )
        index = int(panel)
        if home:
            text = tr("All three are moored! The answer is {letters}.", letters=self.letters)
        return _chart(self.basins[index], self.basins[index].barge(course), text)

    def buttons(self, panel: str) -> tuple[Button, ...]:
        if panel != MACHINE:
            return ()
        signs = enumerate(sorted(self.sluices))
        return (
            *(Button(key=sign, label=sign_label(sign), row=n // 2) for n, sign in signs),
            Button(key="back", label=tr("Take one back"), row=2),
            Button(key="tow", label=tr("Tow back to the start"), row=2),
        )

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        if key not in self.sluices:
            return self.but(drawn=self.drawn[:-1] if key == "back" else ())
        if len(self.drawn) == self.currents:
            raise IllegalAction(tr("No current is left. Take some back: that costs you nothing."))
        return self.but(drawn=(*self.drawn, key))

    def called(self, course: Course) -> str:
        return ", ".join(sign_label(self.sluices[(n + 2 * self.ebbing) % 4]) for n in course)

    def _rose(self, text: str) -> Face:
        sides = (f"{compass(n)}: {emblem_name(sign)}" for n, sign in enumerate(self.sluices))
        alt = tr(
            "A compass rose with four sluices. {sides}. Pressed so far: {sluices}.",
            sides=", ".join(sides),
            sluices=", ".join(map(emblem_name, self.drawn)) or "–",
        )
        rose = Rose(sluices=self.sluices, drawn=self.drawn, currents=self.currents)
        return Face(text=text, figure=rose, alt=alt)


def make(brief: Brief) -> Draft:
    dealt, course = basins.deal(brief.rng, brief.level)
    ebbing, currents = brief.emblem == "crescent", CURRENTS[brief.level]
    sluices = draw_signs(brief, 4)
    device = Basins(
        sluices=sluices, ebbing=ebbing, basins=dealt, currents=currents, letters=brief.answer
    )
    text = paragraphs(
        tr("Tonight, under the crescent, a sluice drives the barges away from its side.")
        if ebbing
        else tr("A sluice draws all three barges towards its side."),
        tr(
            "Only their pilots see them. Find one course of at most {currents} currents that "
            "moors all three.",
            currents=currents,
        ),
    )
    pages = (
        Part(
            text=tr(
                "You pilot barge {number}. It drifts until a pile or a wall stops it. Once it "
                "stops on the ring, it stays moored. All barges share the same {currents} "
                "currents, so agree on a course.",
                number=n + 1,
                currents=currents,
            ),
            panel=str(n),
        )
        for n in range(3)
    )
    clues = (
        tr(
            "Mind where north is on your chart, and look for currents that help two barges at "
            "once. From the start, a good course begins {sluices}.",
            sluices=device.called(course[:1]),
        ),
        tr("From the start, a good course begins {sluices}.", sluices=device.called(course[:-3])),
        worked_answer(
            [tr("From the start, press {sluices}.", sluices=device.called(course))], brief.answer
        ),
    )
    return Draft(cards(text, pages), clues, device=device)


def compass(direction: int) -> str:
    north, east = tr_as("current", "north"), tr_as("current", "east")
    return (north, east, tr_as("current", "south"), tr_as("current", "west"))[direction]


def _cell(cell: int) -> str:
    return f"{'ABCDE'[cell % SIDE]}{cell // SIDE + 1}"


def _chart(basin: Basin, barge: int, text: str) -> Face:
    alt = tr(
        "A basin with columns A to E from the left, and rows 1 to 5 from the top. The top is "
        "{top}. Piles: {piles}. Start: {start}. Ring: {ring}. Barge: {barge}.",
        top=compass(-basin.north % 4),
        piles=", ".join(map(_cell, basin.piles)),
        ring=_cell(basin.ring),
        start=_cell(basin.start),
        barge=_cell(barge),
    )
    return Face(text=text, figure=Chart(**basin.model_dump(), barge=barge), alt=alt)


KIND = Kind(
    mark("The Three Basins"),
    make,
    intro=mark(
        "One of you makes the currents. The others each see a barge, and agree on a course."
    ),
)
