"""Three rockets, seen by three players from three bridges. Each view gives lines, but no depth."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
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
Lines = tuple[int, ...]

_REACH = range(-2, 3)
_BERTHS = [(column, row) for column in _REACH for row in _REACH if abs(column + row) <= 2]


class Barge(Frozen):
    letter: str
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
    fired = rng.choice(_salvos())
    shore = rng.sample(list(LANDMARKS), len(LANDMARKS))
    # At least one bridge looks down the chart, so that left and right need thought.
    headings = rng.choice(((0, 2, 4), (3, 1, 5), (3, 2, 1), (3, 4, 5), (0, 1, 2), (0, 5, 4)))
    others = iter(brief.other_letters(len(_BERTHS) - INITIALS))
    named = dict(zip(fired, brief.answer, strict=True))
    letters = {berth: named.get(berth) or next(others) for berth in _BERTHS}
    barges = tuple(Barge(letter=c, column=at[0], row=at[1]) for at, c in letters.items())
    views = [View(ahead=shore[heading], rockets=_lines(fired, heading)) for heading in headings]

    card = Face(
        text=tr(
            "Out in the basin the fireworks barges lie moored in straight lines. Zanetta has "
            "bribed three of their crews to fire early, one rocket each, straight up. From the "
            "shore nobody can tell near from far, so you run to three different bridges."
        ),
        figure=Launch(),
        alt=tr("A barge by night. Its rocket rises straight up, and bursts above it."),
    )
    hands = (
        Part(
            hand=hand,
            text=tr(
                "From your bridge you look straight across the basin, along five lines. "
                "Every burst has a barge of its own."
            ),
            figure=view,
            alt=tr(
                "Five lines of barges lead away from you. On the far shore: {landmark}. Counted "
                "from the left, the three rockets rise from lines {lines}.",
                landmark=tr(LANDMARKS[view.ahead]),
                lines=listed(str(line + 3) for line in view.rockets),
            ),
        )
        for hand, view in enumerate(views, 1)
    )
    columns = (" ".join(b.letter for b in barges if b.column == column) for column in _REACH)
    chart = Face(
        text=tr("The harbour master has left a chart between the pages."),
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
                "Each view gives the lines of barges that fired, from left to right as you look "
                "towards its landmark. Find the barges that lie on a firing line in all three "
                "views. Just one set of three accounts for every rocket."
            ),
            tr(
                "Take the views in this order: {landmarks}. Counted from the left, the barges lie "
                "on these lines: {lines}. The answer is {answer}.",
                landmarks=listed(tr(LANDMARKS[view.ahead]) for view in views),
                lines="; ".join(worked),
                answer=brief.answer,
            ),
        ),
        mistakes=("".join(letters[-column, -row] for column, row in fired),),
    )


def _lines(berths: tuple[Berth, ...], heading: int) -> Lines:
    """What is seen of these berths, looking so many sixths of a turn clockwise from the top."""
    return tuple(sorted((q, q + r, r, -q, -q - r, -r)[heading] for q, r in berths))


@cache
def _salvos() -> list[tuple[Berth, ...]]:
    """The sets of berths that three views fix and two do not.

    No view is balanced about its middle line, so one that is read backwards fits no set at all.
    """
    alike = defaultdict(list)
    for salvo in combinations(_BERTHS, INITIALS):
        alike[tuple(_lines(salvo, heading) for heading in range(3))].append(salvo)
    return [
        salvos[0]
        for views, salvos in alike.items()
        if len(salvos) == 1 and all(sum(view) != 0 and len(set(view)) == INITIALS for view in views)
        if all(_has_rival(salvos[0], pair) for pair in combinations(range(3), 2))
    ]


def _has_rival(salvo: tuple[Berth, ...], headings: tuple[int, int]) -> bool:
    views = [(heading, _lines(salvo, heading)) for heading in headings]
    lit = [b for b in _BERTHS if all(_lines((b,), h)[0] in view for h, view in views)]
    rivals = (rival for rival in combinations(lit, INITIALS) if rival != salvo)
    return any(all(_lines(rival, h) == view for h, view in views) for rival in rivals)


KIND = Kind(mark("Three Rockets"), make)
