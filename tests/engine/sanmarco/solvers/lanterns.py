"""Tries every reach of light that wakes just the right cats, and yields three dark trapdoors."""

from itertools import combinations, product

from engine.sanmarco.puzzles.lanterns import (
    ASLEEP,
    AWAKE,
    BALE,
    GLEAMING,
    LANTERN,
    PAN,
    Cats,
    Store,
)

REACHES = ((), (1,), (2,), (1, 2), range(1, 9), range(2, 9))


def squares(figure):
    return {(x, y): mark for y, row in enumerate(figure.rows) for x, mark in enumerate(row)}


def lofts(table):
    """The loft with each choice of lanterns lit."""
    faces = (face.figure for machine in table.machines for face in machine.positions)
    return [
        {at: LANTERN if mark in loft.lit else mark for at, mark in squares(loft).items()}
        for loft in faces
        if isinstance(loft, Cats)
    ]


def wakes_the_right_cats(floors, reaches):
    return all(
        is_lit(floor, *at, *reaches) == (mark == AWAKE)
        for floor in floors
        for at, mark in floor.items()
        if mark in (AWAKE, ASLEEP)
    )


def is_lit(floor, x, y, straight, slanting, askew):
    for lx, ly in (at for at in floor if floor[at] in (LANTERN, PAN, GLEAMING)):
        dx, dy = x - lx, y - ly
        far = max(abs(dx), abs(dy))
        reach = straight if dx * dy == 0 else slanting if abs(dx) == abs(dy) else ()
        way = (floor[lx + dx * n // far, ly + dy * n // far] for n in range(1, far))
        reaches = (far in reach and BALE not in way) or (askew and dx * dx + dy * dy == 5)
        if reaches and (
            floor[lx, ly] == LANTERN
            or is_lit(floor | {(lx, ly): "."}, lx, ly, straight, slanting, askew)
        ):
            return True
    return False


def solve(table):
    store, floors = squares(table.figure(Store)), lofts(table)
    for reaches in product(REACHES, REACHES, (False, True)):
        if wakes_the_right_cats(floors, reaches):
            dark = [
                m for at, m in store.items() if m.isalpha() and not is_lit(store, *at, *reaches)
            ]
            yield from combinations(dark, 3)
