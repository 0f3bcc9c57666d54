"""The two typefaces that ship with the bot."""

from functools import lru_cache
from importlib.resources import files
from typing import Literal

from PIL import ImageFont

Face = Literal["serif", "serif-italic", "serif-bold", "sans", "sans-bold"]

_FILES: dict[Face, str] = {
    "serif": "EBGaramond-Medium.ttf",
    "serif-italic": "EBGaramond-MediumItalic.ttf",
    "serif-bold": "EBGaramond-Bold.ttf",
    "sans": "SourceSans3-Semibold.ttf",
    "sans-bold": "SourceSans3-Bold.ttf",
}


# Each size maps its font file anew, which adds 0.4 MB to the process.
@lru_cache(maxsize=12)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """A face at a size in pixels, in Pillow's basic layout so that every machine draws alike."""
    path = files("render") / "fonts" / _FILES[face]
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(face: Face, character: str) -> bool:
    """Whether the face can draw a character. Pillow has no fallback, and would draw a box."""
    probe = font(face, 24)
    box, drawn = probe.getmask("\U0010fffd"), probe.getmask(character)
    return (drawn.size, bytes(drawn)) != (box.size, bytes(box))


def fitted(text: str, face: Face, sizes: range, width: float) -> tuple[str, int]:
    """The text at the first of `sizes` that fits the width, or cut short at the last."""
    for size in sizes:
        if font(face, size).getlength(text) <= width:
            return text, size
    while text and font(face, sizes[-1]).getlength(f"{text}…") > width:
        text = text[:-1].rstrip()
    return f"{text}…", sizes[-1]
