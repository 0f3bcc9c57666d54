"""Three doorkeepers, each with a private card, have seen the same three gatecrashers.

No two likenesses agree, because each gatecrasher changed one thing. It lies in the street.
"""

from itertools import product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.puzzles.arcade import Staged

SIGNS = ("sun", "crescent", "star")
STRANGERS = 2
WARDROBE = {
    "hat": {"tricorn": mark("a tricorn"), "cap": mark("a fool’s cap"), "turban": mark("a turban")},
    "mask": {
        "cat": mark("a cat mask"),
        "half": mark("a half mask"),
        "oval": mark("a round black mask"),
    },
    "collar": {"ruff": mark("a ruff"), "bow": mark("a bow tie"), "pearls": mark("pearls")},
    "prop": {"fan": mark("a fan"), "glass": mark("a wine glass"), "flower": mark("a flower")},
}
RULES = {
    "hat": mark("The street is full of hats, so ignore what anyone wears on their head."),
    "collar": mark("The street is full of neckwear, so ignore what anyone wears at the neck."),
    "prop": mark("The street is full of things to hold, so ignore what anyone has in their hand."),
}

Costume = dict[str, str]


class Caller(Frozen):
    letter: str
    hat: str
    mask: str
    collar: str
    prop: str


class Street(Staged):
    kind: Literal["doors"] = "doors"
    signs: tuple[str, ...]
    """The doors, in the order in which the arrows lead round the house."""
    litter: tuple[str, ...]
    """What was dropped on the way from each door to the next."""


class Door(Figure):
    kind: Literal["doors.door"] = "doors.door"
    sign: str
    callers: tuple[Caller, ...]


def make(brief: Brief) -> Draft:
    rng = brief.rng
    changed = rng.choice(list(RULES))
    signs = rng.sample(SIGNS, len(SIGNS))
    others = iter(brief.other_letters(len(SIGNS) * (STRANGERS + 1)))
    litter = rng.sample(list(WARDROBE[changed]), len(SIGNS))
    queues = _queues(rng, changed, litter)
    doors, aliases = [], []
    for sign, letter, queue in zip(signs, brief.answer, queues, strict=True):
        callers = [Caller(letter=letter, **queue[0])]
        callers += [Caller(letter=next(others), **costume) for costume in queue[1:]]
        aliases.append(callers[1].letter)
        rng.shuffle(callers)
        doors.append(Door(sign=sign, callers=tuple(callers)))
    street = Street(signs=tuple(signs), litter=tuple(litter))

    card = Face(
        text=tr(
            "Three of Zanetta’s friends tried to get into the ball. Each was turned away at one "
            "door, lost something on the way to the next, and tried again, with something else in "
            "its place and under a false initial. You need their true ones.\n\n"
            "The three doorkeepers will each talk to just one of you."
        ),
        figure=street,
        alt=tr(
            "A round house with three doors. Arrows lead from door to door, and back to the "
            "first: {doors}. Beside each arrow in turn lies one thing: {litter}.",
            doors=listed(map(emblem_name, signs)),
            litter=listed(tr(WARDROBE[changed][thing]) for thing in street.litter),
        ),
    )
    hands = (
        Part(
            hand=hand,
            text=tr("“I turned these four away. I never forget a costume, or an initial.”"),
            figure=door,
            alt=tr(
                "A door with this sign: {sign}. Four callers. {callers}.",
                sign=emblem_name(door.sign),
                callers="; ".join(map(_described, door.callers)),
            ),
        )
        for hand, door in enumerate(sorted(doors, key=lambda door: SIGNS.index(door.sign)), 1)
    )
    method = tr(
        "Any two doors then have exactly one caller in common. The true initial was given at the "
        "door where the arrow between them starts."
    )
    worked = (
        tr("{first} came back as {second}", first=letter, second=alias)
        for letter, alias in zip(brief.answer, [*aliases[1:], aliases[0]], strict=True)
    )
    return Draft(
        cards=(card, *hands),
        clues=(
            tr(
                "Describe your callers to each other: no two are quite alike. Then look at what "
                "lies in the street between the doors."
            ),
            f"{tr(RULES[changed])} {method}",
            tr("{steps}. The answer is {answer}.", steps=listed(worked), answer=brief.answer),
        ),
        mistakes=("".join(aliases),),
    )


def _queues(rng: Random, changed: str, litter: list[str]) -> list[list[Costume]]:
    """For each door: a friend's first try, another's second try, and then the strangers."""
    kept = [part for part in WARDROBE if part != changed]
    outfits = [dict(zip(kept, o, strict=True)) for o in product(*(WARDROBE[p] for p in kept))]
    things = list(WARDROBE[changed])
    for _ in tries("no queues have look-alikes"):
        people = rng.sample(outfits, len(SIGNS) * (STRANGERS + 1))
        worn = [(old, rng.choice([new for new in things if new != old])) for old in litter]
        queues = [
            [
                people[door] | {changed: worn[door][0]},
                people[(door - 1) % len(SIGNS)] | {changed: worn[door - 1][1]},
                *(p | {changed: rng.choice(things)} for p in people[len(SIGNS) + door :: 3]),
            ]
            for door in range(len(SIGNS))
        ]
        # Strangers who differ in one other thing keep a team from guessing what was changed.
        if all(_look_alikes(queues[door - 1], queues[door]) > 1 for door in range(len(SIGNS))):
            break
    return queues


def _look_alikes(queue: list[Costume], other: list[Costume]) -> int:
    return sum(sum(a[part] != b[part] for part in a) == 1 for a, b in product(queue, other))


def _described(caller: Caller) -> str:
    worn = (tr(names[getattr(caller, part)]) for part, names in WARDROBE.items())
    return f"{caller.letter}: {', '.join(worn)}"


KIND = Kind(mark("The Three Doorkeepers"), make)
