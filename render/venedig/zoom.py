"""One island, large enough to read its labels on a phone."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from engine.venedig.board import Board, load_board, mask_of, spaces_in
from engine.venedig.view import View
from render.colours import darker
from render.picture import Picture
from render.sprite import Sprite
from render.venedig import city, tokens
from render.venedig.colours import DEEP_WATER, GOLD, NIGHT, PARCHMENT
from render.venedig.describe import describe_island
from render.venedig.encoding import Encoder, jpeg
from render.venedig.geometry import Camera, bounds, centre, fill_spaces
from render.venedig.lagoon import lagoon
from render.venedig.marks import Mark, draw_marks
from render.venedig.style import new_pen

_SCALE = 1.75
_TITLE_HEIGHT = 96
_LABEL_SIZE = 63
# Small enough to cover no label.
_GONDOLA_SIZE = 0.76


def zoom(view: View, island: int, *, marks: Sequence[Mark] = (), encode: Encoder = jpeg) -> Picture:
    """An island, by its index, and the far banks of its crossings. All else is dimmed."""
    board = load_board(view.map_id)
    camera, _ = _framing(board, island)
    canvas = Image.new("RGB", (camera.size[0], camera.size[1] + camera.top))
    canvas.paste(lagoon(board, camera), (0, camera.top))
    city.draw_ground(canvas, camera, view)
    city.draw_buildings(canvas, camera, view)
    _dimming(board, island).stamp(canvas, *camera.pixel((0, 0)))
    city.draw_gondolas(canvas, camera, view, _GONDOLA_SIZE)
    draw_marks(canvas, board, camera, marks, city.moorings(view))
    _title(board, island).stamp(canvas, 0, 0)
    return encode(canvas, describe_island(view, island))


@lru_cache(maxsize=8)
def _framing(board: Board, island: int) -> tuple[Camera, int]:
    """The camera for an island, and the mask of the spaces that are not dimmed."""
    shown = own = board.islands[island].mask
    for banks in map(mask_of, board.crossings):
        if banks & own:
            shown |= banks
    cells = [board.cells[space] for space in spaces_in(shown)]
    cells += [
        cell for number, cell in enumerate(board.canal_cells) if island in board.canal[number]
    ]
    window = bounds(map(centre, cells), 54)
    return Camera(window, _SCALE, _TITLE_HEIGHT, _LABEL_SIZE), shown


def _dimming(board: Board, island: int) -> Sprite:
    """A dark layer over the other islands. It is as large as the picture, so it is not cached."""
    camera, shown = _framing(board, island)
    pen = new_pen(camera.window, camera.scale, oversample=1)
    others = [centre(cell) for space, cell in enumerate(board.cells) if not shown >> space & 1]
    fill_spaces(pen, others, 0, (*DEEP_WATER, 170))
    return pen.sprite()


@lru_cache(maxsize=8)
def _title(board: Board, island: int) -> Sprite:
    width = _framing(board, island)[0].size[0]
    pen = new_pen((0, 0, width, _TITLE_HEIGHT), oversample=2)
    pen.box((0, 0, width, _TITLE_HEIGHT), darker(GOLD, 0.15))
    pen.box((0, 0, width, _TITLE_HEIGHT - 4), NIGHT)
    tokens.seal(pen.at(56, 46, 1.45), board.islands[island].letter)
    pen.label((110, 46), board.islands[island].name, 68, PARCHMENT, "serif-bold", align="l")
    return pen.sprite()
