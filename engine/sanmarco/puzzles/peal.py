"""The Flood Bells: the bells' marks have no names, and the pages mix them with look-alikes."""

from typing import Literal, Self

from engine.language import mark, tr
from engine.sanmarco.device import Button, Device
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.machines import peal
from engine.sanmarco.machines.peal import BELLS, STROKES, Mark
from engine.sanmarco.machines.register import Reading, Register, Setting
from engine.sanmarco.manual import cards, paragraphs, plate_alt
from engine.sanmarco.vocabulary import worked_answer

_PARTS = (
    (mark("ring"), mark("lozenge"), mark("box")),
    (mark("cross on top"), mark("horns"), mark("flag to the right"), mark("flag to the left")),
    (mark("two legs"), mark("flat foot"), mark("hook to the right"), mark("hook to the left")),
    ("", mark("dot inside"), mark("bar inside")),
)


class Belfry(Figure):
    kind: Literal["peal"] = "peal"
    bells: tuple[Mark, ...]
    rung: Setting
    reading: Reading | None


class Score(Figure):
    kind: Literal["peal.score"] = "peal.score"
    marks: tuple[Mark, ...]


class Bells(Device):
    kind: Literal["peal"] = "peal"
    bells: tuple[Mark, ...]
    rung: Setting = ()
    plate: Register

    def face(self, panel: str) -> Face:
        reading = self.plate.read(self.rung) if len(self.rung) == STROKES else None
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
        earlier = self.rung if len(self.rung) < STROKES else ()
        return self.but(rung=(*earlier, int(key) - 1))


def make(brief: Brief) -> Draft:
    bells, scores = peal.deal(brief.rng, brief.level)
    key = peal.strokes(bells, scores)
    plate = Register.deal(brief.rng, brief.answer, key, (peal.doubts(key, n) for n in range(3)))
    bent = brief.emblem == "dolphin"
    text = paragraphs(
        tr("Describe the founders’ marks, and ring six strokes. A seventh starts afresh."),
        bent * tr("Under the dolphin, each page’s two strokes are rung the other way round."),
    )
    pages = (
        Face(
            text=tr(
                "Strokes {first} and {second} of the peal. Only two of these marks are on a bell. "
                "Ring those two, in this order.",
                first=2 * n + 1,
                second=2 * n + 2,
            ),
            figure=Score(marks=marks),
            alt=tr("Marks, in reading order. {marks}", marks=_marks_alt(marks)),
        )
        for n, marks in enumerate(score[:: -1 if bent else 1] for score in scores)
    )
    clues = (
        tr(
            "Describe each bell’s mark part by part, for the others to look for. Bell 1: {mark}.",
            mark=_described(bells[0]),
        ),
        tr(
            "Many marks differ from a bell’s in one part only, so check left and right. "
            "The peal begins {bells}.",
            bells=_numbers(key[:3]),
        ),
        worked_answer([tr("Ring the bells {bells}.", bells=_numbers(key))], brief.answer),
    )
    return Draft(cards(text, pages, plate), clues, device=Bells(bells=bells, plate=plate))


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
    intro=mark("One of you describes the bells’ marks, and the others find them in the peal."),
)
