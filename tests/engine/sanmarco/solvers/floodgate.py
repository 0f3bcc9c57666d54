from collections import Counter
from itertools import permutations, product

from engine.sanmarco.puzzles.floodgate import Gates, Lamp, Mouths, Orders, Pipes, Posts
from tests.engine.sanmarco.solving import UNSEEN


def solve(table):
    names = {card.shield: card.title for card in table.cards if card.kind == "shield"}

    def letter(shield, number):
        answer = table.notebook.get(names.get(shield))
        return answer[number - 1] if answer and number else UNSEEN

    for row in rows(table):
        yield [letter(shield, number) for shield, number in row]


def rows(table):
    """Each order of the shields that fits, with the numbers of their letters where known."""
    if mouths := table.figure(Mouths):
        return _poured(mouths, {pipes.floor: pipes for pipes in table.figures(Pipes)})
    if posts := table.figure(Posts):
        return _lit(posts.lights, table.figures(Lamp), table)
    return _closed(table.figure(Gates).shields, table.figures(Orders))


def _poured(mouths, floors):
    def run(streams, floor):
        if floor == 3:
            yield [(shield, wheels if len(floors) == 3 else None) for shield, wheels in streams]
        elif pipes := floors.get(floor):
            below = {}
            for at, (shield, wheels) in enumerate(streams):
                for left in pipes.crossings:
                    at = {left: left + 1, left + 1: left}.get(at, at)
                below[at] = shield, wheels + pipes.wheels[at]
            yield from run([below[at] for at in sorted(below)], floor + 1)
        else:
            for mixed in permutations(streams):
                yield from run(mixed, floor + 1)

    return run([(shield, 0) for shield in mouths.shields], 0)


def _lit(lights, lamps, table):
    shields = {c.shield for c in table.cards if c.kind == "shield"} - {"waves"}
    gulls = Counter(one.shield for lamp in lamps for one in lamp.seen for _ in range(one.gulls))
    seen = {lamp.name: {one.shield for one in lamp.seen} for lamp in lamps}
    fitting = (
        [s for s in sorted(shields) if all((s in seen[lamp]) == (lamp in light) for lamp in seen)]
        for light in lights
    )
    for row in product(*fitting):
        if len(set(row)) == len(row):
            yield [(shield, gulls[shield] if len(lamps) == 3 else None) for shield in row]


def _closed(shields, cards):
    lanterns = map(sum, zip(*(card.lanterns for card in cards), strict=True))
    numbers = dict(enumerate(lanterns)) if len(cards) == 3 else {}
    orders = [order for card in cards for order in card.orders]

    def may_follow(row, shield):
        """It must stand here if an order says so, and nowhere else that an order names it."""
        for order in orders:
            is_due = row[-order.between - 1 :][:1] == (order.first,) and len(row) > order.between
            if is_due != (shield == order.then):
                return False
        return shield not in row

    begun = [()]
    for _ in shields:
        begun = [(*row, s) for row in begun for s in shields if may_follow(row, s)]
    return ([(shield, numbers.get(at)) for at, shield in enumerate(row)] for row in begun)
