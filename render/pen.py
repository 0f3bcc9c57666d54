"""The pen that both games draw with. Pillow does not smooth edges, so it draws large and shrinks.

Get one from a game's `new_pen`, draw outlines from `render.shapes`, and end with `finish` for an
image or `sprite` for something to stamp many times:

    pen = new_pen(200)
    pen.box((10, 10, 850, 190), PAPER, INK, radius=12)
    badge = pen.at(100, 100, size=1.5)
    badge.polygon(star(ORIGIN, 40, 18, 5), GOLD, INK)
    badge.letter(ORIGIN, "A", 30)
    image = pen.finish()
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from PIL import Image, ImageDraw, ImageOps

from render import bands, glyphs, lettering
from render.colours import Colour, Paint, Tint
from render.shapes import Box, Point, ellipse, rounded
from render.sprite import Sprite, with_halo, with_shadow
from render.typefaces import Face, font

Fill = Paint | Tint | None

# Half the height of a capital, as a share of the type size.
_HALF_A_CAPITAL = 0.33


@dataclass(frozen=True)
class Style:
    """What a pen uses when a call names no colour or no line width."""

    ink: Colour
    line_width: float


@dataclass(frozen=True)
class Pen:
    """Draws on a transparent sheet. Positions, line widths and type sizes are in its own units."""

    sheet: Image.Image
    style: Style
    oversample: int
    """Pixels of the sheet to a pixel of the finished image."""
    corner: tuple[int, int]
    """The finished image's top left, in its pixels, measured from the first pen's (0, 0)."""
    origin: Point
    """This pen's (0, 0), in pixels of the sheet."""
    unit: float
    """Pixels of the sheet to one of this pen's units."""
    facing: int = 1

    @classmethod
    def over(cls, box: Box, style: Style, scale: float, oversample: int) -> "Pen":
        """A pen on a new sheet that covers `box`, with `scale` finished pixels to the unit."""
        left, top, right, bottom = (round(edge * scale) for edge in box)
        sheet = Image.new("RGBA", ((right - left) * oversample, (bottom - top) * oversample))
        origin = (-left * oversample, -top * oversample)
        return cls(sheet, style, oversample, (left, top), origin, scale * oversample)

    @property
    def width(self) -> int:
        """The finished image's width in pixels."""
        return self.sheet.width // self.oversample

    @property
    def height(self) -> int:
        """The finished image's height in pixels."""
        return self.sheet.height // self.oversample

    def at(self, x: float, y: float, size: float = 1, facing: int = 1) -> "Pen":
        """A pen on the same sheet, with its (0, 0) at this point, that draws `size` times as large.

        A `facing` of -1 mirrors shapes, but not text.
        """
        return replace(
            self, origin=self._pixel((x, y)), unit=self.unit * size, facing=self.facing * facing
        )

    def line(
        self, points: Sequence[Point], colour: Paint | None = None, width: float | None = None
    ) -> None:
        """A stroke with round ends and corners."""
        draw = ImageDraw.Draw(self.sheet)
        pixels, colour = self._pixels(points), colour or self.style.ink
        thickness = max(1, round((self.style.line_width if width is None else width) * self.unit))
        draw.line(pixels, colour, thickness)
        if thickness > 2:
            reach = (thickness - 1) / 2
            for x, y in pixels:
                draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Fill = None,
        outline: Paint | None = None,
        width: float | None = None,
    ) -> None:
        if isinstance(fill, Tint):
            self._tint(self._pixels(points), fill)
        elif fill:
            ImageDraw.Draw(self.sheet).polygon(self._pixels(points), fill)
        if outline:
            self.line([*points, points[0]], outline, width)

    def box(
        self,
        box: Box,
        fill: Fill = None,
        outline: Paint | None = None,
        width: float | None = None,
        radius: float = 0,
    ) -> None:
        self.polygon(rounded(box, radius), fill, outline, width)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Fill = None,
        outline: Paint | None = None,
        width: float | None = None,
    ) -> None:
        self.oval(centre, radius, radius, fill, outline, width)

    def oval(
        self,
        centre: Point,
        across: float,
        down: float,
        fill: Fill = None,
        outline: Paint | None = None,
        width: float | None = None,
    ) -> None:
        """An ellipse whose radii are `across` and `down`."""
        self.polygon(ellipse(centre, across, down), fill, outline, width)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: Paint | None = None,
        face: Face = "serif",
        anchor: str = "mm",
        *,
        fit: float | None = None,
        outline: Colour | None = None,
    ) -> None:
        """One line, which shrinks if it is wider than `fit`.

        `anchor` is the part of it that lies on `at`, as in Pillow: l, m or r, and then m for the
        middle or s for the baseline. The second letter may also be c, for the middle of a capital.
        """
        if fit and (length := glyphs.length(face, round(size), text)) > fit:
            size = max(1, int(size * fit / length))
        pixels = round(size * self.unit)
        x, y = self._pixel(at)
        if anchor[1] == "c":
            y, anchor = y + _HALF_A_CAPITAL * pixels, f"{anchor[0]}s"
        draw = ImageDraw.Draw(self.sheet)
        if outline:
            glyphs.write(draw, (x, y), text, face, pixels, outline, anchor, round(pixels / 13))
        glyphs.write(draw, (x, y), text, face, pixels, colour or self.style.ink, anchor)
        self._record(text, lambda: draw.textbbox((x, y), text, font(face, pixels), anchor))

    def label(
        self,
        at: Point,
        text: str,
        size: float,
        colour: Paint | None = None,
        face: Face = "sans-bold",
        *,
        align: str = "m",
        fit: float | None = None,
        outline: Colour | None = None,
    ) -> None:
        """Text for a badge or a banner, with its capitals centred on `at`. `align` is l, m or r."""
        self.text(at, text, size, colour, face, f"{align}c", fit=fit, outline=outline)

    def letter(
        self,
        centre: Point,
        text: str,
        size: float,
        colour: Paint | None = None,
        face: Face = "serif-bold",
        *,
        angle: float = 0,
        mirror: bool = False,
    ) -> None:
        """A letter or word centred on its visible shape: mirrored first, then turned clockwise."""
        mask, _ = glyphs.glyph(face, round(size * self.unit), text)
        stamp = Image.new("RGBA", (mask.width + 2, mask.height + 2))
        ImageDraw.Draw(stamp).bitmap((1, 1), mask, colour or self.style.ink)
        stamp = ImageOps.mirror(stamp) if mirror else stamp
        self._stamp(stamp.rotate(-angle, Image.Resampling.BICUBIC, expand=True), centre)
        (x, y), across, down = self._pixel(centre), stamp.width / 2, stamp.height / 2
        self._record(text, lambda: (x - across, y - down, x + across, y + down))

    def paste(self, image: Image.Image, centre: Point) -> None:
        """Lay a finished RGBA drawing on the sheet. It keeps its size in the finished image."""
        size = (image.width * self.oversample, image.height * self.oversample)
        self._stamp(image.resize(size, Image.Resampling.NEAREST), centre)

    def finish(self) -> Image.Image:
        """The whole sheet at its finished size."""
        return bands.reduced(self.sheet, self.oversample)

    def sprite(self, *, halo: Colour | None = None, shadow: float = 0) -> Sprite:
        """The drawing without its empty margins, with a thin `halo` and a `shadow` if wanted."""
        image, scale = self.finish(), self.unit / self.oversample
        if halo:
            image = with_halo(image, halo, 1.8 * scale)
        if shadow:
            image = with_shadow(image, shadow * scale)
        left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
        trimmed = image.crop((left, top, right, bottom))
        return Sprite(trimmed, self.corner[0] + left, self.corner[1] + top)

    def _record(self, text: str, box: Callable[[], Box]) -> None:
        lettering.record(text, box, self.sheet, self.oversample, self.corner)

    def _pixel(self, point: Point) -> Point:
        return self._pixels([point])[0]

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        (left, top), across, down = self.origin, self.unit * self.facing, self.unit
        return [(left + x * across, top + y * down) for x, y in points]

    def _stamp(self, stamp: Image.Image, centre: Point) -> None:
        x, y = self._pixel(centre)
        corner = (round(x - stamp.width / 2), round(y - stamp.height / 2))
        self.sheet.alpha_composite(stamp, corner)

    def _tint(self, pixels: list[Point], tint: Tint) -> None:
        xs, ys = zip(*pixels, strict=True)
        left, top = int(min(xs)), int(min(ys))
        layer = Image.new("RGBA", (ceil(max(xs)) - left + 1, ceil(max(ys)) - top + 1))
        outline = [(x - left, y - top) for x, y in pixels]
        ImageDraw.Draw(layer).polygon(outline, (*tint.colour, tint.opacity))
        bands.composite(self.sheet, layer, left, top)
