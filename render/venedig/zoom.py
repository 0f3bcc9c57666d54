"""One island, large enough to read its labels on a phone."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from engine.venedig.board import Board, load_board, mask_of, spaces_in
from render.colours import darker
from render.picture import Picture
from render.shapes import Box
from render.sprite import Canvas, Sprite
from render.venedig import city, tokens
from render.venedig.colours import DEEP_WATER, GOLD, NIGHT, PARCHMENT
from render.venedig.describe import describe_island
from render.venedig.encoding import Encoder, jpeg
from render.venedig.geometry import CHART, bounds, centre, fill_spaces
from render.venedig.lagoon import lagoon
from render.venedig.marks import Mark, draw_marks
from render.venedig.scene import Scene
from render.venedig.style import new_pen

_TITLE_HEIGHT = 55
# Small enough to cover no label.
_GONDOLA_SIZE = 0.76


def zoom(scene: Scene, island: int, marks: Sequence[Mark] = (), encode: Encoder = jpeg) -> Picture:
    """An island, by its index, and the far banks of its crossings. All else is dimmed."""
    board = load_board(scene.map_id)
    window, _ = _framing(board, island)
    canvas = lagoon(board, encode.scale, window)
    city.draw_ground(canvas, scene, close=True)
    city.draw_buildings(canvas, scene)
    canvas.image.paste(DEEP_WATER, mask=_dimmed(board, island, encode.scale))
    city.draw_gondolas(canvas, scene, _GONDOLA_SIZE)
    draw_marks(canvas, board, marks, city.moorings(scene))
    _title(board, island).stamp(canvas, *window[:2])
    return encode(canvas, describe_island(scene, island))


@lru_cache(maxsize=8)
def _framing(board: Board, island: int) -> tuple[Box, int]:
    """The window on an island and its title, and the mask of the spaces that are not dimmed."""
    shown = own = board.islands[island].mask
    for banks in map(mask_of, board.crossings):
        if banks & own:
            shown |= banks
    cells = [board.cells[space] for space in spaces_in(shown)]
    cells += [
        cell for number, cell in enumerate(board.canal_cells) if island in board.canal[number]
    ]
    left, top, right, bottom = bounds(map(centre, cells), 54)
    window = max(left, CHART[0]), top - _TITLE_HEIGHT, min(right, CHART[2]), min(bottom, CHART[3])
    return window, shown


@lru_cache(maxsize=8)
def _dimmed(board: Board, island: int, scale: float) -> Image.Image:
    """A mask that half covers the other islands."""
    window, shown = _framing(board, island)
    pen = new_pen(window, oversample=1)
    others = [centre(cell) for space, cell in enumerate(board.cells) if not shown >> space & 1]
    fill_spaces(pen, others, 0, (*DEEP_WATER, 170))
    return Canvas(pen.sheet.getchannel("A")).shrunk(scale).image


@lru_cache(maxsize=8)
def _title(board: Board, island: int) -> Sprite:
    left, _, right, _ = _framing(board, island)[0]
    # It overhangs the picture, so that shrinking leaves no soft edge.
    band = (-4, -4, right - left + 4, _TITLE_HEIGHT)
    pen = new_pen(band)
    pen.box(band, darker(GOLD, 0.15))
    pen.box((*band[:3], _TITLE_HEIGHT - 2.3), NIGHT)
    tokens.seal(pen.at(32, 26, 0.83), board.islands[island].letter)
    pen.label((63, 26), board.islands[island].name, 39, PARCHMENT, "serif-bold", align="l")
    return pen.sprite()
