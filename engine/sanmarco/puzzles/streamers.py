"""Nine streamers on a floor. Whichever lies on top was thrown later, and that orders them all."""

from itertools import pairwise
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

CHARMS = ("sun", "crescent", "star", "key", "bell", "fish", "crown", "anchor", "feather")


class Streamer(Frozen):
    letter: str
    charm: str
    slant: int
    """0 to 2. Streamers of one slant lie side by side, and cross all the others."""
    lane: int
    flipped: bool


class Floor(Staged):
    kind: Literal["streamers"] = "streamers"
    streamers: tuple[Streamer, ...]
    """As they are painted: the lowest first."""


class Keepsake(Figure):
    kind: Literal["streamers.keepsake"] = "streamers.keepsake"
    charms: tuple[str, str]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    places = [(slant, lane) for slant in range(3) for lane in range(3)]
    for _ in tries("no streamers cross in turn"):
        rng.shuffle(places)
        if all(a[0] != b[0] for a, b in pairwise(places)):
            break
    first = rng.randint(1, 3)
    letters = brief.other_letters(len(places) - INITIALS)
    letters[first + 1 : first + 1] = brief.answer
    charms = rng.sample(CHARMS, len(CHARMS))
    thrown = [
        Streamer(letter=letter, charm=charm, slant=slant, lane=lane, flipped=rng.random() < 0.5)
        for letter, charm, (slant, lane) in zip(letters, charms, places, strict=True)
    ]
    his, hers = thrown[first], thrown[first + INITIALS + 1]

    card = Face(
        text=tr(
            "The party has swept on, and nobody has swept up. Nine people threw a streamer across "
            "this floor, one after another. Zanetta’s messengers were the three who came between "
            "two lovers. Which two? Lovers always keep a token somewhere."
        ),
        figure=Floor(streamers=tuple(thrown)),
        alt=tr(
            "Nine crossing streamers, each with a letter and a charm. After each come those that "
            "it lies on top of. {streamers}.",
            streamers="; ".join(
                _described(s, thrown) for s in sorted(thrown, key=lambda s: s.letter)
            ),
        ),
    )
    piece = Part(
        stray=True,
        text=tr("Pressed between the pages: “I threw mine, and at last you threw yours.”"),
        figure=Keepsake(charms=(his.charm, hers.charm)),
        alt=tr(
            "Two torn ends of paper ribbon, each with a charm: {charms}.",
            charms=listed(emblem_name(streamer.charm) for streamer in (his, hers)),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The lovers kept their charms: {place}. Find their two streamers, and look closely "
                "at the crossings.",
                place=brief.places[0],
            ),
            tr(
                "A streamer that lies on another was thrown later. Find the three that came after "
                "{first} and before {last}. Where two do not cross, a third can tell their order.",
                first=his.letter,
                last=hers.letter,
            ),
            tr(
                "From first to last they were {order}. The answer is {answer}.",
                order=listed(letters),
                answer=brief.answer,
            ),
        ),
    )


def _described(streamer: Streamer, thrown: list[Streamer]) -> str:
    under = sorted(s.letter for s in thrown[: thrown.index(streamer)] if s.slant != streamer.slant)
    return f"{streamer.letter} ({emblem_name(streamer.charm)}): {' '.join(under) or '–'}"


KIND = Kind(mark("After the Streamers"), make)
