"""Writing a case out in the case format."""

from io import BytesIO
from typing import Any

import tomli_w
from PIL import Image

from engine.language import speaking
from engine.sanmarco.cards import shield_card, with_panel
from engine.sanmarco.case import Case, ShieldCard
from engine.sanmarco.face import Face
from render.sanmarco.figures import draw_figure
from render.sanmarco.parchment import WIDTH


def case_files(case: Case) -> dict[str, bytes]:
    """`case.toml` and a PNG for each figure, by file name. Files the case names are not included.

    An untimed case cannot be written, because the format always has a limit.
    """
    if case.minutes is None:
        raise ValueError("an untimed case cannot be written in the case format")
    case, files = without_devices(case), dict[str, bytes]()

    def table(face: Face, name: str) -> dict[str, Any]:
        if face.figure:
            with speaking(case.language):
                drawing = draw_figure(face.figure)
            files[f"{name}.png"] = _png(drawing)
            face = face.but(figure=None, image=f"{name}.png", large=drawing.width > WIDTH)
        return face.model_dump(exclude={"machine", "controls"}, exclude_defaults=True)

    def shield_table(card: ShieldCard, name: str) -> dict[str, Any]:
        positions = [
            table(position, f"{name}-{n:03}")
            | {"buttons": {control.label: control.to + 1 for control in position.controls}}
            for n, position in enumerate(card.machine.positions if card.machine else (), 1)
        ]
        return table(card, name) | ({"positions": positions} if positions else {})

    document = {"format": case.format, "title": case.title, "minutes": case.minutes}
    document |= case.model_dump(include={"seed", "theme", "endings"}, exclude_defaults=True)
    tables = {
        "story": table(case.story, "story"),
        "books": [table(book, f"book-{n:02}") for n, book in enumerate(case.books, 1)],
        "shields": [shield_table(card, f"shield-{n:02}") for n, card in enumerate(case.shields, 1)],
        "puzzles": [p.model_dump(exclude={"kind"}, exclude_defaults=True) for p in case.puzzles],
    }
    if case.beats:
        tables["beats"] = [table(beat, f"beat-{n:02}") for n, beat in enumerate(case.beats, 1)]
    toml = tomli_w.dumps({**document, **tables}, multiline_strings=True)
    return {"case.toml": toml.encode(), **files}


def without_devices(case: Case) -> Case:
    """The format has neither devices nor levels, so a panel is written as it starts."""

    def still(card: ShieldCard) -> ShieldCard:
        device = case.puzzles[case.puzzle_of(card)].device
        if device is None or card.panel is None:
            return card
        shown = with_panel(shield_card(card, 1), device, card.panel, case.language)
        return card.but(panel=None, text=shown.text, figure=shown.figure, alt=shown.alt)

    puzzles = tuple(puzzle.but(device=None, worker=None, intro="") for puzzle in case.puzzles)
    return case.but(shields=tuple(map(still, case.shields)), puzzles=puzzles, level=None)


def _png(drawing: Image.Image) -> bytes:
    buffer = BytesIO()
    drawing.save(buffer, "PNG")
    return buffer.getvalue()
