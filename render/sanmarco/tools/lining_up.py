"""Where one picture lines up with another, found by comparing their outlines."""

from itertools import product
from math import ceil
from statistics import median

from PIL import Image, ImageChops, ImageFilter, ImageStat

from render.sanmarco.tools.plates import Plate

Shift = tuple[int, int]
"""The top picture's corner, in units from that of the picture under it."""

_COARSE = 2
# A slide tries many places, so it looks less closely at what lies beside its way.
_ASIDE = 8
# A slide goes at least this far, and otherwise by this much if nothing lines up within reach.
_LEAST, _STEP, _REACH = 24, 60, 300
# How much better than the usual a fit must be, to stop a slide.
_SNUG = 1.7
_LEAST_OVERLAP = 120


def squared(top: Plate, under: Plate) -> Shift:
    """Edge to edge or centre to centre, whichever fits best."""
    spare = (round(under.size[axis] - top.size[axis]) for axis in (0, 1))
    across, down = ((room // 2, 0, room) for room in spare)
    upper, lower = _outlines(top), _outlines(under)
    return max(product(across, down), key=lambda shift: _fit(upper, lower, shift))


def slid(top: Plate, under: Plate, shift: Shift, across: int, down: int) -> Shift:
    """The next stop in this direction. The pictures never part."""
    # Lines that run along the slide fit anywhere, so only those that cross it count.
    grain = (_COARSE, _ASIDE) if across else (_ASIDE, _COARSE)
    upper, lower = (
        _outlines(plate, (abs(across), abs(down))).reduce(
            (grain[0] // _COARSE, grain[1] // _COARSE)
        )
        for plate in (top, under)
    )

    def moved(by: int) -> Shift:
        return shift[0] + across * by, shift[1] + down * by

    def overlaps(by: int) -> bool:
        axis = abs(down)
        return (
            _LEAST_OVERLAP - top.size[axis] <= moved(by)[axis] <= under.size[axis] - _LEAST_OVERLAP
        )

    fits = {
        by: _fit(upper, lower, moved(by), grain)
        for by in range(_LEAST, _REACH, _COARSE)
        if overlaps(by)
    }
    if fits and fits[best := max(fits, key=fits.__getitem__)] > _SNUG * median(fits.values()):
        # The nearest of the fits that are about as good, so that no row of a grid is skipped.
        near = next(by for by, fit in fits.items() if fit >= 0.85 * fits[best])
        return moved(max((by for by in fits if near <= by < near + _LEAST), key=fits.__getitem__))
    return moved(_STEP) if overlaps(_STEP) else shift


def _outlines(plate: Plate, axes: tuple[int, int] = (1, 1)) -> Image.Image:
    width, height = plate.size
    coarse = ceil(width / _COARSE), ceil(height / _COARSE)
    grey = plate.image((0, 0, width, height), coarse).convert("L")
    edges = ImageChops.difference(
        grey, grey.filter(ImageFilter.BoxBlur((2 * axes[0], 2 * axes[1])))
    )
    return edges.point(lambda value: min(255, max(0, value - 12) * 5))


def _fit(
    upper: Image.Image, lower: Image.Image, shift: Shift, grain: Shift = (_COARSE, _COARSE)
) -> float:
    """From 0, if no outlines meet where the pictures overlap, to 1 if all do."""
    x, y = (round(side / units) for side, units in zip(shift, grain, strict=True))
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + upper.width, lower.width), min(y + upper.height, lower.height)
    if right <= left or bottom <= top:
        return 0
    one = lower.crop((left, top, right, bottom))
    other = upper.crop((left - x, top - y, right - x, bottom - y))
    shared = ImageStat.Stat(ImageChops.darker(one, other)).sum[0]
    return shared / (ImageStat.Stat(ImageChops.lighter(one, other)).sum[0] or 1)
