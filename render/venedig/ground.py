"""What a space is made of: reedy swamp, dry paving, or the plot under a building."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random
from zlib import crc32

from engine.venedig.pieces import Kind
from render.colours import CLEAR, WHITE, Colour, darker, lighter, mix
from render.pen import Pen
from render.shapes import between, curve
from render.sprite import Canvas, Sprite
from render.venedig.colours import INK, JOINT, KIND_COLOURS, PARCHMENT, PAVING, SWAMP
from render.venedig.geometry import Footprint, bounds, fill_spaces, hexagon
from render.venedig.style import new_pen, text_sprite

# Swamp and paving come in this many patterns, so that neighbours differ.
_PATTERNS = 11

_LABEL_SIZES = {False: 26, True: 36}
_TILE = (-50, -50, 50, 50)
_POOL = (84, 132, 118)
_REED = (176, 186, 104)
_BULRUSH = (92, 58, 34)
_SANDSTONE = (226, 198, 156)
_LABEL_INK = mix(INK, PAVING, 0.15)
_LABEL_SHADE = darker(SWAMP, 0.45)
_PLOTS: dict[Kind, Colour] = {
    Kind.CASA: (168, 132, 106),
    Kind.PALAZZO: (176, 92, 40),
    Kind.CAMPO: (30, 128, 66),
    Kind.PONTE: (44, 92, 168),
    Kind.BASILICA: (98, 60, 146),
}


def _reeds(pen: Pen, chance: Random) -> None:
    """A clump that grows from the pen's origin."""
    for blade in (-2, 2, -1, 1, 0):
        height = chance.uniform(15, 21) - 2.2 * abs(blade)
        tip = (blade * 4.4 + chance.uniform(-1.5, 1.5), -height)
        stem = curve((blade * 1.2, 0), (blade * 1.5, -height * 0.6), tip, steps=5)
        pen.line(stem, mix(_REED, SWAMP, chance.uniform(0, 0.45)), 1.5)
        if abs(blade) < 2 and chance.random() < 0.55:
            pen.line(stem[-2:], _BULRUSH, 3.2)


def _trimmed(pen: Pen) -> Sprite:
    """Erase whatever lies outside the tile, and give it half of the joint between two spaces."""
    pen.polygon(hexagon(grow=-0.5), None, JOINT, 3)
    pen.polygon(hexagon(grow=15.5), None, CLEAR, 26)
    return pen.sprite().cut_out()


def swamp(label: str, *, close: bool = False) -> Sprite:
    """A swamp space with its label, which is larger in a `close` view of an island."""
    writing = text_sprite(label, _LABEL_SIZES[close], PARCHMENT, outline=_LABEL_SHADE)
    return _labelled(_marsh, label, writing)


@lru_cache(maxsize=256)
def paving(label: str, *, close: bool = False) -> Sprite:
    """A dry space, likewise."""
    writing = text_sprite(label, _LABEL_SIZES[close], _LABEL_INK, outline=PAVING if close else None)
    return _labelled(_flagstones if close else _slab, label, writing)


def _labelled(painter: Callable[[int], Sprite], label: str, writing: Sprite) -> Sprite:
    blank = painter(crc32(label.encode()) % _PATTERNS)
    image = blank.image.convert("RGB")
    writing.stamp(Canvas(image), -blank.left, -blank.top)
    image.putalpha(blank.image.getchannel("A"))
    return replace(blank, image=image)


@lru_cache(maxsize=32)
def _marsh(pattern: int) -> Sprite:
    chance = Random(pattern)
    pen = new_pen(_TILE)
    mud = mix(SWAMP, chance.choice([(128, 126, 66), (78, 116, 78)]), chance.uniform(0.1, 0.6))
    pen.polygon(hexagon(), mud)
    side = chance.choice([-1, 1])
    for x, y in ((side * chance.uniform(2, 9), 26), (-side * chance.uniform(4, 12), -22)):
        across = chance.uniform(11, 16)
        pen.oval((x, y), across, 5, _POOL)
        pen.oval((x + side * 7, y + 3), across * 0.7, 4, _POOL)
    for x, y, size in ((side * 13, -17, 1.0), (-side * 17, 31, 0.9), (side * 29, 19, 0.7)):
        _reeds(pen.at(x + chance.uniform(-3, 3), y, size), chance)
    return _trimmed(pen)


@lru_cache(maxsize=32)
def _slab(pattern: int) -> Sprite:
    """From afar, single stones would cost bytes and still be smudged by the encoder."""
    pen = new_pen(_TILE)
    pen.polygon(hexagon(), mix(PAVING, _SANDSTONE, 0.3 * pattern / _PATTERNS))
    return _bevelled(pen)


@lru_cache(maxsize=32)
def _flagstones(pattern: int) -> Sprite:
    chance = Random(pattern)
    pen = new_pen(_TILE)
    pen.polygon(hexagon(), mix(PAVING, _BULRUSH, 0.13))
    for course in range(-4, 4):
        for place in range(-3, 3):
            x, y = place * 20 + course % 2 * 10, course * 12
            stone = mix(PAVING, chance.choice([PARCHMENT, _SANDSTONE]), chance.random() * 0.7)
            if math.hypot(x + 10, y + 6) < 54:
                pen.box((x + 0.7, y + 0.7, x + 19.3, y + 11.3), stone, radius=1.5)
    return _bevelled(pen)


def _bevelled(pen: Pen) -> Sprite:
    pen.polygon(hexagon(grow=-4), None, lighter(PAVING, 0.45), 4.5)
    return _trimmed(pen)


@lru_cache(maxsize=64)
def plot(kind: Kind, footprint: Footprint) -> Sprite:
    """The ground of a whole site, in its building's colour."""
    pen = new_pen(bounds(footprint, 50))
    colour = _PLOTS[kind]
    fill_spaces(pen, footprint, 0.6, JOINT)
    fill_spaces(pen, footprint, -0.8, darker(colour, 0.45))
    fill_spaces(pen, footprint, -2.5, lighter(colour, 0.4))
    fill_spaces(pen, footprint, -5.5, colour)
    return pen.sprite().cut_out()


@lru_cache(maxsize=16)
def crossing(banks: Footprint, scale: float = 1) -> Sprite:
    """A dashed line between two posts, where a Ponte may go."""
    near, far = banks
    pen = new_pen(bounds(banks, 20), scale)
    for paint, width in ((INK, 12), (WHITE, 8)):
        for dash in (0.4, 0.555):
            pen.line([between(near, far, dash), between(near, far, dash + 0.045)], paint, width)
    for post in (0.27, 0.73):
        pen.circle(between(near, far, post), 9, WHITE, INK, 2)
        pen.circle(between(near, far, post), 5, KIND_COLOURS[Kind.PONTE])
    return pen.sprite()
