"""Rats running down the rigging. The insight: one rat's tracks show which rungs they all cross.

The second insight: a rat gnaws through each rung that it crosses, which is gone for the next.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries

FOODS = (mark("cheese"), mark("fish"), mark("apple"))
RULES = {
    "planks": mark("A rat runs down, crosses every plank that it meets, and passes every chain."),
    "second": mark(
        "A rat runs down, passes the first rung that it meets, crosses the next, and so on."
    ),
    "turns": mark(
        "A rat runs down, and crosses a plank, then a chain, then a plank, and so on. It passes "
        "any rung of the wrong kind."
    ),
}
ROPES, TRACKED_ROPES = 7, 5


class Rung(Frozen):
    level: int
    left: int
    """The rope at its left end, from 0."""
    plank: bool


class Rigging(Figure):
    kind: Literal["rats.rigging"] = "rats.rigging"
    rungs: tuple[Rung, ...]
    rats: tuple[int, ...]
    """The rope of the rat that wants each food."""
    letters: str
    foods: tuple[int, ...]


class Tracks(Figure):
    kind: Literal["rats.tracks"] = "rats.tracks"
    rungs: tuple[Rung, ...]
    start: int
    crossed: tuple[Rung, ...]
    gnawed: bool = False
    """Whether the crossed rungs hang in two."""


def make(brief: Brief) -> Draft:
    rule = brief.rng.choice(list(RULES))
    rigging, tracks = _rigging(brief, rule), _tracks(brief.rng, rule)
    sacks = zip(rigging.letters, rigging.foods, strict=True)
    legend = tr("Rungs from the top, by the ropes they join (= is a plank, ~ a chain):")
    cards = (
        Face(
            text=tr(
                "Somebody is laying in stores for a voyage, and the rats know it. Three of them "
                "go down the rigging: the leftmost first, and each only when the one before is "
                "eating. A hungry rat never climbs upwards, and never ends up at the wrong supper."
            ),
            figure=rigging,
            alt=tr(
                "Seven ropes hang side by side. Rats at the top, by rope and wish: {rats}. "
                "Sacks at the foot, from rope 1: {sacks}.",
                rats=", ".join(f"{r + 1} {tr(FOODS[food])}" for food, r in enumerate(rigging.rats)),
                sacks=", ".join(f"{letter} {tr(FOODS[food])}" for letter, food in sacks),
            )
            + f" {legend} {_listed(rigging.rungs, ())}.",
        ),
        Face(
            text=tr(
                "A fourth rat has been in the flour. They are all of one family, with the same "
                "habits and the same teeth."
            ),
            figure=tracks,
            alt=tr(
                "Five ropes. White tracks run down from the top of rope {rope}, and cross the "
                "rungs that are marked with a star here. Those hang in two.",
                rope=tracks.start + 1,
            )
            + f" {legend} {_listed(tracks.rungs, tracks.crossed)}.",
        ),
    )
    clues = (
        tr("Follow the white tracks on the second card. At each rung, did the rat cross or pass?"),
        tr(RULES[rule])
        + " "
        + tr(
            "It gnaws through each rung that it crosses. For the rats after it, that rung is gone."
        ),
        tr(
            "The rats reach the sacks {letters}. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft(cards, clues)


def _rungs(rng: Random, ropes: int, levels: int) -> tuple[Rung, ...]:
    """No two rungs of a level touch, and none lies straight under another."""
    rungs: list[Rung] = []
    above: list[int] = []
    for level in range(levels):
        here: list[int] = []
        for left in rng.sample(range(ropes - 1), ropes - 1):
            if left not in above and len(here) < 2 and all(abs(left - o) > 1 for o in here):
                here.append(left)
        rungs += [Rung(level=level, left=at, plank=rng.random() < 0.55) for at in sorted(here)]
        above = here
    return tuple(rungs)


def _run(rungs: tuple[Rung, ...], rope: int, rule: str) -> tuple[int, list[tuple[Rung, bool]]]:
    """Where a rat ends, and each rung that it meets with whether it crosses."""
    met: list[tuple[Rung, bool]] = []
    for rung in rungs:
        if rope in (rung.left, rung.left + 1):
            wants_plank = sum(crossed for _, crossed in met) % 2 == 0
            crosses = {
                "planks": rung.plank,
                "second": len(met) % 2 == 1,
                "turns": rung.plank == wants_plank,
                "every": True,
            }[rule]
            met.append((rung, crosses))
            rope = 2 * rung.left + 1 - rope if crosses else rope
    return rope, met


def _ends(rungs: tuple[Rung, ...], rats: tuple[int, ...], rule: str) -> Iterator[tuple[int, int]]:
    """Where each rat ends and how often it crosses, when they go one after another and gnaw."""
    for rat in rats:
        end, met = _run(rungs, rat, rule)
        gnawed = {(rung.level, rung.left) for rung, crosses in met if crosses}
        yield end, len(gnawed)
        rungs = tuple(rung for rung in rungs if (rung.level, rung.left) not in gnawed)


def _rigging(brief: Brief, rule: str) -> Rigging:
    rng = brief.rng
    rungs, ways, foods = next(
        (rungs, ways, foods)
        for rungs in (_rungs(rng, ROPES, 10) for _ in tries("no rigging parts the rats"))
        for ways in _ways(rungs, rule, rng)
        for foods in _stores(ways, rng)
    )
    rats, ends, *_ = ways
    others = brief.other_letters(ROPES - len(ends))
    letters = (brief.answer[ends.index(r)] if r in ends else others.pop() for r in range(ROPES))
    return Rigging(rungs=rungs, rats=tuple(rats), letters="".join(letters), foods=tuple(foods))


def _ways(rungs: tuple[Rung, ...], rule: str, rng: Random) -> Iterator[list[list[int]]]:
    """For three rats that part, by their food: their ropes, their ends, and each wrong guess's."""
    ungnawed = [_run(rungs, rope, rule)[0] for rope in range(ROPES)]
    starts = list(combinations(range(ROPES), len(FOODS)))
    for rats in rng.sample(starts, len(starts)):
        ends: list[int] = []
        for rat, (end, crossings) in zip(rats, _ends(rungs, rats, rule), strict=True):
            # Gnawing must change where both later rats end.
            if crossings < 2 or end in ends or (ends and end == ungnawed[rat]):
                break
            ends.append(end)
        else:
            guesses = (other for other in (*RULES, "every") if other != rule)
            wrong = [[end for end, _ in _ends(rungs, rats, other)] for other in guesses]
            wrong.append([ungnawed[rat] for rat in rats])
            order = rng.sample(range(len(FOODS)), len(FOODS))
            yield [[way[place] for place in order] for way in (rats, ends, *wrong)]


def _stores(ways: list[list[int]], rng: Random) -> Iterator[list[int]]:
    """Each rope's food, such that no wrong guess feeds two rats."""
    rats, ends, *wrong = ways
    spares = [s for s in product(range(len(FOODS)), repeat=ROPES - len(ends)) if len(set(s)) == 3]
    for spare in map(iter, rng.sample(spares, len(spares))):
        foods = [ends.index(rope) if rope in ends else next(spare) for rope in range(ROPES)]
        nearest = sum(_is_nearest(start, end, foods) for start, end in zip(rats, ends, strict=True))
        fed = (sum(foods[end] == food for food, end in enumerate(way)) for way in (rats, *wrong))
        if nearest < 2 and all(count < 2 for count in fed):
            yield foods


def _is_nearest(start: int, end: int, foods: list[int]) -> bool:
    """Whether one could guess this sack, as none with the same food hangs nearer to the rat."""
    rivals = (rope for rope, food in enumerate(foods) if food == foods[end])
    return all(abs(rope - start) >= abs(end - start) for rope in rivals)


def _tracks(rng: Random, rule: str) -> Tracks:
    """Tracks that go both ways over three ropes, meet each kind twice, and fit no other habit."""
    for _ in tries("no tracks show the habit"):
        rungs, start = _rungs(rng, TRACKED_ROPES, 8), rng.randrange(TRACKED_ROPES)
        end, met = _run(rungs, start, rule)
        crossed = [rung for rung, crosses in met if crosses]
        kinds = [rung.plank for rung, _ in met]
        repeats = any(one.plank == other.plank for one, other in pairwise(crossed))
        passed = {rung.plank for rung, crosses in met if not crosses}
        if (
            len(met) >= 6
            and len({rung.left for rung in crossed}) >= 2
            and (repeats or (rule == "turns" and not kinds[0] and len(passed) == 2))
            and len(crossed) >= max(4 if rule == "turns" else 3, abs(end - start) + 2)
            and 2 <= sum(kinds) <= len(kinds) - 2
            and kinds != sorted(kinds, reverse=True)
            and any(one == other for one, other in pairwise(kinds))
            and len({rung.plank for rung in crossed}) == (1 if rule == "planks" else 2)
            and all(_run(rungs, start, other)[1] != met for other in RULES if other != rule)
        ):
            break
    return Tracks(rungs=rungs, start=start, crossed=tuple(crossed), gnawed=True)


def _listed(rungs: tuple[Rung, ...], starred: tuple[Rung, ...]) -> str:
    return ", ".join(
        f"{r.left + 1}{'=' if r.plank else '~'}{r.left + 2}{'*' * (r in starred)}" for r in rungs
    )


KIND = Kind(mark("Rats in the Rigging"), make)
