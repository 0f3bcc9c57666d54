"""The basin by night, and three cats' shadows on a wall."""

from PIL import Image, ImageDraw, ImageOps

from engine.sanmarco.puzzles.cats import FAR_SHEDS, Basin, Front, Shadows, Shed
from render.colours import Tint, darker, lighter, mix
from render.pen import Pen
from render.sanmarco.charges import CHARGES, Brush
from render.sanmarco.shipyard.animals import cat
from render.sanmarco.shipyard.palette import (
    BRASS,
    BRICK,
    CANVAS,
    CHALK,
    DEEP,
    DUSK,
    FLAME,
    HEMP,
    MADDER,
    NIGHT,
    OAK,
    STONE,
    TAR,
    WALNUT,
    WOAD,
)
from render.sanmarco.shipyard.ships import tower
from render.sanmarco.shipyard.things import barrel, border, bricks, lantern, night_sky, water
from render.sanmarco.style import FIGURE_WIDTH, SCENE_SCALE, new_pen, scene_pen
from render.shapes import arc, curve, rounded

_HEIGHT = 1250
_FAR, _NEAR = 440, 965
"""The two waterlines."""
_TALL = 268
_WALLS = (BRICK, (200, 132, 84), (160, 84, 72), (190, 112, 88))
_COATS = (
    ((236, 156, 70), (170, 90, 36)),
    (CHALK, (190, 184, 176)),
    ((176, 182, 192), (92, 98, 112)),
    ((226, 206, 164), WALNUT),
)


def draw(figure: Basin | Shadows) -> Image.Image:
    return _basin(figure) if isinstance(figure, Basin) else _shadows(figure)


def _shadows(shadows: Shadows) -> Image.Image:
    wall = new_pen(400, oversample=1)
    bricks(wall, (0, 0, FIGURE_WIDTH, 400), BRICK, 26)
    for across in (520, 470, 420, 370):
        wall.oval((430, 200), across, across * 0.5, Tint(FLAME, 62))
    wall.box((0, 270, FIGURE_WIDTH, 284), darker(BRICK, 0.55))
    border(wall, 400)
    pen = new_pen(290)
    for place, one in enumerate(shadows.cats):
        x = 155 + 275 * place + 18 * one.facing
        cat(pen.at(x, 270, 2.6, one.facing), one.pose, one.tail, darker(BRICK, 0.8))
    wall.sheet.alpha_composite(pen.finish())
    return wall.sheet


def _basin(basin: Basin) -> Image.Image:
    # Sky and water have no fine edges, so they are not worth drawing large.
    pen = scene_pen(_HEIGHT, oversample=1)
    night_sky(pen, _FAR, (430, 208))
    _city(pen)
    water(pen, _FAR, _HEIGHT)
    for row in range(12):
        reach = 20 - row + 9 * (row % 2)
        pen.line(
            [(430 - reach, _FAR + 20 * row + 30), (430 + reach, _FAR + 20 * row + 30)],
            mix(FLAME, DUSK, row / 14),
            2.5,
        )
    # Pasting on to an opaque picture is much quicker than blending two transparent ones.
    image = pen.sheet.convert("RGB")
    layers = [(_pennants(basin.pennants), 0)]
    for sheds, line in ((basin.sheds[:FAR_SHEDS], _FAR), (basin.sheds[FAR_SHEDS:], _NEAR)):
        layers.append((_mirrored(_quay(sheds, reflected=True)), line))
        layers.append((_quay(sheds, reflected=False), line - _TALL))
    for layer, top in layers:
        image.paste(layer, (0, top * SCENE_SCALE), layer)
    ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), None, TAR, 9)
    return image.convert("RGBA")


def _city(pen: Pen) -> None:
    haze = mix(NIGHT, DUSK, 0.22)
    for x, y, radius in ((8, 250, 30), (166, 228, 28), (694, 222, 32), (852, 250, 26)):
        pen.polygon([*arc((x, y), radius, -90, 90), (x + radius, _FAR), (x - radius, _FAR)], haze)
        pen.line([(x, y), (x, y - radius - 16)], haze, 3)
    pen.box((0, 268, 350, _FAR), haze)
    pen.box((510, 268, FIGURE_WIDTH, _FAR), haze)
    pen.polygon([(422, _FAR), (422, 372), (430, 340), (438, 372), (438, _FAR)], haze)
    pen.box((350, 424, 510, _FAR), haze)


def _pennants(shields: tuple[str, ...]) -> Image.Image:
    pen = scene_pen(160)
    line = [(x, 62 - 46 * ((x - 430) / 430) ** 2) for x in range(0, FIGURE_WIDTH + 1, 10)]
    for place, name in enumerate(shields):
        x = 61 + 82 * place
        left, right = (62 - 46 * ((x + side - 430) / 430) ** 2 for side in (-33, 33))
        y = (left + right) / 2
        cloth, emblem = ((MADDER, CHALK), (CANVAS, TAR), (WOAD, CHALK), (BRASS, TAR))[place % 4]
        pen.polygon(
            [(x - 33, left), (x + 33, right), (x + 31, y + 64), (x, y + 92), (x - 31, y + 64)],
            cloth,
            TAR,
            1.5,
        )
        CHARGES[name](Brush(pen.at(x, y + 38, 0.52), emblem, cloth))
    pen.line(line, HEMP, 3)
    return pen.finish()


def _quay(sheds: tuple[Shed, ...], *, reflected: bool) -> Image.Image:
    """A row of sheds whose waterline is the image's foot. The far row leaves room for the gate."""
    pen = scene_pen(_TALL, oversample=1 if reflected else 2)
    far = len(sheds) == FAR_SHEDS
    if far:
        pen.line(curve((385, _TALL - 44), (430, _TALL + 6), (475, _TALL - 44)), TAR, 3)
        for x in (366, 494):
            tower(pen.at(x, _TALL, 0.82), 250)
    places = (84, 248, 612, 776) if far else (86, 258, 430, 602, 774)
    for x, shed in zip(places, sheds, strict=True):
        front = shed.reflected if reflected else shed.front
        _shed(pen.at(x, _TALL, 0.95 if far else 1), shed, front)
    return pen.sheet if reflected else pen.finish()


def _shed(pen: Pen, shed: Shed, front: Front) -> None:
    wall = _WALLS[ord(shed.letter) % len(_WALLS)]
    pen.polygon([(-84, -150), (0, -208), (84, -150)], lighter(wall, 0.18))
    bricks(pen, (-84, -150, 84, -14), wall, 8)
    pen.box((-84, -150, 84, -14), None, darker(wall, 0.6), 1.5)
    pen.line([(-85, -150), (0, -209), (85, -150)], TAR, 9)
    pen.line([(-85, -150), (0, -209), (85, -150)], STONE, 5)
    pen.box((-87, -16, 87, 0), STONE, TAR, 1.4)
    for x in range(-58, 80, 29):
        pen.line([(x, -15), (x, -1)], darker(STONE, 0.4), 1)
    pen.polygon([*arc((0, -62), 33, -90, 90), (33, -17), (-33, -17)], darker(WALNUT, 0.3), STONE, 5)
    for x in (-20, -10, 0, 10, 20):
        pen.line([(x, -86 + abs(x) / 4), (x, -19)], TAR, 1.8 if x == 0 else 0.7)
    pen.box((-20, -139, 20, -101), CHALK, TAR, 1.5, radius=4)
    pen.letter((0, -120), shed.letter, 39, TAR)
    window = (
        arc((0, -168), 22),
        [(-16, -174), (0, -199), (16, -174), (16, -145), (-16, -145)],
        rounded((-21, -186, 21, -146)),
    )[front.window]
    pen.polygon(window, NIGHT, CHALK, 5)
    vane = pen.at(-10, -250, 0.85, front.vane)
    vane.line([(0, 54), (0, 0)], BRASS, 4)
    barb = [(10, 19), (10, 6), (-40, 6)]
    vane.polygon([(44, 0), *barb, *((x, -y) for x, y in reversed(barb))], FLAME, TAR, 2)
    pen.line([(-56, -148), (-56, -140)], TAR, 2)
    lantern(pen.at(-56, -121, 0.52), lit=front.lit)
    _dweller(pen, shed)


def _dweller(pen: Pen, shed: Shed) -> None:
    """Every shed has a ledge, a barrel and a chimney, and its cat is on one of them."""
    pen.box((30, -96, 82, -91), OAK, TAR, 1.2)
    barrel(pen.at(-54, -16, 0.75))
    pen.box((44, -196, 64, -168), darker(BRICK, 0.2), TAR, 1.4)
    pen.box((38, -201, 70, -195), STONE, TAR, 1.2)
    for y in (-21, -27, -33):
        pen.oval((60, y), 16, 5, HEMP, WALNUT, 1.4)
    x, y = ((49, -96), (-42, -46), (52, -201))[shed.perch]
    one = shed.cat
    cat(pen.at(x + 5 * one.facing, y, 0.7, one.facing), one.pose, one.tail, *_COATS[shed.coat])


def _mirrored(quay: Image.Image) -> Image.Image:
    """In still water, since a ripple would look like a difference."""
    upside_down = ImageOps.flip(quay)
    tinted = Image.blend(upside_down, Image.new("RGBA", quay.size, mix(DEEP, DUSK, 0.35)), 0.2)
    tinted.putalpha(upside_down.getchannel("A"))
    return tinted
