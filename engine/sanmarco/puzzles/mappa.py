"""A pilot's log and Fra Mauro's map. The insight: south is at the top, so east is on the left."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries

Landmark = Literal["tower", "palm", "volcano", "tent"]
Bearing = Literal["north", "east", "south", "west"]
Place = tuple[int, int]
"""(x, y), counted in islands from the middle one. x grows to the right, and y downwards."""
Compass = dict[Bearing, Place]
Leg = tuple[Bearing, int]

LANDMARKS: tuple[Landmark, ...] = ("tower", "palm", "volcano", "tent")
_PLACES = tuple((x, y) for y, x in product(range(-2, 3), repeat=2) if abs(x * y) < 4)
_LEGS = 5
_BEARINGS: tuple[Bearing, ...] = ("north", "east", "south", "west")
_CLOCKWISE = ((0, -1), (1, 0), (0, 1), (-1, 0))
_COMPASSES: list[Compass] = [
    {bearing: _CLOCKWISE[(north + hand * turn) % 4] for turn, bearing in enumerate(_BEARINGS)}
    for hand in (1, -1)
    for north in range(4)
]
"""Every way in which a map could be turned or mirrored."""
_NORTH_UP, _SOUTH_UP = _COMPASSES[0], _COMPASSES[2]


class Island(Frozen):
    place: Place
    letter: str
    landmark: Landmark


class Mappa(Figure):
    kind: Literal["mappa"] = "mappa"
    islands: tuple[Island, ...]


class Entry(Frozen):
    days: int
    bearing: Bearing
    landmark: Landmark
    crossed: bool

    @property
    def in_words(self) -> str:
        bearings = {
            "north": tr_as("pilot’s log", "north"),
            "east": tr_as("pilot’s log", "east"),
            "south": tr_as("pilot’s log", "south"),
            "west": tr_as("pilot’s log", "west"),
        }
        values = {"bearing": bearings[self.bearing], "landmark": _name(self.landmark)}
        if self.days == 1:
            return tr("One day {bearing}, to a {landmark}", **values)
        return tr("Two days {bearing}, to a {landmark}", **values)


class Log(Figure):
    kind: Literal["mappa.log"] = "mappa.log"
    start: Landmark
    entries: tuple[Entry, ...]

    @property
    def opening(self) -> str:
        return tr("Set sail from a {landmark}", landmark=_name(self.start))


def make(brief: Brief) -> Draft:
    rng = brief.rng
    legs, route, astray, sights = next(_voyages(rng))
    crosses = sorted(rng.sample(range(1, _LEGS + 1), len(brief.answer)))
    letters = {route[stop]: letter for stop, letter in zip(crosses, brief.answer, strict=True)}
    unlettered = [place for place in _PLACES if place not in letters]
    letters |= zip(unlettered, brief.other_letters(len(unlettered)), strict=True)
    mappa = Mappa(
        islands=tuple(Island(place=p, letter=letters[p], landmark=sights[p]) for p in _PLACES)
    )
    entries = tuple(
        Entry(days=days, bearing=bearing, landmark=sights[route[stop]], crossed=stop in crosses)
        for stop, (bearing, days) in enumerate(legs, 1)
    )
    log = Log(start=sights[route[0]], entries=entries)

    card = Face(
        text=tr(
            "Fra Mauro drew the world from the logs of pilots, with a day’s sail from each island "
            "to the next. He left out the compass, thinking that anyone could see how his world "
            "lay. One pilot buried three chests out here, and marked them in his log."
        ),
        figure=mappa,
        alt=_map_in_words(mappa),
    )
    piece = Face(
        text=tr("A leaf from a pilot’s log, made for Fra Mauro. It never names an island."),
        figure=log,
        alt=_log_in_words(log),
    )
    calls = (
        tr("{letter} (cross)", letter=letters[place]) if stop in crosses else letters[place]
        for stop, place in enumerate(route[1:], 1)
    )
    mistake = "".join(letters[astray[stop]] for stop in crosses)
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The log is with {place}. It starts at one of the {landmark} islands, and every "
                "landmark in it must match. If no start works, look at the rim of the map.",
                place=brief.places[0],
                landmark=_name(log.start),
            ),
            tr(
                "The Pole Star is at the bottom, so the map is upside down: north is down, south "
                "is up, east is left and west is right. Try each {landmark} until the whole log "
                "fits, and take the islands at the three crosses.",
                landmark=_name(log.start),
            ),
            tr(
                "With south at the top, the pilot leaves {start} and calls at {islands}. The "
                "answer is {answer}.",
                start=letters[route[0]],
                islands=listed(calls),
                answer=brief.answer,
            ),
        ),
        mistakes=(mistake,) if set(mistake) != set(brief.answer) else (),
    )


def _voyages(
    rng: Random,
) -> Iterator[tuple[list[Leg], list[Place], list[Place], dict[Place, Landmark]]]:
    """Legs, their true route, a north-up one that fails only at its end, and the landmarks."""
    for _ in tries("no voyage could be charted"):
        legs: list[Leg] = []
        for turn in range(first := rng.randrange(2), first + _LEGS):
            legs.append((rng.choice(_BEARINGS[turn % 2 :: 2]), rng.randint(1, 2)))
        routes = _routes(legs, _SOUTH_UP)
        if not routes or len(set(routes[0])) <= _LEGS:
            continue
        route, astray = rng.choice(routes), rng.choice(_routes(legs, _NORTH_UP))
        evenly = [LANDMARKS[index % len(LANDMARKS)] for index in range(len(_PLACES))]
        sights = dict(zip(rng.sample(_PLACES, len(_PLACES)), evenly, strict=True))
        for true, false in zip(route[:-1], astray, strict=False):
            sights[false] = sights[true]
        logged = [sights[place] for place in route]
        if len(set(logged)) < len(LANDMARKS) - 1:
            continue
        if [sights[place] for place in astray[:-1]] != logged[:-1]:
            continue
        tried = (other for compass in _COMPASSES for other in _routes(legs, compass))
        if sum([sights[place] for place in other] == logged for other in tried) == 1:
            yield legs, route, astray, sights


def _routes(legs: list[Leg], compass: Compass) -> list[list[Place]]:
    """The islands called at, for each start from which the legs stay on the map."""
    track = [(0, 0)]
    for bearing, days in legs:
        (x, y), (across, down) = track[-1], compass[bearing]
        track.append((x + across * days, y + down * days))
    routes = ([(x + across, y + down) for across, down in track] for x, y in _PLACES)
    return list(filter(set(_PLACES).issuperset, routes))


def _name(landmark: Landmark) -> str:
    names = {
        "tower": tr_as("landmark", "tower"),
        "palm": tr_as("landmark", "palm"),
        "volcano": tr_as("landmark", "volcano"),
        "tent": tr_as("landmark", "tent"),
    }
    return names[landmark]


def _map_in_words(mappa: Mappa) -> str:
    rows = (
        ", ".join(f"{i.letter} {_name(i.landmark)}" for i in mappa.islands if i.place[1] == row)
        for row in range(-2, 3)
    )
    return tr(
        "A round map. On its rim, a sun and the words Burning Sea are at the top; a star and the "
        "words Pole Star are at the bottom, by some ice. Islands lie in a grid of five by five "
        "without its corners, so the first and last rows fill only the middle three columns. Each "
        "has a letter and a landmark. Rows from the top, from the left: {rows}.",
        rows="; ".join(rows),
    )


def _log_in_words(log: Log) -> str:
    lines = (
        tr("{line}, marked with a cross", line=entry.in_words) if entry.crossed else entry.in_words
        for entry in log.entries
    )
    return tr("A pilot’s log. {lines}.", lines=". ".join((log.opening, *lines)))


KIND = Kind(mark("Fra Mauro’s Map"), make)
