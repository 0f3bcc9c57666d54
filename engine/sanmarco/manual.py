"""The cards and sentences that the machines share."""

from collections.abc import Iterable

from engine.language import tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief
from engine.sanmarco.machines.register import SIGNS, Reading, Register

MACHINE = "machine"
"""The panel of the player who works it."""


def cards(text: str, pages: Iterable[Face], register: Register | None = None) -> tuple[Part, ...]:
    """The machine as hand 1, and a hand for each page. The last page names the true seal."""
    held = [Part(**dict(page) | {"hand": hand}) for hand, page in enumerate(pages, 2)]
    if register:
        seal = tr(
            "When all pages are obeyed, the seal beside the letters shows “{seal}”. A few wrong "
            "settings show it too, so check your own page.",
            seal=emblem_name(register.true.seal),
        )
        held[-1] = held[-1].but(text=paragraphs(held[-1].text, seal))
    return (Part(text=text, panel=MACHINE, hand=1), *held)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def draw_signs(brief: Brief, count: int) -> tuple[str, ...]:
    """None is the badge on the puzzle's cards, which would be read as a hint at it."""
    return tuple(brief.rng.sample([sign for sign in SIGNS if sign != brief.shield], count))


def sign_label(sign: str) -> str:
    return emblem_name(sign).capitalize()


def plate_alt(reading: Reading | None) -> str:
    if reading is None:
        return tr("The plate is blank.")
    letters = " ".join(reading.letters)
    if not reading.seal:
        return tr("The plate shows {letters}.", letters=letters)
    seal = emblem_name(reading.seal)
    return tr("The plate shows {letters} and the seal “{seal}”.", letters=letters, seal=seal)
