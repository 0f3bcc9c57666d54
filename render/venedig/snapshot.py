"""The whole table in one portrait picture, or its chart alone."""

from collections.abc import Sequence

from PIL import Image

from engine.language import cached_by_language
from engine.venedig.board import Board, load_board
from engine.venedig.state import Position
from engine.venedig.view import View
from render.colours import darker
from render.picture import Picture
from render.venedig import city, plaques, stock
from render.venedig.colours import GOLD, INK, NIGHT
from render.venedig.describe import summary
from render.venedig.encoding import Encoder, jpeg
from render.venedig.geometry import CHART, Camera
from render.venedig.lagoon import lagoon
from render.venedig.marks import Mark, dim_around, draw_marks
from render.venedig.style import text_sprite

__all__ = ["Mark", "chart", "paint", "snapshot"]

_CAMERA = Camera(CHART, scale=1, top=plaques.HEIGHT, label_size=26)


def snapshot(
    view: View,
    names: Sequence[str],
    *,
    since: Position | None = None,
    marks: Sequence[Mark] = (),
    encode: Encoder = jpeg,
) -> Picture:
    """What every player may see. Whatever changed after the position `since` is outlined."""
    return encode(paint(view, names, since=since, marks=marks), summary(view, names))


def chart(
    view: View,
    names: Sequence[str],
    *,
    since: Position | None = None,
    marks: Sequence[Mark] = (),
    encode: Encoder = jpeg,
) -> Picture:
    """Only the map from a snapshot. It shows no cards, so laying them does not change it."""
    canvas = _empty_table(load_board(view.map_id)).copy()
    _draw_city(canvas, view, since, marks)
    _draw_gondolas_and_marks(canvas, view, marks)
    width, height = _CAMERA.size
    lagoon_only = canvas.crop((0, _CAMERA.top, width, _CAMERA.top + height))
    return encode(lagoon_only, summary(view, names))


def paint(
    view: View,
    names: Sequence[str],
    *,
    since: Position | None = None,
    marks: Sequence[Mark] = (),
    banner: str = "",
) -> Image.Image:
    """A snapshot before it is encoded. With a `banner`, nobody is shown as being to play."""
    canvas = _empty_table(load_board(view.map_id)).copy()
    plaques.draw_plaques(canvas, view, names)
    stock.draw_stock(canvas, view)
    _draw_city(canvas, view, since, marks)
    if not banner or view.awaited is None:
        plaques.draw_ribbons(canvas, view)
    _draw_gondolas_and_marks(canvas, view, marks)
    if banner:
        _draw_banner(canvas, banner)
    return canvas


def _draw_banner(canvas: Image.Image, words: str) -> None:
    """It takes the place of the bottom band."""
    top = canvas.height - stock.HEIGHT
    canvas.paste(GOLD, (0, top, canvas.width, canvas.height))
    # Past the cache, which would fill up with the large banner of every frame.
    sprite = text_sprite.__wrapped__(words, 72, INK, fit=canvas.width - 60)
    sprite.stamp(canvas, canvas.width / 2, top + stock.HEIGHT / 2)


def _draw_city(
    canvas: Image.Image, view: View, since: Position | None, marks: Sequence[Mark]
) -> None:
    city.draw_ground(canvas, _CAMERA, view)
    if since is not None:
        city.draw_changes(canvas, _CAMERA, view, since)
    city.draw_buildings(canvas, _CAMERA, view)
    if marks:
        dim_around(canvas, load_board(view.map_id), _CAMERA, marks)


def _draw_gondolas_and_marks(canvas: Image.Image, view: View, marks: Sequence[Mark]) -> None:
    city.draw_gondolas(canvas, _CAMERA, view)
    draw_marks(canvas, load_board(view.map_id), _CAMERA, marks, city.moorings(view))


@cached_by_language(maxsize=2)
def _empty_table(board: Board) -> Image.Image:
    width, height = _CAMERA.size
    canvas = Image.new("RGB", (width, plaques.HEIGHT + height + stock.HEIGHT), NIGHT)
    canvas.paste(lagoon(board, _CAMERA), (0, plaques.HEIGHT))
    for y in (plaques.HEIGHT - 3, plaques.HEIGHT + height):
        canvas.paste(darker(GOLD, 0.15), (0, y, width, y + 3))
    stock.draw_stock_frame(canvas)
    return canvas
