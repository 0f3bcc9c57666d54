"""The whole table in one portrait picture, or its chart alone."""

from collections.abc import Sequence

from engine.language import cached_by_language
from engine.venedig.board import Board, load_board
from engine.venedig.view import View
from render.colours import darker
from render.picture import Picture
from render.sprite import Canvas
from render.venedig import city, lagoon, plaques, stock
from render.venedig.colours import GOLD, INK, NIGHT
from render.venedig.describe import summary
from render.venedig.encoding import Encoder, jpeg
from render.venedig.geometry import CHART
from render.venedig.marks import Mark, dim_around, draw_marks
from render.venedig.scene import Scene
from render.venedig.style import text_sprite

__all__ = ["Mark", "chart", "paint", "snapshot"]

_WIDTH, _CHART_HEIGHT = lagoon.SIZE
_CHART_ORIGIN = -CHART[0], plaques.HEIGHT - CHART[1]


def snapshot(
    view: View,
    names: Sequence[str],
    since: Scene | None = None,
    encode: Encoder = jpeg,
) -> Picture:
    """What every player may see. Whatever changed after `since` is outlined."""
    return encode(paint(view, names, since=since, scale=encode.scale), summary(view, names))


def chart(
    scene: Scene, since: Scene | None = None, marks: Sequence[Mark] = (), encode: Encoder = jpeg
) -> Picture:
    """Only the map from a snapshot. It has no alt text, for which `summary` needs a whole view."""
    board = load_board(scene.map_id)
    canvas = lagoon.lagoon(board, encode.scale)
    _draw_city(canvas, scene, since)
    if marks:
        dim_around(canvas, board, marks)
    city.draw_gondolas(canvas, scene)
    draw_marks(canvas, board, marks, city.moorings(scene))
    return encode(canvas, "")


def paint(
    view: View,
    names: Sequence[str],
    *,
    since: Scene | None = None,
    banner: str = "",
    scale: float = 1,
) -> Canvas:
    """A snapshot before it is encoded. With a `banner`, nobody is shown as being to play."""
    canvas, scene = _empty_table(load_board(view.map_id), scale).copy(), Scene.of(view)
    plaques.draw_plaques(canvas, view, names)
    stock.draw_stock(canvas, view)
    _draw_city(canvas.at(*_CHART_ORIGIN), scene, since)
    if not banner or view.awaited is None:
        plaques.draw_ribbons(canvas, view)
    city.draw_gondolas(canvas.at(*_CHART_ORIGIN), scene)
    if banner:
        _draw_banner(canvas, banner)
    return canvas


def _draw_banner(canvas: Canvas, words: str) -> None:
    """It takes the place of the bottom band."""
    top, scale = canvas.height - stock.HEIGHT, canvas.scale
    canvas.fill((0, top, canvas.width, canvas.height), GOLD)
    # Past the caches, which would fill up with the large banner of every frame.
    sprite = text_sprite.__wrapped__(words, 72 * scale, INK, fit=(canvas.width - 60) * scale)
    sprite.stamp(Canvas(canvas.image), scale * canvas.width / 2, scale * (top + stock.HEIGHT / 2))


def _draw_city(canvas: Canvas, scene: Scene, since: Scene | None) -> None:
    city.draw_ground(canvas, scene)
    if since is not None:
        city.draw_changes(canvas, scene, since)
    city.draw_buildings(canvas, scene)


@cached_by_language(maxsize=4)
def _empty_table(board: Board, scale: float) -> Canvas:
    foot = plaques.HEIGHT + _CHART_HEIGHT
    canvas = Canvas.blank((_WIDTH, foot + stock.HEIGHT), NIGHT, scale)
    canvas.at(*_CHART_ORIGIN).lay(lagoon.lagoon(board, scale))
    for y in (plaques.HEIGHT - 3, foot):
        canvas.fill((0, y, _WIDTH, y + 3), darker(GOLD, 0.15))
    stock.draw_stock_frame(canvas)
    return canvas
