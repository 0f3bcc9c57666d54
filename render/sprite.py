"""A finished drawing that is kept, and the canvases that it is stamped on."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import Self

from PIL import Image, ImageFilter

from render.colours import Colour
from render.shapes import Box, Point

_SHADOW = (8, 16, 28)
# Its soft edges take fewer bytes than those of a sharper filter.
_SHRINKING = Image.Resampling.BILINEAR
# A shrunk sprite lands to within this part of a pixel, so that a row of them stays even.
_SUBPIXELS = 2


@dataclass(frozen=True)
class Canvas:
    """A picture at the size that is sent. Places on it are given as if it were at full size."""

    image: Image.Image
    scale: float = 1
    origin: Point = (0, 0)

    @classmethod
    def blank(cls, size: Point, colour: Colour, scale: float = 1) -> Self:
        return cls(Image.new("RGB", _scaled(size, scale), colour), scale)

    @property
    def width(self) -> int:
        return round(self.image.width / self.scale)

    @property
    def height(self) -> int:
        return round(self.image.height / self.scale)

    def at(self, x: float, y: float) -> Self:
        """The same picture, with its (0, 0) at this point."""
        return replace(self, origin=(self.origin[0] + x, self.origin[1] + y))

    def copy(self) -> Self:
        return replace(self, image=self.image.copy())

    def shrunk(self, scale: float) -> Self:
        """A smaller copy. That is slow, so keep it and stamp on copies of it."""
        size = _scaled((self.width, self.height), scale)
        return replace(self, image=self.image.resize(size, _SHRINKING), scale=scale)

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, (*self._pixel(box[:2]), *self._pixel(box[2:])))

    def lay(self, other: "Canvas") -> None:
        """Cover part of it with a canvas of the same scale, origin on origin."""
        self.image.paste(other.image, self._pixel((-other.origin[0], -other.origin[1])))

    def _pixel(self, point: Point) -> tuple[int, int]:
        return _scaled((point[0] + self.origin[0], point[1] + self.origin[1]), self.scale)


def _scaled(point: Point, scale: float) -> tuple[int, int]:
    return round(point[0] * scale), round(point[1] * scale)


@dataclass(frozen=True, eq=False)
class Sprite:
    """`left` and `top` place the image's corner, measured from the point that it is stamped on."""

    image: Image.Image
    left: int
    top: int
    stencil: Image.Image | None = None

    def stamp(self, canvas: Canvas, x: float, y: float) -> None:
        left, top = round(x + canvas.origin[0]) + self.left, round(y + canvas.origin[1]) + self.top
        if canvas.scale == 1:
            canvas.image.paste(self.image, (left, top), self.stencil or self.image)
            return
        left, across = divmod(round(left * canvas.scale * _SUBPIXELS), _SUBPIXELS)
        top, down = divmod(round(top * canvas.scale * _SUBPIXELS), _SUBPIXELS)
        small = _shrunk(self, canvas.scale, across / _SUBPIXELS, down / _SUBPIXELS)
        canvas.image.paste(small, (left - 1, top - 1), small)

    def cut_out(self) -> "Sprite":
        """A copy with a hard edge, which stamps faster. Use it on a ground of the edge's colour."""
        stencil = self.image.getchannel("A").convert("1", dither=Image.Dither.NONE)
        return replace(self, stencil=stencil)


@lru_cache(maxsize=768)
def _shrunk(sprite: Sprite, scale: float, across: float, down: float) -> Image.Image:
    """The sprite's image, a pixel and these parts of one away from the corner."""
    image, margin = sprite.image, ceil(4 / scale)
    padded = image.crop((-margin, -margin, image.width + margin, image.height + margin))
    width, height = ceil(image.width * scale) + 2, ceil(image.height * scale) + 2
    left, top = margin - (1 + across) / scale, margin - (1 + down) / scale
    box = left, top, left + width / scale, top + height / scale
    return padded.resize((width, height), _SHRINKING, box)


def with_halo(image: Image.Image, colour: Colour, blur: float) -> Image.Image:
    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(blur))
    return _backed(image, colour, spread.point(lambda level: min(255, 7 * level - 70)))


def with_shadow(image: Image.Image, drop: float) -> Image.Image:
    """The image over a soft shadow that falls `drop` pixels down and to the right."""
    fallen = Image.new("L", image.size)
    fallen.paste(image.getchannel("A"), (round(drop * 0.6), round(drop * 0.8)))
    soft = fallen.filter(ImageFilter.GaussianBlur(drop * 0.6))
    return _backed(image, _SHADOW, soft.point(lambda level: level * 0.55))


def _backed(image: Image.Image, colour: Colour, alpha: Image.Image) -> Image.Image:
    backing = Image.new("RGB", image.size, colour)
    backing.putalpha(alpha)
    return Image.alpha_composite(backing, image)
