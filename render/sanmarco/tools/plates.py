"""A card's picture without its prose, turned and mirrored as a player holds it."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import prod
from threading import Lock
from typing import Self

from cachetools import LRUCache, cached
from PIL import Image

from engine.language import speaking
from engine.sanmarco.cards import Card
from render.lettering import lettered
from render.sanmarco.card import fitted_image
from render.sanmarco.figures import draw_figure
from render.sanmarco.style import FIGURE_WIDTH, LARGE_DRAWING, SCENE_SCALE
from render.sanmarco.themes import theme_named
from render.shapes import Box, Point


@dataclass(frozen=True)
class Thing:
    """A lettered thing. It keeps its text and `nth` when a card's buttons move it."""

    text: str
    nth: int
    """Tells it from others with the same text."""
    at: Point
    height: float


@dataclass(frozen=True)
class Plate:
    """Lengths are in the units of a card, where an upright picture is `FIGURE_WIDTH` wide at most.

    A place, such as a thing's, is a share of the upright picture's width and height.
    It holds no pixels, so it is cheap to keep, and can be the key of a cache.
    """

    card: Card
    file: bytes | None
    """The image that the card names."""
    pixels: tuple[int, int]
    density: int
    """Pixels to the unit."""
    things: tuple[Thing, ...]
    turns: int = 0
    """Clockwise quarter turns, which follow the mirroring."""
    mirrored: bool = False

    @property
    def size(self) -> Point:
        width, height = (side / self.density for side in self.pixels)
        return (height, width) if self.turns % 2 else (width, height)

    def posed(self, turns: int, mirrored: bool) -> Self:
        return replace(self, turns=turns, mirrored=mirrored)

    def image(self, part: Box, size: tuple[int, int]) -> Image.Image:
        """A part, given in units, at this size. It is turned last, when it is small."""
        upright, _ = _upright(self.card, self.file)
        xs, ys = zip(self.place(part[:2]), self.place(part[2:]), strict=True)
        left, right = (min(max(x, 0), 1) * upright.width for x in sorted(xs))
        top, bottom = (min(max(y, 0), 1) * upright.height for y in sorted(ys))
        unturned = size[::-1] if self.turns % 2 else size
        image = upright.resize(unturned, Image.Resampling.BICUBIC, (left, top, right, bottom))
        if self.mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.rotate(-90 * self.turns, expand=True) if self.turns else image

    def point(self, place: Point) -> Point:
        """Where a place lies now, in units from the top left."""
        x, y = (1 - place[0] if self.mirrored else place[0]), place[1]
        for _ in range(self.turns):
            x, y = 1 - y, x
        return x * self.size[0], y * self.size[1]

    def place(self, point: Point) -> Point:
        """The reverse of `point`."""
        x, y = point[0] / self.size[0], point[1] / self.size[1]
        for _ in range(self.turns):
            x, y = y, 1 - x
        return (1 - x if self.mirrored else x), y


def plate_of(card: Card, image: bytes | None = None) -> Plate:
    """Raises `CardError` if `image`, the file that the card names, cannot be read."""
    bare = Card(kind="shield", title="", figure=card.figure, language=card.language)
    return _plate(bare.but(theme=card.theme), image)


@lru_cache(maxsize=48)
def _plate(card: Card, image: bytes | None) -> Plate:
    return _upright(card, image)[1]


# Room for 20 MB, at four bytes a pixel: about six plates, or a scene.
@cached(LRUCache(5_000_000, getsizeof=lambda kept: prod(kept[0].size)), lock=Lock())
def _upright(card: Card, image: bytes | None) -> tuple[Image.Image, Plate]:
    with LARGE_DRAWING:
        return _drawn(card, image)


def _drawn(card: Card, image: bytes | None) -> tuple[Image.Image, Plate]:
    if card.figure:
        with speaking(card.language):
            drawing, letters = lettered(partial(draw_figure, card.figure))
        density = SCENE_SCALE if drawing.width > 1.5 * FIGURE_WIDTH else 1
    else:
        drawing, letters = fitted_image(card, image or b"", SCENE_SCALE), []
        density = SCENE_SCALE
    upright = Image.new("RGB", drawing.size, theme_named(card.theme).paper)
    upright.paste(drawing, (0, 0), drawing if drawing.mode == "RGBA" else None)
    things, seen = [], Counter[str]()
    for letter in letters:
        place = (letter.centre[0] / drawing.width, letter.centre[1] / drawing.height)
        things.append(Thing(letter.text, seen[letter.text], place, letter.height / density))
        seen[letter.text] += 1
    return upright, Plate(card, image, upright.size, density, tuple(things))
