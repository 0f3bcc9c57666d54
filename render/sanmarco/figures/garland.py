"""The foggy quarter, as each player sees it, and the theatre with its garland."""

from collections.abc import Sequence

from PIL import Image

from engine.sanmarco.puzzles.garland import (
    CANALS,
    GOAL,
    SIDE,
    START,
    Barriers,
    Bridge,
    Bridges,
    Lanterns,
    Quarter,
    Theatre,
)
from render.colours import Tint, mix
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    GLOW,
    GOLD,
    IVORY,
    NIGHT,
    ORANGE,
    PLUM,
    RIPPLE,
    ROSE,
    SILKS,
    STONE,
    TEAL,
)
from render.sanmarco.carnival.people import (
    FACE,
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
    glow,
    gondola,
    skyline,
    stars,
    tag,
    water,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import Point, between, curve, star

_STEP = 156


def draw(figure: Quarter | Bridges | Barriers | Lanterns | Theatre) -> Image.Image:
    if isinstance(figure, Theatre):
        return _theatre(figure)
    pen = backdrop(920)
    water(pen, (0, 0, FIGURE_WIDTH, 920))
    letters = figure.letters if isinstance(figure, Quarter | Lanterns) else ()
    lanterns = figure.lanterns if isinstance(figure, Lanterns) else ()
    if isinstance(figure, Bridges):
        _bridges(pen, figure.bridges)
    elif isinstance(figure, Barriers):
        _bridges(pen, CANALS)
        for a, b in figure.barred:
            gate = pen.at(*between(_at(a), _at(b)))
            gate.circle((0, 0), 33, CRIMSON, IVORY, 4)
            for side in (-16, 16):
                gate.line([(-16, side), (16, -side)], IVORY, 9)
    else:
        # The first edition's cards of letters and of lanterns do not say where the bridges are.
        if bool(letters) == bool(lanterns):
            for a, b in CANALS:
                pen.line([_at(a), _at(b)], RIPPLE, 22)
        for bank in range(14):
            pen.oval((bank * 277 % 860, 40 + bank * 64), 300, 44, Tint(IVORY, 22))
    for island in range(SIDE * SIDE):
        x, y = _at(island)
        pen.box((x - 50, y - 50, x + 50, y + 50), PLUM if lanterns else STONE, BLACK, 3, 18)
        if lanterns and lanterns[island]:
            _lantern(pen.at(x, y, 1.2), lanterns[island])
        if letters and letters[island]:
            tag(pen, (x + 42, y + 42) if lanterns else (x, y), letters[island])
        # The same numbers on every card give the players names for the islands.
        if letters or lanterns:
            pen.circle((x - 52, y - 50), 25, NIGHT, RIPPLE, 2)
            pen.label((x - 52, y - 50), str(island + 1), 34, IVORY)
        else:
            pen.label((x, y), str(island + 1), 50, PLUM)
    x, y = _at(START)
    gondola(pen.at(x, y + 92, 1.2))
    x, y = _at(GOAL)
    pen.line([(x, y - 50), (x, y - 126)], IVORY, 6)
    pen.polygon(
        [(x, y - 126), (x + 84, y - 122), (x + 62, y - 102), (x + 84, y - 82), (x, y - 80)],
        ROSE,
        BLACK,
        2,
    )
    return staged(pen, figure.doctor if isinstance(figure, Quarter) else None)


def _bridges(pen: Pen, bridges: Sequence[Bridge]) -> None:
    for a, b in bridges:
        pen.line([_at(a), _at(b)], BLACK, 42)
        pen.line([_at(a), _at(b)], ORANGE, 32)


def _at(island: int) -> Point:
    return MIDDLE + (island % SIDE - 2) * _STEP, 148 + island // SIDE * _STEP


def _lantern(pen: Pen, shape: str) -> None:
    glow(pen, (0, 0), 50)
    if shape == "star":
        pen.polygon(star((0, 2), 35, 16, 5), GLOW, BLACK, 1.5)
    elif shape == "ball":
        pen.circle((0, 0), 27, ROSE, BLACK, 1.5)
        pen.oval((0, 0), 13, 27, mix(ROSE, IVORY, 0.4), CRIMSON, 1.5)
        for y in (-28, 28):
            pen.box((-9, y - 3, 9, y + 3), GOLD)
    else:
        body = curve((-34, 0), (-16, -28), (8, -20), (18, -4), (24, -10), (28, -16), (34, -18))
        pen.polygon(
            [*body, *((x, -y) for x, y in reversed(body))], mix(TEAL, IVORY, 0.3), BLACK, 1.5
        )
        pen.circle((-19, -4), 3.5, BLACK)


def _theatre(theatre: Theatre) -> Image.Image:
    pen = backdrop(720)
    stars(pen, 260)
    burst(pen, (96, 96), 70, ROSE)
    burst(pen, (770, 80), 56, TEAL)
    skyline(pen, 640)
    wall = mix(NIGHT, RIPPLE, 0.4)
    pen.box((90, 190, 770, 650), wall, BLACK)
    pen.polygon([(64, 196), (MIDDLE, 50), (796, 196)], wall, STONE, 10)
    for x, smile in ((-44, 56), (44, 20)):
        mask = pen.at(MIDDLE + x, 138, 0.62)
        mask.polygon(FACE, GOLD if x < 0 else IVORY, BLACK)
        for side in (-1, 1):
            mask.polygon(eye(side), BLACK)
        mask.line(curve((-22, 36), (0, smile), (22, 36)), BLACK, 6)
    for x in (210, MIDDLE, 650):
        glow(pen, (x, 560), 140)
        pen.polygon(archway((x, 650), 66, 220), GLOW, STONE, 8)
        for side in (-1, 1):
            drape = curve(
                (0, -214),
                (30, -214),
                (62, -190),
                (62, -150),
                (62, -100),
                (62, -80),
                (62, -40),
                (50, -110),
                (6, -150),
                (0, -214),
            )
            pen.at(x, 650, facing=side).polygon(drape, CRIMSON)
    for x in (104, 320, 540, 756):
        pen.box((x - 13, 400, x + 13, 650), STONE, BLACK, 2)
    pen.box((84, 388, 776, 404), STONE, BLACK, 2)
    pen.box((0, 650, FIGURE_WIDTH, 720), PLUM)
    confetti(pen, (0, 654, FIGURE_WIDTH, 716), 60)
    for index, x in enumerate((48, 140, 196, 290, 392, 470, 580, 690, 742)):
        reveller(pen.at(x, 690 + index % 3 * 9, 1.15), SILKS[index % len(SILKS)])
    doctor(pen.at(816, 700, 1.2, -1))
    cord = curve((-22, 200), (MIDDLE, 330), (882, 200), steps=len(theatre.garland) + 1)
    pen.line(cord, GOLD, 3)
    for knot, shape in zip(cord[1:], theatre.garland, strict=False):
        hook = pen.at(*knot)
        hook.line([(0, 0), (0, 30)], GOLD, 2)
        _lantern(hook.at(0, 44, 0.92), shape)
    return staged(pen)
