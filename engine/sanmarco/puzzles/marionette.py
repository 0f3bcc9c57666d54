"""One player sees a puppet's poses and another its strings. They find the bars that work it.

The catch is in what neither thinks to say: it is seen from behind, or in water, or has springs.
"""

from itertools import product
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.puzzles.arcade import Staged

BARS = 10
LIMBS = (
    mark("the arm on the left"),
    mark("the leg on the left"),
    mark("the hat"),
    mark("the leg on the right"),
    mark("the arm on the right"),
)
RULES = {
    "back": mark(
        "The scenes show his back, so what is on the left there is on the right in front."
    ),
    "water": mark(
        "The scenes are reflections: top and bottom change places, but the sides do not."
    ),
    "front": mark("Springs hold two limbs up at rest, so pulling their pegs lets them down."),
}
_SEEN = {
    "back": mark("Three scenes of a puppet, of whom you see the back. Lifted in each: {poses}."),
    "water": mark("Three scenes of a puppet, upside down in the canal. Lifted in each: {poses}."),
    "front": mark("Three scenes of a puppet, who faces you. Lifted in each: {poses}."),
}

Flags = tuple[bool, ...]
"""One for each peg, or for each of `LIMBS`, from left to right as the picture has them."""


class Bar(Frozen):
    letter: str
    pulled: Flags


class Rack(Staged):
    kind: Literal["marionette"] = "marionette"
    bars: tuple[Bar, ...]


class Rigging(Figure):
    kind: Literal["marionette.rigging"] = "marionette.rigging"
    strings: tuple[int, ...]
    """The limb that each peg is tied to."""
    rest: Flags


class Scenes(Figure):
    kind: Literal["marionette.scenes"] = "marionette.scenes"
    seen: str
    poses: tuple[Flags, ...]


_POSES = [pose for pose in product((False, True), repeat=len(LIMBS)) if 2 <= sum(pose) <= 3]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    seen = rng.choice(list(RULES))
    limbs = range(len(LIMBS))
    springs = [rng.choice((0, 4)), rng.choice((1, 3))] if seen == "front" else []
    rest = tuple(limb in springs for limb in limbs)
    for _ in tries("no poses punish a hasty reading"):
        strings = rng.sample(limbs, len(limbs))
        poses = rng.sample(_POSES, INITIALS)
        right = [tuple(pose[limb] != rest[limb] for limb in strings) for pose in poses]
        misread = poses if springs else [pose[::-1] for pose in poses]
        hasty = [tuple(pose[limb] for limb in strings) for pose in misread]
        tangled = sum(peg != limb for peg, limb in enumerate(strings)) >= 4
        if tangled and len({*right, *hasty}) == 2 * INITIALS and all(map(any, right)):
            break
    # A hasty team finds two bars and no third, and so knows to look again.
    taken = (*right, *hasty, right[-1][::-1])
    spare = [pulled for pulled in _POSES if pulled not in taken]
    patterns = [*right, *hasty[:2], *rng.sample(spare, BARS - INITIALS - 2)]
    letters = [*brief.answer, *brief.other_letters(BARS - INITIALS)]
    bars = [Bar(letter=c, pulled=pulled) for c, pulled in zip(letters, patterns, strict=True)]
    worked = "; ".join(map(_described, bars[:INITIALS]))
    rng.shuffle(bars)
    shown = tuple(pose[::-1] if seen == "back" else pose for pose in poses)

    rack = Face(
        text=tr(
            "The puppeteer dares not speak, so he lets Pulcinella do it: three scenes, each "
            "played with a different bar from this rack. One of you gets a glimpse of the show. "
            "Another is pushed into the workshop, among the strings."
        ),
        figure=Rack(bars=tuple(bars)),
        alt=tr(
            "Ten lettered bars of five pegs, counted from the left. The pegs pulled up: {bars}.",
            bars="; ".join(map(_described, bars)),
        ),
    )
    scenes = Part(
        hand=1,
        text=tr("You squeeze round the crowd. This is the best view that you can get."),
        figure=Scenes(seen=seen, poses=shown),
        alt=tr(_SEEN[seen], poses="; ".join(map(_lifted, shown))),
    )
    tied = tr(
        "A puppet faces you, under five pegs. From the left, their strings lead to {limbs}.",
        limbs=listed(tr(LIMBS[limb]) for limb in strings),
    )
    sprung = tr("Held up by springs: {limbs}.", limbs=_lifted(rest))
    rigging = Part(
        hand=2,
        text=tr(
            "This is how he hangs when no peg is pulled. Each peg moves a limb, or his hat: what "
            "is down goes up, and what is up goes down."
        )
        if springs
        else tr("This is how he hangs when no peg is pulled. A peg lifts a limb, or his hat."),
        figure=Rigging(strings=tuple(strings), rest=rest),
        alt=f"{tied} {sprung}" if springs else tied,
    )
    method = tr("For each scene, follow the strings of what has moved up to their pegs.")
    return Draft(
        cards=(rack, scenes, rigging),
        clues=(
            tr(
                "One of you describes a scene, and the other works out its pegs. If a scene has no "
                "bar, ask each other: which way does he face, and how does he hang at rest?"
            ),
            f"{tr(RULES[seen])} {method}",
            tr(
                "Counted from the left, the pegs are these: {bars}. The answer is {answer}.",
                bars=worked,
                answer=brief.answer,
            ),
        ),
    )


def _lifted(pose: Flags) -> str:
    return listed(tr(limb) for limb, up in zip(LIMBS, pose, strict=True) if up)


def _described(bar: Bar) -> str:
    return f"{bar.letter}: {', '.join(str(n) for n, up in enumerate(bar.pulled, 1) if up)}"


KIND = Kind(mark("Pulcinella Speaks"), make)
