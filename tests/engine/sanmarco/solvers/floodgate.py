from itertools import permutations

from engine.sanmarco.puzzles.floodgate import Orders, Pipes, Posts, Rise, Tags
from tests.engine.sanmarco.solving import UNSEEN


def solve(table):
    names = {card.shield: card.title for card in table.cards if card.kind == "shield"}
    numbers = {tag.shield: tag.letter for tags in table.figures(Tags) for tag in tags.tags}

    def letter(shield, number):
        answer = table.notebook.get(names.get(shield))
        return answer[number - 1] if answer and number else UNSEEN

    if pipes := table.figure(Pipes):
        basins = {}
        for at, shield in enumerate(pipes.shields):
            for left in pipes.crossings:
                at = {left: left + 1, left + 1: left}.get(at, at)
            basins[at] = letter(shield, numbers.get(shield))
        yield [basins[at] for at in sorted(basins)]
    elif posts := table.figure(Posts):
        rises = [rise.by for rise in table.figures(Rise)]
        for unknown in [0] if len(rises) == 3 else range(6):
            tide = sum(rises) + unknown
            rings = sorted(
                (height, number, post.shield)
                for post in posts.posts
                for number, height in enumerate(post.marks, 1)
                if height > tide
            )
            lowest = {}
            for _, number, shield in rings:
                lowest.setdefault(shield, number)
            yield [letter(shield, number) for shield, number in lowest.items()]
    else:
        orders = [order for card in table.figures(Orders) for order in card.orders]
        for row in permutations(numbers):
            if all(row.index(o.then) - row.index(o.first) == o.between + 1 for o in orders):
                yield [letter(shield, numbers[shield]) for shield in row]
