"""A music box plays the start of a dance, and a fan shows its end.

The dancers go round in separate rings, and each ring keeps its order. One letter fixes a ring.
"""

from math import lcm
from typing import Literal

from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.machine import Machine
from engine.sanmarco.puzzles.arcade import Staged

DANCERS, BARS = 9, 3
RULES = ((5, 4), (4, 3, 2), (6, 3))
"""The sizes of the rings."""
SOUGHT = "?"


class MusicBox(Staged):
    kind: Literal["furlana"] = "furlana"
    bar: int
    dancers: tuple[str, ...]
    """Clockwise from the top."""
    before: tuple[str, ...] = ()
    """Who stood in each place one bar earlier."""


class Fan(Figure):
    kind: Literal["furlana.fan"] = "furlana.fan"
    dancers: tuple[str, ...]
    """A letter, `SOUGHT`, or an empty string where the paint has worn away."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    sizes = rng.choice(RULES)
    places = iter(rng.sample(range(DANCERS), DANCERS))
    rings = [[next(places) for _ in range(size)] for size in sizes]
    # The end is neither a bar that the box plays nor the one straight after.
    ends = [bar for bar in range(BARS + 1, lcm(*sizes)) if all(bar % n for n in sizes)]
    last = rng.choice(ends)
    # One letter in each ring fixes it, and a second in the largest confirms the method.
    known = [ring[0] for ring in rings] + [rings[0][2]]
    free = [place for place in range(DANCERS) if place not in known]
    for _ in tries("no three places span the rings"):
        sought = rng.sample(free, INITIALS)
        if sum(any(place in ring for place in sought) for ring in rings) > 1:
            break
    named = dict(zip(sought, brief.answer, strict=True))
    others = iter(brief.other_letters(DANCERS - INITIALS))
    end = [named.get(place) or next(others) for place in range(DANCERS)]

    def at(bar: int) -> tuple[str, ...]:
        stands = {
            ring[(step + bar - last) % len(ring)]: end[place]
            for ring in rings
            for step, place in enumerate(ring)
        }
        return tuple(stands[place] for place in range(DANCERS))

    def moves(bar: int) -> dict[str, int]:
        return {tr("Turn back"): max(bar - 1, 0), tr("Turn the handle"): min(bar + 1, BARS - 1)}

    def face(bar: int) -> Face:
        before = at(bar - 1) if bar else ()
        alt = tr(
            "A music box at bar {number}. Nine dancers, clockwise from the top: {dancers}.",
            number=bar + 1,
            dancers=", ".join(at(bar)),
        )
        if before:
            alt += " " + tr("One bar earlier: {dancers}.", dancers=", ".join(before))
        return Face(figure=MusicBox(bar=bar + 1, dancers=at(bar), before=before), alt=alt)

    card = Part(
        text=tr(
            "Zanetta’s music box dances the furlana: the same change of places, bar after bar, for "
            "longer than anyone can count. But its spring is broken, and the box plays only the "
            "first three. Who holds the three roses when the dance ends? Only a painter ever saw "
            "it."
        ),
        machine=Machine.explore(0, moves, face),
    )
    painted = tuple(
        SOUGHT if place in sought else end[place] if place in known else ""
        for place in range(DANCERS)
    )
    piece = Part(
        stray=True,
        text=tr(
            "A worn fan marks the page. “The Last Bar”, says its handle. Keep it for later, when "
            "there is music."
        ),
        figure=Fan(dancers=painted),
        alt=tr(
            "Nine dancers in a circle. Clockwise from the top, where ? holds a rose and – is worn "
            "away: {dancers}.",
            dancers=", ".join(dancer or "–" for dancer in painted),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "A fan shows the end of this dance: {place}. Turn the handle, and note whose "
                "place each dancer takes. It is the same dancer’s place every time.",
                place=brief.places[0],
            ),
            tr(
                "The dancers form separate chains, in which each always steps into the place of "
                "the next, and the last into that of the first: {chains}. One letter on the fan "
                "therefore tells you where its whole chain stands.",
                chains="; ".join("–".join(end[place] for place in ring) for ring in rings),
            ),
            tr(
                "At the end they stand, clockwise from the top: {dancers}. The answer is {answer}.",
                dancers=listed(end),
                answer=brief.answer,
            ),
        ),
        mistakes=("".join(at(BARS - 1)[place] for place in sought),),
    )


KIND = Kind(mark("The Music Box"), make)
