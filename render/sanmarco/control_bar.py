"""A book's cover, laid against a puzzle's control bar."""

from PIL import Image

from engine.language import mark, tr
from engine.sanmarco.control_bar import Check
from render.colours import Colour, mix
from render.pen import Pen
from render.picture import Picture
from render.sanmarco.colours import FADED, GOLD, GREEN, INK, PAPER, SHADOW
from render.sanmarco.parchment import WIDTH, Encoder, encode, fleuron, lay, page
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.sanmarco.theme import Theme
from render.sanmarco.themes import theme_named
from render.sanmarco.typesetting import printable, typeset_within
from render.shapes import curve, mirrored, placed, star

_HEIGHT = 1130
_TOP = 170
_BOOK_HEIGHT = 780
_COVER_RIGHT = 630
_COVER_MIDDLE = 305
_FIRST_NOTCH, _NOTCH = 94, 74
_STRIP_HEIGHT, _STRIP_FIRST, _STRIP_NOTCH = 262, 140, 90
_POINTER = mirrored([(0, -62), *curve((5, -40), (14, -22), (30, -10), (22, 6)), (0, 30)])
_DESCRIPTIONS = {
    "green": mark(
        "The green book {initials}, “{title}”, lies against the control bar of {puzzle}."
    ),
    "red": mark("The red book {initials}, “{title}”, lies against the control bar of {puzzle}."),
}


def draw_check(check: Check, encode: Encoder = encode) -> Picture:
    """For a wrong book, the ornament points exactly between two numbers, so it gives no hint."""
    theme = theme_named(check.theme)
    binding = theme.binding("shield")
    sheet = page(_HEIGHT, binding, theme)
    heading = typeset_within(check.puzzle, "serif-bold", 64, 800, 84)
    heading.write(sheet, WIDTH / 2, 70, binding, centred=True)
    lay(sheet, _book_and_bar(check, theme), _TOP)
    title = typeset_within(check.title, "serif-italic", 62, 370, 235)
    left = (WIDTH - FIGURE_WIDTH) / 2
    title.write(sheet, left + _COVER_MIDDLE, _TOP + 250 - title.height / 2, PAPER, centred=True)

    caption = typeset_within(_verdict(check), "serif-bold", 60, 800, 80)
    colour = theme.binding("red" if check.hit is None else "green")
    caption.write(sheet, WIDTH / 2, _HEIGHT - 150, colour, centred=True)
    return encode(sheet, _alt(check))


def draw_strip(check: Check, encode: Encoder = encode) -> Picture:
    """The same check in little height: the book lies on its side, above the bar."""
    theme = theme_named(check.theme)
    leather, metal = theme.binding(check.colour), theme.metal
    pen = new_pen(_STRIP_HEIGHT, WIDTH)
    pen.box((0, 0, WIDTH, _STRIP_HEIGHT), theme.paper)
    pen.box((14, 12, WIDTH - 14, 116), leather, INK, radius=14)
    for x in (44, 66, WIDTH - 66, WIDTH - 44):
        pen.box((x - 5, 10, x + 5, 118), metal, INK, 2, radius=4)
    pen.box((92, 28, WIDTH - 92, 92), mix(leather, INK, 0.75), metal, radius=10)
    pen.text((207, 60), " ".join(printable(check.initials)), 54, metal, "serif-bold", fit=206)
    pen.text((616, 58), printable(check.title, "serif-italic"), 46, PAPER, "serif-italic", fit=550)
    pen.box((14, 140, WIDTH - 14, _STRIP_HEIGHT - 10), PAPER, INK, radius=10)
    for place, number in enumerate(check.numbers):
        at, met = (_STRIP_FIRST + 2 * place * _STRIP_NOTCH, 202), number == check.hit
        pen.line([(at[0], 140), at], INK, 5)
        if met:
            pen.polygon(star(at, 56, 42, 16), GOLD, INK, 2)
        pen.circle(at, 38, GREEN if met else PAPER, INK if met else FADED)
        pen.letter(at, str(number), 46, PAPER if met else INK)
    at = (_STRIP_FIRST + check.notch * _STRIP_NOTCH, 112)
    pen.polygon(placed(_POINTER, at, 0.75, 180), GOLD, INK)
    pen.circle(at, 7, leather, INK, 2)
    return encode(pen.finish().convert("RGB"), _alt(check))


def _verdict(check: Check) -> str:
    if check.hit is None:
        return tr("The ornament meets no number.")
    return tr("The ornament points at {number}!", number=check.hit)


def _alt(check: Check) -> str:
    description = tr(
        _DESCRIPTIONS[check.colour], initials=check.initials, title=check.title, puzzle=check.puzzle
    )
    return f"{_verdict(check)} {description}"


def _book_and_bar(check: Check, theme: Theme) -> Image.Image:
    pen = new_pen(_BOOK_HEIGHT + 14)
    _cover(pen, theme, theme.binding(check.colour), check.initials)
    left, right = _COVER_RIGHT + 16, pen.width - 30
    pen.box((left + 8, 14, right + 8, _BOOK_HEIGHT + 10), SHADOW, radius=10)
    pen.box((left, 4, right, _BOOK_HEIGHT), PAPER, INK, radius=10)
    for place, number in enumerate(check.numbers):
        at = ((left + right) / 2 + 14, _FIRST_NOTCH + 2 * place * _NOTCH)
        met = number == check.hit
        pen.line([(left, at[1]), at], INK, 5)
        if met:
            pen.polygon(star(at, 74, 52, 16), GOLD, INK, 2)
        pen.circle(at, 48, GREEN if met else PAPER, INK if met else FADED)
        pen.letter(at, str(number), 58, PAPER if met else INK)

    at = (_COVER_RIGHT - 50, _FIRST_NOTCH + check.notch * _NOTCH)
    pen.polygon(placed(_POINTER, at, 1.1, 90), GOLD, INK)
    pen.circle(at, 10, theme.binding(check.colour), INK, 2)
    return pen.finish()


def _cover(pen: Pen, theme: Theme, leather: Colour, initials: str) -> None:
    dark = mix(leather, INK, 0.4)
    pen.box((30, 14, _COVER_RIGHT + 8, _BOOK_HEIGHT + 10), SHADOW, radius=16)
    pen.box((20, 4, _COVER_RIGHT, _BOOK_HEIGHT), leather, INK, radius=16)
    pen.box((20, 4, 68, _BOOK_HEIGHT), dark, INK, radius=16)
    metal = theme.metal
    for y in range(90, _BOOK_HEIGHT, 150):
        pen.box((17, y - 9, 70, y + 9), metal, INK, 2, radius=5)
    if theme.book_back:
        theme.book_back(pen, (88, 34, 2 * _COVER_MIDDLE - 88, _BOOK_HEIGHT - 30), leather)
    else:
        _tooling(pen, metal)
    pen.box((125, 560, 2 * _COVER_MIDDLE - 125, 668), mix(leather, INK, 0.75), metal, radius=12)
    pen.text((_COVER_MIDDLE, 614), " ".join(printable(initials)), 88, metal, "serif-bold", fit=330)


def _tooling(pen: Pen, metal: Colour) -> None:
    for inset, width in ((0, 5), (13, 2)):
        frame = (88 + inset, 34 + inset, 2 * _COVER_MIDDLE - 88 - inset, _BOOK_HEIGHT - 30 - inset)
        pen.box(frame, None, metal, width)
    for side in (-1, 1):
        fleuron(pen, (_COVER_MIDDLE + side * 192, 59), metal, 1.3, -side * 135)
        fleuron(pen, (_COVER_MIDDLE + side * 192, _BOOK_HEIGHT - 55), metal, 1.3, -side * 45)
    medallion = (_COVER_MIDDLE, 455)
    for angle in range(0, 360, 90):
        fleuron(pen, placed([(0, -22)], medallion, 1, angle)[0], metal, 1.15, angle)
    pen.polygon(star(medallion, 18, 9, 8), metal)
