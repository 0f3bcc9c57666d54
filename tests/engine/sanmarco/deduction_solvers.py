"""Every solution of a deduction, as the set of cells to mark. Each reads only the card's figure."""

from itertools import combinations, permutations, product

SQUARES = list(product(range(5), repeat=2))
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def square(cell):
    return divmod(cell, 5)


def cells(squares):
    return {5 * row + column for row, column in squares}


def distance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def is_true(form, named, me):
    """`named` and `me` are True for a liar."""
    return {
        "honest": not named[0],
        "lies": named[0],
        "neither": not any(named),
        "both": all(named),
        "some": any(named),
        "one": named[0] != named[-1],
        "alike": named[0] == named[-1],
        "one of three": sum(named) == 1,
        "two of three": sum(named) == 2,
        "we both": me and named[0],
        "one of us": me or named[0],
        "like me": me == named[0],
    }[form]


def hearing(bench):
    everyone = range(len(bench.names))
    for liars in combinations(everyone, bench.testimony.liars):
        if all(
            is_true(said.form, [one in liars for one in said.about], me in liars) != (me in liars)
            for me, said in enumerate(bench.testimony.statements)
        ):
            yield set(everyone) - set(liars)


def walkways(figure):
    start, goal = map(square, figure.crossing.ends)
    free = set(SQUARES) - set(map(square, figure.crossing.blocked))

    def walks(walk):
        if walk[-1] == goal:
            yield walk
            return
        for down, across in STEPS:
            step = (walk[-1][0] + down, walk[-1][1] + across)
            if step in free and all(distance(step, earlier) > 1 for earlier in walk[:-1]):
                yield from walks([*walk, step])

    def fits(count, walk):
        axis, index = divmod(count.line, 5)
        planks = sum(plank[axis] == index for plank in walk)
        if not count.bend:
            return planks == count.number
        if figure.emblem == "crescent":
            return abs(planks - count.number) == 1
        return 5 - planks == count.number

    for walk in walks([start]):
        if all(fits(count, walk) for count in figure.crossing.counts):
            yield cells(walk[1:-1])


def was_so(form, places):
    a, b, c = (*places, 0, 0)[:3]
    in_between = len(range(min(a, b) + 1, max(a, b)))
    return {
        "ahead": a < b,
        "beside": in_between == 0,
        "apart": in_between > 0,
        "gap": in_between == 1,
        "between": sorted(places)[len(places) // 2] == a,
        "outer": a in (1, 5),
        "inner": 1 < a < 5,
        "even": a % 2 == 0,
        "nearer": (a - b) ** 2 < (a - c) ** 2,
        "leads": a == min(places),
        "trails": a == max(places),
    }[form]


def regatta(race):
    for places in permutations(range(1, 6)):
        plain, marked = [], []
        for report in race.ordering.reports:
            true = was_so(report.form, [places[boat] for boat in report.about])
            if report.speaker is None:
                (marked if report.bend else plain).append(true)
            else:
                plain.append(true == (places[report.speaker] < 5))
        if all(plain) and sum(marked) == (race.emblem == "dolphin"):
            yield cells((boat, place - 1) for boat, place in enumerate(places))


def alleys(quarter):
    plan = quarter.lighting
    houses, water = set(map(square, plan.walls)), set(map(square, plan.barred))
    ground = [one for one in SQUARES if one not in houses]

    def shines(a, b):
        (top, bottom), (left, right) = sorted((a[0], b[0])), sorted((a[1], b[1]))
        beam = set(product(range(top, bottom + 1), range(left, right + 1)))
        reaches = plan.bend != "short" or distance(a, b) <= 2
        return (top == bottom or left == right) and reaches and not beam & houses

    def counts(house, lamp):
        corner = abs(house[0] - lamp[0]) == abs(house[1] - lamp[1]) == 1
        return distance(house, lamp) == 1 or (corner and plan.bend == "corners")

    light = {a: {b for b in ground if shines(a, b)} for a in ground}
    placings = [((), set())]
    for spot in ground:
        if spot not in water:
            placings += [
                ((*all_, spot), lit | light[spot]) for all_, lit in placings if spot not in lit
            ]
    for lamps, lit in placings:
        if len(lit) == len(ground) and all(
            sum(counts(square(house), lamp) for lamp in lamps) == number
            for house, number in plan.numbers
        ):
            yield cells(lamps)


def solutions(figure):
    solvers = {solver.__name__: solver for solver in (hearing, walkways, regatta, alleys)}
    return list(solvers[figure.kind](figure))


def marked(device, yes):
    """The device after the presses that mark these cells, and all other witnesses as lying."""
    witnesses = range(len(device.names)) if hasattr(device, "names") else ()
    for cell in (*yes, *[one for one in witnesses if one not in yes] * 2):
        device = device.press("board", device.buttons("board")[cell].key, 0, (0,), 0)
    return device


def answers(device):
    """What the seal reads for each solution."""
    for yes in solutions(device.face("board").figure):
        yield marked(device, yes).face("board").figure.seal.letters
