"""What only its owner sees: cards and gold."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.language import tr
from engine.venedig.pieces import HAND_LIMIT, Kind
from engine.venedig.state import Holdings
from render.colours import darker, mix
from render.picture import Picture
from render.sprite import Canvas
from render.venedig import tokens
from render.venedig.cards import CARD_HEIGHT, CARD_WIDTH, large_card
from render.venedig.colours import GOLD, MIST, NIGHT, PARCHMENT, SLATE
from render.venedig.describe import cards_named, inventory
from render.venedig.encoding import Encoder, jpeg
from render.venedig.style import new_pen, text_sprite
from render.venedig.tokens import token

_SIZE = (1280, 400)
_FIRST_CARD, _CARD_STEP, _CARD_ROW, _RAISE = 108, 190, 226, 48
_PURSE = (978, 18, 1262, 382)
_TILES, _TREASURES = 1048, 1190


def hand(own: Holdings, chosen: Sequence[Kind] = (), encode: Encoder = jpeg) -> Picture:
    """The viewer's cards, the `chosen` ones raised, and their gold."""
    canvas = _empty_hand(encode.scale).copy()
    to_raise = Counter(chosen)
    for place, kind in enumerate(own.hand):
        raised = to_raise[kind] > 0
        to_raise[kind] -= 1
        x, y = _FIRST_CARD + place * _CARD_STEP, _CARD_ROW - _RAISE * raised
        large_card(kind, raised).stamp(canvas, x, y)
    _draw_gold(canvas, own)
    sentences = [tr("Your cards: {cards}.", cards=cards_named(own.hand))]
    if chosen:
        sentences.append(tr("Chosen: {cards}.", cards=cards_named(chosen)))
    sentences.append(
        tr(
            "You have {gold} gold. Swamp tiles: {tiles}. Treasures: {treasures}.",
            gold=own.gold,
            tiles=_values(own.tiles),
            treasures=_values(own.treasures),
        )
    )
    return encode(canvas, " ".join(sentences))


def _by_value(pieces: Sequence[int]) -> list[tuple[int, int]]:
    return sorted(Counter(pieces).items(), reverse=True)


def _values(pieces: Sequence[int]) -> str:
    return inventory(
        # Translators: so many tiles or treasures, each worth so much gold.
        tr("{count} worth {gold}", count=count, gold=value)
        for value, count in _by_value(pieces)
    )


def _draw_gold(canvas: Canvas, own: Holdings) -> None:
    left, _, right, _ = _PURSE
    total = text_sprite(tr("{gold} gold", gold=own.gold), 68, GOLD, fit=right - left - 16)
    total.stamp(canvas, (left + right) / 2, 62)
    for x, pieces in ((_TILES, own.tiles), (_TREASURES, own.treasures)):
        for row, (value, count) in enumerate(_by_value(pieces)):
            y = 200 + 50 * row
            token(tokens.coin, 1.05, str(value)).stamp(canvas, x - 32, y)
            text_sprite(f"×{count}", 40, PARCHMENT, align="l").stamp(canvas, x - 4, y)


@lru_cache(maxsize=2)
def _empty_hand(scale: float) -> Canvas:
    canvas = Canvas.blank(_SIZE, NIGHT)
    pen = new_pen((0, 0, *_SIZE), oversample=2)
    x, y = CARD_WIDTH / 2 - 4, CARD_HEIGHT / 2 - 4
    for place in range(HAND_LIMIT):
        slot = pen.at(_FIRST_CARD + place * _CARD_STEP, _CARD_ROW)
        slot.box((-x, -y, x, y), mix(NIGHT, SLATE, 0.35), SLATE, 2, radius=14)
    pen.box(_PURSE, SLATE, darker(GOLD, 0.2), 2, radius=14)
    pen.line([(_PURSE[0] + 20, 106), (_PURSE[2] - 20, 106)], mix(SLATE, MIST, 0.3), 1.5)
    tokens.swamp_tile(pen.at(_TILES, 141, 1.35))
    tokens.chest(pen.at(_TREASURES, 141, 1.45))
    pen.sprite().stamp(canvas, 0, 0)
    return canvas.shrunk(scale)
