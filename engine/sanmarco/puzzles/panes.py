"""A window that spells three letters, and its second panes. The insight: two stains cancel."""

from itertools import pairwise, product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.plan import is_fit_to_print
from engine.sanmarco.vocabulary import worked_answer

Head = Literal["round", "pointed", "square"]
Stroke = tuple[int, int]
"""Two neighbouring studs. A pane's nine studs are numbered like a telephone's keys."""

HEADS: tuple[Head, ...] = ("round", "pointed", "square")
_VIOLET_STROKES = range(4, 8)
_PEN_PATHS = {
    "A": "74269 456",
    "C": "3214789",
    "E": "3214789 456",
    "F": "32147 456",
    "H": "147 369 456",
    "K": "147 453 59",
    "L": "14789",
    "M": "7415369",
    "N": "7415963",
    "P": "74123654",
    "R": "74123654 59",
    "S": "321456987",
    "U": "1478963",
    "W": "1475963",
    "Z": "1235789",
}
"""On nine studs O passes for D and B for 8, so such letters are left out."""
_SHAPES = {
    letter: frozenset(
        (min(pair), max(pair)) for path in paths.split() for pair in pairwise(map(int, path))
    )
    for letter, paths in _PEN_PATHS.items()
}


class Pane(Frozen):
    head: Head
    strokes: tuple[Stroke, ...]


class Window(Figure):
    kind: Literal["panes"] = "panes"
    panes: tuple[Pane, ...]


class LoosePanes(Figure):
    kind: Literal["panes.loose"] = "panes.loose"
    panes: tuple[Pane, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    shown = rng.choice(_lies(brief.answer))
    frames = list(zip(rng.sample(HEADS, len(HEADS)), shown, brief.answer, strict=True))
    window = Window(panes=tuple(_pane(head, _SHAPES[seen]) for head, seen, _ in frames))
    seconds = [_pane(head, _SHAPES[seen] ^ _SHAPES[meant]) for head, seen, meant in frames]
    shift = rng.randrange(1, len(seconds))
    loose = LoosePanes(panes=(*seconds[shift:], *seconds[:shift]))

    card = Face(
        text=tr(
            "A window from Murano. Each frame has an empty groove for a second pane, and until "
            "those are in, the window tells a lie. The glassmaker scratched his secret on the "
            "sill: “Green is a stain, and violet is a stain. Yet the two together make my "
            "clearest crystal.”"
        ),
        figure=window,
        alt=tr(
            "A window of three frames with green strokes, like {letters}. {panes}",
            letters=listed(shown),
            panes=_told(window),
        ),
    )
    piece = Face(
        text=tr(
            "Three loose panes, packed in straw, right way up. A careless porter left them under "
            "the wrong shield: the label says “{puzzle}”.",
            puzzle=tr(KIND.name),
        ),
        figure=loose,
        alt=tr("Three loose panes with violet strokes. {panes}", panes=_told(loose)),
    )
    worked = [tr("Leave out the doubled strokes.")]
    worked += [
        tr(
            "The pane with the {top} turns {seen} into {meant}.",
            top=_top(head),
            seen=seen,
            meant=meant,
        )
        for head, seen, meant in frames
    ]
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The second panes are with {place}. Each fits the frame whose top has the same "
                "shape. Some of its violet strokes will fall exactly on green ones.",
                place=brief.places[0],
            ),
            tr(
                "Lay each pane in its frame, unturned. A violet stroke on a green one wipes both "
                "out. A stroke of either colour that lies alone stays. Draw what is left: a new "
                "letter."
            ),
            worked_answer(worked, brief.answer),
        ),
        mistakes=(shown,),
    )


def _lies(answer: str) -> list[str]:
    """Every misleading set of letters that the window could show for this answer."""
    others = [letter for letter in _SHAPES if letter not in answer]
    lies = product(*([seen for seen in others if _disguises(seen, meant)] for meant in answer))
    return [lie for lie in map("".join, lies) if len(set(lie)) == len(lie) and is_fit_to_print(lie)]


def _disguises(seen: str, meant: str) -> bool:
    """Whether the second pane both adds and wipes, and doing only one of them spells nothing."""
    green, wanted = _SHAPES[seen], _SHAPES[meant]
    half_done = (green | wanted, green & wanted)
    return len(green ^ wanted) in _VIOLET_STROKES and not any(
        shape in _SHAPES.values() for shape in half_done
    )


def _pane(head: Head, strokes: frozenset[Stroke]) -> Pane:
    return Pane(head=head, strokes=tuple(sorted(strokes)))


def _top(head: Head) -> str:
    tops = {
        "round": tr_as("window pane", "round top"),
        "pointed": tr_as("window pane", "pointed top"),
        "square": tr_as("window pane", "square top"),
    }
    return tops[head]


def _told(figure: Window | LoosePanes) -> str:
    def stroke(start: int, end: int) -> str:
        return tr_as("window pane", "{start} to {end}", start=start, end=end)

    panes = (", ".join((_top(p.head), *(stroke(*s) for s in p.strokes))) for p in figure.panes)
    return tr(
        "Each has nine studs, in three rows: call them 1, 2, 3 at the top, then 4, 5, 6, then 7, "
        "8, 9. The panes from the left, with the studs that strokes join: {panes}.",
        panes="; ".join(panes),
    )


KIND = Kind(mark("The Murano Window"), make, letters="".join(_SHAPES))
