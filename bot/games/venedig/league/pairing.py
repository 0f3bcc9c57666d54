"""Who sits with whom. All the rounds to come are planned together, and one seed gives one plan.

Finding the best plan is the social golfer problem, which is too hard to solve exactly. This is a
local search of bounded length.
"""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from random import Random

FEWEST_AT_A_TABLE = 3

# Players in seat order, and the tables of one round.
Group = tuple[int, ...]
Round = tuple[Group, ...]

# The most swaps that one search weighs.
_EFFORT = 150_000
# For about this many steps, a player who was moved stays where they are.
_REST = 4


def plan(players: Sequence[int], played: Sequence[Group], rounds: int, seed: str) -> list[Round]:
    """The next `rounds` for these players, after the tables already `played`."""
    best: list[list[list[int]]] = []
    lowest = None
    for sizes in _splits(len(players)):
        found, cost = _search(players, played, sizes, rounds, Random(seed))
        if lowest is None or cost < lowest:
            best, lowest = found, cost
        if not cost:
            break
    groups = iter(_in_seat_order([group for tables in best for group in tables], played))
    return [tuple(next(groups) for _ in tables) for tables in best]


def repeats(groups: Iterable[Sequence[int]]) -> int:
    """How often two players meet again."""
    meetings = Counter(pair for group in groups for pair in combinations(sorted(group), 2))
    return sum(count - 1 for count in meetings.values())


def _splits(players: int) -> list[list[int]]:
    """Table sizes to try: mostly four; then mostly three, where fewer players meet again."""
    splits = [
        [4] * fours + [3] * ((players - 4 * fours) // 3)
        for fours in range(players // 4, -1, -1)
        if (players - 4 * fours) % 3 == 0
    ]
    # Only five players have no split. They share one table.
    return [splits[0], splits[-1]] if len(splits) > 1 else splits or [[players]]


def _search(
    players: Sequence[int], played: Sequence[Group], sizes: list[int], rounds: int, chance: Random
) -> tuple[list[list[list[int]]], int]:
    """A plan and its cost. A third meeting costs twice a second one, so repeats are spread."""
    size = 1 + max(player for group in (players, *played) for player in group)
    met = [[0] * size for _ in range(size)]

    def meet(player: int, group: Iterable[int], times: int) -> None:
        for other in group:
            if other != player:
                met[player][other] += times
                met[other][player] += times

    for group in played:
        for one, other in permutations(group, 2):
            met[one][other] += 1
    cost, schedule = 0, []
    for _ in range(rounds):
        order = chance.sample(players, len(players))
        schedule.append([order[a:b] for a, b in pairwise(accumulate(sizes, initial=0))])
        for table in schedule[-1]:
            for one, other in combinations(table, 2):
                cost += met[one][other]
                meet(one, [other], 1)

    def copy() -> list[list[list[int]]]:
        return [[list(table) for table in tables] for tables in schedule]

    def repeats_in(plan: list[list[list[int]]]) -> int:
        return repeats([*played, *(table for tables in plan for table in tables)])

    best, lowest = copy(), cost
    resting: dict[tuple[int, int], int] = {}
    step = weighed = 0
    while lowest and len(sizes) > 1 and weighed < _EFFORT:
        step += 1
        # In a round picked by chance, weigh every swap that moves a player out of a repeat.
        number = chance.randrange(rounds)
        tables, swaps = schedule[number], []
        strain = {p: sum(map(met[p].__getitem__, t)) - len(t) + 1 for t in tables for p in t}
        free = [[p for p in t if resting.get((number, p), 0) < step] for t in tables]
        weighed += len(players)
        for a, b in combinations(range(len(tables)), 2):
            for one in free[a]:
                for other in free[b]:
                    if strain[one] or strain[other]:
                        gained = sum(map(met[one].__getitem__, tables[b]))
                        gained += sum(map(met[other].__getitem__, tables[a]))
                        change = gained - 2 * met[one][other] - strain[one] - strain[other]
                        swaps.append((change, chance.random(), a, one, b, other))
        if not swaps:
            continue
        weighed += len(swaps)
        change, _, a, one, b, other = min(swaps)
        for table, leaver, comer in ((tables[a], one, other), (tables[b], other, one)):
            meet(leaver, table, -1)
            table[table.index(leaver)] = comer
            meet(comer, table, 1)
            resting[number, leaver] = step + chance.randint(1, _REST * rounds)
        cost += change
        if cost < lowest or (cost == lowest and repeats_in(schedule) < repeats_in(best)):
            best, lowest = copy(), cost
    return best, lowest


def _in_seat_order(groups: list[list[int]], played: Sequence[Group]) -> list[Group]:
    """Behind the first player, those who had late seats so far get the early ones."""
    lateness = Counter[int]()
    seated = list(played)
    for group in played:
        lateness.update({player: seat for seat, player in enumerate(group)})
    for others, first in zip(groups, _first_players(groups, played), strict=True):
        order = sorted(others, key=lambda player: (player != first, -lateness[player]))
        lateness.update({player: seat for seat, player in enumerate(order)})
        seated.append(tuple(order))
    return seated[len(played) :]


def _first_players(groups: list[list[int]], played: Sequence[Group]) -> list[int]:
    """Who goes first at each table, shared out as evenly as these tables allow.

    Each table's first seat goes to whoever has had the fewest. That may be a player at another
    table, who takes over a first seat there from one who then goes first here, and so on.
    """
    had = Counter(group[0] for group in played)
    firsts: list[int] = []
    for new, group in enumerate(groups):
        # For each player in reach: the table at which they would go first.
        reach = dict.fromkeys(group, new)
        queue = deque(group)
        while queue:
            giver = queue.popleft()
            for table in (table for table, first in enumerate(firsts) if first == giver):
                for taker in groups[table]:
                    if taker not in reach:
                        reach[taker] = table
                        queue.append(taker)
        taker = min(reach, key=had.__getitem__)
        had[taker] += 1
        while (table := reach[taker]) != new:
            firsts[table], taker = taker, firsts[table]
        firsts.append(taker)
    return firsts
