"""The basin by night, with a cat at every shed. A shadow keeps only pose and tail.

The second insight: the cat that casts it faces the one that is sought, next door.
The picture also holds what two later puzzles need: a false reflection, and a line of pennants.
"""

from itertools import product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries

# Translators: a cat's pose, in a list of single words. Keep it short.
POSES = (mark("sitting"), mark("walking"), mark("lying"))
# Translators: a cat's tail, in a list of single words. Keep it short.
TAILS = (mark("upright"), mark("curled"), mark("drooping"))
# Translators: a window's shape, in a list of single words. Keep it short.
WINDOWS = (mark("round"), mark("arched"), mark("square"))
COATS, PERCHES, FAR_SHEDS = 4, 3, 4
# The gate parts the far quay in the middle.
_NEXT_DOOR = ((0, 1), (2, 3), (4, 5), (5, 6), (6, 7), (7, 8))


class Cat(Frozen):
    pose: int
    tail: int
    facing: int


class Front(Frozen):
    window: int
    vane: int
    """1 if it points right, and -1 if left."""
    lit: bool


class Shed(Frozen):
    letter: str
    front: Front
    reflected: Front
    cat: Cat
    coat: int
    perch: int


class Basin(Figure):
    kind: Literal["cats.basin"] = "cats.basin"
    sheds: tuple[Shed, ...]
    """Four on the far quay and five on the near one, from the left."""
    pennants: tuple[str, ...]


class Shadows(Figure):
    kind: Literal["cats.shadows"] = "cats.shadows"
    cats: tuple[Cat, ...]


def kind(misdrawn: str, pennants: tuple[str, ...]) -> Kind:
    """`misdrawn` are the sheds whose reflections differ. None of them may be in the answer."""

    def make(brief: Brief) -> Draft:
        sheds = _sheds(brief.answer, misdrawn, brief.rng)
        sheds, jealous = _staring(sheds, brief.answer, brief.rng)
        wanted = [shed.cat for shed in jealous]
        card = Face(
            text=tr(
                "Three shadows slide along the wall. “Father hides his key with his three "
                "favourite cats,” whispers Marietta. “But these are not the favourites. These are "
                "the jealous ones. Even in his picture, each has turned to face its rival next "
                "door. Where do the favourites live?”"
            ),
            figure=Shadows(cats=tuple(cat.but(facing=-cat.facing) for cat in wanted)),
            alt=tr(
                "The shadows of three cats on a wall. Their poses and tails: {cats}.",
                cats="; ".join(map(_cat, wanted)),
            ),
        )
        clues = (
            tr("The picture on the first story card has nine cats in it. Zoom in and find them."),
            tr(
                "A shadow has no coat, and may face either way. Find the cat with its pose and "
                "tail. Which way does it face in the picture? Take the next shed on that side."
            ),
            tr(
                "The cats of {jealous} face the sheds {letters}. The answer is {answer}.",
                jealous=listed(shed.letter for shed in jealous),
                letters=listed(brief.answer),
                answer=brief.answer,
            ),
        )
        basin = Basin(sheds=sheds, pennants=pennants)
        picture = Face(figure=basin, alt=_alt(basin))
        return Draft((card,), clues, (picture,), ("".join(shed.letter for shed in jealous),))

    return Kind(mark("The Master’s Cats"), make)


def _sheds(answer: str, misdrawn: str, rng: Random) -> tuple[Shed, ...]:
    looks = list(product(range(len(POSES)), range(len(TAILS))))
    letters = [*answer, *misdrawn]
    letters += rng.sample([c for c in ALPHABET if c not in letters], len(looks) - len(letters))
    for _ in tries("no order of the sheds serves both puzzles"):
        rng.shuffle(letters)
        apart = 0 < len(set(letters[:FAR_SHEDS]) & set(misdrawn)) < len(misdrawn)
        if apart and _neighbours(letters, answer):
            break
    rng.shuffle(looks)
    sheds = []
    for place, (letter, (pose, tail)) in enumerate(zip(letters, looks, strict=True)):
        window = rng.randrange(len(WINDOWS))
        front = Front(window=window, vane=rng.choice((-1, 1)), lit=rng.random() < 1 / 2)
        changes = (
            front.but(window=(window + 1) % len(WINDOWS)),
            front.but(vane=-front.vane),
            front.but(lit=not front.lit),
        )
        shed = Shed(
            letter=letter,
            front=front,
            reflected=dict(zip(misdrawn, changes, strict=True)).get(letter, front),
            cat=Cat(pose=pose, tail=tail, facing=rng.choice((-1, 1))),
            coat=rng.randrange(COATS),
            perch=(place + rng.randrange(2)) % PERCHES,
        )
        sheds.append(shed)
    return tuple(sheds)


def _neighbours(letters: list[str], answer: str) -> list[tuple[int, ...]]:
    """Every way to give each favourite a jealous neighbour of its own, by their places."""
    sides = (
        [b for pair in _NEXT_DOOR for a, b in (pair, pair[::-1]) if letters[a] == favourite]
        for favourite in answer
    )
    return [w for w in product(*sides) if len({letters[at] for at in w} - set(answer)) == len(w)]


def _staring(
    sheds: tuple[Shed, ...], answer: str, rng: Random
) -> tuple[tuple[Shed, ...], list[Shed]]:
    """The sheds with three cats turned towards the favourites, and the sheds of those three."""
    letters, turned = [shed.letter for shed in sheds], list(sheds)
    places = rng.choice(_neighbours(letters, answer))
    for at, favourite in zip(places, answer, strict=True):
        turned[at] = sheds[at].but(cat=sheds[at].cat.but(facing=letters.index(favourite) - at))
    return tuple(turned), [turned[at] for at in places]


def _cat(cat: Cat) -> str:
    return f"{tr(POSES[cat.pose])} {tr(TAILS[cat.tail])}"


def _front(front: Front) -> str:
    # Translators: a lamp, in a list of single words. Keep it short.
    lamp = tr("lit") if front.lit else tr("unlit")
    return f"{tr(WINDOWS[front.window])} {'→' if front.vane > 0 else '←'} {lamp}"


def _alt(basin: Basin) -> str:
    sheds = (
        f"{s.letter} {_cat(s.cat)} {'→' if s.cat.facing > 0 else '←'}, "
        f"{_front(s.front)} ({_front(s.reflected)})"
        for s in basin.sheds
    )
    # Translators: the lists are long and a description has a limit, so keep this short.
    return tr(
        "Nine sheds by water, from the left. Each one’s cat, tail and gaze, then window, vane "
        "and lamp (and reflection): {sheds}. Pennants, from the left: {pennants}.",
        sheds="; ".join(sheds),
        pennants=", ".join(map(emblem_name, basin.pennants)),
    )
