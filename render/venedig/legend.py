"""The signs of the board, each beside its meaning."""

from collections.abc import Sequence

from engine.language import cached_by_language, tr
from engine.venedig.pieces import KINDS, Kind
from render.picture import Picture
from render.sprite import Canvas, Sprite
from render.venedig import city, ground, tokens
from render.venedig.buildings import model
from render.venedig.cards import card_back, small_card
from render.venedig.colours import INK, NIGHT, PARCHMENT, SLATE
from render.venedig.encoding import fine
from render.venedig.marks import CHANGED, outline
from render.venedig.style import text_sprite
from render.venedig.tokens import token

_WIDTH, _ROW, _SIGN, _TEXT = 1100, 112, 95, 195
_ONE_SPACE = ((0.0, 0.0),)


@cached_by_language(maxsize=2)
def legend() -> Picture:
    rows = _rows()
    canvas = Canvas.blank((_WIDTH, _ROW * len(rows) + _ROW + 50), NIGHT)
    for index, (sprites, meaning) in enumerate(rows):
        top = index * _ROW
        if index % 2 == 0:
            canvas.fill((0, top, _WIDTH, top + _ROW), SLATE)
        for sprite in sprites:
            sprite.stamp(canvas, _SIGN, top + _ROW / 2 + 3)
        words = text_sprite(meaning, 44, PARCHMENT, "sans", align="l", fit=_WIDTH - _TEXT - 20)
        words.stamp(canvas, _TEXT, top + _ROW / 2)
    for kind in KINDS:
        x, y = (kind + 0.5) * _WIDTH / len(KINDS), _ROW * len(rows) + 62
        token(model, 0.95, kind).stamp(canvas, x, y)
        text_sprite(kind.label, 40, PARCHMENT).stamp(canvas, x, y + 68)
    return fine(canvas.shrunk(fine.scale), ". ".join(meaning for _, meaning in rows))


def _rows() -> list[tuple[Sequence[Sprite], str]]:
    # Translators: each line of the legend stands beside the sign that it explains.
    return [
        ([ground.swamp("A1")], tr("Swamp: drain it for gold")),
        ([ground.paving("A2")], tr("Dry ground: ready to build on")),
        ([ground.crossing(((-71, 0), (71, 0)), 1.4)], tr("Crossing: a Ponte can go here")),
        ([outline(_ONE_SPACE, CHANGED, INK, 0)], tr("Yellow outline: newly drained or built")),
        (
            [tokens.gondola(0, 1, 0.9), city.tag("A C", 0.9)],
            tr("Gondola, and the islands that it lies beside"),
        ),
        ([token(tokens.laurel, 0.75, PARCHMENT)], tr("Wreath: the leader’s canal space")),
        ([token(small_card, 1.2, Kind.CAMPO)], tr("Small card: laid, and waiting for a full set")),
        ([token(tokens.crown, 2.2)], tr("Crown: master builder of that type")),
        ([token(card_back, 1.1)], tr("Card back: cards in hand")),
        ([token(tokens.swamp_tile, 1.8)], tr("Swamp tiles: 0 to 2 gold each")),
        ([token(tokens.chest, 1.8)], tr("Treasures: 3 to 6 gold each")),
    ]
