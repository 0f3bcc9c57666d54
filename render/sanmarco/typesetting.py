"""Breaking text into lines that fit, and writing them on a page."""

import re
import unicodedata
from dataclasses import dataclass

from anyascii import anyascii
from PIL import Image, ImageDraw

from render import glyphs
from render.colours import Colour
from render.picture import ALT_LIMIT
from render.typefaces import Face, has_glyph

_LEADING = 1.24
_PARAGRAPH_GAP = 0.4
_EMOJI = re.compile(
    "[\u200d\u20e3\u2600-\u27bf\ufe0e\ufe0f\U0001f1e6-\U0001faff\U000e0020-\U000e007f]"
)


def without_emoji(text: str, face: Face = "serif") -> str:
    """The text without the emoji that the face lacks, and without what joins or colours them."""
    return _EMOJI.sub(lambda found: found[0] * _is_drawn(face, found[0]), text)


def _is_drawn(face: Face, character: str) -> bool:
    return "\u2600" <= character <= "\u27bf" and has_glyph(face, character)


def printable(text: str, face: Face = "serif") -> str:
    """The text with whatever the face lacks spelt out in ASCII, or left out if it is an emoji."""
    return "".join(
        character if character.isspace() or has_glyph(face, character) else _spelt(character)
        for character in unicodedata.normalize("NFC", without_emoji(text, face))
    )


def _spelt(character: str) -> str:
    """For a pictograph, anyascii gives a name between colons."""
    return re.sub(r"^:\w+:$", "", anyascii(character))


def as_alt(text: str) -> str:
    return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"


@dataclass(frozen=True)
class Passage:
    """Text broken into lines. An empty line is the gap between two paragraphs."""

    lines: tuple[str, ...]
    face: Face
    size: int

    @property
    def height(self) -> int:
        return sum(map(self._advance, self.lines))

    def write(
        self, page: Image.Image, x: float, y: float, colour: Colour, *, centred: bool = False
    ) -> None:
        """Write downwards from y, with x at the left edge or the centre."""
        draw, anchor = ImageDraw.Draw(page), "ma" if centred else "la"
        for line in self.lines:
            glyphs.write(draw, (x, y), line, self.face, self.size, colour, anchor)
            y += self._advance(line)

    def _advance(self, line: str) -> int:
        return round(self.size * (_LEADING if line else _PARAGRAPH_GAP))


def typeset(text: str, face: Face, size: int, width: float) -> Passage:
    """Keeps the text's own line breaks, and splits a word only if it is wider than a line."""

    def measure(line: str) -> float:
        return glyphs.length(face, size, line)

    lines: list[str] = []
    for paragraph in printable(text, face).strip().splitlines():
        line = ""
        for word in paragraph.split():
            if measure(longer := f"{line} {word}".lstrip()) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for character in word:
                if line and measure(line + character) > width:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return Passage(tuple(lines), face, size)


def typeset_within(text: str, face: Face, size: int, width: float, height: float) -> Passage:
    """The text at the largest size, up to `size`, at which it fits a box."""
    while (passage := typeset(text, face, size, width)).height > height and size > 1:
        size = size * 9 // 10
    return passage
