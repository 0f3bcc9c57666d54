"""The finale of Acqua Alta: one letter of each answer spells the word. It has three forms.

In each form, both the order of the answers and the letters that count hang on all three private
cards. So the team has no letters to shuffle until it has pooled them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from random import Random
from typing import Literal, NamedTuple

from engine.game import Frozen
from engine.language import listed, mark, tr
from engine.sanmarco.case import Part
from engine.sanmarco.emblems import emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.figure import Figure
from engine.sanmarco.kind import Brief, Draft, Kind, tries
from engine.sanmarco.letters import INITIALS
from engine.sanmarco.level import LEVELS

HANDS = 3
_HEIGHTS = range(1, 10)
_RISES = (range(5), range(-1, 6), range(-4, 8))
"""By level, what moon, wind or rain may add at a post."""


class Letter(NamedTuple):
    shield: str
    number: int
    """Which letter of the answer with this shield it is, from 1."""


class Gate(Frozen):
    shield: str
    rise: int | None = None


class Gates(Figure):
    kind: Literal["floodgate.gates"] = "floodgate.gates"
    gates: tuple[Gate, ...]


class Order(Frozen):
    first: str
    between: int
    then: str


class Orders(Figure):
    kind: Literal["floodgate.orders"] = "floodgate.orders"
    orders: tuple[Order, ...]
    letters: tuple[int | None, ...]
    """For some places in the row, which letter of its answer the gate there bears."""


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


class Post(Frozen):
    shield: str
    letters: tuple[int, ...]
    """For each height from 1, which letter of its answer counts if the water stands there."""


class Posts(Figure):
    kind: Literal["floodgate.posts"] = "floodgate.posts"
    posts: tuple[Post, ...]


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
    private, mixed = [], rng.sample(places, len(places))
    for number, hand in enumerate(hands):
        orders = tuple(Order(first=shields[a], between=b - a - 1, then=shields[b]) for a, b in hand)
        known = sorted(mixed[number::HANDS])
        borne = (
            tr("Place {place} bears letter {number}.", place=at + 1, number=letters[at].number)
            for at in known
        )
        numbers = tuple(letters[at].number if at in known else None for at in places)
        private.append(
            Face(
                text=tr(
                    "Gates close from left to right, and an empty frame is any other gate. Below "
                    "is the whole row. A numeral says which letter of its answer the gate in that "
                    "place bears."
                ),
                figure=Orders(orders=orders, letters=numbers),
                alt=" ".join((*map(_order_in_words, orders), *borne)),
            )
        )
    unordered = rng.sample(shields, len(shields))
    public = Face(
        text=tr(
            "Seven gates, one for each answer in your notebook. Your private cards give the order "
            "in which they close, and which letter each place in that row takes. Those letters "
            "spell the word."
        ),
        figure=Gates(gates=tuple(Gate(shield=shield) for shield in unordered)),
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
    heights = sorted(rng.sample(_HEIGHTS, len(letters)))
    posts = []
    for letter, height in zip(letters, heights, strict=True):
        others = [number for number in range(1, INITIALS + 1) if number != letter.number]
        cycle = [letter.number, *rng.sample(others, len(others))]
        rings = tuple(cycle[(at - height) % INITIALS] for at in _HEIGHTS)
        posts.append((Post(shield=letter.shield, letters=rings), _shares(height, hardness, rng)))
    rng.shuffle(posts)
    told = (f"{emblem_name(p.shield)} {' '.join(map(str, p.letters))}" for p, _ in posts)
    public = Face(
        text=tr(
            "Each answer in your notebook has a tide post. At each, the water stands as high as "
            "moon, wind and rain make together. The ring at that height says which letter of the "
            "answer counts. Read them from the lowest water to the highest."
        ),
        figure=Posts(posts=tuple(post for post, _ in posts)),
        alt=tr(
            "Seven posts, with the numbers on their rings from height 1 upwards: {posts}.",
            posts="; ".join(told),
        ),
    )
    causes = (
        tr("What the moon does to the water at each post."),
        tr("What the wind does to the water at each post."),
        tr("What the rain does to the water at each post."),
    )
    private = []
    for hand, cause in enumerate(causes):
        gates = tuple(Gate(shield=post.shield, rise=rises[hand]) for post, rises in posts)
        said = listed(f"{emblem_name(gate.shield)} {gate.rise:+}" for gate in gates)
        alt = tr("Shields with numbers: {shields}.", shields=said)
        private.append(Face(text=cause, figure=Gates(gates=gates), alt=alt))
    method = tr(
        "Add up moon, wind and rain for each post by itself. The lowest water is at height "
        "{height}, and its post is: {shield}.",
        height=heights[0],
        shield=emblem_name(letters[0].shield),
    )
    return Form(public, private, method)


def _shares(height: int, hardness: int, rng: Random) -> tuple[int, ...]:
    """A rise for each hand. They add up to this height."""
    rises = product(_RISES[hardness], repeat=HANDS)
    return rng.choice([shares for shares in rises if sum(shares) == height])


def _kind(maker: Maker) -> Kind:
    intro = mark(
        "Open the puzzle to see your notebook beside the cards. One letter of each answer counts."
    )
    return Kind(mark("The Great Gate"), lambda brief: _draft(brief, maker), intro=intro)


FORMS = {"gates": _kind(_gates), "pipes": _kind(_pipes), "posts": _kind(_posts)}
