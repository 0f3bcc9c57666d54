"""A walk through fog: three players each see one shape of lantern, and one the barred bridges.

The lanterns must come in the order of the garland that has hung on the story card all night.
"""

from collections.abc import Iterator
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
"""The garland's pattern, as indexes into its shapes."""
_ISLANDS = range(SIDE * SIDE)
_ROUTE, _HUNG, _BARRED = 13, 12, 5
_MOST_LIT = 9
"""Of one shape: more would be too many to read out."""
_GUESSES = 8
"""So many answers at least are left to a team that has not noticed the garland."""
_DECOYS = 2
"""For each shape of lantern, the letters that lie off the route."""

Bridge = tuple[int, int]
Route = tuple[int, ...]

_NEXT = [
    [b for b in _ISLANDS if abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE) == 1]
    for a in _ISLANDS
]
_TO_GOAL = [abs(a // SIDE - GOAL // SIDE) + abs(a % SIDE - GOAL % SIDE) for a in _ISLANDS]
CANALS = [(a, b) for a in _ISLANDS for b in _NEXT[a] if a < b]


class Quarter(Staged):
    kind: Literal["garland"] = "garland"
    letters: tuple[str, ...] = ()
    """In nights of the first edition: one for each island, or an empty string."""


class Bridges(Figure):
    """Only nights of the first edition have it."""

    kind: Literal["garland.bridges"] = "garland.bridges"
    bridges: tuple[Bridge, ...]


class Lanterns(Figure):
    kind: Literal["garland.lanterns"] = "garland.lanterns"
    lanterns: tuple[str, ...]
    """One for each island, or an empty string."""
    letters: tuple[str, ...] = ()


class Barriers(Figure):
    kind: Literal["garland.barriers"] = "garland.barriers"
    barred: tuple[Bridge, ...]


class Theatre(Figure):
    kind: Literal["garland.theatre"] = "garland.theatre"
    garland: tuple[str, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    shapes = rng.sample(list(LANTERNS), len(LANTERNS))
    order = [shapes[shape] for shape in rng.choice(RULES)] * len(_ISLANDS)
    route, lanterns, barred, marked = _lay_out(rng, order)
    others = brief.other_letters(len(marked) - INITIALS)
    named = dict(zip(marked, [*brief.answer, *others], strict=True))

    card = Face(
        text=tr(
            "Fog. A lantern hangs over every island, but no one view shows them all. From the "
            "gondola to the flag, Zanetta passed three chalked letters and no island twice. On the "
            "jetty she has written: “Lanterns as over our own entrance. Go one island at a time, "
            "and let whoever sees the next light lead.”"
        ),
        figure=Quarter(),
        alt=tr(
            "Five rows of five islands, numbered 1 to 25 row by row from the top. The gondola is "
            "at 21 and the flag at 5. Bridges join all neighbours in a row or a column."
        ),
    )
    eyes = (_lit_by(shape, hand, lanterns, named) for hand, shape in enumerate(LANTERNS, 1))
    feet = Part(
        hand=len(LANTERNS) + 1,
        text=tr("You feel your way ahead. These bridges are barred, and all the others are open."),
        figure=Barriers(barred=tuple(barred)),
        alt=tr(
            "The same 25 islands. The bridges between these are barred: {bridges}.",
            bridges=", ".join(f"{a + 1}–{b + 1}" for a, b in barred),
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
        cards=(card, *eyes, feet),
        pieces=(home,),
        clues=(
            tr(
                "The entrance is your theatre’s, and you have seen its lanterns already: {place}.",
                place=brief.places[0],
            ),
            tr(
                "Walk together, one island at a time, and cross no barred bridge. The lanterns "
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


def _lit_by(shape: str, hand: int, lanterns: list[str], named: dict[int, str]) -> Part:
    own = [island for island in _ISLANDS if lanterns[island] == shape]
    return Part(
        hand=hand,
        text=tr("This view shows all the lanterns of one shape, and what is chalked below."),
        figure=Lanterns(
            lanterns=tuple(shape if island in own else "" for island in _ISLANDS),
            letters=tuple(named.get(island, "") if island in own else "" for island in _ISLANDS),
        ),
        alt=tr(
            "The same 25 islands. Your lantern ({shape}) hangs over these, some with a letter: "
            "{islands}.",
            shape=tr(LANTERNS[shape]),
            islands=", ".join(f"{i + 1} {named.get(i, '')}".strip() for i in own),
        ),
    )


def _lay_out(rng: Random, order: list[str]) -> tuple[Route, list[str], list[Bridge], list[int]]:
    """The route, the lanterns, the barred bridges, and the lettered islands, the route's first."""
    for _ in tries("no quarter needs all four of its cards"):
        route = _wander(rng, (START,), _ROUTE)
        if len(route) != _ROUTE or route[-1] != GOAL:
            continue
        lit = dict(zip(route, order, strict=False))
        # False trails keep to the pattern for a while.
        for fork in rng.sample(range(1, _ROUTE - 2), 6):
            for step, island in enumerate(_wander(rng, route[:fork], fork + 4)):
                lit.setdefault(island, order[step])
        lanterns = [lit.get(island) or rng.choice(list(LANTERNS)) for island in _ISLANDS]
        under = [[i for i in _ISLANDS if lanterns[i] == shape] for shape in LANTERNS]
        off = [[island for island in islands if island not in route] for islands in under]
        if any(len(islands) < _DECOYS for islands in off) or max(map(len, under)) > _MOST_LIT:
            continue
        marked = [rng.choice([i for i in islands if i in route[1:-1]]) for islands in under]
        marked += [island for islands in off for island in rng.sample(islands, _DECOYS)]
        rivals = [r for r in _routes((START,), lanterns, order) if r != route]
        passed = ({island for island in rival if island in marked} for rival in rivals)
        if not any(len(p) == INITIALS and p != set(marked[:INITIALS]) for p in passed):
            continue
        # The garland may be read from its other end, or begun one island late.
        misread = (order[:_HUNG][::-1] * SIDE, ["", *order])
        rivals += [r for other in misread for r in _routes((START,), lanterns, other)]
        spare = [canal for canal in CANALS if canal not in _crossed(route)]
        rng.shuffle(spare)
        barred: list[Bridge] = []
        for crossed in map(_crossed, rivals):
            if not any(canal in barred for canal in crossed):
                barred.append(next(canal for canal in spare if canal in crossed))
        if len(barred) > _BARRED:
            continue
        barred += [canal for canal in spare if canal not in barred][: _BARRED - len(barred)]
        if len(set(_passed((START,), barred, marked))) >= _GUESSES:
            break
    return route, lanterns, sorted(barred), marked


def _passed(route: Route, barred: list[Bridge], marked: list[int]) -> Iterator[frozenset[int]]:
    """Each three lettered islands that a walk can pass, if it pays no heed to the lanterns."""
    passed = frozenset(route).intersection(marked)
    if route[-1] == GOAL:
        if len(passed) == INITIALS:
            yield passed
    elif len(passed) <= INITIALS:
        for island in _NEXT[route[-1]]:
            if island not in route and _crossed((route[-1], island))[0] not in barred:
                yield from _passed((*route, island), barred, marked)


def _wander(rng: Random, route: Route, longest: int) -> Route:
    """A random walk on, never further from the flag than the true route could be."""
    while len(route) < longest and route[-1] != GOAL:
        steps = _ROUTE - len(route)
        if not (free := [i for i in _NEXT[route[-1]] if i not in route and _TO_GOAL[i] < steps]):
            break
        route = (*route, rng.choice(free))
    return route


def _routes(route: Route, lanterns: list[str], order: list[str]) -> Iterator[Route]:
    if route[-1] == GOAL:
        yield route
        return
    for island in _NEXT[route[-1]]:
        if island not in route and lanterns[island] == order[len(route)]:
            yield from _routes((*route, island), lanterns, order)


def _crossed(route: Route) -> list[Bridge]:
    return [(min(step), max(step)) for step in pairwise(route)]


KIND = Kind(mark("Lanterns in the Fog"), make)
