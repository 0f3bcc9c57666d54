"""A deduction: lamps for every alley of a dark quarter."""

from typing import Literal

from engine.language import mark, tr, tr_n
from engine.sanmarco.deduction import lights
from engine.sanmarco.deduction.board import Board, Deduction, Shown, draft, grade_of, squares
from engine.sanmarco.deduction.grid import cell_name
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, cells_of
from engine.sanmarco.emblems import Emblem
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind

_BENDS: dict[Emblem | None, lights.Bend] = {"lion": "corners", "crescent": "short"}


class Quarter(Board):
    kind: Literal["alleys"] = "alleys"
    lighting: lights.Lighting

    @property
    def dark(self) -> list[int]:
        lit = {cell for lamp in self.yes for cell in (lamp, *self.lighting.seen_from(lamp))}
        return [cell for cell in self.lighting.open if cell not in lit]

    @property
    def dazzled(self) -> list[int]:
        """The lamps that another shines on."""
        return [lamp for lamp in self.yes if set(self.lighting.seen_from(lamp)) & set(self.yes)]


class Alleys(Deduction):
    kind: Literal["alleys.board"] = "alleys.board"
    lighting: lights.Lighting

    def problem(self) -> Problem:
        return self.lighting.problem(self.solution)

    def is_complete(self) -> bool:
        return self.lighting.lit_by(self.yes)

    def fixed(self, cell: int) -> str | None:
        return "⌂" if cell in self.lighting.walls else "≈" if cell in self.lighting.barred else None

    def picture(self, shown: Shown) -> Face:
        lighting = self.lighting
        rules = [
            tr(
                "The tide has put out the lamps. Light every square but the houses. A lamp shines "
                "along its row and column as far as a house, and must not shine on another lamp. "
                "A number counts the lamps at a house’s four sides."
            )
        ]
        if lighting.bend == "corners":
            rules.append(tr("Tonight, under the lion, it counts those at the four corners too."))
        elif lighting.bend == "short":
            rules.append(tr("Tonight, under the crescent, light reaches only two squares."))
        if lighting.barred:
            rules.append(tr("No lamp can stand in water."))
        quarter = Quarter(lighting=lighting, **shown)
        alt = tr(
            "A quarter by night, with columns A to E and rows 1 to 5. Houses: {houses}. {counts} "
            "Water: {water}. Your lamps: {lamps}. Crossed out: {crossed}. Still dark: {dark}. "
            "Lamps that shine on each other: {dazzled}.",
            houses=squares(lighting.walls),
            counts=" ".join(_counted(*one) for one in lighting.numbers),
            water=squares(lighting.barred),
            lamps=squares(quarter.yes),
            crossed=squares(quarter.no),
            dark=squares(quarter.dark),
            dazzled=squares(quarter.dazzled),
        )
        return Face(text=" ".join(rules), figure=quarter, alt=alt)

    def reason(self, rule: Rule) -> str:
        if rule.sort == "count":
            return _counted(rule.about, dict(self.lighting.numbers)[rule.about])
        return tr("{square} needs light.", square=cell_name(rule.about))

    def facts(self, marks: Marks) -> list[str]:
        yes, no = map(cells_of, marks)
        lamps = tr_n("a lamp on {squares}", "lamps on {squares}", len(yes), squares=squares(yes))
        bare = tr("no lamp on {squares}", squares=squares(no))
        return [fact for fact, cells in ((lamps, yes), (bare, no)) if cells]


def _counted(house: int, lamps: int) -> str:
    return tr_n(
        "The house at {square} has {count} lamp next to it.",
        "The house at {square} has {count} lamps next to it.",
        lamps,
        square=cell_name(house),
    )


def make(brief: Brief) -> Draft:
    lighting, solution = lights.deal(brief.rng, grade_of(brief), _BENDS.get(brief.emblem))
    salt = brief.rng.getrandbits(48)
    return draft(Alleys(answer=brief.answer, solution=solution, salt=salt, lighting=lighting))


KIND = Kind(
    mark("The Dark Alleys"),
    make,
    intro=mark(
        "Tap a square once for a lamp, twice to cross it out, and a third time to clear it."
    ),
)
