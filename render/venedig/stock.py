"""The band below the chart: pieces and treasures left, the face-up supply and the deck."""

from engine.language import tr, tr_as
from engine.venedig.pieces import KINDS, SUPPLY_LIMIT
from engine.venedig.view import View
from render.colours import lighter
from render.sprite import Canvas
from render.venedig import tokens
from render.venedig.buildings import model
from render.venedig.cards import card_back, small_card
from render.venedig.colours import GOLD, MIST, PARCHMENT, SLATE
from render.venedig.style import new_pen, text_sprite
from render.venedig.tokens import token

HEIGHT = 126

_ITEM_ROW, _CAPTION_ROW = 51, 106
_FIRST, _STEP = 76, 140
_TREASURES = _FIRST + len(KINDS) * _STEP
_SUPPLY, _SLOT = 962, 68
_DECK = 1142
_WARNING = (255, 160, 110)


def draw_stock_frame(canvas: Canvas) -> None:
    """What never changes: the pictures and their captions, which are also the chart's legend."""
    pen = new_pen((0, 0, canvas.width, HEIGHT))
    for kind in KINDS:
        model(pen.at(_FIRST + kind * _STEP - 24, _ITEM_ROW - 2, 0.76), kind)
    tokens.chest(pen.at(_TREASURES - 26, _ITEM_ROW + 4, 1.4))
    for x in (_SUPPLY - 116, _DECK - 60):
        pen.line([(x, 20), (x, HEIGHT - 16)], lighter(SLATE, 0.1), 1.5)
    for slot in range(SUPPLY_LIMIT):
        pen.at(_SUPPLY + (slot - 1) * _SLOT, _ITEM_ROW).box((-28, -34, 28, 34), SLATE, radius=6)
    for depth in (4, 0):
        card_back(pen.at(_DECK + depth, _ITEM_ROW + depth / 2, 1.06))
    pen.circle((_DECK, _ITEM_ROW), 25, PARCHMENT, GOLD, 2)
    captions = [(_FIRST + kind * _STEP, kind.label, _STEP - 10) for kind in KINDS]
    captions += [
        (_TREASURES, tr("Treasure"), _STEP - 10),
        (_SUPPLY, tr_as("face-up cards", "Supply"), SUPPLY_LIMIT * _SLOT),
        (_DECK, tr("Deck"), 104),
    ]
    for x, caption, room in captions:
        pen.label((x - 4, _CAPTION_ROW), caption, 29, MIST, "serif-bold", fit=room)
    pen.sprite().stamp(canvas, 0, canvas.height - HEIGHT)


def draw_stock(canvas: Canvas, view: View) -> None:
    y = canvas.height - HEIGHT + _ITEM_ROW
    for place, left in enumerate((*view.pieces, view.treasures_left)):
        # The last piece of a type ends the game, so a low count is a warning.
        colour = _WARNING if left <= 1 else PARCHMENT
        x = _FIRST + place * _STEP + (20 if left < 10 else 10)
        text_sprite(str(left), 46, colour, align="l").stamp(canvas, x, y + 4)
    step = _SLOT * (SUPPLY_LIMIT - 1) / max(SUPPLY_LIMIT - 1, len(view.supply) - 1)
    for place, kind in enumerate(view.supply):
        token(small_card, 1.1, kind).stamp(canvas, _SUPPLY - _SLOT + place * step, y)
    text_sprite(str(view.deck_size), 38).stamp(canvas, _DECK, y)
