"""A deduction: the order in which five boats crossed the line."""

from typing import Literal

from engine.language import listed, mark, tr
from engine.sanmarco.deduction import order
from engine.sanmarco.deduction.board import Board, Deduction, Shown, draft, grade_of
from engine.sanmarco.deduction.grid import ROWS, SIDE
from engine.sanmarco.deduction.solver import Marks, Problem, Rule
from engine.sanmarco.emblems import Emblem
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind

BOATS = (
    *("Alba", "Bora", "Cometa", "Diva", "Elsa", "Fenice", "Gioia", "Iris", "Luna"),
    *("Maga", "Nina", "Onda", "Perla", "Rosa", "Stella", "Tosca", "Volpe", "Zara"),
)
_BENDS: dict[Emblem | None, order.Bend] = {"lion": "false", "dolphin": "either"}
_REPORTS: dict[order.Form, str] = {
    "ahead": mark("{a} finished somewhere ahead of {b}."),
    "beside": mark("No boat finished between {a} and {b}."),
    "apart": mark("At least one boat came between {a} and {b}."),
    "gap": mark("Exactly one boat came between {a} and {b}."),
    "between": mark("{a} came somewhere between {b} and {c}."),
    "outer": mark("{a} was first or last."),
    "inner": mark("{a} was neither first nor last."),
    "even": mark("{a} was second or fourth."),
    "nearer": mark("{a} placed closer to {b} than to {c}."),
    "leads": mark("{a} beat both {b} and {c}."),
    "trails": mark("{a} lost to both {b} and {c}."),
}


class Race(Board):
    kind: Literal["regatta"] = "regatta"
    boats: tuple[str, ...]
    ordering: order.Ordering
    emblem: Emblem | None


class Regatta(Deduction):
    kind: Literal["regatta.board"] = "regatta.board"
    boats: tuple[str, ...]
    ordering: order.Ordering
    emblem: Emblem | None

    def problem(self) -> Problem:
        return self.ordering.problem(self.solution)

    def is_complete(self) -> bool:
        return order.is_an_order(self.yes)

    def name(self, cell: int) -> str:
        return f"{self.boats[cell // SIDE][0]}{cell % SIDE + 1}"

    def picture(self, shown: Shown) -> Face:
        story = tr(
            "Five gondolas have raced across the flooded Piazza, and the judge was busy bailing. "
            "There was no tie. Give each boat its place, from what was seen on the balconies."
        )
        if self.emblem == "lion":
            story += " " + tr("Tonight the report with the lion is false.")
        elif self.emblem == "dolphin":
            story += " " + tr("Tonight one report with the dolphin is true, and the other false.")
        elif any(report.speaker is not None for report in self.ordering.reports):
            story += " " + tr(
                "Two gondoliers have a say too. If one of them came last, that one is sore, and "
                "lies. Every other report is true."
            )
        alt = [
            tr("Five lanes, each with places 1 to 5, for {boats}.", boats=listed(self.boats)),
            *map(self._told, self.ordering.clues),
        ]
        if self.yes or self.no:
            marks = "; ".join(self.facts(Marks(self.yes, self.no)))
            alt.append(tr("Your marks: {facts}.", facts=marks))
        figure = Race(boats=self.boats, ordering=self.ordering, emblem=self.emblem, **shown)
        return Face(text=story, figure=figure, alt=" ".join(alt))

    def reason(self, rule: Rule) -> str:
        if rule.sort == "thing":
            return tr("{boat} needs a place.", boat=self.boats[rule.about])
        if rule.sort == "place":
            return tr("Place {number} needs a boat.", number=rule.about + 1)
        clue = self.ordering.clues[rule.about]
        if clue[0].speaker is None:
            return self._told(clue)
        boat = self.boats[clue[0].speaker]
        caveat = tr("That is a lie if {boat} came last, and otherwise true.", boat=boat)
        return f"{self._told(clue)} {caveat}"

    def facts(self, marks: Marks) -> list[str]:
        said = []
        for boat, lane in zip(self.boats, ROWS, strict=True):
            yes, no = ([str(n) for n, c in enumerate(lane, 1) if m >> c & 1] for m in marks)
            if yes:
                said.append(tr("{boat} in place {places}", boat=boat, places=listed(yes)))
            if no:
                said.append(tr("{boat} not in place {places}", boat=boat, places=listed(no, "or")))
        return said

    def _told(self, clue: order.Clue) -> str:
        first, *other = (reported(report, self.boats) for report in clue)
        if other:
            return tr(
                "Just one is true of “{one}” and “{other}”.", one=first[:-1], other=other[0][:-1]
            )
        if clue[0].bend == "false":
            return tr("The report “{report}” is false.", report=first[:-1])
        return first


def reported(report: order.Report, boats: tuple[str, ...]) -> str:
    named = dict(zip("abc", (boats[one] for one in report.about), strict=False))
    said = tr(_REPORTS[report.form], **named)
    if report.speaker is None:
        return said
    return tr("{boat}’s gondolier: “{report}”", boat=boats[report.speaker], report=said)


def make(brief: Brief) -> Draft:
    bend = _BENDS.get(brief.emblem)
    usual: order.Bend | None = None if brief.level == "easy" else "loser"
    ordering, solution = order.deal(brief.rng, grade_of(brief), bend or usual)
    return draft(
        Regatta(
            answer=brief.answer,
            solution=solution,
            salt=brief.rng.getrandbits(48),
            boats=tuple(sorted(brief.rng.sample(BOATS, SIDE))),
            ordering=ordering,
            emblem=brief.emblem if bend else None,
        )
    )


KIND = Kind(
    mark("The Regatta on the Piazza"),
    make,
    intro=mark(
        "Each button is a boat’s initial and a place. Tap it once for yes, twice for no, and a "
        "third time to clear it."
    ),
)
