"""Measuring text against what is really behind it: draw a picture with its text and without."""

import gc
from functools import cache
from unittest.mock import patch

from PIL import Image, ImageChops, ImageFilter, ImageMath

from render.pen import Pen
from render.sanmarco.typesetting import Passage

# WCAG's ratio for ordinary text. A phone shrinks a picture so far that none of its text is large.
LEAST_CONTRAST = 4.5
# A letter's soft edge is faint, so a cell of pixels passes if one within reach does.
_CELL, _REACH = 4, 4

_LINEAR = [
    v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
    for v in (n / 255 for n in range(256))
]


def unreadable(draw):
    """By title, the box round the faint text of each picture that `draw` yields with its title."""
    written = _canvases(draw)
    write = Pen.text

    def outline_only(pen, at, text, size, colour=None, *args, outline=None, **options):
        if outline:
            write(pen, at, text, size, outline, *args, outline=outline, **options)

    with (
        patch.object(Pen, "text", outline_only),
        patch.object(Pen, "letter", lambda *_, **__: None),
        patch.object(Passage, "write", lambda *_, **__: None),
    ):
        blank = _canvases(draw)
    found = {title: _faint(written[title], blank[title]) for title in written}
    return {title: box for title, box in found.items() if box}


def _canvases(draw):
    """Each picture as it is about to be encoded. It uses no cached drawing, and leaves none."""
    saved = []
    _clear_caches()
    try:
        with patch.object(Image.Image, "save", lambda image, *_, **__: saved.append(image)):
            return {title: saved[-1].convert("RGB") for title, _ in draw()}
    finally:
        _clear_caches()


def _clear_caches():
    """Those of `render`, and those of `cached_by_language`, which no module has a name for."""
    kind = type(cache(len))
    for one in gc.get_objects():
        if type(one) is kind and (
            one.__module__.startswith("render.") or "cached_by_language" in one.__qualname__
        ):
            one.cache_clear()


def _faint(written, blank):
    changed = ImageChops.difference(written, blank)
    box = changed.getbbox()
    assert box, "the picture has no text"
    text = _cells(changed.crop(box).point(lambda level: 255 * (level > 0)).convert("L"))
    clear = ImageMath.lambda_eval(
        lambda m: (m["max"](m["a"], m["b"]) >= m["min"](m["a"], m["b"]) * LEAST_CONTRAST) * 255,
        a=_luminance(written.crop(box)),
        b=_luminance(blank.crop(box)),
    )
    near_clear = _cells(clear.convert("L")).filter(ImageFilter.MaxFilter(2 * _REACH + 1))
    faint = ImageChops.subtract(text, near_clear).getbbox()
    return faint and tuple(box[side % 2] + edge * _CELL for side, edge in enumerate(faint))


def _cells(mask):
    return mask.reduce(_CELL).point(lambda level: 255 * (level > 0))


def _luminance(image):
    """WCAG's relative luminance, with the 0.05 that its ratio adds."""
    red, green, blue = (band.point(_LINEAR, "F") for band in image.split())
    return ImageMath.lambda_eval(
        lambda m: m["r"] * 0.2126 + m["g"] * 0.7152 + m["b"] * 0.0722 + 0.05, r=red, g=green, b=blue
    )
