"""Venice at dusk, seen from the water: the backdrop of a league's pictures."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageFilter, ImageOps

from engine.venedig.pieces import Kind
from render.colours import Colour, darker, lighter, mix
from render.pen import Pen
from render.shapes import ORIGIN, curve, polar, star
from render.sprite import Canvas
from render.venedig import buildings
from render.venedig.colours import (
    BRICK,
    DEEP_WATER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    PARCHMENT,
    QUAY,
    ROOF,
    SHALLOWS,
)
from render.venedig.style import new_pen

WIDTH = 1200
METALS: dict[int, Colour] = {1: GOLD, 2: (208, 218, 226), 3: (214, 142, 90)}

_GLOW = (176, 96, 110)
# From the middle outwards: a building, its distance from the middle, and its size.
_TOWN = (
    (Kind.CASA, 565, 1.15),
    (Kind.PALAZZO, 430, 1.75),
    (Kind.CASA, 300, 1.05),
    (Kind.CASA, 225, 1.2),
)


@lru_cache(maxsize=2)
def backdrop(height: int, horizon: int, town_size: float) -> Image.Image:
    """Sky, town and water. It is shared, so draw on a copy."""
    canvas = Image.new("RGB", (WIDTH, height))
    canvas.paste(_gradient(horizon, NIGHT, mix(NIGHT, (70, 60, 120), 0.55), _GLOW))
    water = _gradient(height - horizon, mix(SHALLOWS, _GLOW, 0.3), DEEP_WATER, NIGHT)
    canvas.paste(water, (0, horizon))
    pen = new_pen((0, 0, WIDTH, height), oversample=2)
    chance = Random(1)
    for _ in range(horizon // 7):
        at = chance.uniform(0, WIDTH), chance.uniform(0, horizon * 0.7)
        pen.polygon(star(at, chance.uniform(2, 6), 1.2, 4), (*PARCHMENT, chance.randint(70, 190)))
    _town(pen.at(WIDTH / 2, horizon), town_size)
    town = pen.finish()
    _reflect(canvas, town, horizon)
    canvas.paste(town, mask=town)
    pen = new_pen((0, 0, WIDTH, height), oversample=2)
    for _ in range((height - horizon) // 4):
        x, y = chance.uniform(0, WIDTH), chance.uniform(horizon + 22, height)
        for left in (x - 16, x):
            pen.line(curve((left, y), (left + 8, y + 7), (left + 16, y), steps=5), (*FOAM, 60), 2)
    pen.sprite().stamp(Canvas(canvas), 0, 0)
    return canvas


def medal(pen: Pen, place: int) -> None:
    """A medal that is 64 across."""
    metal = METALS[place]
    pen.polygon(star(ORIGIN, 33, 29, 16), darker(metal, 0.15), darker(metal, 0.6), 1.4)
    pen.circle(ORIGIN, 25, lighter(metal, 0.15), lighter(metal, 0.6), 1.4)
    pen.label(ORIGIN, str(place), 42, INK)


def pole(pen: Pen, height: float) -> None:
    """A striped mooring pole with a lantern, which stands on the pen's origin."""
    pen.oval((0, 0), 24, 7, None, FOAM, 2)
    pen.box((-10, -height, 10, 0), PARCHMENT)
    for y in range(-14, -round(height) + 24, -34):
        pen.polygon([(-10, y), (10, y - 10), (10, y + 6), (-10, y + 14)], ROOF)
    pen.box((-10, -height, 10, 0), None, INK, 2)
    pen.box((-14, -height - 6, 14, -height + 4), darker(GOLD, 0.2), INK, 2, radius=3)
    pen.circle((0, -height - 18), 13, lighter(GOLD, 0.4), INK, 2)


def firework(pen: Pen, colour: Colour) -> None:
    """A burst that is 200 across."""
    for degrees in range(0, 360, 15):
        reach = 100 if degrees % 30 else 74
        ray = [polar(ORIGIN, reach * share, degrees) for share in (0.3, 0.82)]
        pen.line(ray, (*colour, 170), 2.4)
        pen.circle(polar(ORIGIN, reach, degrees), 4, lighter(colour, 0.4))
    pen.polygon(star(ORIGIN, 14, 4, 4), lighter(colour, 0.7))


def _town(pen: Pen, size: float) -> None:
    pen.box((-WIDTH / 2, -10, WIDTH / 2, 4), QUAY)
    pen.box((-WIDTH / 2, 2, WIDTH / 2, 14), darker(BRICK, 0.2))
    row = [(kind, side * x, big) for kind, x, big in _TOWN for side in (-1, 1)]
    for kind, x, big in (*row, (Kind.BASILICA, 0, 1.9)):
        model = new_pen((-70, -70, 70, 70), big * size, oversample=2)
        buildings.model(model, kind)
        image = model.sprite().image
        # The basilica's steps lead down over the edge of the quay.
        foot = 7 * big * size - 6 if kind is Kind.BASILICA else -4
        pen.paste(image, (x, foot - image.height / 2))


def _reflect(canvas: Image.Image, town: Image.Image, horizon: int) -> None:
    upside_down = ImageOps.flip(town.crop((0, 0, WIDTH, horizon)))
    blurred = upside_down.filter(ImageFilter.BoxBlur((9, 2)))
    canvas.paste(blurred, (0, horizon + 12), blurred.getchannel("A").point(lambda a: a * 0.25))


def _gradient(height: int, top: Colour, middle: Colour, bottom: Colour) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((WIDTH, height))
    return ImageOps.colorize(ramp, top, bottom, middle)
