"""Three rockets, seen from four bridges. Each view gives lines, but no depth.

Smoke hides one rocket from three of them. Two of those face each other, and so see all together.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

LANDMARKS = {
    "belfry": mark("the bell tower"),
    "dome": mark("the dome"),
    "column": mark("the column"),
    "ship": mark("the ship"),
    "gate": mark("the castle gate"),
    "trees": mark("the cypresses"),
}

Berth = tuple[int, int]
Salvo = tuple[Berth, ...]
Lines = tuple[int, ...]
Sight = tuple[int, Lines]
"""A heading, and the lines that are seen to fire."""

_REACH = range(-2, 3)
_BERTHS = [(column, row) for column in _REACH for row in _REACH if abs(column + row) <= 2]


class Barge(Frozen):
    letter: str
    """Empty for the harbour master's own boat."""
    column: int
    row: int
    """Each column lies half a row lower than the one to its left."""


class Launch(Staged):
    kind: Literal["fireworks"] = "fireworks"


class Chart(Figure):
    kind: Literal["fireworks.chart"] = "fireworks.chart"
    barges: tuple[Barge, ...]
    shore: tuple[str, ...]
    """Six landmarks, clockwise from the top."""


class View(Figure):
    kind: Literal["fireworks.view"] = "fireworks.view"
    ahead: str
    rockets: Lines
    """The line of barges that each rises from: -2 is the leftmost, and 2 the rightmost."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    fired, harmless, sights = _sights(rng)
    headings = [heading for heading, _ in sights]
    shore = rng.sample(list(LANDMARKS), len(LANDMARKS))
    others = iter(brief.other_letters(len(_BERTHS) - INITIALS))
    named = dict(zip(fired, brief.answer, strict=True)) | {harmless: ""}
    letters = {berth: named[berth] if berth in named else next(others) for berth in _BERTHS}
    barges = tuple(Barge(letter=c, column=at[0], row=at[1]) for at, c in letters.items())
    views = [View(ahead=shore[heading], rockets=lines) for heading, lines in sights]

    card = Face(
        text=tr(
            "Out in the basin the fireworks barges lie moored in straight lines. Zanetta has "
            "bribed three of their crews to fire early, one rocket each, straight up. From the "
            "shore nobody can tell near from far, so you run to four different bridges. What "
            "one bridge suspects, another can rule out."
        ),
        figure=Launch(),
        alt=tr("A barge by night. Its rocket rises straight up, and bursts above it."),
    )
    hands = (
        Part(
            hand=hand,
            text=tr(
                "From this bridge you look straight across the basin, along five lines. "
                "Every burst has a barge of its own."
            )
            + ("" if len(view.rockets) == INITIALS else " " + tr("Smoke hides one of the three.")),
            figure=view,
            alt=tr(
                "Five lines of barges lead away from you. On the far shore: {landmark}. Counted "
                "from the left, rockets rise from lines {lines}.",
                landmark=tr(LANDMARKS[view.ahead]),
                lines=listed(str(line + 3) for line in view.rockets),
            ),
        )
        for hand, view in enumerate(views, 1)
    )
    columns = (
        " ".join(b.letter or "⚓" for b in barges if b.column == column) for column in _REACH
    )
    chart = Face(
        text=tr(
            "The harbour master has left a chart between the pages. His own boat, with the "
            "anchor, carries no rockets."
        ),
        figure=Chart(barges=barges, shore=tuple(shore)),
        alt=tr(
            "Nineteen barges in a hexagon, in five centred columns. From the left, and each from "
            "the top: {columns}. On the shore, clockwise from the top: {landmarks}.",
            columns="; ".join(columns),
            landmarks=listed(tr(LANDMARKS[landmark]) for landmark in shore),
        ),
    )
    worked = (
        f"{letters[berth]}: {', '.join(str(_lines((berth,), h)[0] + 3) for h in headings)}"
        for berth in fired
    )
    return Draft(
        cards=(card, *hands),
        pieces=(chart,),
        clues=(
            tr(
                "You need the chart of the barges: {place}. Each of you should turn it until "
                "your own landmark is at the far side.",
                place=brief.places[0],
            ),
            tr(
                "Each view gives lines of barges that fired, from left to right as you look "
                "towards its landmark. One bridge sees all three lines, and so do the two that "
                "face each other, together. Find where those lines cross. Just one set of three "
                "such barges also accounts for the fourth view."
            ),
            tr(
                "Take the views in this order: {landmarks}. Counted from the left, the barges lie "
                "on these lines: {lines}. The answer is {answer}.",
                landmarks=listed(tr(LANDMARKS[view.ahead]) for view in views),
                lines="; ".join(worked),
                answer=brief.answer,
            ),
        ),
    )


def _sights(rng: Random) -> tuple[Salvo, Berth, list[Sight]]:
    """The berths that fire, the one that cannot, and four views of which none can be spared."""
    for _ in tries("no salvo needs four views"):
        fired, facing = tuple(rng.sample(_BERTHS, INITIALS)), rng.randrange(6)
        clear, smoky = ((facing + turn + rng.choice((0, 3))) % 6 for turn in rng.sample((1, 2), 2))
        seen: dict[int, Sequence[Berth]] = {
            clear: fired,
            smoky: rng.sample(fired, 2),
            facing: fired[:2],
        }
        seen[(facing + 3) % 6] = fired[1:]
        sights = [(heading, _lines(berths, heading)) for heading, berths in seen.items()]
        # Whoever swaps left and right in every view finds the opposite berths.
        q, r = rng.choice(fired)
        harmless = -q, -r
        apart = all(len(set(_lines(fired, heading))) == INITIALS for heading in seen)
        if not apart or harmless in fired or len(_fitting(sights, harmless)) > 1:
            continue
        others = [[other for other in sights if other != sight] for sight in sights]
        backwards = [(heading, tuple(-line for line in lines)) for heading, lines in sights]
        needed = all(len(_fitting(rest, harmless)) > 1 for rest in others)
        misread = ([*rest, one] for rest, one in zip(others, backwards, strict=True))
        if needed and not any(_fitting(wrong, harmless) for wrong in misread):
            break
    rng.shuffle(sights)
    return fired, harmless, sights


def _lines(berths: Sequence[Berth], heading: int) -> Lines:
    """What is seen of these berths, looking so many sixths of a turn clockwise from the top."""
    return tuple(sorted((q, q + r, r, -q, -q - r, -r)[heading] for q, r in berths))


def _fitting(sights: list[Sight], harmless: Berth) -> list[Salvo]:
    each = (_salvos(heading, line) for heading, lines in sights for line in lines)
    return [salvo for salvo in frozenset.intersection(*each) if harmless not in salvo]


@cache
def _salvos(heading: int, line: int) -> frozenset[Salvo]:
    """Every set of berths that has one in this line."""
    return frozenset(s for s in combinations(_BERTHS, INITIALS) if line in _lines(s, heading))


KIND = Kind(mark("Three Rockets"), make)
