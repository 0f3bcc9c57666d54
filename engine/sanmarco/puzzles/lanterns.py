"""Lanterns in a store. The insight: the cats that a lantern wakes show how its light falls.

The second insight: a copper pan that the light falls on shines like one more lantern.
Only the spare lanterns in the cats' loft can be lit, and they are best tried one at a time.
"""

from itertools import product
from typing import Literal

from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.machine import Machine

LANTERN, BALE, BARE, AWAKE, ASLEEP, PAN, GLEAMING = "*#.!~()"
Cell = tuple[int, int]
RULES = {
    "slanting": mark("A lantern shines along its diagonals, until a bale stops it."),
    "far": mark(
        "A lantern lights only the squares exactly two steps away, straight or slanting, unless a "
        "bale stands between."
    ),
    "askew": mark("A lantern lights only the squares that are two steps along and one aside."),
}
SPARES = "123"
_SIDE, _CATS = 6, 17
_NEAR_STEPS = ((0, 1), (0, 2), (0, 3), (1, 1), (2, 2), (3, 3), (1, 2), (1, 3))
_AROUND = [(down, across) for down, across in product((-1, 0, 1), repeat=2) if down or across]
_SLANTING = [way for way in _AROUND if all(way)]
_STRAIGHT = [way for way in _AROUND if not all(way)]
_ASKEW = [
    (down, across) for down, across in product(range(-2, 3), repeat=2) if abs(down * across) == 2
]
# The ways that light goes, and the steps along them that it lights. The last two are no lantern's:
# they are what one would guess without looking at the cats.
_LIGHTS = {
    "slanting": (_SLANTING, range(1, _SIDE)),
    "far": (_AROUND, range(2, 3)),
    "askew": (_ASKEW, range(1, 2)),
    "straight": (_STRAIGHT, range(1, _SIDE)),
    "glow": (_AROUND, range(1, 2)),
}
_IN_LIGHT = {ASLEEP: AWAKE, PAN: GLEAMING}
_WORDS = {
    LANTERN: mark("lantern"),
    BALE: mark("bale"),
    AWAKE: mark("cat awake"),
    ASLEEP: mark("cat asleep"),
    BARE: mark("bare"),
    PAN: mark("copper pan"),
    GLEAMING: mark("gleaming pan"),
}


class Store(Figure):
    kind: Literal["lanterns.store"] = "lanterns.store"
    rows: tuple[str, ...]
    """A letter is a trapdoor."""


class Cats(Figure):
    kind: Literal["lanterns.cats"] = "lanterns.cats"
    rows: tuple[str, ...]
    """A digit is a spare lantern."""
    lit: str = ""


def make(brief: Brief) -> Draft:
    rule = brief.rng.choice(list(RULES))
    store, loft = _rows(_store(brief, rule)), _loft(brief, rule)
    card = Face(
        text=tr(
            "Boots on the quay! The watchman has set two of his odd lanterns among the pitch "
            "pans in the hemp store, and gone for his dog. There are ten trapdoors to hide under, "
            "and only three that no light touches."
        )
        + "\n\n"
        + tr(
            "But how do they shine? You need some to try, and only the carvers know where he "
            "keeps his spares."
        ),
        figure=Store(rows=store),
        alt=tr("A tiled floor with lettered trapdoors. Row by row: {rows}.", rows=_alt(store)),
    )

    def face(lit: str) -> Face:
        bright = _lit(_burning(loft, lit), rule)
        rows = _rows(loft | {at: _IN_LIGHT[loft[at]] for at in bright if loft.get(at) in _IN_LIGHT})
        alt = tr(
            "A tiled loft with cats and numbered lanterns. Lit: {lit}. Row by row: {rows}.",
            lit=listed(lit) if lit else "–",
            rows=_alt(rows),
        )
        return Face(figure=Cats(rows=rows, lit=lit), alt=alt)

    spares = Part(
        stray=True,
        title=tr("The Cats’ Loft"),
        text=tr("The watchman keeps his spare lanterns here. The least gleam wakes a cat."),
        machine=Machine.explore("", _switches, face),
    )
    clues = (
        tr("Solving “The Lookouts” brings you the spares.")
        + " "
        + tr("Light the lanterns on the card “The Cats’ Loft”, one at a time. Which cats wake up?"),
        tr(RULES[rule])
        + " "
        + tr(
            "A pan that any light falls on shines like a lantern itself. "
            "Strike out every lit trapdoor."
        ),
        tr(
            "Only {letters} stay dark. The answer is {answer}.",
            letters=listed(brief.answer),
            answer=brief.answer,
        ),
    )
    return Draft((card,), clues, pieces=(spares,))


def _cells() -> list[Cell]:
    return [(row, column) for row in range(_SIDE) for column in range(_SIDE)]


def _lit(floor: dict[Cell, str], light: str) -> set[Cell]:
    ways, steps = _LIGHTS[light]
    lit = set()
    for row, column in (cell for cell in floor if floor[cell] == LANTERN):
        for down, across in ways:
            for step in range(1, steps.stop):
                cell = (row + step * down, column + step * across)
                if floor.get(cell) == BALE:
                    break
                if step in steps:
                    lit.add(cell)
    pans = {cell: LANTERN for cell in lit if floor.get(cell) == PAN}
    return _lit(floor | pans, light) if pans else lit


def _store(brief: Brief, rule: str) -> dict[Cell, str]:
    """A floor on which no other light leaves exactly three trapdoors dark."""
    rng, cells = brief.rng, _cells()
    # Bales cannot stop a light that falls askew, so they would only mislead.
    things = LANTERN * 2 + PAN * 3 + BALE * (0 if rule == "askew" else 6)
    for _ in tries("no floor with three dark trapdoors"):
        floor = dict(zip(rng.sample(cells, len(things)), things, strict=True))
        lit = _lit(floor, rule)
        dark = [cell for cell in cells if cell not in floor and cell not in lit]
        bright = [cell for cell in cells if cell not in floor and cell in lit]
        pans = [cell for cell in floor if floor[cell] == PAN]
        if len(dark) < 3 or len(bright) < 7 or len(lit.intersection(pans)) != 2:
            continue
        doors = rng.sample(dark, 3) + rng.sample(bright, 7)
        wrong = [_lit(floor, other) for other in _LIGHTS if other != rule]
        # Nor may it do to take no pan for a lantern, or every pan.
        wrong += [_lit(floor | dict.fromkeys(pans, thing), rule) for thing in (BARE, LANTERN)]
        if all(len(set(doors) - guess) != 3 for guess in wrong):
            break
    return floor | dict(zip(doors, [*brief.answer, *brief.other_letters(7)], strict=True))


def _loft(brief: Brief, rule: str) -> dict[Cell, str]:
    """Just one lantern shines on the pan, and the cats lie where they have something to show."""
    rng, cells = brief.rng, _cells()
    things = SPARES + BALE * (0 if rule == "askew" else 3)
    pan = (rng.choice((2, 3)), rng.choice((2, 3)))  # with room to shine on every side
    cells.remove(pan)
    for _ in tries("no loft shows how the light falls"):
        loft = dict(zip(rng.sample(cells, len(things)), things, strict=True)) | {pan: PAN}
        if sum(pan in _lit(_burning(loft, spare), rule) for spare in SPARES) != 1:
            continue
        free = [cell for cell in rng.sample(cells, len(cells)) if cell not in loft]
        lessons, cats = _lessons(loft, pan, rule), set[Cell]()
        for places, count in lessons:
            fitting = [cell for cell in free if cell in places - cats]
            cats.update(fitting[: max(0, count - len(cats & places))])
        if len(cats) <= _CATS and all(len(cats & places) >= count for places, count in lessons):
            break
    free.sort(key=lambda cell: cell not in cats)
    return loft | dict.fromkeys(free[:_CATS], ASLEEP)


def _lessons(loft: dict[Cell, str], pan: Cell, rule: str) -> list[tuple[set[Cell], int]]:
    """Places that need cats, and how many.

    Each lantern wakes three. The pan wakes some on every side, or it would pass for a mirror.
    One lies at every near step, and one behind a bale.
    """
    lessons, shaded = [], set()
    steps: dict[Cell, set[Cell]] = {step: set() for step in _NEAR_STEPS}
    for at in (cell for cell in loft if loft[cell] in SPARES):
        burning = _burning(loft, loft[at])
        alone, plain = burning | {pan: BARE}, set(_cells())
        direct = _lit(alone, rule)
        lessons.append((direct, 3))
        if pan in direct:
            passed_on = _lit(burning, rule) - direct
            lessons += [
                ({cell for cell in passed_on if (cell[axis] - pan[axis]) * side > 0}, 1)
                for axis, side in product((0, 1), (-1, 1))
            ]
            # A cat that the pan might wake says nothing of the lantern.
            plain -= _lit({pan: LANTERN}, rule)
        hidden = set()
        for light in ("straight", "slanting"):
            hidden |= _lit({at: LANTERN}, light) - _lit(alone, light)
        shaded |= plain & hidden & _lit({at: LANTERN}, rule)
        for row, column in plain - hidden:
            near, far = sorted((abs(row - at[0]), abs(column - at[1])))
            if (near, far) in steps:
                steps[near, far].add((row, column))
    return [*lessons, (shaded, int(rule != "askew")), *((places, 1) for places in steps.values())]


def _burning(loft: dict[Cell, str], lit: str) -> dict[Cell, str]:
    return loft | {cell: LANTERN for cell in loft if loft[cell] in lit}


def _switches(lit: str) -> dict[str, str]:
    switches = {}
    for spare in SPARES:
        if spare in lit:
            switches[tr("Put out {number}", number=spare)] = lit.replace(spare, "")
        else:
            switches[tr("Light {number}", number=spare)] = "".join(sorted(lit + spare))
    return switches


def _rows(floor: dict[Cell, str]) -> tuple[str, ...]:
    return tuple("".join(floor.get((r, c), BARE) for c in range(_SIDE)) for r in range(_SIDE))


def _alt(rows: tuple[str, ...]) -> str:
    return "; ".join(", ".join(tr(_WORDS[c]) if c in _WORDS else c for c in row) for row in rows)


KIND = Kind(mark("The Watchman’s Lanterns"), make)
