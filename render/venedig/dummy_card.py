"""The card that was turned up for Klaus-Jürgen."""

from engine.language import tr
from engine.venedig.pieces import Kind
from render.picture import Picture
from render.sprite import Canvas
from render.venedig.cards import large_card
from render.venedig.colours import GOLD, NIGHT, PARCHMENT
from render.venedig.encoding import Encoder, jpeg
from render.venedig.style import text_sprite

_SIZE = (1280, 360)
_TEXT_MIDDLE, _TEXT_WIDTH = 800, 820


def dummy_card(kind: Kind, kept: bool, encode: Encoder = jpeg) -> Picture:
    title = tr("Card for Klaus-Jürgen")
    fate = kind.label if kept else tr("{building}: discarded", building=kind.label)
    canvas = Canvas.blank(_SIZE, NIGHT, encode.scale)
    large_card(kind, kept).stamp(canvas, 220, _SIZE[1] / 2)
    text_sprite(title, 64, PARCHMENT, fit=_TEXT_WIDTH).stamp(canvas, _TEXT_MIDDLE, 125)
    text_sprite(fate, 84, GOLD, fit=_TEXT_WIDTH).stamp(canvas, _TEXT_MIDDLE, 230)
    return encode(canvas, f"{title}. {fate}.")
