"""A walk through fog: one player sees the bridges, and another the lanterns.

The lanterns must come in the order of the garland that has hung on the story card all night.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from random import Random
from typing import Literal

from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

SIDE = 5
START, GOAL = SIDE * (SIDE - 1), SIDE - 1
"""Islands are numbered row by row: these are the bottom left and the top right."""
LANTERNS = {"ball": mark("ball"), "star": mark("star"), "fish": mark("fish")}
RULES = ((0, 1, 2), (0, 1, 0, 2), (0, 0, 1, 2), (0, 1, 1, 2))
_ISLANDS = range(SIDE * SIDE)
_ROUTE, _HUNG, _DECOYS = 13, 12, 8
# Of 40 canals. With more bridges or fewer, one of the two players has little to say.
_BRIDGES = range(27, 31)

Bridge = tuple[int, int]
Route = tuple[int, ...]

_NEXT = [
    [b for b in _ISLANDS if abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE) == 1]
    for a in _ISLANDS
]
_CANALS = [(a, b) for a in _ISLANDS for b in _NEXT[a] if a < b]


class Quarter(Staged):
    kind: Literal["garland"] = "garland"
    letters: tuple[str, ...]
    """One for each island, or an empty string."""


class Bridges(Figure):
    kind: Literal["garland.bridges"] = "garland.bridges"
    bridges: tuple[Bridge, ...]


class Lanterns(Figure):
    kind: Literal["garland.lanterns"] = "garland.lanterns"
    lanterns: tuple[str, ...]


class Theatre(Figure):
    kind: Literal["garland.theatre"] = "garland.theatre"
    garland: tuple[str, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    shapes = rng.sample(list(LANTERNS), len(LANTERNS))
    order = [shapes[shape] for shape in rng.choice(RULES)] * len(_ISLANDS)
    route, lanterns, bridges, marked = _lay_out(rng, order)
    named = dict(zip(marked, [*brief.answer, *brief.other_letters(_DECOYS)], strict=True))
    letters = tuple(named.get(island, "") for island in _ISLANDS)

    card = Face(
        text=tr(
            "Fog. One of you can feel for the bridges, and one can make out the lanterns. From the "
            "gondola to the flag, Zanetta passed three chalked letters and no island twice. On "
            "the jetty she has written: “Lanterns as over our own entrance.”"
        ),
        figure=Quarter(letters=letters),
        alt=tr(
            "Five rows of five islands, numbered 1 to 25 row by row from the top. The gondola is "
            "at 21 and the flag at 5. Their letters: {rows}.",
            rows=_rows([letter or "–" for letter in letters]),
        ),
    )
    feet = Part(
        hand=1,
        text=tr("You keep your eyes on the ground. These are all the bridges that there are."),
        figure=Bridges(bridges=tuple(bridges)),
        alt=tr(
            "Five rows of five islands, numbered 1 to 25 row by row from the top. The gondola is "
            "at 21 and the flag at 5. Bridges join these: {bridges}.",
            bridges=", ".join(f"{a + 1}–{b + 1}" for a, b in bridges),
        ),
    )
    eyes = Part(
        hand=2,
        text=tr("You look up. One lantern glows over each island."),
        figure=Lanterns(lanterns=tuple(lanterns)),
        alt=tr(
            "Five rows of five islands, numbered 1 to 25 row by row from the top. The gondola is "
            "at 21 and the flag at 5. Their lanterns: {rows}.",
            rows=_rows([tr(LANTERNS[shape]) for shape in lanterns]),
        ),
    )
    hung = listed(tr(LANTERNS[shape]) for shape in order[:_HUNG])
    home = Part(
        stray=True,
        figure=Theatre(garland=tuple(order[:_HUNG])),
        alt=tr(
            "Your theatre by night, with a crowd at its doors. Across its front hang paper "
            "lanterns: {lanterns}.",
            lanterns=hung,
        ),
    )
    arrows = {-SIDE: tr("up"), SIDE: tr("down"), -1: tr("left"), 1: tr("right")}
    return Draft(
        cards=(card, feet, eyes),
        pieces=(home,),
        clues=(
            tr(
                "The entrance is your theatre’s, and you have seen its lanterns already: {place}.",
                place=brief.places[0],
            ),
            tr(
                "Walk together, one island at a time. Each step needs a bridge, and the lanterns "
                "must repeat the garland’s pattern, from the gondola’s island on: {lanterns}.",
                lanterns=hung,
            ),
            tr(
                "From the gondola, go {steps}. The answer is {answer}.",
                steps=listed(arrows[b - a] for a, b in pairwise(route)),
                answer=brief.answer,
            ),
        ),
    )


def _lay_out(rng: Random, order: list[str]) -> tuple[Route, list[str], list[Bridge], list[int]]:
    """The route, the lanterns, the bridges, and the lettered islands with the route's first."""
    for _ in tries("no quarter needs both its bridges and its lanterns"):
        route = _wander(rng, (START,), _ROUTE)
        if len(route) != _ROUTE or route[-1] != GOAL:
            continue
        lit = dict(zip(route, order, strict=False))
        # False trails keep to the pattern for a while.
        for fork in rng.sample(range(1, _ROUTE - 2), 6):
            for step, island in enumerate(_wander(rng, route[:fork], fork + 4)):
                lit.setdefault(island, order[step])
        lanterns = [lit.get(island) or rng.choice(list(LANTERNS)) for island in _ISLANDS]
        off = [island for island in _ISLANDS if island not in route]
        marked = [rng.choice(route[first : first + 3]) for first in (1, 5, 9)]
        marked += rng.sample(off, _DECOYS)
        rivals = [r for r in _routes((START,), partial(_is_lit, lanterns, order)) if r != route]
        if not _offer_another_answer(rivals, marked):
            continue
        needed = _crossed(route)
        bridges = [canal for canal in _CANALS if canal in needed or rng.random() < 0.7]
        for rival in rivals:
            if all(canal in bridges for canal in _crossed(rival)):
                bridges.remove(rng.choice([c for c in _crossed(rival) if c not in needed]))
        on_foot = _routes((START,), partial(_is_bridged, bridges))
        if len(bridges) in _BRIDGES and _offer_another_answer(on_foot, marked):
            break
    return route, lanterns, bridges, marked


def _wander(rng: Random, route: Route, longest: int) -> Route:
    while len(route) < longest and route[-1] != GOAL:
        if not (free := [island for island in _NEXT[route[-1]] if island not in route]):
            break
        route = (*route, rng.choice(free))
    return route


def _routes(route: Route, may_step: Callable[[Route, int], bool]) -> Iterator[Route]:
    if route[-1] == GOAL:
        yield route
        return
    for island in _NEXT[route[-1]]:
        if island not in route and may_step(route, island):
            yield from _routes((*route, island), may_step)


def _is_lit(lanterns: list[str], order: list[str], route: Route, island: int) -> bool:
    return lanterns[island] == order[len(route)]


def _is_bridged(bridges: list[Bridge], route: Route, island: int) -> bool:
    return _crossed((route[-1], island))[0] in bridges


def _offer_another_answer(routes: Iterable[Route], marked: list[int]) -> bool:
    passed = ({island for island in route if island in marked} for route in routes)
    return any(len(p) == INITIALS and p != set(marked[:INITIALS]) for p in passed)


def _crossed(route: Route) -> list[Bridge]:
    return [(min(step), max(step)) for step in pairwise(route)]


def _rows(cells: list[str]) -> str:
    return "; ".join(" ".join(cells[first : first + SIDE]) for first in _ISLANDS[::SIDE])


KIND = Kind(mark("Lanterns in the Fog"), make)
