"""Three bars of Vivaldi. The insight: the tune is a skyline, each note the height of a house."""

from random import Random
from typing import Literal, NamedTuple

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.vocabulary import worked_answer

LINES, NOTES, HOUSES = 5, 5, 9
_QUAYS = ("upper", "lower")


class Bar(Frozen):
    notes: tuple[int, ...]
    """The line that each sits on, from 1 at the bottom."""
    held: int
    """The index of the hollow note."""


class Score(Figure):
    kind: Literal["stave"] = "stave"
    bars: tuple[Bar, ...]


class House(Frozen):
    letter: str
    storeys: int


class Waterfront(Figure):
    kind: Literal["stave.waterfront"] = "stave.waterfront"
    quays: tuple[tuple[House, ...], ...]


class _Passage(NamedTuple):
    """Some neighbouring houses, in the order in which a boat goes by them."""

    quay: int
    doors: range

    def tune(self, heights: list[list[int]]) -> tuple[int, ...]:
        return tuple(heights[self.quay][door] for door in self.doors)


_PASSAGES = [
    _Passage(quay, range(start, start + NOTES)[::way])
    for quay in range(len(_QUAYS))
    for start in range(HOUSES - NOTES + 1)
    for way in (1, -1)
]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    heights, passages, held = _compose(rng)
    stops = [(p.quay, p.doors[note]) for p, note in zip(passages, held, strict=True)]
    doors = dict(zip(stops, brief.answer, strict=True))
    others = iter(brief.other_letters(len(_QUAYS) * HOUSES - len(doors)))
    quays = tuple(
        tuple(
            House(letter=doors.get((quay, door)) or next(others), storeys=storeys)
            for door, storeys in enumerate(row)
        )
        for quay, row in enumerate(heights)
    )
    bars = [Bar(notes=p.tune(heights), held=note) for p, note in zip(passages, held, strict=True)]

    played = (
        tr(
            "Bar {bar}: lines {lines}; note {note} is hollow.",
            bar=n,
            lines=", ".join(map(str, bar.notes)),
            note=bar.held + 1,
        )
        for n, bar in enumerate(bars, 1)
    )
    card = Face(
        text=tr(
            "Three bars in Vivaldi’s hand. “You need not read music,” he has written, “for I "
            "invented none of it. I had myself rowed up and down, and copied what went by. Where "
            "I linger, a friend lives.” The view that he speaks of is on another card."
        ),
        figure=Score(bars=tuple(bars)),
        alt=tr(
            "Three bars of five notes, on five lines counted from the bottom. {bars}",
            bars=" ".join(played),
        ),
    )
    upper, lower = (", ".join(f"{h.letter} {h.storeys}" for h in quay) for quay in quays)
    piece = Face(
        text=tr(
            "Two quays near the Pietà, where Vivaldi liked to take the evening air by boat. The "
            "view was filed under the wrong shield: it slipped out of “{puzzle}”.",
            puzzle=tr(KIND.name),
        ),
        figure=Waterfront(quays=quays),
        alt=tr(
            "Two rows of houses. From the left, their letters and storeys. The upper row: "
            "{upper}. The lower row: {lower}.",
            upper=upper,
            lower=lower,
        ),
    )
    worked = (
        tr(
            "Bar {bar} passes {houses} and lingers at {letter}.",
            bar=n,
            houses=", ".join(quays[p.quay][door].letter for door in p.doors),
            letter=letter,
        )
        for n, (p, letter) in enumerate(zip(passages, brief.answer, strict=True), 1)
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "You need the houses on {place}. Run a finger along the notes, and then along the "
                "rooftops. There are five lines: how many storeys has the tallest house?",
                place=brief.places[0],
            ),
            tr(
                "A note’s line, from the bottom, is a house’s height, so bar 1 is five neighbours "
                "of {heights} storeys. The boat went both ways, so a bar may run from right to "
                "left. The hollow note marks the door.",
                heights=listed(map(str, bars[0].notes)),
            ),
            worked_answer(worked, brief.answer),
        ),
        mistakes=(
            "".join(
                quays[p.quay][sorted(p.doors)[note]].letter
                for p, note in zip(passages, held, strict=True)
            ),
        ),
    )


def _compose(rng: Random) -> tuple[list[list[int]], list[_Passage], list[int]]:
    """Heights, three passages and their held notes. The first runs forwards, and one runs back."""
    off_centre = [note for note in range(NOTES) if note != NOTES // 2]
    for _ in tries("no tune could be composed"):
        heights = [_skyline(rng) for _ in _QUAYS]
        passages, held = rng.sample(_PASSAGES, 3), rng.sample(off_centre, 3)
        tunes = [passage.tune(heights) for passage in _PASSAGES]
        houses = {(p.quay, door) for p in passages for door in p.doors}
        stops = {(p.quay, p.doors[note]) for p, note in zip(passages, held, strict=True)}
        ways = [passage.doors.step for passage in passages]
        if (
            all(tunes.count(passage.tune(heights)) == 1 for passage in passages)
            and len(houses) >= len(passages) * NOTES - 2
            and len(stops) == len(passages)
            and ways[0] == 1
            and -1 in ways
        ):
            break
    return heights, passages, held


def _skyline(rng: Random) -> list[int]:
    """Every height is there, and no two neighbours are level."""
    storeys = range(1, LINES + 1)
    for _ in tries("no skyline could be built"):
        row = [rng.choice(storeys)]
        while len(row) < HOUSES:
            row.append(rng.choice([height for height in storeys if height != row[-1]]))
        if len(set(row)) == LINES:
            break
    return row


KIND = Kind(mark("The Red Priest’s Tune"), make)
