"""Finding the letters and short numbers in a drawing, by recording what the pen writes."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from math import dist
from statistics import correlation, pstdev

from PIL import Image

from render.shapes import Box, Point

_SAMPLE = (12, 12)
# A letter that is fainter than this, or less like what was written, has been painted over.
_LEAST_CONTRAST, _LEAST_LIKENESS = 14, 0.8


@dataclass(frozen=True)
class Letter:
    """In pixels of the finished drawing."""

    text: str
    centre: Point
    height: float


_written: ContextVar[list[tuple[Letter, Box, bytes]] | None] = ContextVar("written", default=None)


def record(
    text: str, box: Callable[[], Box], sheet: Image.Image, oversample: int, corner: Point
) -> None:
    """For the pen, which has just written `text` on its sheet. `box` measures where."""
    written = _written.get()
    if written is None or not (text.isalnum() and len(text) <= 2):
        return
    left, top, right, bottom = box()
    x, y = (left + right) / 2, (top + bottom) / 2
    if 0 <= x < sheet.width and 0 <= y < sheet.height:
        centre = (corner[0] + x / oversample, corner[1] + y / oversample)
        seen = (max(left, 0), max(top, 0), min(right, sheet.width), min(bottom, sheet.height))
        a, b, c, d = (edge / oversample + corner[side % 2] for side, edge in enumerate(seen))
        letter = Letter(text, centre, (bottom - top) / oversample)
        written.append((letter, (a, b, c, d), _sample(sheet, seen)))


def lettered(draw: Callable[[], Image.Image]) -> tuple[Image.Image, list[Letter]]:
    """The drawing, and those of its letters that can be read in it."""
    written: list[tuple[Letter, Box, bytes]] = []
    token = _written.set(written)
    try:
        drawing = draw()
    finally:
        _written.reset(token)
    letters: list[Letter] = []
    for letter, box, fresh in reversed(written):
        covered = any(dist(letter.centre, top.centre) < letter.height / 3 for top in letters)
        if not covered and _still_shows(fresh, _sample(drawing, box)):
            letters.append(letter)
    return drawing, letters[::-1]


def _sample(image: Image.Image, box: Box) -> bytes:
    left, top, right, bottom = map(round, box)
    part = image.crop((left, top, max(right, left + 1), max(bottom, top + 1))).convert("RGBA")
    ground = Image.new("RGBA", part.size, (160, 160, 160, 255))
    return Image.alpha_composite(ground, part).convert("L").resize(_SAMPLE).tobytes()


def _still_shows(fresh: bytes, final: bytes) -> bool:
    if min(pstdev(fresh), pstdev(final)) < _LEAST_CONTRAST:
        return False
    return correlation(fresh, final) >= _LEAST_LIKENESS
