"""Tries every walk that the cards at hand allow, and keeps those that can pass three letters."""

from engine.sanmarco.puzzles.garland import Barriers, Lanterns, Theatre


def solve(table):
    barriers, theatre = table.figure(Barriers), table.figure(Theatre)
    seen = {
        island: (shape, letter)
        for card in table.figures(Lanterns)
        for island, (shape, letter) in enumerate(zip(card.lanterns, card.letters, strict=True))
        if shape
    }
    known = {shape for shape, _ in seen.values()}
    if theatre:
        hung = theatre.garland
        period = next(n for n in range(1, len(hung)) if hung[n:] == hung[:-n])

    def may_step(walk, island):
        here = walk[-1]
        if not 0 <= island < 25 or island in walk:
            return False
        if island // 5 != here // 5 and island % 5 != here % 5:
            return False
        if barriers and tuple(sorted((here, island))) in barriers.barred:
            return False
        if not theatre:
            return True
        wanted = hung[len(walk) % period]
        return seen[island][0] == wanted if island in seen else wanted not in known

    walks = [[20]]
    while walks:
        walk = walks.pop()
        passed = "".join(seen[island][1] for island in walk if island in seen)
        if walk[-1] == 4:
            if len(passed) <= 3 <= len(passed) + sum(island not in seen for island in walk):
                yield passed.ljust(3, "?")
        elif len(passed) <= 3:
            around = (walk[-1] + step for step in (-5, 5, -1, 1))
            walks += [[*walk, island] for island in around if may_step(walk, island)]
