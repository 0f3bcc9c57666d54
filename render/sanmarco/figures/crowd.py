"""St Mark's Square, full of people who are looking for each other."""

from functools import partial
from random import Random

from PIL import Image

from engine.sanmarco.puzzles.crowd import Seeker, Square
from render.colours import Colour, darker, mix
from render.pen import Pen
from render.sanmarco.carnival.cast import count
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    NIGHT,
    ORANGE,
    PLUM,
    ROSE,
    SILKS,
    STONE,
    TEAL,
    WOOD,
)
from render.sanmarco.carnival.people import HEART, TRICORN, fools_cap, head, reveller
from render.sanmarco.carnival.scenery import MIDDLE, archway, burst, confetti, emblem, stars, tag
from render.sanmarco.figures.arcade import ARCADE_HEIGHT, arcade
from render.sanmarco.style import FIGURE_WIDTH, scene_in_strips
from render.shapes import curve, mirrored, placed

_HEIGHT, _HORIZON = 1560, 300
_ROWS = (4, 3, 4, 3)
_CLOAK = mirrored(curve((0, -140), (46, -140), (52, -70), (60, 0)))


def draw(square: Square) -> Image.Image:
    height = _HEIGHT + (ARCADE_HEIGHT if square.doctor else 0)
    return scene_in_strips(height, partial(_paint, square))


def _paint(square: Square, pen: Pen) -> None:
    _buildings(pen)
    pen.box((0, _HORIZON, FIGURE_WIDTH, _HEIGHT), DUSK)
    for x in range(-6, 7):
        pen.line([(MIDDLE + x * 70, _HORIZON), (MIDDLE + x * 190, _HEIGHT)], mix(DUSK, STONE, 0.2))
    confetti(pen, (0, _HORIZON, FIGURE_WIDTH, _HEIGHT), 260)
    rng, seekers = Random(square.seekers[0].letter), iter(square.seekers)
    for x in range(20, FIGURE_WIDTH, 34):
        reveller(pen.at(x, _HORIZON + rng.uniform(14, 44), 0.55), darker(rng.choice(SILKS), 0.3))
    for row, people in enumerate(_ROWS):
        y = 545 + row * 228
        if people < max(_ROWS):
            reveller(pen.at(50, y - 30, 1.2), darker(rng.choice(SILKS), 0.3))
            if row == 1:
                count(pen.at(806, y - 24, 0.42, -1), (130, -300))
            else:
                reveller(pen.at(812, y - 30, 1.2), darker(rng.choice(SILKS), 0.3))
        for place in range(people):
            across = MIDDLE + (place - (people - 1) / 2) * 208 + rng.uniform(-8, 8)
            spot = pen.at(across, y + rng.uniform(-14, 14))
            _seeker(spot, next(seekers), rng.choice((-1, 1)), rng)
    for x, couple in zip((218, 642), square.couples, strict=True):
        stand = pen.at(x, _HEIGHT - 40)
        stand.box((-204, -256, 204, 26), PLUM, GOLD, 3, 30)
        for side, seeker in zip((-1, 1), couple, strict=True):
            _seeker(stand.at(side * 94, 0), seeker, side, rng)
        stand.polygon(placed(HEART, (0, -108)), ROSE, BLACK, 2)
    pen.box((1, 1, FIGURE_WIDTH - 2, _HEIGHT - 2), None, GOLD, 3)
    if square.doctor:
        arcade(pen.at(0, _HEIGHT), square.doctor)


def _buildings(pen: Pen) -> None:
    pen.box((0, 0, FIGURE_WIDTH, _HORIZON), NIGHT)
    stars(pen, 220)
    burst(pen, (90, 80), 56, TEAL)
    for x, size in ((230, 0.7), (490, 0.7), (360, 1)):
        dome = pen.at(x, 190, size)
        dome.polygon(mirrored(curve((0, -124), (10, -90), (84, -84), (66, 0))), IVORY, BLACK, 2)
        emblem(dome, (0, -138), "cross", 14, GOLD, NIGHT)
    pen.box((0, 220, FIGURE_WIDTH, _HORIZON), PLUM)
    pen.box((140, 180, 580, _HORIZON), STONE, BLACK, 2)
    for x in (*range(22, 130, 44), *range(612, FIGURE_WIDTH, 44)):
        pen.polygon(archway((x, _HORIZON), 13, 60), GOLD)
    for x in range(188, 580, 86):
        pen.polygon(archway((x, _HORIZON), 32, 104), darker(GOLD, 0.3), GLOW, 4)
    tower = pen.at(690, _HORIZON)
    tower.box((-32, -190, 32, 0), darker(ORANGE, 0.25), BLACK, 2)
    tower.box((-37, -226, 37, -186), STONE, BLACK, 2)
    tower.polygon([(-34, -226), (0, -292), (34, -226)], TEAL, BLACK, 2)
    for x in (-20, 0, 20):
        tower.polygon(archway((x, -190), 6, 30), BLACK)


def _seeker(pen: Pen, seeker: Seeker, side: int, rng: Random) -> None:
    silk: Colour = darker(rng.choice(SILKS), 0.5)
    body, pole = pen.at(-side * 34, 0), pen.at(side * 12, 0, facing=side)
    body.oval((0, 2), 66, 11, PLUM)
    pole.line([(4, -40), (4, -200)], WOOD, 5)
    flag = curve((4, -196), (34, -208), (58, -184), (90, -196))
    pole.polygon([*flag, *((x, y + 88) for x, y in reversed(flag))], IVORY, BLACK, 2)
    emblem(pen, (side * 59, -152), seeker.waves, 36, CRIMSON, IVORY)
    body.polygon(_CLOAK, silk, BLACK, 2)
    pole.circle((4, -88), 9, IVORY, BLACK, 1.5)
    emblem(body, (0, -58), seeker.wears, 40, GLOW, silk)
    face = body.at(0, -146, 0.48)
    head(face)
    if seeker.fool:
        fools_cap(face.at(0, 14, 1.25))
    else:
        face.polygon(TRICORN, BLACK, GOLD, 4)
    if seeker.letter:
        tag(pen, (side * 30, -20), seeker.letter, 27)
