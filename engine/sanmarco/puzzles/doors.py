"""Four doorkeepers, each with a private card. Three gatecrashers each tried two of their doors.

No two likenesses agree, because each gatecrasher changed one thing. It lies in the street.
"""

from itertools import pairwise, product
from random import Random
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

SIGNS = ("sun", "crescent", "star", "key")
CALLERS = 3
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
    mask: str
    hat: str = ""
    collar: str = ""
    prop: str = ""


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
    changed, kept = rng.sample(list(RULES), 2)
    signs = rng.sample(SIGNS, len(SIGNS))
    litter = rng.sample(list(WARDROBE[changed]), INITIALS)
    others = iter(brief.other_letters(len(SIGNS) * CALLERS - INITIALS))
    doors, aliases = [], []
    for door, queue in enumerate(_queues(rng, changed, kept, litter)):
        letters = [brief.answer[door : door + 1] or next(others), next(others), next(others)]
        callers = [Caller(letter=c, **worn) for c, worn in zip(letters, queue, strict=True)]
        aliases += letters[1:2] if door else []
        rng.shuffle(callers)
        doors.append(Door(sign=signs[door], callers=tuple(callers)))

    card = Face(
        text=tr(
            "Three of Zanetta’s friends tried to get into the ball. Each was turned away at one "
            "door, lost something on the way to the next, and tried again, with something else in "
            "its place and under a false initial. You need their true ones.\n\n"
            "The four doorkeepers will each talk to just one of you."
        ),
        figure=Street(signs=tuple(signs), litter=tuple(litter)),
        alt=tr(
            "A round house with four doors. Three arrows lead from door to door: {doors}. Beside "
            "each arrow in turn lies one thing: {litter}.",
            doors=listed(map(emblem_name, signs)),
            litter=listed(tr(WARDROBE[changed][thing]) for thing in litter),
        ),
    )
    # Hands go round the team, so in the arrows' order no player gets both ends of one.
    hands = (
        Part(
            hand=hand,
            text=tr("“I turned these three away. I never forget a costume, or an initial.”"),
            figure=door,
            alt=tr(
                "A door with this sign: {sign}. Three callers. {callers}.",
                sign=emblem_name(door.sign),
                callers="; ".join(map(_described, door.callers)),
            ),
        )
        for hand, door in enumerate(doors, 1)
    )
    method = tr(
        "The two doors of an arrow then have exactly one caller in common. The true initial was "
        "given where the arrow starts."
    )
    worked = (
        tr("{first} came back as {second}", first=letter, second=alias)
        for letter, alias in zip(brief.answer, aliases, strict=True)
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


def _queues(rng: Random, changed: str, kept: str, litter: list[str]) -> list[list[Costume]]:
    """For each door: a friend's first try, another's second try, and a stranger.

    The first door has no second try and the last no first, so strangers stand in for them.
    """
    outfits = [{"mask": m, kept: k} for m, k in product(WARDROBE["mask"], WARDROBE[kept])]
    things = list(WARDROBE[changed])
    for _ in tries("no queues have look-alikes"):
        people = rng.sample(outfits, len(outfits))
        friends, strangers = people[:INITIALS], iter(people[INITIALS:])
        queues = []
        for door in range(len(SIGNS)):
            # A stranger has the lost thing too, so that it gives nobody away by itself.
            lost = {changed: litter[door] if door < INITIALS else rng.choice(things)}
            spare = [new for new in things if not door or new != litter[door - 1]]
            instead = {changed: rng.choice(spare)}
            first = friends[door] if door < INITIALS else next(strangers)
            second = friends[door - 1] if door else next(strangers)
            queues.append([first | lost, second | instead, next(strangers) | lost])
        # Strangers who differ in one other thing keep a team from guessing what was changed.
        if all(_look_alikes(queue, other) > 1 for queue, other in pairwise(queues)):
            break
    return queues


def _look_alikes(queue: list[Costume], other: list[Costume]) -> int:
    return sum(sum(a[part] != b[part] for part in a) == 1 for a, b in product(queue, other))


def _described(caller: Caller) -> str:
    worn = (tr(names[it]) for part, names in WARDROBE.items() if (it := getattr(caller, part)))
    return f"{caller.letter}: {', '.join(worn)}"


KIND = Kind(mark("The Four Doorkeepers"), make)
