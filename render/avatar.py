"""The bot's own picture: a gondolier before a low sun. Discord crops it to a circle."""

from io import BytesIO

from render.pen import Pen, Style
from render.shapes import curve

_PIXELS = 512
_SKY, _GLOW, _SUN = (204, 84, 54), (226, 132, 66), (248, 208, 110)
_WATER, _LACQUER, _WHITE = (18, 74, 104), (26, 22, 32), (250, 240, 214)


def draw() -> bytes:
    """A square PNG."""
    pen = Pen.over((-100, -100, 100, 100), Style(_LACQUER, 2), _PIXELS / 200, oversample=3)
    pen.box((-100, -100, 100, 100), _SKY)
    pen.circle((0, -8), 80, _GLOW)
    pen.circle((0, -8), 64, _SUN)
    pen.box((-100, 40, 100, 100), _WATER)
    for y, left, right in ((62, -44, 20), (62, 30, 44), (73, -22, 30), (84, -14, 10)):
        pen.line([(left, y), (right, y)], _SUN, 4)
    _gondola(pen)
    _gondolier(pen.at(-14, 33, 1.12))
    pen.finish().convert("RGB").save(file := BytesIO(), "PNG")
    return file.getvalue()


def _gondola(pen: Pen) -> None:
    sheer = curve((-86, -2), (-62, 40), (52, 42), (72, 4))
    pen.polygon([*sheer, *curve((78, 4), (70, 66), (-72, 66), (-86, -2))], _LACQUER, _LACQUER)
    pen.line([(x * 0.97, y + 7) for x, y in sheer[3:-2]], _SUN, 2)
    ferro = [(71, 10), *curve((70, -18), (70, -34), (84, -32), (88, -18)), (78, -15), (78, 10)]
    pen.polygon(ferro, _LACQUER, _LACQUER)
    for y in (-9, -2, 5):
        pen.line([(77, y), (86, y)], width=3.2)


def _gondolier(pen: Pen) -> None:
    """His feet are at the origin."""
    pen.line([(-11, -3), (-3, -30), (7, -17), (8, -1)], width=8.5)
    pen.polygon([(-10, -30), (-5, -58), (12, -55), (5, -28)], _WHITE, _LACQUER, 2.2)
    for step in range(3):
        left, y = -8.6 + step * 1.3, -36.5 - step * 7
        pen.line([(left, y), (left + 15, y + 2)], width=3)
    pen.line([(40, -62), (-44, 26)], width=3)
    pen.line([(8, -53), (19, -45), (28, -50)], width=5.5)
    pen.circle((6, -66), 7.5, _LACQUER)
    pen.polygon([(-1, -72), (0, -77), (14.5, -75), (14, -70)], _LACQUER, _LACQUER)
    pen.line([(-7, -72), (20, -68)], width=3)
    pen.line(curve((0, -74), (-8, -80), (-11, -69), (-19, -74)), _SKY, 2.6)
