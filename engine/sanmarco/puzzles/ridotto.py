"""A cheat's marked cards. No one detail of a back gives an ace away: two details together do."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import combinations, product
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

DEALT, SAMPLES = 8, 4
_BLANKS = DEALT - INITIALS
EMBLEMS = ("crown", "bell", "star")
RULES: dict[tuple[str, Hashable], str] = {
    ("points at dark", True): mark("On an ace, the arrow points at the dark medallion."),
    ("beads", 5): mark("On an ace, the beads on the left and the right make five together."),
    ("pointed at", "bell"): mark("On an ace, the arrow points at a bell."),
    ("more on the left", 1): mark("On an ace, there are more beads on the left than on the right."),
}


class Back(Frozen):
    letter: str = ""
    top: str
    bottom: str
    dark_top: bool
    points_up: bool
    left: int
    right: int


class Baize(Staged):
    kind: Literal["ridotto"] = "ridotto"
    backs: tuple[Back, ...]


class Sleeve(Figure):
    kind: Literal["ridotto.sleeve"] = "ridotto.sleeve"
    aces: tuple[Back, ...]
    others: tuple[Back, ...]


_BEADS, _EITHER = range(1, 5), (False, True)
_PACK = [
    Back(top=top, bottom=bottom, dark_top=dark, points_up=up, left=left, right=right)
    for top, bottom, dark, up in product(EMBLEMS, EMBLEMS, _EITHER, _EITHER)
    for left, right in product(_BEADS, _BEADS)
]

Cards = frozenset[int]
"""Places in `_PACK`. A tell is kept as the cards of which it is true."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    rule = rng.choice(list(RULES))
    tell = _tells()[rule]
    marked, plain = sorted(tell), [card for card in range(len(_PACK)) if card not in tell]
    for _ in tries("no deal shows just one tell"):
        good, bad = rng.sample(marked, SAMPLES + INITIALS), rng.sample(plain, SAMPLES + _BLANKS)
        dealt = good[SAMPLES:] + bad[SAMPLES:]
        hand = [_PACK[card] for card in dealt]
        if _has_false_tells(hand) and not any(_rivals(tell, good[:SAMPLES], bad[:SAMPLES], dealt)):
            break
    aces, others = ([_PACK[card] for card in cards[:SAMPLES]] for cards in (good, bad))
    letters = [*brief.answer, *brief.other_letters(_BLANKS)]
    backs = [back.but(letter=letter) for back, letter in zip(hand, letters, strict=True)]
    rng.shuffle(backs)

    card = Face(
        text=tr(
            "“She left a message with me,” says the banker, “and I will stake it. Three of these "
            "are aces. Pick them.” He never looks at the face of a card, and he never loses. "
            "But he keeps feeling in his sleeve, as if something were missing."
        ),
        figure=Baize(backs=tuple(backs)),
        alt=tr(
            "Eight cards, face down. Each has two medallions (top first), an arrow, and beads "
            "(left first). {backs}.",
            backs="; ".join(f"{back.letter}: {_described(back)}" for back in backs),
        ),
    )
    title = tr("Fallen from a Sleeve")
    piece = Part(
        stray=True,
        title=title,
        text=tr(
            "Two packets, trodden into the confetti. You peep at the faces, and lay the cards out "
            "face down."
        ),
        figure=Sleeve(aces=tuple(aces), others=tuple(others)),
        alt=tr(
            "Card backs, each with two medallions (top first), an arrow, and beads (left first). "
            "Four aces: {aces}. Four that are not: {others}.",
            aces="; ".join(map(_described, aces)),
            others="; ".join(map(_described, others)),
        ),
    )
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "The card “{title}” shows the same pack. Something is true of all four aces there "
                "and of no other card. It takes two details of a back together.",
                title=title,
            ),
            tr(RULES[rule]),
            tr(
                "Only {letters} are marked like the aces. The answer is {answer}.",
                letters=listed(brief.answer),
                answer=brief.answer,
            ),
        ),
    )


def _rivals(tell: Cards, aces: list[int], others: list[int], dealt: list[int]) -> Iterator[Cards]:
    """Other tells that fit the samples, and pairs of tells that fit and pick a wrong three."""
    tells = set(_tells().values())
    of_every_ace = {t for t in tells if t.issuperset(aces)}
    of_no_other = {t for t in tells if t.isdisjoint(others)}
    yield from (of_every_ace & of_no_other) - {tell}

    def pairs(wholes: Iterable[Cards]) -> Iterator[tuple[Cards, Cards]]:
        return combinations({t.intersection(aces + others + dealt) for t in wholes}, 2)

    joined = [a & b for a, b in pairs(of_every_ace)] + [a | b for a, b in pairs(of_no_other)]
    for rival in joined:
        fits = rival.issuperset(aces) and rival.isdisjoint(others)
        if fits and len(rival) == SAMPLES + INITIALS and not rival <= tell:
            yield rival


@cache
def _tells() -> dict[tuple[str, Hashable], Cards]:
    """Each value of each detail, and its opposite."""
    found = defaultdict(list)
    for card, back in enumerate(_PACK):
        for detail in _details(back).items():
            found[detail].append(card)
    pack = frozenset(range(len(_PACK)))
    tells = {detail: frozenset(cards) for detail, cards in found.items()}
    return tells | {(f"not {name}", value): pack - t for (name, value), t in tells.items()}


def _details(back: Back) -> dict[str, Hashable]:
    """Whatever a player might take for the tell."""
    left, right, pictures = back.left, back.right, (back.top, back.bottom)
    counts = {"left": left, "right": right, "beads": left + right, "gap": abs(left - right)}
    return {
        **{name: value for name, value in back if name != "letter"},
        **counts,
        **{f"{name} odd": count % 2 for name, count in counts.items()},
        **{f"{name} over {n}": count > n for name, count in counts.items() for n in range(1, 7)},
        **{f"a side of {n}": n in (left, right) for n in _BEADS},
        **{emblem: emblem in pictures for emblem in EMBLEMS},
        "more on the left": (left > right) - (left < right),
        "points at dark": back.points_up == back.dark_top,
        "same emblems": back.top == back.bottom,
        "pointed at": pictures[not back.points_up],
        "pointed from": pictures[back.points_up],
        "dark": pictures[not back.dark_top],
        "pale": pictures[back.dark_top],
    }


def _has_false_tells(hand: list[Back]) -> bool:
    """Whether the arrow alone picks another three, so that the samples are needed."""
    up = [back.points_up for back in hand]
    return INITIALS in (up.count(True), up.count(False)) and len(set(up[:INITIALS])) > 1


def _described(back: Back) -> str:
    top, bottom = emblem_name(back.top), emblem_name(back.bottom)
    if back.dark_top:
        top = tr("{emblem} (dark)", emblem=top)
    else:
        bottom = tr("{emblem} (dark)", emblem=bottom)
    arrow = tr("arrow up") if back.points_up else tr("arrow down")
    return f"{top}, {bottom}, {arrow}, {back.left}/{back.right}"


KIND = Kind(mark("The Banker’s Aces"), make)
