"""The Ridotto's wheel of three rings, and a gambler's slip."""

from PIL import Image

from engine.sanmarco.puzzles.wheel import Rings, Slip
from render.colours import darker
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    GLOW,
    GOLD,
    IVORY,
    NIGHT,
    STONE,
    TEAL,
    WOOD,
)
from render.sanmarco.carnival.scenery import MIDDLE, arrowhead, backdrop, emblem, medallion
from render.sanmarco.figures.arcade import staged
from render.shapes import polar

_BAIZE = darker(TEAL, 0.6)
_BANDS = ((350, CRIMSON), (254, NIGHT), (158, WOOD))


def draw(figure: Rings | Slip) -> Image.Image:
    return _rings(figure) if isinstance(figure, Rings) else _slip(figure)


def _rings(wheel: Rings) -> Image.Image:
    # A plain ground keeps the picture small, and it is sent again at every press.
    pen, centre = backdrop(880, _BAIZE, _BAIZE), (MIDDLE, 464)
    for ring, (radius, colour) in zip(wheel.rings, _BANDS, strict=True):
        pen.circle(centre, radius + 48, colour, GOLD, 5)
        for place, sign in enumerate(ring):
            angle = 360 * place / len(ring)
            emblem(pen, polar(centre, radius, angle), sign, 40, GLOW, colour)
            pen.circle(polar(centre, radius, angle + 180 / len(ring)), 7, GOLD)
    pen.box((MIDDLE - 52, 62, MIDDLE + 52, 358), None, IVORY, 6, 20)
    arrowhead(pen, (MIDDLE, 66), 180, 54, IVORY)
    pen.circle(centre, 106, IVORY if wheel.prize else darker(GOLD, 0.3), GOLD, 5)
    if wheel.prize:
        pen.label(centre, wheel.prize, 84, BLACK, "serif-bold", fit=184)
    else:
        for blade in range(0, 360, 45):
            pen.line([polar(centre, 12, blade + 90), polar(centre, 102, blade)], BLACK, 3)
    return staged(pen, wheel.doctor)


def _slip(slip: Slip) -> Image.Image:
    pen = backdrop(620, _BAIZE, _BAIZE)
    tear = [(716, 150), (664, 190), (690, 260), (640, 330), (676, 410), (632, 500), (660, 590)]
    pen.polygon([(40, 30), (820, 30), (820, 164), *tear, (40, 590)], STONE, BLACK)
    for column, signs in enumerate((*slip.tries, ())):
        x = 140 + column * 196
        pen.label((x, 70), f"{column + 1}.", 56, BLACK, "serif-bold")
        arrowhead(pen, (x, 146), 180, 40, BLACK)
        for place, (sign, (_, colour)) in enumerate(zip(signs, _BANDS, strict=False)):
            medallion(pen, (x, 224 + place * 140), sign, 62, GLOW, colour)
    for at in ((756, 470), (786, 524)):
        pen.circle(at, 36, GOLD, BLACK, 2)
        pen.circle(at, 26, None, darker(GOLD, 0.3), 2)
    return staged(pen)
