"""The finale of Acqua Alta: one letter of each answer spells the word. It has three forms.

In each form, both the order of the answers and the letters that count hang on all three private
cards. So the team has no letters to shuffle until it has pooled them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Literal, NamedTuple

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.level import LEVELS

HANDS = 3
LAMPS = "ABC"
LIGHTS = ("A", "B", "C", "AB", "AC", "BC", "ABC")
"""The lamps that shine on each of the seven posts."""


class Letter(NamedTuple):
    shield: str
    number: int
    """Which letter of the answer with this shield it is, from 1."""


class Gates(Figure):
    kind: Literal["floodgate.gates"] = "floodgate.gates"
    shields: tuple[str, ...]


class Order(Frozen):
    first: str
    between: int
    then: str


class Orders(Figure):
    kind: Literal["floodgate.orders"] = "floodgate.orders"
    orders: tuple[Order, ...]
    lanterns: tuple[bool, ...]
    """For each place in the row, whether this card hangs a lantern there."""


class Mouths(Figure):
    kind: Literal["floodgate.mouths"] = "floodgate.mouths"
    shields: tuple[str, ...]


class Pipes(Figure):
    kind: Literal["floodgate.pipes"] = "floodgate.pipes"
    floor: int
    """From the top."""
    crossings: tuple[int, ...]
    """From the top. Each joins the pipe of this index to the next."""
    wheels: tuple[bool, ...]
    """For each pipe, whether it has a wheel below the last crossing."""


class Posts(Figure):
    kind: Literal["floodgate.posts"] = "floodgate.posts"
    lights: tuple[str, ...]
    """The lamps that shine on post 1, post 2 and so on."""


class Sighting(Frozen):
    shield: str
    gulls: int


class Lamp(Figure):
    kind: Literal["floodgate.lamp"] = "floodgate.lamp"
    name: str
    seen: tuple[Sighting, ...]


@dataclass(frozen=True)
class Form:
    public: Face
    private: Sequence[Face]
    method: str


Maker = Callable[[list[Letter], int, Random], Form]


def _draft(brief: Brief, maker: Maker) -> Draft:
    rng, word = brief.rng, brief.answer
    spellings: list[list[Letter]] = [[]]
    for letter in word:
        spellings = [
            [*begun, Letter(one.shield, one.answer.index(letter) + 1)]
            for begun in spellings
            for one in brief.earlier
            if letter in one.answer and all(one.shield != used.shield for used in begun)
        ]
    letters = rng.choice(spellings)
    form = maker(letters, LEVELS.index(brief.level), rng)
    steps = (
        f"{emblem_name(one.shield)} {one.number} ({c})"
        for one, c in zip(letters, word, strict=True)
    )
    return Draft(
        cards=(
            form.public,
            *(Part(hand=hand, **dict(face)) for hand, face in enumerate(form.private, 1)),
        ),
        clues=(
            tr(
                "Each shield stands for the answer that the notebook lists with it, spelt as it is "
                "there. One letter of each counts. You need all three private cards."
            ),
            form.method,
            tr("In order: {letters}. The word is {answer}.", letters=listed(steps), answer=word),
        ),
        uses=tuple(one.name for one in brief.earlier),
    )


def _gates(letters: list[Letter], hardness: int, rng: Random) -> Form:
    shields, places = [one.shield for one in letters], range(len(letters))
    for _ in tries("no orders needed every hand"):
        links = _links(len(letters), hardness + 1, rng)
        hands = [links[hand::HANDS] for hand in range(HANDS)]
        if all(_is_loose([one for one in links if one not in hand], places) for hand in hands):
            break
    private, hung = [], [rng.sample(range(HANDS), one.number) for one in letters]
    for number, hand in enumerate(hands):
        orders = tuple(Order(first=shields[a], between=b - a - 1, then=shields[b]) for a, b in hand)
        lanterns = tuple(number in cards for cards in hung)
        lit = tr(
            "Places with a lantern: {places}.",
            places=", ".join(str(at + 1) for at in places if lanterns[at]) or "–",
        )
        private.append(
            Face(
                text=tr(
                    "Gates close from left to right, and an empty frame is any other gate. Below "
                    "is the whole row, with your lanterns."
                ),
                figure=Orders(orders=orders, lanterns=lanterns),
                alt=" ".join((*map(_order_in_words, orders), lit)),
            )
        )
    unordered = rng.sample(shields, len(shields))
    public = Face(
        text=tr(
            "Seven gates, one for each answer in your notebook. Your private cards give the order "
            "in which they close. Count the lanterns at each place on all three cards: one means "
            "the first letter of that gate’s answer, two the second, three the third."
        ),
        figure=Gates(shields=tuple(unordered)),
        alt=tr("Seven gates: {shields}.", shields=listed(map(emblem_name, unordered))),
    )
    method = tr(
        "Find two orders that share a gate, and join them. Go on until all seven stand in one "
        "row. The first gate is: {shield}.",
        shield=emblem_name(shields[0]),
    )
    return Form(public, private, method)


def _links(count: int, reach: int, rng: Random) -> list[tuple[int, int]]:
    """Pairs of places, at most `reach` apart, that join all the places and hold no loop."""
    joined, links = [rng.randrange(count)], []
    while len(joined) < count:
        free = [place for place in range(count) if place not in joined]
        old, new = rng.choice([(a, b) for a in joined for b in free if abs(a - b) <= reach])
        joined.append(new)
        links.append((min(old, new), max(old, new)))
    return rng.sample(links, len(links))


def _is_loose(links: list[tuple[int, int]], places: range) -> bool:
    """Whether these links allow at least four rows. Linked gates can only shift together."""
    groups = [{place} for place in places]
    for link in links:
        joined = set[int]().union(*(group for group in groups if group & {*link}))
        groups = [joined, *(group for group in groups if not group & joined)]
    rows = 0
    for order in permutations(groups):
        free = set(places)
        for group in order:
            shift = min(free) - min(group)
            free -= {place + shift for place in group}
        rows += not free
    return rows >= 4


def _order_in_words(order: Order) -> str:
    return tr(
        "{first} closes before {then}, with {count} between them.",
        first=emblem_name(order.first).capitalize(),
        then=emblem_name(order.then),
        count=order.between,
    )


def _pipes(letters: list[Letter], hardness: int, rng: Random) -> Form:
    turns = {one.shield: rng.sample(range(HANDS), one.number) for one in letters}
    shields, private = [one.shield for one in letters], list[Face]()
    for floor in reversed(range(HANDS)):  # from the basins upwards
        wheels = tuple(floor in turns[shield] for shield in shields)
        crossings, shields = _crossed(shields, 4 + 2 * hardness, rng)
        private.insert(0, _floor(Pipes(floor=floor, crossings=crossings, wheels=wheels)))
    public = Face(
        text=tr(
            "Each answer in your notebook pours into its pipe. The water runs down through three "
            "floors, which your private cards show. If it turns one wheel on its way, it carries "
            "the answer’s first letter; if two, the second; if three, the third. The basins "
            "spell the word."
        ),
        figure=Mouths(shields=tuple(shields)),
        alt=tr(
            "The shields above pipes 1 to 7: {shields}.", shields=listed(map(emblem_name, shields))
        ),
    )
    method = tr(
        "Follow one shield at a time. Tell the next floor by which pipe it leaves yours, and count "
        "its wheels together. The first basin is filled by: {shield}.",
        shield=emblem_name(letters[0].shield),
    )
    return Form(public, private, method)


def _crossed(below: list[str], count: int, rng: Random) -> tuple[tuple[int, ...], list[str]]:
    """Crossings that move all streams but two at most, and the order of the streams above them."""
    for _ in tries("no crossings moved the streams"):
        above, crossings = list(below), list[int]()
        while len(crossings) < count:
            if (pipe := rng.randrange(len(below) - 1)) not in crossings[:2]:
                crossings.insert(0, pipe)
                above[pipe], above[pipe + 1] = above[pipe + 1], above[pipe]
        if sum(one == other for one, other in zip(above, below, strict=True)) <= 2:
            break
    return tuple(crossings), above


def _floor(pipes: Pipes) -> Face:
    floors = (
        tr("The top floor, below the shields."),
        tr("The middle floor."),
        tr("The bottom floor, above the basins."),
    )
    flow = tr("The water runs down, and takes every cross pipe that it meets.")
    alt = tr(
        "Seven pipes. Cross pipes, from the top, join: {joins}. Below those, the pipes with a "
        "wheel: {wheels}.",
        joins=", ".join(f"{pipe + 1}–{pipe + 2}" for pipe in pipes.crossings),
        wheels=", ".join(str(n) for n, wheel in enumerate(pipes.wheels, 1) if wheel) or "–",
    )
    return Face(text=f"{floors[pipes.floor]} {flow}", figure=pipes, alt=alt)


def _posts(letters: list[Letter], hardness: int, rng: Random) -> Form:
    lights = tuple(rng.sample(LIGHTS, len(letters)))
    perches = [rng.choices(lamps, k=one.number) for one, lamps in zip(letters, lights, strict=True)]
    private = []
    for lamp in LAMPS:
        lit = [
            Sighting(shield=one.shield, gulls=gulls.count(lamp))
            for one, lamps, gulls in zip(letters, lights, perches, strict=True)
            if lamp in lamps
        ]
        private.append(_lamp(Lamp(name=lamp, seen=tuple(rng.sample(lit, len(lit))))))
    text = tr(
        "Each answer in your notebook has a tide post, and each private card a lamp. Which post "
        "bears which shield? Add up each shield’s gulls over all three cards. One gull means the "
        "first letter of that shield’s answer, two the second, three the third. Posts 1 to 7 "
        "spell the word."
    )
    insight = tr(
        "Ask who sees a shield, and who does not: only one post stands in just that light."
    )
    public = Face(
        text=text if hardness else f"{text} {insight}",
        figure=Posts(lights=lights),
        alt=tr(
            "Three circles of lamplight overlap. The lamps that shine on each post: {posts}.",
            posts="; ".join(f"{n}: {listed(lamps)}" for n, lamps in enumerate(lights, 1)),
        ),
    )
    first = tr("Post 1 bears: {shield}.", shield=emblem_name(letters[0].shield))
    return Form(public, private, f"{insight} {first}")


def _lamp(lamp: Lamp) -> Face:
    text = tr(
        "You keep lamp {name}. These are all the posts in its light, in no order. Nobody else "
        "sees the gulls on your side of a post.",
        name=lamp.name,
    )
    seen = listed(f"{emblem_name(one.shield)} {one.gulls}" for one in lamp.seen)
    return Face(text=text, figure=lamp, alt=tr("Shields, each with its gulls: {seen}.", seen=seen))


def _kind(maker: Maker) -> Kind:
    intro = mark(
        "Open the puzzle to see your notebook beside the cards. One letter of each answer counts."
    )
    return Kind(mark("The Great Gate"), lambda brief: _draft(brief, maker), intro=intro)


FORMS = {"gates": _kind(_gates), "pipes": _kind(_pipes), "posts": _kind(_posts)}
