"""A spice merchant's scales. The insight: he cheats, with lead hidden in one of the pans."""

from random import Random
from typing import Literal

from engine.game import Frozen
from engine.language import listed, mark, tr, tr_as
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.vocabulary import worked_answer

WARES = ("bag", "jar", "bundle")
OUNCES = range(1, 17)


class Pan(Frozen):
    wares: tuple[str, ...] = ()
    brass: int = 0
    """In ounces."""

    def __str__(self) -> str:
        things = [_name(ware) for ware in self.wares]
        if self.brass:
            things.append(tr("weight marked {ounces}", ounces=self.brass))
        return listed(things)


Weighing = tuple[Pan, Pan]
"""The left pan and the right, hanging level."""
_Load = tuple[tuple[str, ...], tuple[str, ...]]


class Weighings(Figure):
    kind: Literal["scales"] = "scales"
    weighings: tuple[Weighing, ...]


class Standards(Figure):
    kind: Literal["scales.standards"] = "scales.standards"
    letters: str
    """Stamped on the weights, from one ounce up."""
    total: int
    """What one of each ware truly weighs, all together."""


def make(brief: Brief) -> Draft:
    rng = brief.rng
    for _ in tries("the wares could not be weighed"):
        lead, loaded = rng.randint(2, 3), rng.randrange(2)
        first, second, third = order = rng.sample(WARES, len(WARES))
        # The last two wares go in the same pan, so that the lead adds up and never cancels out.
        against = rng.choice(((second,), (first, second)))
        later: list[_Load] = [((second,), ()), ((third,), against)]
        if rng.randrange(2):
            later = [(right, left) for left, right in later]
        loads = [((first,), ()), ((), (first,)), *later]
        ounces = dict(zip(WARES, rng.sample(OUNCES[3:-3], len(WARES)), strict=True))
        weighings = [_balanced(load, ounces, -lead if loaded else lead) for load in loads]
        trusted = [_trusting([alone, *weighings[2:]], order) for alone in weighings[:2]]
        # A team that trusts the scales must get a total that differs from the receipt.
        if all(left.brass or right.brass for left, right in weighings) and all(
            sum(weights) != sum(ounces.values()) for weights in trusted
        ):
            break
    stamps = {ounces[ware]: letter for ware, letter in zip(WARES, brief.answer, strict=True)}
    others = iter(brief.other_letters(len(OUNCES) - len(stamps)))
    letters = "".join(stamps.get(weight) or next(others) for weight in OUNCES)
    total = sum(ounces.values())
    readings = weighings[0][1].brass, weighings[1][0].brass
    mistakes = tuple("".join(letters[n - 1] for n in wrong if n in OUNCES) for wrong in trusted)

    shown = _shuffled(rng, weighings)
    pictures = (
        tr("On the left: {left}. On the right: {right}.", left=left, right=right)
        for left, right in shown
    )
    card = Face(
        text=tr(
            "Pepper by the bag, saffron by the jar, cinnamon by the bundle. Messer Zorzi buys "
            "with the goods in one pan and sells with them in the other, and he has grown "
            "remarkably rich. The inspectors measured his beam and tested his weights, and found "
            "both true. But they have never once seen his scales hang empty."
        ),
        figure=Weighings(weighings=shown),
        alt=tr("The same scales four times, always level. {pictures}", pictures=" ".join(pictures)),
    )
    piece = Face(
        text=tr(
            "The Republic keeps its own scales at the Rialto, and they flatter nobody. Each of "
            "Zorzi’s three wares truly weighs the same as one of these lettered weights."
        ),
        figure=Standards(letters=letters, total=total),
        alt=tr(
            "A receipt: a bag, a jar and a bundle together weigh {total} ounces. Below are "
            "sixteen weights, each with its ounces and its letter: {weights}.",
            total=total,
            weights=", ".join(f"{n} {c}" for n, c in zip(OUNCES, letters, strict=True)),
        ),
    )
    worked = [
        tr("The right pan hides {lead} ounces of lead.", lead=lead)
        if loaded
        else tr("The left pan hides {lead} ounces of lead.", lead=lead),
        tr(
            "The true weights are {weights}, which makes {total}.",
            weights=listed(f"{_name(w)} {ounces[w]} ({stamps[ounces[w]]})" for w in order),
            total=total,
        ),
    ]
    return Draft(
        cards=(card,),
        pieces=(piece,),
        clues=(
            tr(
                "Find the two pictures in which the {ware} is weighed alone. It cannot weigh both "
                "{one} and {other}. What would make the same error in every weighing?",
                ware=_name(first),
                one=readings[0],
                other=readings[1],
            ),
            tr(
                "One pan is heavier than it looks. The {ware} truly weighs halfway between its "
                "two readings, which tells you the hidden weight. Allow for it in the other "
                "pictures, and check your total against {place}.",
                ware=_name(first),
                place=brief.places[0],
            ),
            worked_answer(worked, brief.answer),
        ),
        mistakes=mistakes,
    )


def _name(ware: str) -> str:
    names = {
        "bag": tr_as("spice merchant", "bag"),
        "jar": tr_as("spice merchant", "jar"),
        "bundle": tr_as("spice merchant", "bundle"),
    }
    return names[ware]


def _balanced(load: _Load, ounces: dict[str, int], bias: int) -> Weighing:
    """Add brass to the lighter pan. `bias` is how much heavier the left one is when empty."""
    left, right = load
    excess = bias + sum(ounces[ware] for ware in left) - sum(ounces[ware] for ware in right)
    return Pan(wares=left, brass=max(0, -excess)), Pan(wares=right, brass=max(0, excess))


def _trusting(weighings: list[Weighing], wares: list[str]) -> list[int]:
    """What the wares seem to weigh, if the scales are believed to be honest."""
    seen: dict[str, int] = {}
    for ware, (left, right) in zip(wares, weighings, strict=True):
        own, other = (left, right) if ware in left.wares else (right, left)
        known = [pan.brass + sum(seen.get(w, 0) for w in pan.wares) for pan in (other, own)]
        seen[ware] = known[0] - known[1]
    return list(seen.values())


def _shuffled(rng: Random, weighings: list[Weighing]) -> tuple[Weighing, ...]:
    """Shuffle, but keep apart the two weighings that contradict each other."""
    once, again = rng.sample(weighings[:2], 2)
    one, other = rng.sample(weighings[2:], 2)
    return rng.choice(((once, one, again, other), (once, one, other, again)))


KIND = Kind(mark("The Spice Merchant"), make)
