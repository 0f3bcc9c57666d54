from itertools import permutations

from engine.sanmarco.puzzles.floodgate import Gates, Mouths, Orders, Pipes, Posts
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
        return _flooded(posts.posts, table.figures(Gates))
    return _closed([gate.shield for gate in table.figure(Gates).gates], table.figures(Orders))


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


def _flooded(posts, cards):
    if len(cards) < 3:  # the missing card may lift any post above any other
        yield from permutations((post.shield, None) for post in posts)
        return
    rises = [gate for card in cards for gate in card.gates]
    water = {post: sum(gate.rise for gate in rises if gate.shield == post.shield) for post in posts}
    assert len(set(water.values())) == len(posts)
    yield [(post.shield, post.letters[water[post] - 1]) for post in sorted(posts, key=water.get)]


def _closed(shields, cards):
    numbers = {at: number for card in cards for at, number in enumerate(card.letters) if number}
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
