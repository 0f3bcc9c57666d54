"""The pen as the escape room's pictures use it."""

from collections.abc import Callable
from dataclasses import replace
from threading import Lock

from PIL import Image

from render.colours import Colour
from render.pen import Pen, Style
from render.sanmarco.colours import INK

FIGURE_WIDTH = 860
SCENE_SCALE = 2

_STYLE = Style(INK, line_width=3)
_STRIP = 260

# Held while a whole card or a plate is drawn, as each can take 60 MB until it is done.
LARGE_DRAWING = Lock()


def new_pen(
    height: int, width: int = FIGURE_WIDTH, *, oversample: int = 2, ink: Colour = INK
) -> Pen:
    """A pen whose units are pixels from the top left. Type under 36 is hard to read on a phone."""
    return Pen.over((0, 0, width, height), replace(_STYLE, ink=ink), 1, oversample)


def scene_pen(height: int, *, oversample: int = 2) -> Pen:
    """A pen for a scene that is searched by zooming in: `new_pen`'s units at twice the pixels.

    Its `width` and `height` are in pixels, so lay the scene out by `FIGURE_WIDTH` and `height`.
    """
    return Pen.over((0, 0, FIGURE_WIDTH, height), _STYLE, SCENE_SCALE, oversample)


def scene_in_strips(height: int, paint: Callable[[Pen], None]) -> Image.Image:
    """What `paint` would draw with a `scene_pen`, without ever holding the whole large sheet."""
    scene = Image.new("RGBA", (FIGURE_WIDTH * SCENE_SCALE, height * SCENE_SCALE))
    for top in range(0, height, _STRIP):
        box = (0, top, FIGURE_WIDTH, min(top + _STRIP, height))
        paint(pen := Pen.over(box, _STYLE, SCENE_SCALE, oversample=2))
        scene.paste(pen.finish(), (0, top * SCENE_SCALE))
    return scene
