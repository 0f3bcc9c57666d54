"""Building cards: small ones for the table and the supply, and large ones for the hand."""

from engine.language import cached_by_language, tr, tr_n
from engine.venedig.pieces import BASILICA_POINTS, COST, Kind
from render.colours import WHITE, darker, lighter, mix
from render.pen import Pen
from render.shapes import ellipse, mirrored
from render.sprite import Sprite
from render.venedig.buildings import model
from render.venedig.colours import CANAL, GOLD, INK, KIND_COLOURS, PARCHMENT, PAVING, SHALLOWS
from render.venedig.geometry import Footprint, hexagon
from render.venedig.style import new_pen

CARD_WIDTH, CARD_HEIGHT = 176, 312

_TEXT_WIDTH = CARD_WIDTH - 16
_BACK = (140, 36, 48)
_SKY, _DAWN = (150, 204, 228), (255, 230, 190)
_FOOTPRINTS: dict[Kind, Footprint] = {
    Kind.CASA: ((0, 0),),
    Kind.PALAZZO: ((-41, 0), (41, 0)),
    Kind.CAMPO: ((0, 0),),
    Kind.PONTE: ((-71, 0), (71, 0)),
    Kind.BASILICA: ((0, -36), (-41, 35), (41, 35)),
}


def _worth(kind: Kind) -> str:
    match kind:
        case Kind.CASA | Kind.BASILICA:
            points = BASILICA_POINTS if kind is Kind.BASILICA else 1
            return tr_n("{count} point", "{count} points", points)
        case Kind.PALAZZO:
            # Translators: the points that a building gives. One short line on its card.
            return tr("1 per free space")
        case Kind.CAMPO:
            return tr("1 per built space")
        case Kind.PONTE:
            return tr("1 per Casa")


def small_card(pen: Pen, kind: Kind) -> None:
    """A card 56 wide and 68 high."""
    colour = KIND_COLOURS[kind]
    pen.box((-28, -34, 28, 34), colour, INK, 2, radius=6)
    pen.box((-23, -29, 23, 23), lighter(mix(colour, _SKY, 0.2), 0.55), radius=3)
    model(pen.at(0, -2, 0.5), kind)


def card_back(pen: Pen) -> None:
    pen.box((-28, -34, 28, 34), _BACK, INK, 2, radius=6)
    pen.box((-22, -28, 22, 28), None, GOLD, 2.4, radius=3)
    pen.polygon(mirrored([(0, -17), (11, 0), (0, 17)]), GOLD)


def _window(pen: Pen, kind: Kind) -> None:
    """The building against a morning sky, under an arch."""
    reach, spring, sill = 74, -92, 16
    frame = [(-reach, sill), *ellipse((0, spring), reach, 50, -90, 90), (reach, sill)]
    for top in range(-142, sill, 4):
        sky = mix(_SKY, _DAWN, min(1, (top + 142) / 110))
        if top < spring:
            pen.polygon([(x, y) for x, y in frame if y >= top], sky)
        else:
            pen.box((-reach, top, reach, sill), sky)
    pen.box((-reach, -18, reach, sill), CANAL if kind is Kind.PONTE else darker(PAVING, 0.08))
    pen.polygon(frame, None, INK, 2)
    model(pen.at(0, -58, 1.36), kind)


@cached_by_language(maxsize=10)
def large_card(kind: Kind, chosen: bool) -> Sprite:
    """Picture, name, footprint, cost and worth. A chosen card has a bright rim."""
    colour = KIND_COLOURS[kind]
    x, y = CARD_WIDTH / 2, CARD_HEIGHT / 2
    pen = new_pen((-x - 24, -y - 24, x + 24, y + 24))
    if chosen:
        pen.box((-x - 6, -y - 6, x + 6, y + 6), GOLD, WHITE, 3, radius=19)
    pen.box((-x, -y, x, y), colour, INK, 2, radius=14)
    pen.box((7 - x, 7 - y, x - 7, y - 7), PARCHMENT, darker(colour, 0.4), 1.4, radius=9)
    _window(pen, kind)
    pen.box((-x, 14, x, 62), darker(colour, 0 if kind is Kind.CASA else 0.34), INK, 2)
    ink = INK if kind is Kind.CASA else WHITE
    pen.label((0, 35), kind.label, 42, ink, "serif-bold", fit=_TEXT_WIDTH)

    plan = pen.at(-41, 92, 0.29)
    if kind is Kind.PONTE:
        plan.line([(-71, 0), (71, 0)], SHALLOWS, 26)
    for at in _FOOTPRINTS[kind]:
        plan.polygon(hexagon(at), colour, INK, 7)
    pen.label((24, 92), str(COST[kind]), 50, INK)
    card_back(pen.at(55, 92, 0.48))
    pen.label((0, 132), _worth(kind), 21, mix(INK, PARCHMENT, 0.15), "sans", fit=_TEXT_WIDTH)
    return pen.sprite(shadow=6)
