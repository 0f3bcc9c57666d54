"""Six gates. Three wardens have orders for some, and the lifter one for the open gates' depths."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice, product
from random import Random

from engine.game import Frozen
from engine.sanmarco.kind import tries
from engine.sanmarco.level import Level
from engine.sanmarco.machines.register import Setting, slips

BUILDS = ("oak", "iron", "bronze")
SHUT, HALF, OPEN = HEIGHTS = range(3)
GATES = 6

_FORMS = ("higher", "level", "step", "far", "either", "not")
_TOTALS = (("sum",), ("count",), ())
"""One page each, as these forms say so much that they would crowd out the others."""
_WATCHED = {"easy": 3, "normal": 3, "hard": 4}
_CHOICES = {"easy": range(4, 6), "normal": range(5, 8), "hard": range(8, 13)}
"""How many settings of a warden's own gates obey that warden's orders."""
_MOST_ORDERS = 4
_FEWEST_WAYS = 3
"""So many sets of open gates have the right depth, so that the lifter cannot go it alone."""
_DRAWS = 30


class Gate(Frozen):
    build: str
    depth: int
    visitor: str
    """A gull, a crab, or empty for neither."""


class Order(Frozen):
    """Its two gates count among the warden's own. A form may leave some fields unused."""

    form: str
    one: int
    other: int
    height: int
    number: int

    def allows(self, heights: Setting) -> bool:
        one, other = heights[self.one], heights[self.other]
        match self.form:
            case "higher":
                return one > other
            case "level" | "step" | "far":
                return abs(one - other) == ("level", "step", "far").index(self.form)
            case "either":
                return self.height in (one, other)
            case "not":
                return one != self.height
            case "count":
                return heights.count(self.height) == self.number
        return sum(heights) == self.number


_Page = tuple[tuple[Order, ...], set[Setting]]
"""Orders, and the settings of their warden's gates that obey them."""


class Warden(Frozen):
    gates: tuple[int, ...]
    orders: tuple[Order, ...]


def gates(rng: Random) -> tuple[Gate, ...]:
    builds, visitors = rng.sample(BUILDS * 2, GATES), rng.sample(("gull", "crab", "") * 2, GATES)
    looks = zip(builds, rng.sample(range(1, 10), GATES), visitors, strict=True)
    return tuple(Gate(build=b, depth=d, visitor=v) for b, d, v in looks)


def depth(gates: Sequence[Gate], setting: Setting) -> int:
    """That of all the open gates together."""
    return sum(gate.depth for gate, height in zip(gates, setting, strict=True) if height == OPEN)


def deal(
    rng: Random, level: Level, gates: Sequence[Gate], *, mirror: bool
) -> tuple[Setting, list[Warden], list[set[Setting]]]:
    """The one setting that suits all four, and for each warden those that suit the other three.

    With `mirror`, the wardens see every setting `mirrored`.
    """
    settings = list(product(HEIGHTS, repeat=GATES))
    by_depth: dict[int, set[Setting]] = defaultdict(set)
    for setting in settings:
        by_depth[depth(gates, setting)].add(setting)
    keys = [
        setting
        for alike in by_depth.values()
        if len({tuple(height == OPEN for height in one) for one in alike}) >= _FEWEST_WAYS
        for setting in sorted(alike)
        if len(set(setting)) == len(HEIGHTS)
    ]
    ring, count = rng.sample(range(GATES), GATES) * 2, _WATCHED[level]
    watches = [tuple(sorted(ring[2 * n : 2 * n + count], reverse=True)) for n in range(3)]
    views = [{s: seen(mirrored(s) if mirror else s, watch) for s in settings} for watch in watches]
    for _ in tries("no sluices"):
        key = rng.choice(keys)
        drawn = (
            _orders(rng, level, _FORMS + total, view[key])
            for view, total in zip(views, rng.sample(_TOTALS, 3), strict=True)
        )
        pages = list(filter(None, drawn))
        if len(pages) < len(watches):
            continue
        a, b, c = (
            {setting for setting, own in view.items() if own in choices}
            for view, (_, choices) in zip(views, pages, strict=True)
        )
        deep = by_depth[depth(gates, key)]
        doubts = [b & c & deep, a & c & deep, a & b & deep]
        needs_all = all(any(slips(s, key) > 1 for s in d) for d in (*doubts, a & b & c))
        if a & b & c & deep == {key} and needs_all:
            break
    wardens = [Warden(gates=w, orders=page[0]) for w, page in zip(watches, pages, strict=True)]
    return key, wardens, doubts


def mirrored(setting: Setting) -> Setting:
    return tuple(OPEN - height for height in setting)


def seen(setting: Setting, watched: Sequence[int]) -> Setting:
    return tuple(setting[gate] for gate in watched)


def _orders(rng: Random, level: Level, forms: Sequence[str], key: Setting) -> _Page | None:
    """Orders of different forms with none to spare. Some keys have none that suit the level."""
    settings = set(product(HEIGHTS, repeat=len(key)))
    for _ in range(_DRAWS):
        true = filter(None, (_true(rng, form, key) for form in rng.sample(forms, len(forms))))
        orders: list[Order] = []
        left = settings
        for order in islice(true, _MOST_ORDERS):
            orders, left = [*orders, order], set(filter(order.allows, left))
            if len(left) < _CHOICES[level].stop:
                break
        if len(left) in _CHOICES[level] and orders[1:] and _all_needed(orders, settings - left):
            return tuple(orders), left
    return None


def _true(rng: Random, form: str, key: Setting) -> Order | None:
    one, other = rng.sample(range(len(key)), 2)
    height = rng.choice(HEIGHTS)
    number = sum(key) if form == "sum" else key.count(height)
    order = Order(form=form, one=one, other=other, height=height, number=number)
    return order if number and order.allows(key) else None


def _all_needed(orders: Sequence[Order], false: set[Setting]) -> bool:
    return all(
        any(all(o.allows(setting) for o in orders if o is not order) for setting in false)
        for order in orders
    )
