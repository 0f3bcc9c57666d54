"""The arcade at the foot of the Carnival's puzzles, and the pictures of the story's turns."""

from PIL import Image

from engine.sanmarco.puzzles.arcade import ARCHES, Doctor, Tableau
from render.colours import darker, mix
from render.pen import Pen
from render.sanmarco.carnival.cast import CURLS, count, halberd, sun_mask, zanetta
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    LILAC,
    ORANGE,
    PLUM,
    SILKS,
    SKIN,
    STONE,
    WOOD,
)
from render.sanmarco.carnival.people import (
    DOMINO,
    FACE,
    TRICORN,
    beak,
    doctor,
    eye,
    reveller,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    archway,
    backdrop,
    burst,
    confetti,
    emblem,
    glow,
    skyline,
    stars,
    water,
)
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import arc, curve, mirrored, placed, polar, star

ARCADE_HEIGHT = 196

_FLOOR, _BAY = 178, 80
_FIRST = MIDDLE - _BAY * (ARCHES - 1) / 2
_LANTERNS = {"up": (0, -140), "right": (22, -42), "down": (0, -6), "left": (-22, -42)}


def staged(pen: Pen, watcher: Doctor | None = None) -> Image.Image:
    """The finished picture in a gilt edge, over the arcade if the Doctor is there."""
    pen.box((1, 1, FIGURE_WIDTH - 2, pen.height - 2), None, GOLD, 3)
    picture = pen.finish()
    if watcher is None:
        return picture
    whole = Image.new("RGBA", (FIGURE_WIDTH, picture.height + ARCADE_HEIGHT))
    whole.paste(picture, (0, 0))
    arcade(foot := new_pen(ARCADE_HEIGHT), watcher)
    whole.paste(foot.finish(), (0, picture.height))
    return whole


def arch(pen: Pen, bay: int) -> None:
    x = _FIRST + bay * _BAY
    pen.polygon(archway((x, _FLOOR), 37, 164), mix(DUSK, LILAC, 0.3), darker(GOLD, 0.3), 2)
    pen.polygon(star((x + _BAY / 2, 18), 8, 3, 4), GOLD)


def drapes(pen: Pen, foot: int) -> None:
    drape = curve((250, 0), (220, 160), (90, 240), (50, 340), (70, 420), (80, 500), (80, foot))
    for x, side in ((0, 1), (FIGURE_WIDTH, -1)):
        pen.at(x, 0, facing=side).polygon([(0, 0), *drape, (0, foot)], CRIMSON, GOLD, 4)


def arcade(pen: Pen, watcher: Doctor) -> None:
    pen.box((0, 0, FIGURE_WIDTH, ARCADE_HEIGHT), PLUM)
    for bay in range(ARCHES):
        x = _FIRST + bay * _BAY
        arch(pen, bay)
        if abs(bay - watcher.arch) > 1 and (bay * 2 + watcher.arch) % 5 < 3:
            reveller(pen.at(x, _FLOOR, 0.85), darker(SILKS[bay % len(SILKS)], 0.25))
    pen.box((0, _FLOOR, FIGURE_WIDTH, ARCADE_HEIGHT), BLACK)
    figure = pen.at(_FIRST + watcher.arch * _BAY, _FLOOR - 4)
    x, y = _LANTERNS[watcher.lantern]
    # She steps back from a lantern at her side, so that both stay inside one arch.
    her = figure.at(-x * 0.8, 0, facing=-1 if x < 0 else 1)
    her.polygon(mirrored(curve((0, -86), (12, -86), (12, -40), (17, 4))), BLACK)
    her.circle((-3, -91), 11, BLACK)
    beak(her.at(0, -93, 0.8))
    glow(figure, (x, y), 22)
    if watcher.lantern == "up":
        her.line([(-8, -66), (-27, -100), (-6, -126)], BLACK, 8)
    elif x:
        her.line([(0, -64), (40, -64)], BLACK, 9)
    else:
        her.line([(0, -56), (0, y)], GOLD, 3)
    figure.polygon(placed(mirrored([(0, -19), (12, -9), (9, 15)]), (x, y)), GLOW, BLACK, 3)


def draw(tableau: Tableau) -> Image.Image:
    pen = backdrop(900 if tableau.scene == "swap" else 560)
    stars(pen, 320)
    _SCENES[tableau.scene](pen)
    return staged(pen)


def _followed(pen: Pen) -> None:
    glow(pen, (MIDDLE, 200), 240)
    pen.circle((MIDDLE, 200), 150, GLOW)
    skyline(pen, 460, PLUM)
    water(pen, (0, 460, FIGURE_WIDTH, 560))
    for row in range(5):
        pen.oval((MIDDLE, 474 + row * 18), 90 - row * 15, 3, GLOW)
    deck = curve(
        (0, 440), (250, 420), (280, 320), (MIDDLE, 320), (580, 320), (610, 420), (860, 440)
    )
    for x, y in deck[::2]:
        pen.line([(x, y), (x, y - 34)], BLACK, 5)
    pen.line([(x, y - 34) for x, y in deck], BLACK, 6)
    under = curve((660, 520), (620, 320), (240, 320), (200, 520))
    pen.polygon([*deck, (860, 520), *under, (0, 520)], BLACK)
    doctor(pen.at(MIDDLE, 322, 2.1, -1))
    count(pen.at(130, 640, 0.95), (170, -300))


def _warrant(pen: Pen) -> None:
    for x in range(60, FIGURE_WIDTH, 106):
        halberd(pen.at(x, 440))
    pen.box((0, 400, FIGURE_WIDTH, 560), PLUM)
    confetti(pen, (0, 410, FIGURE_WIDTH, 550), 70)
    pen.polygon(
        placed([(-150, -150), (150, -150), (150, 150), (-150, 150)], (570, 350), 1, 9), IVORY, BLACK
    )
    for row in range(6):
        scrawl = [
            (x, row * 30 - 112 + (x * 7 + row * 3) % 9) for x in range(-120, 120 - row % 3 * 24, 8)
        ]
        pen.line(placed(scrawl, (570, 350), 1, 9), PLUM, 2)
    pen.polygon(star((620, 456), 52, 45, 14), CRIMSON)
    emblem(pen, (620, 456), "lion", 36, GLOW, CRIMSON)
    count(pen.at(200, 530, 1.15), (160, -150))


def _unmasked(pen: Pen) -> None:
    skyline(pen, 560)
    glow(pen, (MIDDLE, 330), 380)
    pen.polygon(archway((MIDDLE, 560), 250, 520), ORANGE, STONE, 16)
    glow(pen, (400, 270), 210, IVORY)
    her = pen.at(380, 260, 1.5)
    for angle in range(-130, 131, 26):
        her.circle(polar((0, 0), 60, angle), 24, CURLS, darker(CURLS, 0.35), 1.5)
    her.polygon(mirrored(curve((0, 56), (80, 70), (104, 130), (112, 200))), BLACK)
    her.box((-18, 50, 18, 92), SKIN, BLACK, 1.5, 10)
    her.polygon([(x, 94 + y * 0.34) for x, y in star((0, 0), 62, 50, 16)], IVORY, BLACK, 1.5)
    her.polygon(FACE, SKIN, BLACK, 1.5)
    her.polygon(
        [
            *arc((0, -14), 56, -90, 90),
            *curve((56, -14), (20, -24), (6, -50), (0, -50), (-6, -50), (-20, -24), (-56, -14)),
        ],
        CURLS,
    )
    her.oval((-22, -2), 11, 7, IVORY, BLACK, 1.5)
    her.circle((-21, -2), 5, BLACK)
    her.line(curve((11, -1), (22, -9), (34, -1)), BLACK, 3)
    her.line([(1, 4), (5, 22), (-2, 24)], WOOD, 2)
    her.polygon(
        curve((-20, 36), (-6, 41), (6, 41), (20, 34), (10, 54), (-10, 54), (-20, 36)), CRIMSON
    )
    sleeve = curve((470, 400), (520, 420), (548, 420), (552, 346))
    pen.polygon([*sleeve, *curve((606, 350), (640, 470), (600, 540), (500, 540))], BLACK)
    beak(pen.at(570, 260, 4.2))
    pen.oval((578, 322), 25, 28, CRIMSON, BLACK, 2)
    for x in (560, 573, 586, 598):
        pen.box((x - 6, 278, x + 6, 318), CRIMSON, BLACK, 1.5, 6)
    pen.box((548, 340, 610, 356), IVORY, BLACK, 2, 7)


def _curtain(pen: Pen) -> None:
    glow(pen, (MIDDLE, 340), 320)
    pen.box((0, 450, FIGURE_WIDTH, 560), WOOD)
    confetti(pen, (80, 60, 780, 550), 160)
    for index, silk in enumerate(SILKS):
        x = MIDDLE + (index - 2) * 130
        pen.line([(x - 65, 300), (x, 366), (x + 65, 300)], silk, 16)
        pen.polygon(
            placed(mirrored(curve((0, -150), (40, -150), (36, -70), (54, 0))), (x, 480)), silk
        )
        face = pen.at(x, 306, 0.52)
        face.circle((0, -22), 62, CURLS if index == 2 else darker(WOOD, 0.35))
        face.polygon(FACE, SKIN, BLACK, 2)
        for side in (-1, 1):
            face.circle((side * 22, -8), 7, BLACK)
            pen.circle((x + side * 65, 298), 11, SKIN)
        face.line(curve((-22, 28), (0, 56), (22, 28)), CRIMSON, 7)
        mask = pen.at(x, 518, 0.6)
        mask.polygon(DOMINO, GOLD if index % 2 else IVORY, BLACK, 2)
        for side in (-1, 1):
            mask.polygon(eye(side), BLACK)
    drapes(pen, 560)


def _swap(pen: Pen) -> None:
    glow(pen, (MIDDLE, 440), 420)
    for at, radius, colour in (
        ((MIDDLE, 100), 84, GOLD),
        ((270, 190), 50, LILAC),
        ((610, 170), 56, ORANGE),
    ):
        burst(pen, at, radius, colour)
    drapes(pen, 720)
    pen.box((0, 700, FIGURE_WIDTH, 790), WOOD, BLACK)
    confetti(pen, (20, 20, 840, 780), 280)
    for index in range(7):
        x, y = 130 + index * 100, 110 + abs(index - 3) * 26 + index % 2 * 110
        pen.line(curve((x - 70, y + 60), (x - 50, y + 6), (x - 20, y + 4)), GLOW, 2)
        _flying(pen.at(x, y, 0.66), index)
    for x, side in ((456, -1), (790, 1)):
        guard = pen.at(x, 724, facing=side)
        halberd(guard.at(-34, 0, 1.1))
        reveller(guard.at(0, 0, 2.3), darker(LILAC, 0.5))
    count(pen.at(630, 750, 0.98, -1), (104, -130), masked=False)
    beak(pen.at(510, 610, 2.2, -1))
    zanetta(pen.at(180, 756, 1.08), (128, -330))
    sun_mask(pen.at(330, 330, 0.72))
    for index, x in enumerate(range(40, FIGURE_WIDTH, 98)):
        silk = SILKS[index % len(SILKS)]
        pen.line([(x + 20, 900), (x + 48, 812)], darker(silk, 0.3), 16)
        pen.circle((x + 48, 812), 11, SKIN, BLACK, 2)
        _flying(pen.at(x + 50, 790, 0.5), index)
        pen.circle((x, 884), 36, BLACK)
        pen.at(x, 890, 0.6).polygon(TRICORN, darker(silk, 0.45), GOLD, 3)


def _flying(pen: Pen, index: int) -> None:
    tilt = index * 47 % 70 - 35
    pen.polygon(placed(DOMINO, (0, 0), 1, tilt), SILKS[index % len(SILKS)], IVORY, 3)
    for side in (-1, 1):
        pen.polygon(placed(eye(side), (0, 0), 1, tilt), BLACK)


_SCENES = {
    "followed": _followed,
    "warrant": _warrant,
    "unmasked": _unmasked,
    "curtain": _curtain,
    "swap": _swap,
}
