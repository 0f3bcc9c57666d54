"""The pen as Venedig's pictures use it."""

from functools import lru_cache

from render.colours import Colour
from render.pen import Pen, Style
from render.shapes import Box
from render.sprite import Sprite
from render.typefaces import Face, font
from render.venedig.colours import INK

_STYLE = Style(INK, line_width=1.6)


def new_pen(box: Box, scale: float = 1, oversample: int = 3) -> Pen:
    """A pen on a sheet that covers `box`, with `scale` finished pixels to the unit."""
    return Pen.over(box, _STYLE, scale, oversample)


@lru_cache(maxsize=384)
def text_sprite(
    text: str,
    size: float,
    colour: Colour = INK,
    face: Face = "sans-bold",
    *,
    align: str = "m",
    fit: float | None = None,
    outline: Colour | None = None,
) -> Sprite:
    """`Pen.label` as a sprite. Translate the text first, so that the cache holds each language."""
    reach = font(face, round(size)).getlength(text) + size
    pen = new_pen((-reach, -size, reach, size), oversample=1)
    pen.label((0, 0), text, size, colour, face, align=align, fit=fit, outline=outline)
    return pen.sprite()
