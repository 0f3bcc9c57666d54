"""Printer's type and a proof pulled from it. The insight: a print is its type's mirror image."""

from typing import Literal

from engine.language import mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.vocabulary import worked_answer

ROWS, COLUMNS = 3, 6
LEGIBLE = 2
FADED, RINGED = ".", "?"


class Forme(Figure):
    kind: Literal["forme"] = "forme"
    rows: tuple[str, ...]
    """The type as it lies, from the left."""


class Proof(Figure):
    kind: Literal["forme.proof"] = "forme.proof"
    rows: tuple[str, ...]
    """A letter, `FADED` or `RINGED` for each place on the sheet."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    # Each ring lies at its own distance from an edge, so every row has to be counted.
    from_the_edge = rng.sample(range(COLUMNS // 2), ROWS)
    ringed = [rng.choice((column, COLUMNS - 1 - column)) for column in from_the_edge]
    others = iter(brief.other_letters(ROWS * (COLUMNS - 1)))
    printed = [
        "".join(letter if column == ring else next(others) for column in range(COLUMNS))
        for letter, ring in zip(brief.answer, ringed, strict=True)
    ]
    forme = Forme(rows=tuple(row[::-1] for row in printed))

    sheet = [[RINGED if column == ring else FADED for column in range(COLUMNS)] for ring in ringed]
    for row in rng.sample(range(ROWS), LEGIBLE):
        column = rng.choice([c for c in range(COLUMNS) if ringed[row] not in (c, COLUMNS - 1 - c)])
        sheet[row][column] = printed[row][column]
    proof = Proof(rows=tuple("".join(row) for row in sheet))

    card = Face(
        text=tr(
            "A block of metal type, still locked in its frame and black with old ink. Only one "
            "sheet was ever printed from it, and Zanetta has been at that sheet with her red "
            "pencil."
        ),
        figure=forme,
        alt=tr(
            "Three rows of metal type in a frame, every letter facing backwards. From the left, "
            "the rows hold: {rows}.",
            rows="; ".join(", ".join(row) for row in forme.rows),
        ),
    )
    names = {FADED: tr("smudge"), RINGED: tr("smudge ringed in red")}
    described = (", ".join(names.get(sign, sign) for sign in row) for row in proof.rows)
    piece = Face(
        text=tr("A printed sheet is tucked in here. The damp has had most of it."),
        figure=proof,
        alt=tr(
            "A printed sheet of three rows. From the left, they hold: {rows}.",
            rows="; ".join(described),
        ),
    )
    worked = (
        tr(
            "In row {row} the ring is at place {place} from the left, and place {place} from the "
            "right in the type is {letter}.",
            row=row + 1,
            place=ring + 1,
            letter=brief.answer[row],
        )
        for row, ring in enumerate(ringed)
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The sheet in {place} was printed from this type. Two of its letters can still be "
                "read: find them in the frame.",
                place=brief.places[0],
            ),
            tr(
                "Type prints its mirror image, so left and right change places. Count each red "
                "ring’s place from the left of the sheet, then count as far from the right of the "
                "type."
            ),
            worked_answer(worked, brief.answer),
        ),
        mistakes=("".join(row[ring] for row, ring in zip(forme.rows, ringed, strict=True)),),
    )


KIND = Kind(mark("The Printer’s Type"), make)
