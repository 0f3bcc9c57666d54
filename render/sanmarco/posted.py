"""A card as it is posted, in small files.

A card that moves comes in two pictures: its heading and prose, which edits keep, and its figure.
Only the figure is drawn and uploaded again at a press, so it lies on plain paper, which is light.
"""

from PIL import Image, ImageDraw

from engine.language import speaking
from engine.sanmarco.cards import Card
from engine.sanmarco.case import CATCHWORD
from render.picture import Picture
from render.sanmarco.card import alt_of, binding_of, prose_block, sheet_of
from render.sanmarco.figures import draw_figure
from render.sanmarco.parchment import LIGHT, compact, lay, light
from render.sanmarco.style import FIGURE_WIDTH, LARGE_DRAWING, SCENE_SCALE
from render.sanmarco.themes import theme_named

_BORDER, _MARGIN = 10, 30
_CAPTION_LINES = 2


def draw_whole(card: Card, image: bytes | None = None) -> Picture:
    """Raises `CardError` if the card cannot be drawn."""
    # A player's private cards are posted beside one that moves.
    resent = card.figure and (card.controls or card.is_panel or card.private)
    with LARGE_DRAWING:
        sheet = sheet_of(card, image, SCENE_SCALE * LIGHT)
        is_scene = sheet.width > FIGURE_WIDTH * SCENE_SCALE * LIGHT
        return (light if resent and not is_scene else compact)(sheet, alt_of(card))


def halves(card: Card) -> tuple[Card, Card]:
    """For `draw_head` and `draw_foot`. A short last paragraph, such as a count, is the foot's."""
    prose, _, last = card.text.rpartition("\n\n")
    is_caption = prose and len(prose_block(card, last)[0].lines) <= _CAPTION_LINES
    if not (is_caption or last.startswith(CATCHWORD)):
        prose, last = card.text, ""
    head = card.but(text=prose, figure=None, alt="", controls=())
    return head, card.but(text=last, alt=card.alt or card.text, controls=())


def draw_head(head: Card) -> Picture:
    return light(sheet_of(head), f"{head.title}: {head.text}")


def draw_foot(foot: Card) -> Picture:
    assert foot.figure is not None
    theme = theme_named(foot.theme)
    with speaking(foot.language):
        figure = draw_figure(foot.figure)
    caption, colour, _ = prose_block(foot, foot.text)
    width = max(figure.width, FIGURE_WIDTH) + 2 * _MARGIN
    height = figure.height + 2 * _MARGIN + (caption.height + _BORDER if foot.text else 0)
    sheet = Image.new("RGB", (width, height), theme.paper)
    ImageDraw.Draw(sheet).rectangle((0, 0, width - 1, height - 1), None, binding_of(foot), _BORDER)
    lay(sheet, figure, _MARGIN, width // 2)
    caption.write(sheet, width / 2, _MARGIN + figure.height + _BORDER, colour, centred=True)
    return light(sheet, alt_of(foot))
