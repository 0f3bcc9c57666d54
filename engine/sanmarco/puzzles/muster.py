"""A crowd at work. The insight: two things about each worker always go together, but for three."""

from itertools import product
from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import ALPHABET, Brief, Draft, Kind, tries

ROWS, COLUMNS, TRADES = 4, 5, 4
Cell = tuple[int, int]
CAULDRON = (ROWS - 1, COLUMNS - 1)
HATS = (mark("soft cap"), mark("straw hat"), mark("headscarf"), mark("feathered hat"))
TOOLS = (mark("saw"), mark("mallet"), mark("axe"), mark("bucket"))
# Translators: an apron's pattern.
APRONS = (mark("stripes"), mark("checks"), mark("dots"), mark("zigzag"))
RULES = {
    "hat-tool": ((0, 1), mark("Each kind of hat goes with one kind of tool.")),
    "hat-apron": ((0, 2), mark("Each kind of hat goes with one pattern of apron.")),
    "tool-apron": ((1, 2), mark("Each kind of tool goes with one pattern of apron.")),
}


class Worker(Frozen):
    letter: str
    outfit: tuple[int, ...]
    """Hat, tool and apron."""
    at: Cell


class Yard(Figure):
    kind: Literal["muster.yard"] = "muster.yard"
    workers: tuple[Worker, ...]


class Sign(Figure):
    """Only stored nights of the first edition hold one."""

    kind: Literal["muster.sign"] = "muster.sign"
    outfit: tuple[int | None, ...]


def described(outfit: tuple[int | None, ...]) -> str:
    named = zip((HATS, TOOLS, APRONS), outfit, strict=True)
    return ", ".join(tr(names[which]) for names, which in named if which is not None)


def kind(inner: str) -> Kind:
    """`inner` are three more workers, whom a later puzzle needs to find between two others."""

    def make(brief: Brief) -> Draft:
        rng = brief.rng
        rule = rng.choice(list(RULES))
        (one, other), method = RULES[rule]
        partner = rng.sample(range(TRADES), TRADES)

        def outfit(first: int, second: int, free: int) -> tuple[int, ...]:
            return tuple({one: first, other: second}.get(part, free) for part in range(3))

        honest = [outfit(t, partner[t], free) for t, free in product(range(TRADES), repeat=2)]
        rng.shuffle(honest)
        muddled = rng.sample(range(TRADES), 3)
        spies = [
            outfit(trade, partner[muddled[place - 1]], rng.randrange(TRADES))
            for place, trade in enumerate(muddled)
        ]
        workers = _placed(brief.answer, inner, spies + honest, rng)
        card = Face(
            text=tr(
                "On the back of his picture Bastian has written: “The Inspector has slipped "
                "three spies into my gang. We have four trades here, and nobody has ever told an "
                "outsider how we know each other. Any one thing can be borrowed, after all. I "
                "knew the spies at once. They must have dressed in the dark.”"
            )
        )
        rows = (
            "; ".join(f"{w.letter}: {described(w.outfit)}" for w in workers if w.at[0] == row)
            for row in range(ROWS)
        )
        yard = Face(
            figure=Yard(workers=workers),
            # Translators: the list is long and a description has a limit, so keep this short.
            alt=tr(
                "Workers on a hull, in four rows of five, with a cauldron last. Each one’s hat, "
                "tool and apron: {rows}.",
                rows=" / ".join(rows),
            ),
        )
        clues = (
            tr("Here is the crowd to search: {place}.", place=brief.places[0])
            + " "
            + tr("Of hat, tool and apron, two nearly always go together. Which two?"),
            tr(method)
            + " "
            + tr("Four workers wear each true pair. Three wear a pair that nobody else does."),
            tr(
                "The pairs of {letters} belong to no trade. The answer is {answer}.",
                letters=listed(brief.answer),
                answer=brief.answer,
            ),
        )
        return Draft((card,), clues, pieces=(yard,))

    return Kind(mark("Three Spies"), make)


def _placed(
    spies: str, inner: str, outfits: list[tuple[int, ...]], rng: Random
) -> tuple[Worker, ...]:
    letters = [*spies, *inner]
    letters += rng.sample([c for c in ALPHABET if c not in letters], len(outfits) - len(letters))
    cells = [(r, c) for r, c in product(range(ROWS), range(COLUMNS)) if (r, c) != CAULDRON]
    middle = [
        (r, c)
        for r, c in cells
        if {(r - 1, c), (r + 1, c)} <= set(cells) or {(r, c - 1), (r, c + 1)} <= set(cells)
    ]
    places = dict(zip(inner, rng.sample(middle, len(inner)), strict=True))
    for _ in tries("no room for the spies"):
        free = [cell for cell in rng.sample(cells, len(cells)) if cell not in places.values()]
        # The spies take the last places. Apart, they leave every carver some honest lookouts.
        if all(len(set(line)) == len(spies) for line in zip(*free[-len(spies) :], strict=True)):
            break
    workers = (
        Worker(letter=letter, outfit=outfit, at=places.get(letter) or free.pop())
        for letter, outfit in zip(letters, outfits, strict=True)
    )
    return tuple(sorted(workers, key=lambda worker: worker.at))
