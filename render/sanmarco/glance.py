"""The table at a glance: every turned puzzle, and the cards that lie with none."""

from dataclasses import dataclass
from math import ceil

from PIL import Image

from engine.language import listed, tr, tr_n
from engine.sanmarco.emblems import emblem_name
from render.pen import Pen
from render.picture import Picture
from render.sanmarco.colours import FADED, GOLD, GREEN, INK, PAPER, PURPLE
from render.sanmarco.heraldry import shield
from render.sanmarco.parchment import WIDTH, Encoder, encode, lay, page
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.theme import Theme
from render.sanmarco.themes import theme_named
from render.sanmarco.typesetting import printable, typeset_within

_MOST_ROWS, _MOST_TILES = 16, 12
_HEAD, _FOOT, _GAP = 166, 72, 10
_ROW, _LINE, _TILE, _CAPTION = 108, 42, 92, 66
_CREST, _ANSWER = 92, 190
# Longer text is cut, as it would shrink until nobody could read it.
_LONGEST, _LONGEST_TILE = 56, 28


@dataclass(frozen=True)
class PuzzleRow:
    name: str
    shield: str
    answer: str | None = None
    workers: tuple[str, ...] = ()
    lacks_card: bool = False
    margins: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tile:
    title: str
    shield: str | None
    binding: str


@dataclass(frozen=True)
class Glance:
    title: str
    theme: str
    rows: tuple[PuzzleRow, ...]
    unused: tuple[Tile, ...] = ()


def draw_glance(glance: Glance, encode: Encoder = encode) -> Picture:
    theme = theme_named(glance.theme)
    blocks = [_row(row, theme) for row in glance.rows[:_MOST_ROWS]]
    blocks += _more(len(glance.rows) - _MOST_ROWS, theme)
    if glance.unused:
        blocks.append(_caption(tr("Not used yet"), theme))
        blocks.append(_tiles(glance.unused[:_MOST_TILES], theme))
        blocks += _more(len(glance.unused) - _MOST_TILES, theme)
    binding, top = theme.binding("story"), _HEAD
    sheet = page(_HEAD + sum(block.height + _GAP for block in blocks) + _FOOT, binding, theme)
    heading = typeset_within(glance.title, "serif-bold", 58, 780, 80)
    heading.write(sheet, WIDTH / 2, 74, binding, centred=True)
    for block in blocks:
        lay(sheet, block, top)
        top += block.height + _GAP
    return encode(sheet, _alt(glance))


def _row(row: PuzzleRow, theme: Theme) -> Image.Image:
    below = [(line, PURPLE) for line in row.margins[:2]]
    if row.answer is None:
        below = [(_state(row), GREEN if row.workers else FADED)]
    height = _ROW + _LINE * (len(below) > 1)
    pen, is_open = new_pen(height), row.answer is None
    pen.box(
        (3, 3, FIGURE_WIDTH - 3, height - 3),
        PAPER,
        GOLD if is_open else FADED,
        6 if is_open else 2,
        radius=14,
    )
    pen.paste(shield(row.shield, _CREST, theme), (16 + _CREST / 2, height / 2))
    left, right = _CREST + 30, FIGURE_WIDTH - 20
    y = 34 if below else height / 2
    if row.answer is not None:
        pen.box((right - _ANSWER, y - 25, right + 8, y + 25), GREEN, radius=10)
        answer = printable(_cut(row.answer, _LONGEST_TILE), "serif-bold")
        pen.label((right + 4 - _ANSWER / 2, y), answer, 44, PAPER, "serif-bold", fit=_ANSWER - 10)
    room = right - left - (0 if is_open else _ANSWER + 14)
    pen.text(
        (left, y), printable(_cut(row.name), "serif-bold"), 42, INK, "serif-bold", "lm", fit=room
    )
    for place, (line, colour) in enumerate(below, 1):
        text = printable(_cut(line), "serif-italic")
        pen.text(
            (left, y + 2 + place * _LINE), text, 38, colour, "serif-italic", "lm", fit=right - left
        )
    return pen.finish()


def _state(row: PuzzleRow) -> str:
    if row.workers:
        return tr("On this puzzle: {players}", players=listed(row.workers))
    return tr("Still lacks a card") if row.lacks_card else tr("Nobody is on this yet")


def _tiles(tiles: tuple[Tile, ...], theme: Theme) -> Image.Image:
    pen, width = new_pen(ceil(len(tiles) / 2) * _TILE), FIGURE_WIDTH // 2
    for place, tile in enumerate(tiles):
        _tile(pen, (place % 2 * width, place // 2 * _TILE), width, tile, theme)
    return pen.finish()


def _tile(pen: Pen, corner: tuple[int, int], width: int, tile: Tile, theme: Theme) -> None:
    x, y = corner
    middle, binding = y + _TILE / 2, theme.binding(tile.binding)
    pen.box((x + 4, y + 4, x + width - 4, y + _TILE - 4), PAPER, binding, 4, radius=10)
    if tile.shield and tile.binding == "shield":
        pen.paste(shield(tile.shield, 68, theme), (x + 48, middle))
    else:
        pen.box((x + 25, middle - 30, x + 71, middle + 30), binding, INK, 2, radius=5)
        pen.box((x + 33, middle - 21, x + 63, middle + 21), None, theme.metal, 2)
    title = printable(_cut(tile.title, _LONGEST_TILE))
    pen.text((x + 90, middle), title, 38, INK, anchor="lm", fit=width - 106)


def _caption(text: str, theme: Theme) -> Image.Image:
    pen = new_pen(_CAPTION)
    pen.text((FIGURE_WIDTH / 2, 40), text, 42, theme.ink, "serif-bold", fit=FIGURE_WIDTH)
    return pen.finish()


def _more(count: int, theme: Theme) -> list[Image.Image]:
    return [_caption(tr_n("{count} more", "{count} more", count), theme)] if count > 0 else []


def _cut(text: str, most: int = _LONGEST) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def _alt(glance: Glance) -> str:
    lines, unused = [tr("The table at a glance.")], tr("Not used yet")
    for row in glance.rows:
        crest = tr("{shield} shield", shield=emblem_name(row.shield))
        lines.append(f"{row.name} ({crest}): {row.answer or _state(row)}.")
    if glance.unused:
        lines.append(f"{unused}: {listed(tile.title for tile in glance.unused)}.")
    return " ".join(lines)
