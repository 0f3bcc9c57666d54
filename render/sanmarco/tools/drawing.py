"""Drawing a stack with its marks, and several pictures on one sheet."""

from functools import lru_cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw

from render import glyphs
from render.colours import WHITE, Colour
from render.pen import Pen
from render.picture import Picture
from render.sanmarco.colours import GOLD, INK, PAPER
from render.sanmarco.style import new_pen
from render.sanmarco.tools.stack import GRID, Layer, Sign, Stack, cell_name
from render.sanmarco.typesetting import as_alt
from render.shapes import Point

MOST_BYTES = 150_000
# By seat: the colour of its marks, and the emoji that stands for it in text.
INKS: tuple[tuple[Colour, str], ...] = (
    ((226, 36, 52), "🔴"),
    ((20, 120, 240), "🔵"),
    ((16, 150, 64), "🟢"),
    ((240, 124, 0), "🟠"),
    ((160, 64, 220), "🟣"),
    ((140, 86, 44), "🟤"),
)
_WIDTH, _TALLEST = 700, 1100
_RULER, _GAP, _TAB = 36, 10, 44
# No sign reaches further from its place.
_SIGN = 76
# A sheet of several pictures is laid out to fill a phone's screen.
_SHEET_WIDTH, _SHEET_HEIGHT = 860, 1500


@lru_cache(maxsize=16)
def draw_stack(stack: Stack, alt: str, *, grid: bool = False) -> Picture:
    """With rulers that name the cells. `grid` draws their lines too."""
    view = _view(stack, _WIDTH, _TALLEST)
    sheet = Image.new("RGB", (view.width + _RULER, view.height + _RULER), INK)
    sheet.paste(view, (_RULER, _RULER))
    # Level and upright lines need no smoothing, and so no pen.
    draw = ImageDraw.Draw(sheet, "RGBA")
    for n in range(GRID):
        x, y = (_RULER + side * n // GRID for side in view.size)
        column, row = list(cell_name(n * GRID + n))
        above = (x + view.width / GRID / 2, _RULER / 2 - 2)
        beside = (_RULER / 2, y + view.height / GRID / 2)
        glyphs.write(draw, above, column, "sans-bold", 32, PAPER, "mm")
        glyphs.write(draw, beside, row, "sans-bold", 30, PAPER, "mm")
        draw.rectangle((x - 1, 8, x, _RULER), GOLD)
        draw.rectangle((8, y - 1, _RULER, y), GOLD)
        for colour, reach in ((INK, 2), (WHITE, 1)) if grid and n else ():
            draw.rectangle((x - reach, _RULER, x + reach - 1, sheet.height), (*colour, 150))
            draw.rectangle((_RULER, y - reach, sheet.width, y + reach - 1), (*colour, 150))
    return _encoded(sheet, alt)


# It is shown unchanged above each turn and mark of the picture in hand.
@lru_cache(maxsize=16)
def draw_together(numbered: tuple[tuple[int, Layer], ...], alt: str) -> Picture:
    """Pictures side by side, each under its number."""
    tallness = [layer.plate.size[1] / layer.plate.size[0] for _, layer in numbered]

    def width_with(columns: int) -> int:
        rows = [max(tallness[n : n + columns]) for n in range(0, len(tallness), columns)]
        fitting = (_SHEET_HEIGHT - _TAB * len(rows)) / sum(min(row, 2) for row in rows)
        return int(min(_WIDTH, _SHEET_WIDTH / columns, fitting))

    columns = max((1, 2, 3), key=width_with)
    width = width_with(columns)
    views = [_view(Stack((layer,)), width, 2 * width) for _, layer in numbered]
    rows = [views[n : n + columns] for n in range(0, len(views), columns)]
    heights = [_TAB + max(view.height for view in row) for row in rows]
    sheet = Image.new("RGB", (columns * (width + _GAP) + _GAP, sum(heights) + _GAP), INK)
    for index, ((number, _), view) in enumerate(zip(numbered, views, strict=True)):
        row, column = divmod(index, columns)
        left, top = _GAP + column * (width + _GAP), sum(heights[:row])
        sheet.paste(view, (left + (width - view.width) // 2, top + _TAB))
        tab = new_pen(_TAB, width)
        tab.label((width / 2, _TAB / 2 + 1), str(number), 38, GOLD)
        sheet.paste(label := tab.finish(), (left, top), label)
    return _encoded(sheet, alt)


def _view(stack: Stack, width: int, height: int) -> Image.Image:
    left, top, right, bottom = stack.window
    scale = min(width / (right - left), height / (bottom - top))
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    view = Image.new("RGB", size)
    for depth, layer in enumerate(stack.layers):
        (x, y), (across, down) = layer.shift, layer.plate.size
        a, b, c, d = max(left, x), max(top, y), min(right, x + across), min(bottom, y + down)
        size = ceil((c - a) * scale), ceil((d - b) * scale)
        if min(size) > 0:
            corner = round((a - left) * scale), round((b - top) * scale)
            glass = Image.new("L", size, 128) if depth else None
            view.paste(layer.plate.image((a - x, b - y, c - x, d - y), size), corner, glass)
    for layer in stack.layers:
        for sign in layer.signs:
            x, y = layer.point(sign.place)
            x, y = (x - left) * scale, (y - top) * scale
            half = ceil(_SIGN * max(scale, 1))
            _sign(pen := new_pen(2 * half, 2 * half), sign, (half, half), scale)
            view.paste(ink := pen.finish(), (round(x) - half, round(y) - half), ink)
    return view


def _sign(pen: Pen, sign: Sign, at: Point, scale: float) -> None:
    """Each has a white edge, to show on any picture."""
    colour = INKS[sign.seat % len(INKS)][0]
    pen = pen.at(*at, size=min(scale, 1.1) if sign.kind == "pin" else scale)
    reach = min(max(sign.height * 0.95, 26), 60)
    for paint, width in ((WHITE, 10), (colour, 6)):
        if sign.kind == "ring":
            pen.circle((0, 0), reach + 6, None, paint, width)
        elif sign.kind == "cross":
            for side in (-reach * 0.8, reach * 0.8):
                pen.line([(-side, -reach * 0.8), (side, reach * 0.8)], paint, width)
        else:
            pen.polygon([(0, 0), (-14, -24), (14, -24)], paint, paint, width - 2)
            pen.circle((0, -40), 21, paint, paint, width - 2)
    if sign.kind == "pin":
        pen.label((0, -40), sign.label, 34, WHITE)


def _encoded(sheet: Image.Image, alt: str) -> Picture:
    """A grainy photograph is shrunk until it is light enough."""
    while True:
        buffer = BytesIO()
        sheet.save(buffer, "WEBP", quality=44, method=2)
        if buffer.tell() <= MOST_BYTES:
            return Picture(buffer.getvalue(), "webp", as_alt(alt))
        sheet = sheet.resize((sheet.width * 5 // 6, sheet.height * 5 // 6))
