"""A deduction: one walkway over the flooded square."""

from typing import Literal

from engine.language import mark, tr, tr_n
from engine.sanmarco.deduction import path
from engine.sanmarco.deduction.board import Board, Deduction, Shown, draft, grade_of, squares
from engine.sanmarco.deduction.grid import COLUMN_NAMES, SIDE, cell_name
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, cells_of, mask
from engine.sanmarco.emblems import Emblem
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind

_BENDS: dict[Emblem | None, path.Bend] = {"crescent": "one off", "dolphin": "the rest"}


class Square(Board):
    kind: Literal["walkways"] = "walkways"
    crossing: path.Crossing
    emblem: Emblem | None


class Walkways(Deduction):
    """The planks at the two doors are given, so they are in neither `yes` nor `solution`."""

    kind: Literal["walkways.board"] = "walkways.board"
    crossing: path.Crossing
    emblem: Emblem | None

    def problem(self) -> Problem:
        return self.crossing.problem(self.solution | mask(self.crossing.ends))

    def is_complete(self) -> bool:
        return self.crossing.joined_by(self.yes | mask(self.crossing.ends))

    def fixed(self, cell: int) -> str | None:
        return "⌂" if cell in self.crossing.ends else "◎" if cell in self.crossing.blocked else None

    def picture(self, shown: Shown) -> Face:
        crossing = self.crossing
        rules = [
            tr(
                "The square is flooded. Lay one walkway from door to door. It never forks or runs "
                "beside itself, though corners may touch. A number counts "
                "the planks in its row or column, those at the doors included."
            )
        ]
        wells = []
        if crossing.blocked:
            wells.append(tr("Wells: {wells}.", wells=squares(crossing.blocked)))
            rules.append(tr("No plank can lie on a well."))
        if self.emblem == "crescent":
            rules.append(tr("Tonight a number with the crescent is one too high or one too low."))
        elif self.emblem == "dolphin":
            rules.append(tr("Tonight a number with the dolphin counts the squares with no plank."))
        alt = tr(
            "A flooded square, with columns A to E and rows 1 to 5. Doors, each with a plank: "
            "{doors}. {givens} Your planks: {planks}. Crossed out: {crossed}.",
            doors=squares(sorted(crossing.ends)),
            givens=" ".join((*wells, *map(_counted, crossing.counts))),
            planks=squares(shown["yes"]),
            crossed=squares(shown["no"]),
        )
        figure = Square(crossing=crossing, emblem=self.emblem, **shown)
        return Face(text=" ".join(rules), figure=figure, alt=alt)

    def reason(self, rule: Rule) -> str:
        if rule.sort == "count":
            return _counted(next(one for one in self.crossing.counts if one.line == rule.about))
        square = cell_name(rule.about)
        if rule.sort == "end":
            return tr("The door at {square} has exactly one plank beside it.", square=square)
        return tr("A plank on {square} needs exactly two planks beside it.", square=square)

    def facts(self, marks: Marks) -> list[str]:
        yes, no = map(cells_of, marks)
        planks = tr_n("a plank on {squares}", "planks on {squares}", len(yes), squares=squares(yes))
        water = tr("no plank on {squares}", squares=squares(no))
        return [fact for fact, cells in ((planks, yes), (water, no)) if cells]


def _counted(count: path.Count) -> str:
    if count.line < SIDE:
        line = tr("Row {number}", number=count.line + 1)
    else:
        line = tr("Column {letter}", letter=COLUMN_NAMES[count.line - SIDE])
    if count.bend == "one off":
        few, many = count.on_path
        return tr("{line} has {few} or {many} planks.", line=line, few=few, many=many)
    return tr_n(
        "{line} has {count} plank.", "{line} has {count} planks.", count.on_path[0], line=line
    )


def make(brief: Brief) -> Draft:
    bend = _BENDS.get(brief.emblem)
    crossing, solution = path.deal(brief.rng, grade_of(brief), bend)
    return draft(
        Walkways(
            answer=brief.answer,
            solution=solution & ~mask(crossing.ends),
            salt=brief.rng.getrandbits(48),
            crossing=crossing,
            emblem=brief.emblem if bend else None,
        )
    )


KIND = Kind(
    mark("The Walkway"),
    make,
    intro=mark(
        "Tap a square once for a plank, twice to cross it out, and a third time to clear it."
    ),
)
