"""How large each picture is drawn, and how it is encoded."""

from dataclasses import dataclass
from io import BytesIO

from render.picture import Picture
from render.sprite import Canvas

COMPACT_LIMIT = 200_000

# Tried in turn if a file is over the limit, which none is with the built-in map.
_LOWER_QUALITIES = (10, 0)
# WebP's effort, from 0 to 6. This one gives the shortest time for encoding and upload together.
_METHOD = 2


@dataclass(frozen=True)
class Encoder:
    """A painter draws at its `scale`, and then calls it with the canvas and the alt text."""

    scale: float
    quality: int

    def __call__(self, canvas: Canvas, alt: str) -> Picture:
        """A WebP, since on a home connection a player waits mostly for the upload."""
        for quality in (self.quality, *_LOWER_QUALITIES):
            data = BytesIO()
            canvas.image.save(data, "WEBP", quality=quality, method=_METHOD)
            if data.tell() <= COMPACT_LIMIT:
                break
        return Picture(data.getvalue(), "webp", alt)


class _Jpeg(Encoder):
    def __call__(self, canvas: Canvas, alt: str) -> Picture:
        """Every shape has a dark outline, so colour at half resolution is enough."""
        data = BytesIO()
        canvas.image.save(data, "JPEG", quality=self.quality, subsampling="4:2:0")
        return Picture(data.getvalue(), "jpg", alt)


jpeg: Encoder = _Jpeg(scale=1, quality=87)
compact = Encoder(scale=3 / 4, quality=22)
# For what is sent seldom, and has thin lines or gradients that would suffer.
fine = Encoder(scale=3 / 4, quality=36)
