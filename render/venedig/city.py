"""Drawing what changes on the map during a game. The canvas has the chart's own origin."""

import math
from functools import lru_cache

from engine.venedig.board import Board, load_board, spaces_in
from engine.venedig.pieces import FINISH
from render.colours import WHITE
from render.pen import Pen
from render.shapes import Point, between
from render.sprite import Canvas, Sprite
from render.venedig import ground, lagoon, tokens
from render.venedig.buildings import building
from render.venedig.colours import INK, PARCHMENT, SEAT_COLOURS
from render.venedig.describe import open_crossings
from render.venedig.geometry import CHART, HEX_WIDTH, berths, centre, harbour, locate
from render.venedig.marks import CHANGED, outline
from render.venedig.scene import Scene
from render.venedig.style import new_pen

_TRAIL_WIDTH = 48
_SIZE_IN_HARBOUR = 0.76
# Next to a building or another gondola, a gondola and its tag keep within their own space.
_SIZE_IN_A_CROWD, _TAG_IN_A_CROWD, _TAG_LIFT = 0.72, 0.86, 7
_HALF_A_GONDOLA = 56


def draw_ground(canvas: Canvas, scene: Scene, *, close: bool = False) -> None:
    """The start, dry spaces, the plots of buildings, and the crossings that are still open."""
    board = load_board(scene.map_id)
    lagoon.draw_start(canvas, board, crowded=0 in scene.gondolas)
    for space in spaces_in(scene.dry):
        tile = ground.paving(board.labels[space], close=close)
        tile.stamp(canvas, *centre(board.cells[space]))
    for built in scene.buildings:
        middle, footprint = locate(board, built.site.spaces)
        ground.plot(built.kind, footprint).stamp(canvas, *middle)
    for banks in open_crossings(scene):
        middle, footprint = locate(board, banks)
        ground.crossing(footprint).stamp(canvas, *middle)


def draw_changes(canvas: Canvas, scene: Scene, since: Scene) -> None:
    """Outline new dry ground and new sites, and draw the trail of each gondola that moved."""
    board = load_board(scene.map_id)
    drained = [(space,) for space in spaces_in(since.swamp & scene.dry)]
    built = [each.site.spaces for each in scene.buildings[len(since.buildings) :]]
    for spaces in (*drained, *built):
        middle, footprint = locate(board, spaces)
        outline(footprint, CHANGED, INK, 0).stamp(canvas, *middle)
    _draw_trails(canvas, scene, since)


def _draw_trails(canvas: Canvas, scene: Scene, since: Scene) -> None:
    """A ring where each gondola set out, and a small emblem for every step that it took."""
    board = load_board(scene.map_id)
    steps: dict[int, list[int]] = {}
    for seat, (start, end) in enumerate(zip(since.gondolas, scene.gondolas, strict=True)):
        if 0 < start < min(end, FINISH):
            ring = tokens.token(_ring, 1, seat)
            ring.stamp(canvas, *centre(board.canal_cells[start]))
        for number in range(start, min(end, FINISH)):
            steps.setdefault(number, []).append(seat)
    for number, seats in steps.items():
        before, after = map(centre, board.canal_cells[number : number + 2])
        x, y = between(before, after)
        for place, seat in enumerate(seats):
            # Trails on the same stretch of canal run side by side.
            lane = _TRAIL_WIDTH * ((place + 0.5) / len(seats) - 0.5) / HEX_WIDTH
            at = (x + lane * (after[1] - before[1]), y - lane * (after[0] - before[0]))
            tokens.token(tokens.emblem, 0.42, seat).stamp(canvas, *at)


def draw_buildings(canvas: Canvas, scene: Scene) -> None:
    board = load_board(scene.map_id)
    sites = [(*locate(board, built.site.spaces), built.kind) for built in scene.buildings]
    for middle, footprint, kind in sorted(sites, key=lambda site: site[0][1]):
        building(kind, footprint).stamp(canvas, *middle)


def draw_gondolas(canvas: Canvas, scene: Scene, size: float = 1) -> None:
    for sprite, at in gondola_sprites(scene, size):
        sprite.stamp(canvas, *at)


def gondola_sprites(scene: Scene, size: float) -> list[tuple[Sprite, Point]]:
    """The gondolas, and then their tags, so that no gondola is drawn over a tag."""
    board, spots = load_board(scene.map_id), moorings(scene)
    built = [centre(board.cells[s]) for each in scene.buildings for s in each.site.spaces]
    boats, tags = [], []
    for seat, at in sorted(enumerate(spots), key=lambda mooring: mooring[1][1]):
        number = scene.gondolas[seat]
        others = (*built, *spots[:seat], *spots[seat + 1 :])
        crowded = any(math.dist(at, other) < 1.2 * HEX_WIDTH for other in others)
        scale = size * (_SIZE_IN_HARBOUR if not number else _SIZE_IN_A_CROWD if crowded else 1)
        boats.append((tokens.gondola(seat, _heading(board, number), scale), at))
        if number:
            letters = " ".join(board.islands[island].letter for island in board.beside(number))
            label = tag(letters or str(number), size * (_TAG_IN_A_CROWD if crowded else 1))
            tags.append((label, (at[0], at[1] - _TAG_LIFT * crowded)))
    return boats + tags


def moorings(scene: Scene) -> list[Point]:
    """Where each seat's gondola is drawn: apart from the others, and wholly on the chart."""
    board = load_board(scene.map_id)
    beyond = sorted(number for number in scene.gondolas if number > FINISH)

    def mooring(seat: int, number: int) -> Point:
        if number > FINISH:
            return berths(board)[beyond.index(number)]
        return centre(board.canal_cells[number]) if number else harbour(board)[seat]

    left, right = CHART[0] + _HALF_A_GONDOLA, CHART[2] - _HALF_A_GONDOLA
    spots = (mooring(seat, number) for seat, number in enumerate(scene.gondolas))
    return [(min(max(x, left), right), y) for x, y in spots]


def _heading(board: Board, number: int) -> int:
    """1 where the canal runs on to the right, and -1 where it runs left."""
    if not 0 < number < FINISH:
        return 1
    return 1 if board.canal_cells[number + 1].column > board.canal_cells[number].column else -1


def _ring(pen: Pen, seat: int) -> None:
    pen.circle((0, 0), 24, None, WHITE, 9)
    pen.circle((0, 0), 24, None, SEAT_COLOURS[seat], 6)


@lru_cache(maxsize=64)
def tag(text: str, scale: float) -> Sprite:
    """The label under a gondola: the islands it lies beside, or how far it got past the finish."""
    pen = new_pen((-40, 10, 40, 56), scale)
    reach = 9 + 6.5 * len(text)
    pen.box((-reach, 19, reach, 47), PARCHMENT, INK, 2, radius=7)
    pen.label((0, 33), text, 30, INK)
    return pen.sprite()
