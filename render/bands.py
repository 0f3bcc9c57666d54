"""Shrinking and blending a large image in strips, to save the full copy that Pillow makes."""

from PIL import Image

_BAND = 64


def reduced(sheet: Image.Image, factor: int) -> Image.Image:
    """The same as `sheet.reduce(factor)`, for a sheet whose sides are multiples of the factor."""
    small = Image.new(sheet.mode, (sheet.width // factor, sheet.height // factor))
    for top in range(0, small.height, _BAND):
        bottom = min(top + _BAND, small.height)
        band = sheet.crop((0, top * factor, sheet.width, bottom * factor))
        small.paste(band.reduce(factor), (0, top))
    return small


def resized(sheet: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Like `sheet.resize(size, BILINEAR)`."""
    small, scale = Image.new(sheet.mode, size), sheet.height / size[1]
    for top in range(0, small.height, _BAND):
        bottom = min(top + _BAND, small.height)
        first, last = top * scale, min(bottom * scale, sheet.height)
        # Pillow would copy all of a transparent sheet for each band. Smoothing reads a little more.
        start, end = max(0, int(first - scale - 2)), min(sheet.height, int(last + scale + 2))
        band = sheet.crop((0, start, sheet.width, end))
        box = (0, first - start, sheet.width, last - start)
        band = band.resize((small.width, bottom - top), Image.Resampling.BILINEAR, box)
        small.paste(band, (0, top))
    return small


def composite(sheet: Image.Image, layer: Image.Image, left: int, top: int) -> None:
    """The same as `sheet.alpha_composite(layer, (left, top))`."""
    for down in range(0, layer.height, _BAND):
        band = (0, down, layer.width, min(down + _BAND, layer.height))
        sheet.alpha_composite(layer, (left, top + down), band)
