"""The picture on the story card again. The insight: three sheds differ from their reflections."""

from engine.language import mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.puzzles.galley import Galley


def make(brief: Brief) -> Draft:
    """The picture is dealt by `cats`, which must be given this answer as its misdrawn sheds."""
    window, vane, lamp = list(brief.answer)
    card = Face(
        text=tr(
            "Marietta unfolds a scrap that was smuggled out of the prison in a loaf.\n\n"
            "“Hull, mast and oars lie in three sheds. You have had them before your eyes since "
            "you came in. I drew the yard twice, you see: once for the Inspector, and once for "
            "the fishes.\n\nI told only the fishes the truth: once about a window, once about "
            "the wind, and once about a light.”"
        ),
        figure=Galley(scene="fishes"),
        alt=tr("Three fishes look up at the surface of the water."),
    )
    clues = (
        tr("Go back to the picture on the first story card. It shows every shed twice."),
        tr(
            "Compare each shed with its reflection: the window, the weather vane and the lamp. "
            "Three reflections are not true."
        ),
        tr(
            "In the water, {window} has another window, the vane of {vane} points the other way, "
            "and the lamp of {lamp} differs. The answer is {answer}.",
            window=window,
            vane=vane,
            lamp=lamp,
            answer=brief.answer,
        ),
    )
    return Draft((card,), clues, pieces=(Face(),))


KIND = Kind(mark("For the Fishes"), make)
