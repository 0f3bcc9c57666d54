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

    missed = check.hit is None
    if missed:
        verdict = tr("The ornament meets no number.")
    else:
        verdict = tr("The ornament points at {number}!", number=check.hit)
    caption = typeset_within(verdict, "serif-bold", 60, 800, 80)
    colour = theme.binding("red" if missed else "green")
    caption.write(sheet, WIDTH / 2, _HEIGHT - 150, colour, centred=True)
    description = tr(
        _DESCRIPTIONS[check.colour], initials=check.initials, title=check.title, puzzle=check.puzzle
    )
    return encode(sheet, f"{verdict} {description}")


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
