"""No canal leads to the library. The insight: the tide that shuts bridges floods the squares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries

SIDE = 4
BELLS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_FLOOD = 3
_TIDES = (
    (1, 2, 3, 3, 3, 2, 2, 1, 1),
    (1, 2, 2, 3, 3, 3, 2, 2, 1),
    (1, 1, 2, 3, 3, 3, 3, 2, 1),
    (1, 2, 3, 3, 3, 3, 2, 2, 1),
    (1, 1, 2, 2, 3, 3, 3, 2, 1),
)
_BASINS = range(SIDE * SIDE)
_SQUARES_CROSSED, _BRIDGES_PASSED, _FALSE_LANTERNS = 2, 3, 4
_POSITIONS_TO_TRY = range(18, 33)
"""With fewer positions the route is obvious; with more, finding it is tedious."""

Way = Literal["canal", "bridge", "square", "house"]
Stretch = tuple[int, int]
"""Two neighbouring basins, which are numbered row by row from the top left."""
Route = tuple[int, ...]
_Passes = Callable[[Way, int], bool]
"""A belief about which ways can be rowed at which height of water."""

_OFF_THE_ROUTE: tuple[Way, ...] = ("canal", "house") * 3 + ("bridge", "square") * 4
_STRETCHES = (
    *((basin, basin + 1) for basin in _BASINS if (basin + 1) % SIDE),
    *((basin, basin + SIDE) for basin in _BASINS[:-SIDE]),
)
_NEIGHBOURS = [[sum(ends) - basin for ends in _STRETCHES if basin in ends] for basin in _BASINS]


class Link(Frozen):
    ends: Stretch
    way: Way


class Canals(Figure):
    kind: Literal["tide"] = "tide"
    links: tuple[Link, ...]
    gondola: int
    library: int
    lanterns: tuple[tuple[int, str], ...]


class TideTable(Figure):
    """The water at each bell, and a view from the side. Heights are in marks of the tide post."""

    kind: Literal["tide.table"] = "tide.table"
    water: tuple[int, ...]
    paving: float
    arch: float
    prow: float
    """The prow's height above the water."""


def _truly(way: Way, height: int) -> bool:
    return way in ("canal", "square" if height >= _FLOOD else "bridge")


def _a_mark_too_high(way: Way, height: int) -> bool:
    return _truly(way, height + 1)


def _never_ducking(way: Way, height: int) -> bool:
    return way == "bridge" or _truly(way, height)


@dataclass(frozen=True)
class _Maze:
    route: Route
    water: tuple[int, ...]
    ways: dict[Stretch, Way]

    def way(self, one: int, other: int) -> Way:
        return self.ways[_stretch(one, other)]

    def trips(self, passes: _Passes) -> list[Route]:
        """Every way of rowing, finished or not."""
        trips = [self.route[:1]]
        for trip in trips:
            if trip[-1] != self.route[-1] and len(trip) <= len(self.water):
                here, height = trip[-1], self.water[len(trip) - 1]
                trips += [
                    (*trip, basin)
                    for basin in _NEIGHBOURS[here]
                    if basin not in trip and passes(self.way(here, basin), height)
                ]
        return trips

    def rivals(self, passes: _Passes) -> list[Route]:
        """The other trips that reach the library, early or on time."""
        return [t for t in self.trips(passes) if t[-1] == self.route[-1] and t != self.route]

    def looks_impossible(self) -> bool:
        reached = [self.route[0]]
        for here in reached:
            reached += [
                basin
                for basin in _NEIGHBOURS[here]
                if basin not in reached and self.way(here, basin) in ("canal", "bridge")
            ]
        return self.route[-1] not in reached


def make(brief: Brief) -> Draft:
    maze, lanterns, mistake = next(_lit_mazes(brief))
    route = maze.route
    canals = Canals(
        links=tuple(Link(ends=ends, way=way) for ends, way in sorted(maze.ways.items())),
        gondola=route[0],
        library=route[-1],
        lanterns=tuple(sorted(lanterns.items())),
    )
    card = Face(
        text=tr(
            "The old librarian came to work by boat, and he wrote down what his gondolier told "
            "him: “At each bell we row to the next basin, never the same one twice. The last bell "
            "brings us to the library, past three lanterns. Do not frown at the map, signore. "
            "That was drawn on a dry day.”"
        ),
        figure=canals,
        alt=_canals_in_words(canals),
    )
    heights = (
        tr("bell {bell}, {height}", bell=bell, height=height)
        for bell, height in enumerate(maze.water, 1)
    )
    piece = Face(
        text=tr(
            "Someone has filed the gondolier’s tide table under the wrong shield: it belongs with "
            "“{puzzle}”. The sketch is true to scale, down to the pigeons.",
            puzzle=tr(KIND.name),
        ),
        figure=TideTable(water=maze.water, paving=_FLOOD - 0.6, arch=_FLOOD + 1.4, prow=2),
        alt=tr(
            "A side view, ruled with the marks of a tide post, 1 to 5. The water is at 1. A "
            "gondola’s prow reaches 3, under a bridge whose arch is between 4 and 5. Pigeons "
            "stand on a chequered square, between 2 and 3. Below, the water’s height at each of "
            "nine bells: {heights}.",
            heights="; ".join(heights),
        ),
    )
    moves = [
        tr("{heading} over a square", heading=_heading(*pair))
        if maze.way(*pair) == "square"
        else _heading(*pair)
        for pair in pairwise(route)
    ]
    flooded = [bell for bell, height in zip(BELLS, maze.water, strict=True) if height >= _FLOOD]
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "No canal leads to the library. The tide table is with {place}. In its sketch, "
                "imagine the water at mark {flood}. What becomes of the gondola’s prow, and what "
                "of the pigeons?",
                place=brief.places[0],
                flood=_FLOOD,
            ),
            tr(
                "On moves {bells} the water is at {flood}: no bridge lets you under, but you can "
                "row across the chequered squares. On the other moves bridges are open and "
                "squares are dry. Plain canals are always open. Begin {first}, then {second}.",
                bells=listed(flooded),
                flood=_FLOOD,
                first=moves[0],
                second=moves[1],
            ),
            tr(
                "From the gondola’s basin, row {moves}. You pass the lanterns {lanterns}. The "
                "answer is {answer}.",
                moves=listed(moves),
                lanterns=listed(lanterns[basin] for basin in route if basin in lanterns),
                answer=brief.answer,
            ),
        ),
        mistakes=(mistake,),
    )


def _lit_mazes(brief: Brief) -> Iterator[tuple[_Maze, dict[int, str], str]]:
    """Mazes with one way through, their lanterns, and the three on a way that a bridge bars."""
    for _ in tries("no maze could be built"):
        maze = _maze(brief.rng)
        if (
            maze.looks_impossible()
            and len(maze.trips(_truly)) in _POSITIONS_TO_TRY
            and not maze.rivals(_truly)
            and not maze.rivals(_a_mark_too_high)
        ):
            for rival in maze.rivals(_never_ducking):
                lanterns = _lanterns(brief, maze.route)
                passed = "".join(lanterns.get(basin, "") for basin in rival)
                tempts = len(rival) == len(maze.route) and len(passed) == len(brief.answer)
                if tempts and set(passed) != set(brief.answer):
                    yield maze, lanterns, passed


def _maze(rng: Random) -> _Maze:
    """A maze with one route that can be rowed on its tide. The other ways are random."""
    route, water = rng.choice(_routes()), rng.choice(_TIDES)
    met = {_stretch(*pair): height for pair, height in zip(pairwise(route), water, strict=True)}
    high = [stretch for stretch, height in met.items() if height >= _FLOOD]
    low = [stretch for stretch in met if stretch not in high]
    spare = [stretch for stretch in _STRETCHES if stretch not in met]
    ways: dict[Stretch, Way] = dict.fromkeys(_STRETCHES, "canal")
    ways.update(dict.fromkeys(rng.sample(high, _SQUARES_CROSSED), "square"))
    ways.update(dict.fromkeys(rng.sample(low, _BRIDGES_PASSED), "bridge"))
    ways.update(zip(rng.sample(spare, len(_OFF_THE_ROUTE)), _OFF_THE_ROUTE, strict=True))
    return _Maze(route, water, ways)


@cache
def _routes() -> list[Route]:
    """Every route from the bottom row to the top that takes all the bells."""
    routes: list[Route] = [(basin,) for basin in _BASINS[-SIDE:]]
    for _ in BELLS:
        routes = [(*r, basin) for r in routes for basin in _NEIGHBOURS[r[-1]] if basin not in r]
    return [route for route in routes if route[-1] < SIDE]


def _lanterns(brief: Brief, route: Route) -> dict[int, str]:
    """Three lanterns on the route (early, midway and late), and others away from it."""
    lit = [brief.rng.choice(part) for part in (route[1:4], route[4:6], route[6:-1])]
    lit += brief.rng.sample([basin for basin in _BASINS if basin not in route], _FALSE_LANTERNS)
    return dict(zip(lit, [*brief.answer, *brief.other_letters(_FALSE_LANTERNS)], strict=True))


def _stretch(one: int, other: int) -> Stretch:
    return (one, other) if one < other else (other, one)


def _heading(start: int, end: int) -> str:
    headings = {
        1: tr_as("rowing", "right"),
        -1: tr_as("rowing", "left"),
        SIDE: tr_as("rowing", "down"),
        -SIDE: tr_as("rowing", "up"),
    }
    return headings[end - start]


def _canals_in_words(canals: Canals) -> str:
    def between(way: Way) -> str:
        stretches = (link.ends for link in canals.links if link.way == way)
        return ", ".join(listed(str(basin + 1) for basin in ends) for ends in stretches)

    lanterns = (
        tr("{letter} at {basin}", letter=letter, basin=basin + 1)
        for basin, letter in canals.lanterns
    )
    return tr(
        "A map of sixteen basins, in four rows of four. Call them 1 to 16, row by row from the "
        "top left. The gondola starts at {start}, and the library is at {library}. Lanterns: "
        "{lanterns}. Plain canals join {canals}. Canals with a bridge join {bridges}. Houses "
        "stand between {houses}. Chequered squares lie between {squares}.",
        start=canals.gondola + 1,
        library=canals.library + 1,
        lanterns=", ".join(lanterns),
        canals=between("canal"),
        bridges=between("bridge"),
        houses=between("house"),
        squares=between("square"),
    )


KIND = Kind(mark("The Rising Tide"), make)
