"""The page that every picture is drawn on, its ornaments, and its encoding."""

from collections.abc import Callable
from functools import cache, lru_cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from render import bands
from render.colours import Colour, mix
from render.pen import Pen
from render.picture import Picture
from render.sanmarco.style import new_pen
from render.sanmarco.theme import LIBRARY, Theme
from render.sanmarco.typesetting import as_alt
from render.shapes import Point, arc, curve, mirrored, placed, star

Encoder = Callable[[Image.Image, str], Picture]

WIDTH = 1000
# A picture that is uploaded again and again is shrunk to this share of its width.
LIGHT = 0.7
_TILE = 500
_EDGE = 60
_BINDING = 22
_LEAF = mirrored(curve((0, 0), (14, -12), (10, -30), (0, -44)))


def page(height: int, binding: Colour, theme: Theme = LIBRARY) -> Image.Image:
    """A fresh sheet of the theme's paper, in a border of the given colour."""
    sheet = Image.new("RGB", (WIDTH, height))
    for top in range(0, height, _TILE):
        sheet.paste(_grain(theme), (0, top))
    tan = _tanned_edge(theme.stain)
    sheet.paste(tan, (0, 0), tan)
    tan = ImageOps.flip(tan)
    sheet.paste(tan, (0, height - _EDGE), tan)
    if theme.frame:
        theme.frame(sheet, binding)
    else:
        _leather_frame(sheet, binding, theme.metal)
    return sheet


def _leather_frame(sheet: Image.Image, binding: Colour, metal: Colour) -> None:
    draw, height = ImageDraw.Draw(sheet), sheet.height
    for inset, colour, width in ((0, binding, _BINDING), (12, metal, 3), (34, binding, 2)):
        draw.rectangle((inset, inset, WIDTH - 1 - inset, height - 1 - inset), None, colour, width)
    corner = _corner(binding, metal)
    for x in (0, WIDTH - corner.width):
        for y in (0, height - corner.height):
            turned = ImageOps.mirror(corner) if x else corner
            turned = ImageOps.flip(turned) if y else turned
            sheet.paste(turned, (x, y), turned)


def lay(sheet: Image.Image, drawing: Image.Image, top: int, centre: int = WIDTH // 2) -> None:
    """Lay an RGBA drawing on the page."""
    sheet.paste(drawing, (centre - drawing.width // 2, top), drawing)


def encode(sheet: Image.Image, alt: str) -> Picture:
    buffer = BytesIO()
    sheet.save(buffer, "JPEG", quality=86, subsampling=0)
    return Picture(buffer.getvalue(), "jpg", as_alt(alt))


def compact(sheet: Image.Image, alt: str) -> Picture:
    """A small file, for posting: a WebP at a fraction of `encode`'s size."""
    buffer = BytesIO()
    sheet.save(buffer, "WEBP", quality=50, method=2)
    return Picture(buffer.getvalue(), "webp", as_alt(alt))


def light(sheet: Image.Image, alt: str) -> Picture:
    """A smaller file still, for a card that is posted anew at every press."""
    buffer, size = BytesIO(), (round(sheet.width * LIGHT), round(sheet.height * LIGHT))
    bands.resized(sheet, size).save(buffer, "WEBP", quality=54, method=2)
    return Picture(buffer.getvalue(), "webp", as_alt(alt))


def fleuron(pen: Pen, at: Point, colour: Colour, scale: float = 1, angle: float = 0) -> None:
    """A spray of three leaves, pointing up unless turned."""
    for spread, size in ((-52, 0.72), (0, 1), (52, 0.72)):
        pen.polygon(placed(_LEAF, at, scale * size, angle + spread), colour)


@lru_cache(maxsize=8)
def rule(colour: Colour) -> Image.Image:
    """An ornamented line to set between the parts of a page."""
    pen = new_pen(44, 620, oversample=3)
    middle = pen.width / 2
    for side in (-1, 1):
        pen.polygon(
            [(middle + side * 70, 20), (middle + side * 305, 22), (middle + side * 70, 24)], colour
        )
        fleuron(pen, (middle + side * 20, 22), colour, 0.85, side * 90)
    pen.polygon(star((middle, 22), 15, 8, 4), colour)
    return pen.finish()


@lru_cache(maxsize=24)
def _corner(binding: Colour, metal: Colour) -> Image.Image:
    pen = new_pen(90, 90, oversample=3)
    pen.polygon([(0, 0), *arc((0, 0), 76, 90, 180)], binding)
    pen.line(arc((0, 0), 66, 101, 169), metal, 3)
    fleuron(pen, (15, 15), metal, 0.85, 135)
    return pen.finish()


@lru_cache(maxsize=2)
def _grain(theme: Theme) -> Image.Image:
    """A strip of parchment texture whose top and bottom match, so that it can be repeated."""
    rng = Random("parchment")
    mottle = Image.new("L", (WIDTH, _TILE), 128)
    for cell, weight in ((100, 0.5), (20, 0.25), (2, 0.18)):
        across, down = WIDTH // cell, _TILE // cell
        noise = Image.frombytes("L", (across, down * 3), rng.randbytes(across * down) * 3)
        middle = (0, down, across, 2 * down)
        layer = noise.resize(mottle.size, Image.Resampling.BICUBIC, middle)
        mottle = Image.blend(mottle, layer, weight)
    sides = Image.new("L", mottle.size, 120)
    sides.paste(0, (_EDGE, 0, WIDTH - _EDGE, _TILE))
    mottle = ImageChops.subtract(mottle, sides.filter(ImageFilter.GaussianBlur(_EDGE / 2)))
    return ImageOps.colorize(mottle, mix(theme.paper, theme.stain, 0.36), theme.pale, theme.paper)


@cache
def _tanned_edge(stain: Colour) -> Image.Image:
    edge = Image.new("RGBA", (WIDTH, _EDGE), stain)
    edge.putalpha(Image.linear_gradient("L").resize(edge.size).point(lambda v: (255 - v) // 3))
    return edge
