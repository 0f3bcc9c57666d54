"""A deduction: who lied before the Council."""

from typing import Literal

from engine.language import mark, tr, tr_as
from engine.sanmarco.deduction import liars
from engine.sanmarco.deduction.board import Board, Deduction, Shown, draft, grade_of
from engine.sanmarco.deduction.solver import Marks, Problem, Rule, cells_of
from engine.sanmarco.device import Button
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind

NAMES = (
    *("Alvise", "Bice", "Carlo", "Dora", "Elio", "Fosca", "Gino"),
    *("Ines", "Luca", "Marta", "Nino", "Pia", "Rocco", "Sara"),
)
_SAYINGS: dict[liars.Form, str] = {
    "honest": mark("{a} tells the truth."),
    "lies": mark("{a} is lying."),
    "neither": mark("{a} and {b} both tell the truth."),
    "both": mark("{a} and {b} are both lying."),
    "some": mark("{a} or {b} is lying, or both are."),
    "one": mark("Exactly one of {a} and {b} is lying."),
    "alike": mark("{a} and {b} both lie, or neither does."),
    "one of three": mark("Exactly one of {a}, {b} and {c} lies."),
    "two of three": mark("Exactly two of {a}, {b} and {c} lie."),
    "we both": mark("{a} and I are both liars."),
    "one of us": mark("{a} is lying, or I am, or we both are."),
    "like me": mark("{a} and I both lie, or neither does."),
}


class Bench(Board):
    kind: Literal["hearing"] = "hearing"
    names: tuple[str, ...]
    testimony: liars.Testimony

    def saying(self, witness: int) -> str:
        return _saying(self.testimony.statements[witness], self.names)

    def verdict(self, witness: int) -> str:
        if witness in self.yes:
            return tr_as("verdict", "honest")
        return tr_as("verdict", "lying") if witness in self.no else tr_as("verdict", "open")


class Hearing(Deduction):
    kind: Literal["hearing.board"] = "hearing.board"
    names: tuple[str, ...]
    testimony: liars.Testimony

    SLIP = 2

    def problem(self) -> Problem:
        return self.testimony.problem(self.solution)

    def is_complete(self) -> bool:
        return (self.yes | self.no).bit_count() == len(self.names)

    def name(self, cell: int) -> str:
        return self.names[cell]

    def buttons(self, panel: str) -> tuple[Button, ...]:
        return tuple(self.button(witness, witness // 3) for witness in range(len(self.names)))

    def picture(self, shown: Shown) -> Face:
        bench = Bench(names=self.names, testimony=self.testimony, **shown)
        story = tr(
            "Who left the sea gate open? The Council hears the witnesses. What an honest one says "
            "is true, and what a liar says is false. Give each a verdict."
        )
        if self.shows_letters and (lying := cells_of(self.no)):
            # It goes by the marks, so it does not tell a false seal from the true one.
            culprit = tr(
                "By your verdicts it was {name}, who wanted to let in the eels. The other liars "
                "had been promised supper.",
                name=self.names[lying[self.salt % len(lying)]],
            )
            story = f"{story}\n\n{culprit}"
        lines = (f"{n} ({bench.verdict(i)}): {bench.saying(i)}" for i, n in enumerate(self.names))
        return Face(text=story, figure=bench, alt=" ".join((tally(self.testimony), *lines)))

    def reason(self, rule: Rule) -> str:
        if rule.sort == "tally":
            return tally(self.testimony)
        saying = _saying(self.testimony.statements[rule.about], self.names)
        return tr(
            "{name} says: “{saying}”",
            name=self.names[rule.about],
            saying=saying,
        )

    def facts(self, marks: Marks) -> list[str]:
        return [
            *(tr("{name} is honest", name=self.names[one]) for one in cells_of(marks.yes)),
            *(tr("{name} lies", name=self.names[one]) for one in cells_of(marks.no)),
        ]


def tally(testimony: liars.Testimony) -> str:
    return tr("Exactly {count} witnesses are lying.", count=testimony.liars)


def _saying(statement: liars.Statement, names: tuple[str, ...]) -> str:
    named = dict(zip("abc", (names[one] for one in statement.about), strict=False))
    return tr(_SAYINGS[statement.form], **named)


def make(brief: Brief) -> Draft:
    testimony, solution = liars.deal(brief.rng, grade_of(brief))
    names = tuple(sorted(brief.rng.sample(NAMES, len(testimony.statements))))
    salt = brief.rng.getrandbits(48)
    return draft(
        Hearing(answer=brief.answer, solution=solution, salt=salt, names=names, testimony=testimony)
    )


KIND = Kind(
    mark("Before the Council"),
    make,
    intro=mark("Tap a name once for honest, twice for lying, and a third time to clear it."),
)
