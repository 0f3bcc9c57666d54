"""The finale of Acqua Alta: one letter of each answer spells the word. It has three forms.

Each form tells in its own way which letter of an answer counts, and in what order: by a chain of
orders, by tracing pipes, or by where the tide stands on a row of posts. Three players hold a part.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Literal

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


class Tag(Frozen):
    shield: str
    letter: int
    """Which letter of the answer with this shield counts, from 1."""


class Tags(Figure):
    kind: Literal["floodgate.tags"] = "floodgate.tags"
    tags: tuple[Tag, ...]


class Order(Frozen):
    first: str
    between: int
    then: str


class Orders(Figure):
    kind: Literal["floodgate.orders"] = "floodgate.orders"
    orders: tuple[Order, ...]


class Pipes(Figure):
    kind: Literal["floodgate.pipes"] = "floodgate.pipes"
    shields: tuple[str, ...]
    crossings: tuple[int, ...]
    """From the top. Each joins the pipe of this index to the next."""


class Post(Frozen):
    shield: str
    marks: tuple[int, ...]
    """The heights of its marks for the first, second and third letter."""


class Posts(Figure):
    kind: Literal["floodgate.posts"] = "floodgate.posts"
    posts: tuple[Post, ...]


class Rise(Figure):
    kind: Literal["floodgate.rise"] = "floodgate.rise"
    by: int


@dataclass(frozen=True)
class Form:
    public: Face
    private: Sequence[Face]
    method: str


def make(brief: Brief) -> Draft:
    rng, word = brief.rng, brief.answer
    spelling = [
        order
        for order in permutations(brief.earlier)
        if all(letter in one.answer for letter, one in zip(word, order, strict=True))
    ]
    tags = [
        Tag(shield=one.shield, letter=one.answer.index(letter) + 1)
        for letter, one in zip(word, rng.choice(spelling), strict=True)
    ]
    form = rng.choice((_gates, _pipes, _posts))(tags, LEVELS.index(brief.level), rng)
    steps = (
        f"{emblem_name(tag.shield)} {tag.letter} ({c})" for tag, c in zip(tags, word, strict=True)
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


def _gates(tags: list[Tag], hardness: int, rng: Random) -> Form:
    shields = [tag.shield for tag in tags]
    for _ in tries("no orders needed every hand"):
        links = _links(len(tags), hardness + 1, rng)
        hands = [links[hand::HANDS] for hand in range(HANDS)]
        if all(_is_loose([one for one in links if one not in hand], tags) for hand in hands):
            break
    private = []
    for hand in hands:
        orders = tuple(Order(first=shields[a], between=b - a - 1, then=shields[b]) for a, b in hand)
        private.append(
            Face(
                text=tr("Gates close from left to right. An empty frame is any other gate."),
                figure=Orders(orders=orders),
                alt=" ".join(map(_order_in_words, orders)),
            )
        )
    text = tr(
        "Seven gates, one for each answer in your notebook. A gate’s number says which letter of "
        "its answer it bears. Close them in the order that your private cards give, and they "
        "spell the word."
    )
    method = tr(
        "Find two orders that share a gate, and join them. Go on until all seven stand in one "
        "row. The first gate is: {shield}.",
        shield=emblem_name(shields[0]),
    )
    return Form(_tagged(text, rng.sample(tags, len(tags))), private, method)


def _links(count: int, reach: int, rng: Random) -> list[tuple[int, int]]:
    """Pairs of places, at most `reach` apart, that join all the places and hold no loop."""
    joined, links = [rng.randrange(count)], []
    while len(joined) < count:
        free = [place for place in range(count) if place not in joined]
        old, new = rng.choice([(a, b) for a in joined for b in free if abs(a - b) <= reach])
        joined.append(new)
        links.append((min(old, new), max(old, new)))
    return rng.sample(links, len(links))


def _is_loose(links: list[tuple[int, int]], tags: list[Tag]) -> bool:
    """Whether these links allow several other orders. One might spell the same word."""
    places = permutations(range(len(tags)))
    return sum(all(at[b] - at[a] == b - a for a, b in links) for at in places) > 2


def _order_in_words(order: Order) -> str:
    return tr(
        "{first} closes before {then}, with {count} between them.",
        first=emblem_name(order.first).capitalize(),
        then=emblem_name(order.then),
        count=order.between,
    )


def _pipes(tags: list[Tag], hardness: int, rng: Random) -> Form:
    shields, crossings = [tag.shield for tag in tags], list[int]()
    while len(crossings) < 8 + 3 * hardness:  # from the basins upwards
        if (pipe := rng.randrange(len(tags) - 1)) not in crossings[:2]:
            crossings.insert(0, pipe)
            shields[pipe], shields[pipe + 1] = shields[pipe + 1], shields[pipe]
    public = Face(
        text=tr(
            "Each answer in your notebook pours one letter into its pipe. The water runs down, "
            "and takes every cross pipe that it meets. The basins spell the word."
        ),
        figure=Pipes(shields=tuple(shields), crossings=tuple(crossings)),
        alt=tr(
            "Seven pipes run down to seven basins. Above them, from the left: {shields}. Cross "
            "pipes, from the top, join: {joins}.",
            shields=listed(map(emblem_name, shields)),
            joins=", ".join(f"{pipe + 1}–{pipe + 2}" for pipe in crossings),
        ),
    )
    mixed = rng.sample(tags, len(tags))
    text = tr("The number says which letter of that shield’s answer is poured.")
    method = tr(
        "Start under a shield and go down. At each cross pipe, change to the other side, and go "
        "on down. The first basin is filled by: {shield}.",
        shield=emblem_name(tags[0].shield),
    )
    return Form(public, [_tagged(text, mixed[hand::HANDS]) for hand in range(HANDS)], method)


def _posts(tags: list[Tag], hardness: int, rng: Random) -> Form:
    rises = [rng.randint(1, 2), rng.randint(1, 2), rng.randint(1, 2 + hardness)]
    tide = sum(rises)
    top = tide + len(tags) + INITIALS - 1
    posts = []
    for height, tag in enumerate(tags, tide + 1):
        below = rng.sample(range(1, tide + 1), tag.letter - 1)
        above = rng.sample(range(height + 1, top + 1), INITIALS - tag.letter)
        posts.append(Post(shield=tag.shield, marks=tuple(sorted((*below, height, *above)))))
    rng.shuffle(posts)
    heights = (f"{emblem_name(post.shield)} {', '.join(map(str, post.marks))}" for post in posts)
    public = Face(
        text=tr(
            "Each post has rings for the three letters of its answer. Tonight’s tide wets every "
            "ring up to its height. Take each post’s lowest dry ring, and read those from low to "
            "high."
        ),
        figure=Posts(posts=tuple(posts)),
        alt=tr(
            "Seven posts, with the heights of their rings for the first, second and third letter: "
            "{posts}.",
            posts="; ".join(heights),
        ),
    )
    causes = (
        tr("The moon lifts the tide by this much. Wind and rain add to it."),
        tr("The wind lifts the tide by this much. Moon and rain add to it."),
        tr("The rain lifts the tide by this much. Moon and wind add to it."),
    )
    private = [
        Face(text=cause, figure=Rise(by=by), alt=tr("A wave, marked +{height}.", height=by))
        for cause, by in zip(causes, rises, strict=True)
    ]
    method = tr(
        "Add up moon, wind and rain: the tide stands at {tide}. So the word begins with the ring "
        "at height {next}. Go up from there, and skip each post that you have used.",
        tide=tide,
        next=tide + 1,
    )
    return Form(public, private, method)


def _tagged(text: str, tags: Sequence[Tag]) -> Face:
    told = listed(f"{emblem_name(tag.shield)} {tag.letter}" for tag in tags)
    alt = tr("Shields with numbers: {shields}.", shields=told)
    return Face(text=text, figure=Tags(tags=tuple(tags)), alt=alt)


KIND = Kind(
    mark("The Great Gate"),
    make,
    intro=mark(
        "Open the puzzle to see your notebook beside the cards. One letter of each answer counts."
    ),
)
