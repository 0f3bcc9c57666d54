"""A finale of three ferries. The insight: each answer is three posts in a line, bank to bank."""

from itertools import product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind

Bank = Literal["sun", "moon"]
Ferry = tuple[int, int]
"""A ferry's door on each bank, counted from 0 at the top."""

BANKS: tuple[Bank, Bank] = ("sun", "moon")
"""The left bank and the right bank."""
DOORS = 7
SPAN = 4
"""Steps from bank to bank, and from door to door, so that posts have whole coordinates."""
_LANES = range(1, SPAN)
_FERRIES = 5
"""Two more than there are answers, so that the chart alone does not show which are meant."""
_SLANTS = range(1, 5)
_BERTH = 3
"""The fewest steps between two posts of a lane."""
_TRIES = 1000


class Tooth(Frozen):
    shield: str
    bank: Bank


class Prow(Figure):
    kind: Literal["prow"] = "prow"
    teeth: tuple[Tooth, ...]
    """From the top."""


class Post(Frozen):
    letter: str
    across: int
    """Steps from the left bank."""
    down: int
    """Steps from the top door."""


class Chart(Figure):
    kind: Literal["prow.chart"] = "prow.chart"
    doors: tuple[str, str]
    """Each bank's letters, from the top."""
    posts: tuple[Post, ...]


def make(brief: Brief) -> Draft:
    """The word has two letters for each earlier answer. No letter is in two of them."""
    rng, ferries = brief.rng, _ferries(brief.rng)
    answers = [puzzle.answer for puzzle in brief.earlier]
    spare = [letter for letter in ALPHABET if letter not in "".join(answers)]
    marks = [letter for answer in answers for letter in rng.sample(answer, len(answer))]
    marks += rng.sample(spare, len(ferries) * len(_LANES) - len(marks))
    posts = [
        Post(letter=letter, across=lane, down=_down(ferry, lane))
        for letter, (ferry, lane) in zip(marks, product(ferries, _LANES), strict=True)
    ]
    posts.sort(key=lambda post: (post.across, post.down))

    ends = list(product(range(len(answers)), range(len(BANKS))))
    rng.shuffle(ends)
    fillers = [letter for letter in spare if letter not in brief.answer]
    left, right = doors = [rng.sample(fillers, DOORS) for _ in BANKS]
    for (ferry, side), letter in zip(ends, brief.answer, strict=True):
        doors[side][ferries[ferry][side]] = letter
    chart = Chart(doors=("".join(left), "".join(right)), posts=tuple(posts))
    teeth = tuple(Tooth(shield=brief.earlier[f].shield, bank=BANKS[side]) for f, side in ends)

    banks = {
        "sun": tr_as("river bank", "sun"),
        "moon": tr_as("river bank", "moon"),
    }
    described = (
        tr("{shield} shield and a {bank}", shield=emblem_name(tooth.shield), bank=banks[tooth.bank])
        for tooth in teeth
    )
    card = Face(
        text=tr(
            "The lid shows a gondola’s prow, with a letter wheel at every tooth. Zanetta’s last "
            "note says: “I take three ferries to work, my dears, and tonight you have named them "
            "all. Not one of my ferrymen has ever been known to steer.”"
        ),
        figure=Prow(teeth=teeth),
        alt=tr(
            "A gondola’s iron prow with six teeth, each beside a blank letter wheel. From the top "
            "they bear: {teeth}.",
            teeth="; ".join(described),
        ),
    )
    piece = Face(
        text=tr(
            "Where there is no bridge, a gondola plies as a ferry from door to door. The "
            "ferrymen’s chart shows every post that stands in the water."
        ),
        figure=chart,
        alt=_chart_in_words(chart),
    )
    worked = (
        tr(
            "The {shield} shield’s posts, {posts}, run from {start} on the sun’s bank to {end} on "
            "the moon’s.",
            shield=emblem_name(puzzle.shield),
            posts=listed(puzzle.answer),
            start=left[start],
            end=right[end],
        )
        for puzzle, (start, end) in zip(brief.earlier, ferries, strict=False)
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "You need all three earlier answers, and the chart in {place}. Find the three "
                "letters of one answer among the posts. How do they stand?",
                place=brief.places[0],
            ),
            tr(
                "Each answer’s posts stand in a straight line. Follow it both ways, to a door on "
                "each bank. A tooth’s shield says which puzzle’s answer to follow, and its sun or "
                "moon says which bank to read."
            ),
            tr(
                "{working} Read the teeth from the top. The word is {word}.",
                working=" ".join(worked),
                word=brief.answer,
            ),
        ),
        uses=tuple(puzzle.name for puzzle in brief.earlier),
    )


def _down(ferry: Ferry, across: int) -> int:
    start, end = ferry
    return start * SPAN + (end - start) * across


def _ferries(rng: Random) -> list[Ferry]:
    """Slanting crossings that share no door, and whose posts keep clear of each other."""
    crossings = [(a, b) for a in range(DOORS) for b in range(DOORS) if abs(a - b) in _SLANTS]
    for _ in range(_TRIES):
        ferries: list[Ferry] = []
        for ferry in rng.sample(crossings, len(crossings)):
            if all(
                abs(_down(ferry, across) - _down(other, across)) >= _BERTH
                for other, across in product(ferries, range(SPAN + 1))
            ):
                ferries.append(ferry)
            if len(ferries) == _FERRIES:
                return ferries
    raise RuntimeError("the ferries could not be kept apart")


def _chart_in_words(chart: Chart) -> str:
    left, right = (", ".join(letters) for letters in chart.doors)
    lanes = (
        ", ".join(f"{p.letter} {p.down / SPAN + 1:g}" for p in chart.posts if p.across == lane)
        for lane in _LANES
    )
    return tr(
        "A canal between two banks of seven lettered doors, at levels 1 to 7 from the top. The "
        "left bank, under a sun: {left}. The right, under a moon: {right}. Lettered posts stand "
        "in three lanes, evenly spaced between the banks. From the left, each lane’s posts and "
        "their levels: {lanes}.",
        left=left,
        right=right,
        lanes="; ".join(lanes),
    )


KIND = Kind(mark("The Letter Lock"), make)
