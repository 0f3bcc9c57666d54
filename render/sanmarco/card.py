"""A card's face. The page grows to hold its text, so nothing is ever clipped."""

from io import BytesIO

from PIL import Image, ImageOps

from engine.language import speaking, tr
from engine.sanmarco.cards import Card
from engine.sanmarco.case import CATCHWORD, HEADLINE
from engine.sanmarco.emblems import emblem_name
from render import bands
from render.colours import Colour
from render.picture import ALT_LIMIT, Picture
from render.sanmarco.colours import BLUE, GOLD
from render.sanmarco.figures import draw_figure
from render.sanmarco.heraldry import shield
from render.sanmarco.parchment import WIDTH, Encoder, encode, lay, page, rule
from render.sanmarco.style import FIGURE_WIDTH, SCENE_SCALE, new_pen
from render.sanmarco.theme import Theme
from render.sanmarco.themes import theme_named
from render.sanmarco.typesetting import Passage, typeset
from render.shapes import arc, curve, mirrored, placed, star

TALLEST = 3200
MOST_CHARACTERS = 4000
_TEXT_WIDTH = 830
_MARGIN = 72
_GAP = 20
_SHIELD = 190
_TALLEST_IMAGE = 1300

Writing = tuple[Passage, Colour, bool]
"""A passage with its colour and whether it is centred."""
Block = Image.Image | Writing


class CardError(ValueError):
    """A card cannot be drawn. The message tells its author why."""


def draw_card(card: Card, image: bytes | None = None, encode: Encoder = encode) -> Picture:
    """Draw a card, or raise `CardError`. `image` is the file that `card.image` names."""
    return encode(sheet_of(card, image), alt_of(card))


def sheet_of(card: Card, image: bytes | None = None, scale: float = SCENE_SCALE) -> Image.Image:
    """The card before it is encoded. If it shows a scene, it is `scale` times as large."""
    blocks = lay_out(card, image)
    sheet, top = page(_height(blocks), binding_of(card), theme_named(card.theme)), _MARGIN
    scene = None
    while blocks:  # each is let go once it is used, as a scene takes 25 MB
        block = blocks.pop(0)
        below = top + _advance(block)
        if not isinstance(block, Image.Image):
            passage, colour, centred = block
            x = WIDTH / 2 if centred else (WIDTH - _TEXT_WIDTH) / 2
            passage.write(sheet, x, top, colour, centred=centred)
        elif _is_scene(block):
            across, down = (max(1, round(side * scale / SCENE_SCALE)) for side in block.size)
            block = block if scale == SCENE_SCALE else bands.resized(block, (across, down))
            scene = block, top
        else:
            lay(sheet, block, top)
        top = below
    return _enlarged(sheet, *scene, scale) if scene else sheet


def _enlarged(sheet: Image.Image, scene: Image.Image, top: int, scale: float) -> Image.Image:
    """The sheet at this scale, with the scene on it. Smoothing is slow, so it goes round."""
    opaque = scene.getchannel("A").getextrema()[0] == 255
    width, height = (int(side * scale) for side in sheet.size)
    left, top = width // 2 - scene.width // 2, round(top * scale)
    right, foot = left + scene.width, top + scene.height
    large = Image.new("RGB", (width, height))
    around = [(0, 0, width, top), (0, foot, width, height)]
    around += [(0, top, left, foot), (right, top, width, foot)]
    for a, b, c, d in around if opaque else [(0, 0, width, height)]:
        box = (a / scale, b / scale, min(c / scale, sheet.width), min(d / scale, sheet.height))
        large.paste(sheet.resize((c - a, d - b), Image.Resampling.BILINEAR, box), (a, b))
    large.paste(scene, (left, top), None if opaque else scene)
    return large


def lay_out(card: Card, image: bytes | None = None) -> list[Block]:
    """The parts of a card from the top down. Raises `CardError` if it cannot be drawn."""
    too_long = CardError(
        tr("The card “{title}” has too much text. Shorten or split it.", title=card.title[:60])
    )
    if len(card.title) + len(card.text) > MOST_CHARACTERS:
        raise too_long
    blocks = _blocks(card, binding_of(card), image)
    if _height(blocks) > TALLEST:
        raise too_long
    return blocks


def binding_of(card: Card) -> Colour:
    return theme_named(card.theme).binding(card.colour or card.kind)


def _is_scene(drawing: Image.Image) -> bool:
    return drawing.width > WIDTH


def _advance(block: Block) -> int:
    if isinstance(block, Image.Image):
        return block.height // (SCENE_SCALE if _is_scene(block) else 1) + _GAP
    return block[0].height + _GAP


def _height(blocks: list[Block]) -> int:
    return sum(map(_advance, blocks)) - _GAP + 2 * _MARGIN


def _blocks(card: Card, binding: Colour, image: bytes | None) -> list[Block]:
    theme = theme_named(card.theme)
    blocks: list[Block] = []
    if card.kind in ("story", "beat") and not card.figure:
        blocks.append((theme.vignette or _skyline)())
    elif card.kind == "shield" and card.shield:
        blocks.append(shield(card.shield, _SHIELD, theme))
    if label := _label(card):
        blocks.append((typeset(label, "serif-bold", 44, _TEXT_WIDTH), theme.faded, True))
    title = typeset(card.title, "serif-bold", 72, _TEXT_WIDTH)
    blocks += [(title, binding, True), (theme.rule or rule)(binding)]
    if card.face_down:
        return [*blocks, _note(_face_down(), theme)]
    paragraphs = card.text.split("\n\n")
    head = [_note(paragraphs.pop(0), theme)] if paragraphs[0].startswith(HEADLINE) else []
    ends_in_note = paragraphs and paragraphs[-1].startswith(CATCHWORD)
    foot = [_note(paragraphs.pop(), theme)] if ends_in_note else []
    blocks += head
    if prose := "\n\n".join(paragraphs).strip():
        blocks.append(_prose(prose, theme))
    if card.figure:
        with speaking(card.language):
            blocks.append(draw_figure(card.figure))
    elif image:
        blocks.append(fitted_image(card, image))
    blocks += foot
    if card.kind in ("book", "beat") and card.shield:
        blocks.append(shield(card.shield, _SHIELD, theme))
    return blocks


def prose_block(card: Card, paragraph: str) -> Writing:
    """A paragraph as it is set at the end of the card's text."""
    return (_note if paragraph.startswith(CATCHWORD) else _prose)(
        paragraph, theme_named(card.theme)
    )


def _prose(text: str, theme: Theme) -> Writing:
    return typeset(text, "serif", 47, _TEXT_WIDTH), theme.ink, False


def _note(text: str, theme: Theme) -> Writing:
    return typeset(text, "serif-italic", 47, _TEXT_WIDTH), theme.note, True


def _face_down() -> str:
    return tr("Only one player can read this card. Ask them what it shows.")


def _label(card: Card) -> str:
    if card.kind == "clue":
        return tr("CLUE {number}", number=card.number)
    if card.kind == "book":
        return " · ".join(card.initials or "")
    return tr("CARD {number}", number=card.number) if card.number > 1 else ""


def alt_of(card: Card) -> str:
    """A heading and the card's description. If both do not fit, the heading is left out."""
    if card.shield:
        # Translators: {card} is a heading such as "Story card", and {shield} an emblem's name.
        heading = tr(
            "{card}: {title}, with the {shield} shield.",
            card=_name(card),
            title=card.title,
            shield=emblem_name(card.shield),
        )
    else:
        heading = f"{_name(card)}: {card.title}."
    whole = f"{heading} {_face_down() if card.face_down else card.alt or card.text}"
    return card.alt if card.alt and len(whole) > ALT_LIMIT else whole


def _name(card: Card) -> str:
    match card.kind:
        case "story" | "beat":
            return tr("Story card")
        case "book" if card.colour == "green":
            return tr("Green book {initials}", initials=card.initials)
        case "book":
            return tr("Red book {initials}", initials=card.initials)
        case "shield":
            return tr("Shield card") if card.shield else tr("Puzzle card")
        case "clue":
            return tr("Clue {number}", number=card.number)


def fitted_image(card: Card, image: bytes, density: int = 1) -> Image.Image:
    """The image at the size that it has on its card, times `density`."""
    try:
        with Image.open(BytesIO(image)) as opened:
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        reason = tr("The picture on the card “{title}” cannot be read.", title=card.title[:60])
        raise CardError(reason) from error
    scale = density * min(FIGURE_WIDTH / upright.width, _TALLEST_IMAGE / upright.height)
    if card.large and round(upright.width * scale * SCENE_SCALE) > WIDTH:
        scale *= SCENE_SCALE
    size = (max(1, round(upright.width * scale)), max(1, round(upright.height * scale)))
    return upright.resize(size, Image.Resampling.LANCZOS)


def _skyline() -> Image.Image:
    """St Mark's by night, seen from the water."""
    pen = new_pen(290, 760)
    shore = 240
    pen.circle((640, 70), 44, GOLD)
    for at in ((70, 90), (130, 36), (310, 40), (530, 30), (720, 140)):
        pen.polygon(star(at, 12, 4, 4), GOLD)
    dome = mirrored([(0, -78), *curve((2, -62), (10, -46), (44, -44), (36, 0)), (36, 50)])
    for x, size in ((350, 0.8), (450, 1.15), (550, 0.8)):
        pen.polygon(placed(dome, (x, shore - 50 - 24 * size), size), BLUE)
    campanile = mirrored(
        [(0, -236), (21, -176), (21, -160), (27, -160), (27, -128), (23, -124), (23, 0)]
    )
    pen.polygon(placed(campanile, (215, shore)), BLUE)
    pen.box((290, shore - 66, 610, shore), BLUE)
    pen.box((60, shore - 48, 700, shore), BLUE)
    windows = [(x, shore - 26) for x in range(84, 690, 37)] + [(204, 92), (226, 92)]
    for x, y in windows:
        pen.polygon([*arc((x, y), 6, -90, 90), (x + 6, y + 16), (x - 6, y + 16)], GOLD)
    for row, inset in enumerate((20, 130, 260)):
        y = shore + 12 + 15 * row
        for x in range(inset, pen.width - inset - 30, 60):
            pen.line(curve((x, y), (x + 14, y - 6), (x + 28, y + 6), (x + 42, y)), BLUE, 3)
    return pen.finish()
