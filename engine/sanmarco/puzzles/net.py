"""The finale of the shipyard. Each answer is the three corners of one mesh, which holds a letter.

The order is that of the pennants in the picture on the story card. The net is in four players'
hands, and none has enough of it to guess the name.
"""

from random import Random
from typing import Literal

from engine.language import mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries
from engine.sanmarco.puzzles.cats import Basin

ROWS, ACROSS = 9, 5
_HANDS = 4
Cell = tuple[int, int]
_FILLING = "AABCDEEEFGHIIKLMNNOOPRRSSTTUVWYZ"


class Net(Figure):
    kind: Literal["net"] = "net"
    floats: tuple[str, ...]
    """Row by row. The second row, and every other one, is set half a mesh to the right."""
    catch: tuple[str, ...]
    """The letters in the meshes between each row of floats and the next, from the left."""


class Stern(Figure):
    kind: Literal["net.stern"] = "net.stern"
    places: int


def meshes(row: int) -> list[tuple[Cell, ...]]:
    """The corners of the meshes under this row of floats, from the left."""
    leading, following = (row + 1, row) if row % 2 else (row, row + 1)
    zigzag = [(r, column) for column in range(ACROSS) for r in (leading, following)]
    return [tuple(zigzag[first : first + 3]) for first in range(len(zigzag) - 2)]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    figures = (piece.figure for dealt in brief.earlier for piece in dealt.draft.pieces)
    pennants = next(figure for figure in figures if isinstance(figure, Basin)).pennants
    answers = [next(d.answer for d in brief.earlier if d.shield == shield) for shield in pennants]
    floats, chosen = _knotted(answers, rng)
    caught = dict(zip(chosen, brief.answer, strict=True))
    net = Net(
        floats=tuple("".join(floats[r, c] for c in range(ACROSS)) for r in range(ROWS)),
        catch=tuple(
            "".join(caught.get(mesh, rng.choice(_FILLING)) for mesh in meshes(row))
            for row in range(ROWS - 1)
        ),
    )
    cards = (
        Face(
            text=tr(
                "Her name board is bare. Chalked under it, in the master’s hand:\n\n“It takes "
                "three to hold anything, and you have gathered ten threes tonight. As for their "
                "order, I hung it out for all the world to see, and nobody ever looks up.”"
            ),
            figure=Stern(places=len(brief.answer)),
            alt=tr("The stern of a new galley. Her name board has ten empty places."),
        ),
        *(_piece(hand, floats, net) for hand in range(_HANDS)),
    )
    worked = zip(pennants, answers, brief.answer, strict=True)
    clues = (
        tr(
            "You need all ten answers, everyone’s piece of the net, and the sky in the picture on "
            "the first story card."
        ),
        tr(
            "Each answer is the three floats round one mesh: take the brass letter inside. The "
            "pennants show the shield of each puzzle’s first card, and give the order from the "
            "left."
        ),
        tr(
            "In the pennants’ order: {steps}. Her name is {answer}.",
            steps="; ".join(f"{emblem_name(s)}, {three} → {letter}" for s, three, letter in worked),
            answer=brief.answer,
        ),
    )
    return Draft(cards, clues, pieces=(Face(),), uses=tuple(d.name for d in brief.earlier))


def _piece(hand: int, floats: dict[Cell, str], net: Net) -> Part:
    """Two strips of meshes."""
    top = 2 * hand
    return Part(
        hand=hand + 1,
        text=tr("The brass letters were sunk in a net. You all haul, and this piece is yours."),
        figure=Net(floats=net.floats[top : top + 3], catch=net.catch[top : top + 2]),
        alt=tr(
            "A net of three-cornered meshes, with a lettered float at every corner and a "
            "brass letter in every mesh. Each strip of meshes is given as its floats, in a "
            "zigzag from the left, and then its brass letters. The first lies between floats "
            "1, 2 and 3, the next between 2, 3 and 4, and so on. {strips}.",
            strips="; ".join(_strip(floats, row, net) for row in (top, top + 1)),
        ),
    )


def _knotted(answers: list[str], rng: Random) -> tuple[dict[Cell, str], list[tuple[Cell, ...]]]:
    """Every float's letter, and the one mesh that each answer surrounds."""
    every = [mesh for row in range(ROWS - 1) for mesh in meshes(row)]
    for _ in tries("no net holds every answer once"):
        floats: dict[Cell, str] = {}
        chosen: list[tuple[Cell, ...]] = []
        for mesh in rng.sample(every, len(every)):
            if len(chosen) < len(answers) and not any(corner in floats for corner in mesh):
                floats |= dict(zip(mesh, rng.sample(answers[len(chosen)], 3), strict=True))
                chosen.append(mesh)
        floats = {corner: rng.choice(ALPHABET) for mesh in every for corner in mesh} | floats
        threes = [sorted(floats[corner] for corner in mesh) for mesh in every]
        hands = [min(row for row, _ in mesh) // 2 for mesh in chosen]
        shared = all(hands.count(hand) in (2, 3) for hand in range(_HANDS))
        if (
            shared
            and len(chosen) == len(answers)
            and all(threes.count(sorted(a)) == 1 for a in answers)
        ):
            break
    return floats, chosen


def _strip(floats: dict[Cell, str], row: int, net: Net) -> str:
    zigzag = dict.fromkeys(corner for mesh in meshes(row) for corner in mesh)
    return f"{' '.join(floats[corner] for corner in zigzag)}: {' '.join(net.catch[row])}"


KIND = Kind(mark("Her Name"), make)
