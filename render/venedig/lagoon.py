"""The part of the chart that never changes: water, quays, canal, crossings and names."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageFilter

from engine.language import tr_as
from engine.venedig.board import Board
from engine.venedig.pieces import FINISH
from render.colours import WHITE, Colour, darker, lighter, mix
from render.pen import Pen
from render.shapes import Box
from render.sprite import Canvas
from render.venedig import ground
from render.venedig.colours import (
    BRICK,
    CANAL,
    DEEP_WATER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    QUAY,
    ROOF,
    SHALLOWS,
)
from render.venedig.geometry import CHART, centre, fill_spaces, waterway
from render.venedig.ornaments import draw_ornaments
from render.venedig.style import new_pen
from render.venedig.tokens import token

SIZE = CHART[2] - CHART[0], CHART[3] - CHART[1]

_CANAL_WIDTH = 56
_CANAL_SPACE_RADIUS = 21


def _wash(canvas: Image.Image, colour: Colour, where: Image.Image, strength: float) -> None:
    canvas.paste(colour, mask=where.point(lambda level: level * strength))


def _clouds(size: tuple[int, int], across: int, down: int) -> Image.Image:
    """Smooth noise with this many patches across and down."""
    grain = Image.frombytes("L", (across, down), Random(across).randbytes(across * down))
    return grain.resize(size, Image.Resampling.BICUBIC)


def _water(board: Board) -> Image.Image:
    """Deep water that pales towards the shores, ringed by ripples as on an engraved map."""
    pen = new_pen(CHART, oversample=1)
    fill_spaces(pen, [centre(cell) for cell in board.cells], 6, WHITE)
    pen.line(waterway(board.canal_cells), WHITE, _CANAL_WIDTH)
    shore = pen.sheet.getchannel("A").filter(ImageFilter.GaussianBlur(24))

    canvas = Image.new("RGB", SIZE, DEEP_WATER)
    _wash(canvas, NIGHT, _clouds(SIZE, 7, 9), 0.22)
    _wash(canvas, SHALLOWS, _clouds(SIZE, 12, 24), 0.16)
    _wash(canvas, SHALLOWS, shore, 1.25)
    for depth, spread, strength in ((74, 8, 0.22), (32, 4.5, 0.14)):
        ring = [255 * max(0, 1 - abs(level - depth) / spread) for level in range(256)]
        _wash(canvas, FOAM, shore.point([round(level) for level in ring]), strength)
    return canvas


def _dig_canal(canvas: Image.Image, board: Board) -> None:
    """Pale water along the canal, and out to each shore that a canal space lies beside."""
    pen = new_pen(CHART, oversample=1)
    pen.line(waterway(board.canal_cells), WHITE, _CANAL_WIDTH)
    pen.at(*centre(board.canal_cells[0])).box((-108, -38, 108, 42), WHITE, radius=40)
    land = set(board.cells)
    for cell in board.canal_cells[1:]:
        for shore in land.intersection(cell.around()):
            pen.line([centre(cell), centre(shore)], WHITE, _CANAL_WIDTH - 14)
    bed = pen.sheet.getchannel("A").filter(ImageFilter.GaussianBlur(13))
    for paint, low, high in (
        (mix(CANAL, FOAM, 0.55), 98, 108),
        (mix(CANAL, SHALLOWS, 0.45), 112, 122),
        (CANAL, 140, 255),
    ):
        ramp = [round(255 * min(1, max(0, (level - low) / (high - low)))) for level in range(256)]
        canvas.paste(paint, mask=bed.point(ramp))


def _quays(pen: Pen, board: Board) -> None:
    """Each island as a slab of stone on a brick wall."""
    spaces = [centre(cell) for cell in board.cells]
    fill_spaces(pen.at(0, 7), spaces, 4.5, darker(BRICK, 0.2))
    fill_spaces(pen, spaces, 4.5, lighter(QUAY, 0.3))


def _post(pen: Pen, words: str, size: int) -> None:
    """The start or the finish."""
    pen.circle((0, 0), _CANAL_SPACE_RADIUS + 11, GOLD, INK, 2)
    pen.circle((0, 0), _CANAL_SPACE_RADIUS + 6, darker(ROOF, 0.25), INK, 1.2)
    pen.label((0, 0), words, size, WHITE, fit=2 * _CANAL_SPACE_RADIUS + 10)


def _canal_space(pen: Pen, number: int) -> None:
    """A canal space. Every fifth stands out, for counting."""
    if number == FINISH:
        _post(pen, str(number), 36)
    elif number % 5 == 0:
        pen.circle((0, 0), _CANAL_SPACE_RADIUS + 1, DEEP_WATER, FOAM, 2)
        pen.label((0, 0), str(number), 29, WHITE)
    else:
        pen.circle((0, 0), _CANAL_SPACE_RADIUS - 1, mix(CANAL, FOAM, 0.42))
        pen.label((0, 0), str(number), 27, DEEP_WATER)


def lagoon(board: Board, scale: float, window: Box = CHART) -> Canvas:
    """A new canvas, all swamp, with the chart's origin. A smaller `window` is seen up close."""
    return _swampy(board, scale, window).copy()


def draw_start(canvas: Canvas, board: Board, *, crowded: bool) -> None:
    """While gondolas lie there, it has no word: they would hide a part of it."""
    start = token(_post, 1, "" if crowded else tr_as("canal space", "Start"), 21)
    start.stamp(canvas, *centre(board.canal_cells[0]))


@lru_cache(maxsize=12)
def _swampy(board: Board, scale: float, window: Box) -> Canvas:
    bare = _bare(board)
    left, top, right, bottom = (edge + bare.origin[side % 2] for side, edge in enumerate(window))
    canvas = Canvas(bare.image.crop((left, top, right, bottom))).at(-window[0], -window[1])
    for label, cell in zip(board.labels, board.cells, strict=True):
        ground.swamp(label, close=window != CHART).stamp(canvas, *centre(cell))
    if window == CHART:
        pen = new_pen(CHART, oversample=2)
        draw_ornaments(pen, board)
        pen.sprite().stamp(canvas, 0, 0)
    return canvas.shrunk(scale)


@lru_cache(maxsize=2)
def _bare(board: Board) -> Canvas:
    """Water, canal and quays, which take longest to draw, and are the same in every picture."""
    canvas = Canvas(_water(board)).at(-CHART[0], -CHART[1])
    _dig_canal(canvas.image, board)
    pen = new_pen(CHART, oversample=2)
    _quays(pen, board)
    pen.sprite(shadow=6).stamp(canvas, 0, 0)
    for number, cell in enumerate(board.canal_cells[1:], 1):
        pen = new_pen((-36, -36, 36, 36), oversample=2)
        _canal_space(pen, number)
        pen.sprite().stamp(canvas, *centre(cell))
    return canvas
