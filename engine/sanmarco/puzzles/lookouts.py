"""The crowd again. The insight: two lookouts mark a third worker by where they stand.

The lookouts are dealt to four players, and nobody sees both of a pair.
"""

from itertools import permutations
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind
from engine.sanmarco.puzzles.muster import HATS, Cell, Worker, Yard, described

RULES = {
    "between": mark("The one they guard stands exactly halfway between the two lookouts."),
    "beyond": mark(
        "Step from the first lookout to the second, and take the same step again to reach the "
        "one they guard."
    ),
    "corner": mark(
        "The one they guard stands in the first lookout’s row, straight above or below the second."
    ),
}
Trio = tuple[Worker, Worker, Worker]
"""Two lookouts and their carver."""


class Watch(Frozen):
    first: tuple[int, ...]
    second: tuple[int, ...]
    hat: int
    """The hat of the one whom they guard."""


class Sketch(Frozen):
    watch: Watch
    letters: str
    """Of the first lookout, the second, and the carver."""
    outfit: tuple[int, ...]


class Caught(Figure):
    kind: Literal["lookouts.caught"] = "lookouts.caught"
    sketches: tuple[Sketch, ...]


class Wanted(Figure):
    """Only stored nights of the first edition hold one."""

    kind: Literal["lookouts.wanted"] = "lookouts.wanted"
    watches: tuple[Watch, ...]


class Lookout(Frozen):
    carver: int
    second: bool
    outfit: tuple[int, ...]


class Glimpse(Figure):
    kind: Literal["lookouts.glimpse"] = "lookouts.glimpse"
    lookouts: tuple[Lookout, ...]


def make(brief: Brief) -> Draft:
    spies, workers = next(
        (dealt.answer, piece.figure.workers)
        for dealt in brief.earlier
        for piece in dealt.draft.pieces
        if isinstance(piece.figure, Yard)
    )
    honest = [worker for worker in workers if worker.letter not in spies]
    rule, shown, sought = next(
        (rule, *cast)
        for rule in brief.rng.sample(list(RULES), len(RULES))
        if (cast := _cast(honest, rule, brief))
    )
    six = [
        Lookout(carver=carver, second=bool(place), outfit=trio[place].outfit)
        for carver, trio in enumerate(sought, len(shown) + 1)
        for place in range(2)
    ]
    hats = listed(tr(HATS[carver.outfit[0]]) for _, _, carver in sought)
    sketches = tuple(
        Sketch(watch=_watch(*trio), letters="".join(w.letter for w in trio), outfit=trio[2].outfit)
        for trio in shown
    )
    report = Face(
        text=tr("“I have caught two carvers, and here they are with their lookouts.”"),
        figure=Caught(sketches=sketches),
        alt=tr(
            "Two sketches, each of a first and a second lookout and their carver: {trios}.",
            trios="; ".join("{} + {} → {}".format(*sketch.letters) for sketch in sketches),
        ),
    )
    # Only neighbouring hands share a pair. In a team of two or three, nobody holds two such.
    scraps = (six[:1], six[1:3], six[3:5], six[5:])
    cards = (
        Face(
            text=tr(
                "A spy’s report: “Five of the gang are carving something that is in no plan. "
                "Each has a first and a second lookout, who always take their stand in the same "
                "way. My sketches of two of them are hidden in a keel.”"
            )
            + "\n\n"
            + tr(
                "“Of carvers 3, 4 and 5 I saw only what they had on their heads: {hats}.” "
                "The rest of the report is in scraps, and you each pick some up.",
                hats=hats,
            )
        ),
        *(_scrap(hand, scrap) for hand, scrap in enumerate(scraps, 1)),
    )
    clues = (
        tr("Here is the crowd to search: {place}.", place=brief.places[0])
        + " "
        + tr("Solving “The Broken Keel” brings you the sketches.")
        + " "
        + tr("Find the two carvers who were caught, and their lookouts. How do they stand?"),
        tr(RULES[rule]) + " " + tr("Do the same for the other pairs, and check the hats."),
        tr(
            "The three pairs guard {letters}. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft(cards, clues, pieces=(Face(), report))


def _cast(workers: list[Worker], rule: str, brief: Brief) -> tuple[list[Trio], list[Trio]] | None:
    """Two trios to show and three to seek, unless this crowd has none for the rule."""
    standing = {worker.at: worker for worker in workers}
    trios = [
        (first, second, standing[cell])
        for first, second in permutations(workers, 2)
        if (cell := _guarded(first.at, second.at, rule)) in standing
    ]
    brief.rng.shuffle(trios)
    chosen: list[Trio] = []

    def flaws(trio: Trio) -> int:
        """Nobody should be both lookout and carver, and no two pairs should stand alike."""
        carvers = {*brief.answer, *(other[2].letter for other in chosen)}
        return (
            sum(lookout.letter in carvers for lookout in trio[:2])
            + any(trio[2] in other[:2] for other in chosen)
            + any(_span(trio) == _span(other) for other in chosen)
        )

    for letter in (*brief.answer, None, None):
        if letter:
            fitting = [trio for trio in trios if trio[2].letter == letter]
        else:
            fitting = [trio for trio in trios if all(trio[2] != other[2] for other in chosen)]
        if len(chosen) == len(brief.answer):
            # Only lookouts who share neither row nor column show the whole rule.
            fitting = [trio for trio in fitting if all(_span(trio))]
        if not fitting:
            return None
        chosen.append(min(fitting, key=flaws))
    return chosen[len(brief.answer) :], chosen[: len(brief.answer)]


def _guarded(first: Cell, second: Cell, rule: str) -> Cell | None:
    (row, column), down, across = first, second[0] - first[0], second[1] - first[1]
    if rule == "beyond":
        return row + 2 * down, column + 2 * across
    if rule == "corner":
        return (row, column + across) if down and across else None
    return None if down % 2 or across % 2 else (row + down // 2, column + across // 2)


def _span(trio: Trio) -> Cell:
    first, second, _ = trio
    return abs(second.at[0] - first.at[0]), abs(second.at[1] - first.at[1])


def _watch(first: Worker, second: Worker, guarded: Worker) -> Watch:
    return Watch(first=first.outfit, second=second.outfit, hat=guarded.outfit[0])


def _scrap(hand: int, lookouts: list[Lookout]) -> Part:
    named = (
        tr(
            "Lookout {place} of carver {carver}: {outfit}.",
            place=1 + one.second,
            carver=one.carver,
            outfit=described(one.outfit),
        )
        for one in lookouts
    )
    return Part(
        hand=hand,
        text=tr("A scrap of the spy’s report. Who has the other half of the pair?"),
        figure=Glimpse(lookouts=tuple(lookouts)),
        alt=" ".join(named),
    )


KIND = Kind(mark("The Lookouts"), make)
