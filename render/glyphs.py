"""Writing a line from remembered letters. Pillow would rasterise each afresh at every use."""

from functools import lru_cache

from PIL import Image, ImageDraw

from render.colours import Paint
from render.shapes import Point
from render.typefaces import Face, font


def length(face: Face, size: int, line: str) -> float:
    return sum(_steps(face, size, line))


def write(
    draw: ImageDraw.ImageDraw,
    at: Point,
    line: str,
    face: Face,
    size: int,
    colour: Paint,
    anchor: str = "la",
    stroke: int = 0,
) -> None:
    """`anchor` is as in Pillow. A `stroke` makes the letters thicker by so many pixels."""
    steps = _steps(face, size, line)
    left = at[0] - sum(steps) * "lmr".index(anchor[0]) / 2
    for character, step in zip(line, steps, strict=True):
        mask, (across, down) = glyph(face, size, character, anchor[1], stroke)
        draw.bitmap((round(left) + across, round(at[1]) + down), mask, colour)
        left += step


# At about 4 KB a letter, this many take 4 MB.
@lru_cache(maxsize=1024)
def glyph(
    face: Face, size: int, text: str, level: str = "a", stroke: int = 0
) -> tuple[Image.Image, tuple[int, int]]:
    """A mask, and its offset from the pen. `level` is the second letter of an anchor."""
    typeface, anchor = font(face, size), f"l{level}"
    left, top, right, bottom = map(
        round, typeface.getbbox(text, stroke_width=stroke, anchor=anchor)
    )
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, "white", typeface, anchor, stroke_width=stroke)
    return mask, (left, top)


def _steps(face: Face, size: int, line: str) -> list[float]:
    return [_step(face, size, line[i : i + 2]) for i in range(len(line))]


@lru_cache(maxsize=8192)
def _step(face: Face, size: int, pair: str) -> float:
    """The distance from the first character to the second, with kerning."""
    return font(face, size).getlength(pair) - font(face, size).getlength(pair[1:])
