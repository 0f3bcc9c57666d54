"""A keel with a gap in it, and a pile of notched timbers."""

from PIL import Image

from engine.sanmarco.puzzles.keel import End, Gap, Pile
from render.colours import darker, lighter
from render.sanmarco.shipyard.palette import BRASS, BRICK, DEEP, HEMP, OAK, TAR
from render.sanmarco.shipyard.things import boards, border, bricks, night_sky, tag
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import Point, arc, curve

_HALF = 70
# The upper half of each tongue, from its root at x = 0 to its tip.
_TONGUES: dict[str, list[Point]] = {
    "circle": [(0, -14), *arc((40, 0), 34, -66, 90)],
    "dovetail": [(0, -16), (62, -46)],
    "arrow": [(0, -12), (30, -12), (30, -44), (76, 0)],
    "hammer": [(0, -12), (38, -12), (38, -46), (66, -46)],
    "diamond": [(0, -10), (8, -10), (42, -44), (78, 0)],
    "wedge": [(0, -44), (76, 0)],
    "cross": [(0, -12), (26, -12), (26, -44), (50, -44), (50, -12), (78, -12)],
}


def draw(figure: Gap | Pile) -> Image.Image:
    return _gap(figure) if isinstance(figure, Gap) else _pile(figure)


def _edge(end: End, x: float, middle: float, outwards: int) -> list[Point]:
    """From top to bottom. `outwards` is 1 for a right end, and -1 for a left one."""
    half = [(0, -_HALF), *_TONGUES[end.shape]]
    way = outwards if end.tongue else -outwards
    whole = (*half, *((along, -down) for along, down in reversed(half)))
    return [(x + way * along, middle + down) for along, down in whole]


def _gap(gap: Gap) -> Image.Image:
    pen = new_pen(520)
    night_sky(pen, 260, (430, 110))
    bricks(pen, (0, 260, FIGURE_WIDTH, 440), darker(BRICK, 0.6), 20)
    boards(pen, (0, 440, FIGURE_WIDTH, 520), darker(HEMP, 0.3), 40)
    top, foot = 428 - 2 * _HALF, 428
    for x in (150, 710, *(430 + 45 * (2 * n + 1 - gap.blocks) for n in range(gap.blocks))):
        pen.box((x - 28, foot, x + 28, foot + 40), darker(OAK, 0.4), TAR, 3)
    for end, side in ((gap.stern, -1), (gap.bow, 1)):
        post = [
            *curve((280, foot), (400, foot), (420, 250), (396, 70)),
            *curve((352, 70), (362, 200), (340, top), (280, top)),
        ]
        edge = _edge(end, 430 + side * 200, top + _HALF, -side)
        pen.polygon([*edge, *((430 + side * px, y) for px, y in post)], lighter(OAK, 0.3), TAR, 4)
        pen.circle((430 + side * 372, 62), 30, BRASS, TAR, 4)
        pen.circle((430 + side * 372, 62), 13, None, TAR, 3)
    border(pen, 520)
    return pen.finish()


def _pile(pile: Pile) -> Image.Image:
    across = 1 if len(pile.timbers) <= 2 else 2
    size = 2 / across
    height = round(size * (28 + 188 * len(pile.timbers) / across))
    sheet = new_pen(height)
    boards(sheet, (0, 0, FIGURE_WIDTH, height), DEEP, 78)
    pen = sheet.at(FIGURE_WIDTH / 2, 0, size)
    for place, timber in enumerate(pile.timbers):
        centre, middle = 208 * (2 * (place % across) + 1 - across), 108 + 188 * (place // across)
        left, right = (
            _edge(end, centre + side * (104 if end.tongue else 160), middle, side)
            for end, side in ((timber.left, -1), (timber.right, 1))
        )
        pen.polygon([*left, *reversed(right)], lighter(OAK, 0.3), TAR, 4)
        if timber.letter:
            tag(pen, (centre, middle), timber.letter, 40)
    border(sheet, height)
    return sheet.finish()
