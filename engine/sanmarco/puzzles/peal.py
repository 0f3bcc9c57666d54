"""The Flood Bells: the bells' marks have no names, and the pages say which may follow which."""

from typing import Literal, Self

from engine.language import mark, tr
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.level import Level
from engine.sanmarco.machines import peal
from engine.sanmarco.machines.peal import BELLS, TRUE_CHANGES, Change, Mark
from engine.sanmarco.machines.register import Reading, Register, Setting
from engine.sanmarco.manual import cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

_PARTS = (
    (mark("ring"), mark("lozenge"), mark("box")),
    (mark("cross on top"), mark("horns"), mark("flag to the right"), mark("flag to the left")),
    (mark("two legs"), mark("flat foot"), mark("hook to the right"), mark("hook to the left")),
    ("", mark("dot inside"), mark("bar inside")),
)
_BENT = mark("Tonight, under the dolphin, a pair is rung against its arrow: right bell, then left.")


class Belfry(Figure):
    kind: Literal["peal"] = "peal"
    bells: tuple[Mark, ...]
    rung: Setting
    reading: Reading | None


class Score(Figure):
    kind: Literal["peal.score"] = "peal.score"
    changes: tuple[Change, ...]


class Bells(Device):
    kind: Literal["peal"] = "peal"
    bells: tuple[Mark, ...]
    rung: Setting = ()
    plate: Register

    def face(self, panel: str) -> Face:
        reading = self.plate.read(self.rung) if len(self.rung) == BELLS else None
        alt = (
            tr("Six bells with these marks. {marks}", marks=_marks_alt(self.bells)),
            tr("Rung so far: {bells}.", bells=_numbers(self.rung) or "–"),
            plate_alt(reading),
        )
        belfry = Belfry(bells=self.bells, rung=self.rung, reading=reading)
        return Face(figure=belfry, alt=" ".join(alt))

    def buttons(self, panel: str) -> tuple[Button, ...]:
        ropes = (
            Button(key=str(n + 1), label=tr("Bell {number}", number=n + 1), row=n // 3)
            for n in range(BELLS)
        )
        return (*ropes, Button(key="back", label=tr("Take one back"), row=2))

    def press(self, panel: str, key: str, seat: int, players: tuple[int, ...], now: float) -> Self:
        if key == "back":
            return self.but(rung=self.rung[:-1])
        earlier = self.rung if len(self.rung) < BELLS else ()
        return self.but(rung=(*earlier, int(key) - 1))


def make(brief: Brief) -> Draft:
    rng, bent = brief.rng, brief.emblem == "dolphin"
    bells = peal.marks(rng, brief.level)
    key, pairs, doubts = peal.deal(rng, brief.level)
    plate = Register.deal(rng, brief.answer, key, doubts, taken=[brief.shield])
    text = paragraphs(
        tr(
            "Describe the founders’ marks. The others’ pages say which bell may follow which. "
            "Find the one order that rings each bell once. A seventh stroke starts afresh."
        ),
        bent * tr(_BENT),
    )
    way = -1 if bent else 1
    pages = [
        _page(peal.score(rng, brief.level, bells, [pair[::way] for pair in own]), brief.level, bent)
        for own in pairs
    ]
    allowed = sorted(pair for own in pairs for pair in own)
    clues = (
        tr(
            "Describe each bell’s mark part by part, and mind left and right. Bell 1: {mark}. "
            "Then pool your pairs, and look for a bell that only one other can follow.",
            mark=_described(bells[0]),
        ),
        tr(
            "These steps are allowed: {steps}. The peal begins with bell {bell}.",
            steps=", ".join(f"{one + 1} → {other + 1}" for one, other in allowed),
            bell=key[0] + 1,
        ),
        worked_answer([tr("Ring the bells {bells}.", bells=_numbers(key))], brief.answer),
    )
    return Draft(cards(text, pages, plate), clues, device=Bells(bells=bells, plate=plate))


def _page(changes: list[Change], level: Level, bent: bool) -> Face:
    text = paragraphs(
        tr(_BENT) if bent else tr("An arrow says which bell may be rung straight after which."),
        tr(
            "Each bell has one mark. Only {count} of these pairs show two bells that really hang "
            "in the tower: forget the rest. The peal may not need all of yours.",
            count=TRUE_CHANGES[level],
        ),
    )
    pairs = " ".join(f"{_described(one)} → {_described(other)}." for one, other in changes)
    alt = tr("Pairs of marks: {pairs}", pairs=pairs)
    return Face(text=text, figure=Score(changes=tuple(changes)), alt=alt)


def _numbers(bells: Setting) -> str:
    return ", ".join(str(bell + 1) for bell in bells)


def _described(mark: Mark) -> str:
    parts = (names[part] for names, part in zip(_PARTS, mark, strict=True))
    return ", ".join(tr(part) for part in parts if part)


def _marks_alt(marks: tuple[Mark, ...]) -> str:
    return " ".join(f"{n}: {_described(mark)}." for n, mark in enumerate(marks, 1))


KIND = Kind(
    mark("The Flood Bells"),
    make,
    intro=mark(
        "One of you describes the bells’ marks, and the others know which may follow which."
    ),
)
