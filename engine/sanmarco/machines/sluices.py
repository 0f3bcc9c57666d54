"""Six gates, and three wardens. Each has orders for some gates, which other wardens share."""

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
_WATCHED = {"easy": 3, "normal": 4, "hard": 4}
_CHOICES = {"easy": range(2, 4), "normal": range(3, 5), "hard": range(5, 8)}
"""How many settings of a warden's own gates obey that warden's orders."""
_MOST_ORDERS = 4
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


def deal(rng: Random, level: Level) -> tuple[Setting, list[Warden], list[set[Setting]]]:
    """The one setting that obeys all wardens, and for each the settings that obey the other two."""
    settings = list(product(HEIGHTS, repeat=GATES))
    keys = [setting for setting in settings if len(set(setting)) == len(HEIGHTS)]
    ring, count = rng.sample(range(GATES), GATES) * 2, _WATCHED[level]
    watches = [tuple(rng.sample(ring[2 * n : 2 * n + count], count)) for n in range(3)]
    views = [[seen(setting, watch) for setting in settings] for watch in watches]
    for _ in tries("no sluices"):
        key = rng.choice(keys)
        drawn = (
            _orders(rng, level, _FORMS + total, seen(key, watch))
            for watch, total in zip(watches, rng.sample(_TOTALS, 3), strict=True)
        )
        pages = list(filter(None, drawn))
        if len(pages) < len(watches):
            continue
        a, b, c = (
            {setting for setting, own in zip(settings, view, strict=True) if own in choices}
            for view, (_, choices) in zip(views, pages, strict=True)
        )
        doubts = [b & c, a & c, a & b]
        if a & b & c == {key} and all(any(slips(s, key) > 1 for s in d) for d in doubts):
            break
    wardens = [Warden(gates=w, orders=page[0]) for w, page in zip(watches, pages, strict=True)]
    return key, wardens, doubts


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
