"""The band above the chart: one plaque for each player, and one for Klaus-Jürgen."""

from collections.abc import Sequence
from functools import lru_cache

from engine.language import tr, tr_as
from engine.venedig.board import load_board
from engine.venedig.pieces import KINDS, KLAUS_JUERGEN
from engine.venedig.view import View
from render.colours import WHITE, Colour, darker, lighter, mix
from render.pen import Pen
from render.sprite import Canvas, Sprite
from render.typefaces import fitted
from render.venedig import tokens
from render.venedig.cards import card_back, small_card
from render.venedig.colours import GOLD, INK, MIST, NIGHT, PARCHMENT, SEAT_COLOURS, SLATE
from render.venedig.describe import KLAUS_NAME, leaders
from render.venedig.style import new_pen, text_sprite
from render.venedig.tokens import token

HEIGHT = 304

_GAP = 10
_BOTTOM = 290
# The middle of each row of a plaque.
_NAME_ROW, _SCORE_ROW, _CARDS_ROW, _HOLDINGS_ROW = 40, 127, 212, 267


def draw_plaques(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    owners = [*range(view.players), *([KLAUS_JUERGEN] if view.players == 2 else [])]
    width = (canvas.width - _GAP) // len(owners) - _GAP
    # The active player's plaque is lit. When the game is over, the winners' are.
    lit = leaders(view) if view.awaited is None else [view.active]
    for place, owner in enumerate(owners):
        left = _GAP + place * (width + _GAP)
        middle = left + width / 2
        canvas.at(left, 0).lay(_blank(owner, width, owner in lit, canvas.scale))
        ink = INK if owner in lit else PARCHMENT
        if owner == KLAUS_JUERGEN:
            text_sprite(KLAUS_NAME, 42, PARCHMENT, "serif-bold").stamp(canvas, middle, _NAME_ROW)
            token(tokens.mask, 1).stamp(canvas, middle, _SCORE_ROW)
            # Translators: the caption under the name of Klaus-Jürgen, the imaginary third player.
            words = tr("builds, but never scores")
            caption = text_sprite(words, 30, MIST, "serif-italic", fit=width - 20)
            caption.stamp(canvas, middle, _HOLDINGS_ROW)
        else:
            _name(names[owner], width - 76, ink).stamp(canvas, left + 68, _NAME_ROW)
            _draw_score(canvas, view, owner, middle, width, ink)
            _draw_holdings(canvas, view, owner, middle, width, ink)
        _draw_cards_out(canvas, view, owner, middle, width)


def draw_ribbons(canvas: Canvas, view: View) -> None:
    """A ribbon that hangs from the plaque of the player who must act, or of each winner."""
    plaques = max(view.players, 3)
    step = (canvas.width - _GAP) // plaques
    if view.awaited is None:
        seats, words = leaders(view), tr_as("ribbon", "WINNER")
    elif view.phase.step == "placing":
        seats, words = [view.awaited], tr_as("ribbon", "PLACING")
    else:
        seats, words = [view.awaited], tr_as("ribbon", "TO PLAY")
    for seat in seats:
        token(_ribbon, 1, words).stamp(canvas, _GAP / 2 + (seat + 0.5) * step, HEIGHT - 4)


def _ribbon(pen: Pen, words: str) -> None:
    pen.polygon([(-78, -15), (78, -15), (69, 0), (78, 15), (-78, 15), (-69, 0)], GOLD, INK, 2)
    pen.label((0, 0), words, 28, INK, fit=132)


@lru_cache(maxsize=20)
def _blank(owner: int, width: int, lit: bool, scale: float) -> Canvas:
    """A plaque with only its emblem, on the dark background."""
    colour = MIST if owner == KLAUS_JUERGEN else SEAT_COLOURS[owner]
    face = PARCHMENT if lit else SLATE
    pen = new_pen((-_GAP // 2, 0, width + _GAP // 2, _BOTTOM + 6), oversample=2)
    pen.box((0, _GAP, width, _BOTTOM), face, radius=14)
    banner = mix(face, colour, 0.22)
    pen.box((0, _GAP, width, 69), banner, radius=14)
    pen.box((0, 40, width, 69), banner)
    pen.box((0, 67, width, 72), colour)
    pen.line([(14, 248), (width - 14, 248)], mix(face, darker(MIST, 0.3), 0.35), 1.2)
    if owner != KLAUS_JUERGEN:
        tokens.emblem(pen.at(35, _NAME_ROW, 0.78), owner)
    rim = GOLD if lit else mix(SLATE, MIST, 0.25)
    pen.box((0, _GAP, width, _BOTTOM), None, rim, 5 if lit else 1.5, radius=14)
    blank = Canvas.blank((width + _GAP, _BOTTOM + 6), NIGHT).at(_GAP // 2, 0)
    pen.sprite().stamp(blank, 0, 0)
    return blank.shrunk(scale)


@lru_cache(maxsize=256)
def _name(name: str, room: int, ink: Colour) -> Sprite:
    text, size = fitted(name, "sans-bold", range(44, 28, -2), room)
    return text_sprite(text, size, ink, align="l")


def _draw_score(
    canvas: Canvas, view: View, seat: int, middle: float, width: int, ink: Colour
) -> None:
    """The gondola's canal space, in a wreath if it leads, and the islands that it lies beside."""
    board = load_board(view.map_id)
    number = view.gondolas[seat]
    beside = board.beside(number)
    spread = width * 0.06 + 40
    x = middle - spread + 6 if beside else middle
    if seat in leaders(view):
        # Light on a dark plaque and dark on the lit one, so that it stands out without colour.
        field, figure = (NIGHT, WHITE) if ink == INK else (lighter(GOLD, 0.45), INK)
        token(tokens.laurel, 0.9, field).stamp(canvas, x, _SCORE_ROW - 3)
        text_sprite(str(number), 58 if number < 100 else 42, figure).stamp(
            canvas, x, _SCORE_ROW - 3
        )
    else:
        text_sprite(str(number), 84, ink).stamp(canvas, x, _SCORE_ROW)
    if beside:
        x = middle + spread + 2
        # Translators: stands above the letters of the islands that a gondola lies beside.
        heading = text_sprite(tr("beside"), 26, ink, "serif-italic", fit=94)
        heading.stamp(canvas, x, _SCORE_ROW - 31)
        for place, island in enumerate(beside):
            seal = token(tokens.seal, 1, board.islands[island].letter)
            seal.stamp(canvas, x + 47 * (place - (len(beside) - 1) / 2), _SCORE_ROW + 10)


def _draw_cards_out(canvas: Canvas, view: View, owner: int, middle: float, width: int) -> None:
    """The laid cards by type, with a crown for a master builder. They overlap more to fit."""
    fans = [(kind, count) for kind in KINDS if (count := view.laid[kind].count(owner))]
    if not fans:
        return
    card, peek, gap = 52, 24, 10
    steps = sum(peek * (count - 1) for _, count in fans) + (card + gap) * (len(fans) - 1)
    squeeze = min(1, (width - card - 16) / max(steps, 1))
    x = middle - steps * squeeze / 2
    for kind, count in fans:
        for place in range(count):
            token(small_card, 0.93, kind).stamp(canvas, x + place * peek * squeeze, _CARDS_ROW)
        x += (count - 1) * peek * squeeze
        if view.masters[kind] == owner:
            token(tokens.crown, 0.95).stamp(canvas, x, _CARDS_ROW - 34)
        x += (card + gap) * squeeze


def _draw_holdings(
    canvas: Canvas, view: View, seat: int, middle: float, width: int, ink: Colour
) -> None:
    held = view.counts[seat]
    icons = token(card_back, 0.42), token(tokens.swamp_tile, 0.78), token(tokens.chest, 0.78)
    for place, count in enumerate((held.cards, held.tiles, held.treasures)):
        x = middle - 18 + (place - 1) * (width * 0.2 + 28)
        icons[place].stamp(canvas, x, _HOLDINGS_ROW + 1)
        text_sprite(str(count), 33, ink, align="l").stamp(canvas, x + 19, _HOLDINGS_ROW + 1)
