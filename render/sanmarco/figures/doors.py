"""The house with three doors, and each doorkeeper's callers."""

from PIL import Image

from engine.sanmarco.puzzles.doors import Caller, Door, Street
from render.colours import darker, mix
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GOLD,
    IVORY,
    LILAC,
    ORANGE,
    PLUM,
    RIPPLE,
    ROSE,
    SKIN,
    STONE,
    TEAL,
)
from render.sanmarco.carnival.people import (
    DOMINO,
    FACE,
    TRICORN,
    eye,
    fools_cap,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    archway,
    arrowhead,
    backdrop,
    confetti,
    glow,
    medallion,
    tag,
)
from render.sanmarco.figures.arcade import staged
from render.shapes import arc, curve, ellipse, mirrored, polar, star

_PLACES = {
    3: ((160, 250), (700, 250), (MIDDLE, 680)),
    4: ((160, 250), (700, 250), (280, 680), (580, 680)),
}
# Where each thing is on a caller, so that it can be drawn by itself.
_CENTRES = {"tricorn": (0, -68), "cap": (0, -80), "turban": (0, -76)}
_CENTRES |= dict.fromkeys(("ruff", "bow", "pearls"), (0, 88))
_CENTRES |= dict.fromkeys(("fan", "glass", "flower"), (78, 84))


def draw(figure: Street | Door) -> Image.Image:
    return _street(figure) if isinstance(figure, Street) else _door(figure)


def _street(street: Street) -> Image.Image:
    pen, centre = backdrop(800, mix(DUSK, STONE, 0.25), DUSK), (MIDDLE, 400)
    for radius in range(230, 600, 46):
        pen.circle(centre, radius, None, mix(DUSK, STONE, 0.2), 2)
    confetti(pen, (10, 10, 850, 790), 120)
    pen.circle(centre, 168, STONE, BLACK)
    for angle in range(0, 360, 15):
        tile = darker(ORANGE, 0.2 if angle % 30 else 0.35)
        pen.polygon([centre, *arc(centre, 150, angle, angle + 15)], tile)
    pen.circle(centre, 34, GOLD, BLACK)
    apart = 360 / len(street.signs)
    for door, sign in enumerate(street.signs):
        x, y = polar(centre, 208, door * apart)
        glow(pen, (x, y), 120)
        pen.polygon(archway((x, y + 66), 60, 140), CRIMSON, STONE, 9)
        medallion(pen, (x, y), sign, 46)
    for door, thing in enumerate(street.litter):
        start, end = door * apart, (door + 1) * apart
        pen.line(arc(centre, 226, start + 26, end - 30), IVORY, 9)
        arrowhead(pen, polar(centre, 228, end - 22), end + 64, 48, IVORY)
        (x, y), (across, down) = polar(centre, 336, start + apart / 2), _CENTRES[thing]
        pen.oval((x, y + 30), 76, 20, PLUM)
        _thing(pen.at(x - across, y - down), thing)
    return staged(pen, street.doctor)


def _door(door: Door) -> Image.Image:
    pen = backdrop(930, PLUM, DUSK)
    glow(pen, (MIDDLE, 240), 210)
    pen.polygon(archway((MIDDLE, 440), 104, 370), CRIMSON, STONE, 14)
    pen.line([(MIDDLE, 250), (MIDDLE, 434)], BLACK, 4)
    medallion(pen, (MIDDLE, 190), door.sign, 68)
    for index, ((x, y), caller) in enumerate(
        zip(_PLACES[len(door.callers)], door.callers, strict=True)
    ):
        pen.polygon(archway((x, y + 180), 126, 350), mix(DUSK, STONE, 0.62), GOLD, 3)
        _caller(pen.at(x - 8, y, 1.06), caller, darker(RIPPLE, 0.1 * (index % 3)))
        tag(pen, (x, y + 190), caller.letter, 36)
    return staged(pen)


def _caller(pen: Pen, caller: Caller, cloak: tuple[int, int, int]) -> None:
    pen.polygon(mirrored(curve((0, 60), (70, 70), (88, 110), (92, 168))), cloak)
    _thing(pen, caller.collar)
    pen.polygon(FACE, SKIN, BLACK, 2)
    pen.polygon(curve((-14, 46), (0, 60), (14, 46)), CRIMSON)
    if caller.mask == "oval":
        pen.oval((0, 6), 42, 50, BLACK)
    elif caller.mask == "half":
        pen.polygon([(x, y + 12) for x, y in DOMINO], CRIMSON, GOLD, 3)
    else:
        cat = [(0, -34), (34, -34), (76, -58), (62, 0), (44, 28), (0, 36)]
        pen.polygon(mirrored(cat), IVORY, BLACK, 2)
        pen.polygon([(-8, 16), (8, 16), (0, 27)], ROSE)
        for side in (-1, 1):
            for droop in (10, 24, 38):
                pen.line([(side * 16, 22), (side * 76, droop)], BLACK, 2.5)
    for side in (-1, 1):
        pen.polygon([(x, y + 11) for x, y in eye(side)], BLACK if caller.mask == "cat" else IVORY)
    _thing(pen.at(0, -8), caller.hat)
    _thing(pen, caller.prop)
    if caller.prop:
        pen.circle((78, 132), 14, IVORY, BLACK, 2)


def _thing(pen: Pen, name: str) -> None:
    match name:
        case "tricorn":
            pen.polygon(TRICORN, BLACK, GOLD, 4)
        case "cap":
            fools_cap(pen)
        case "turban":
            pen.oval((0, -100), 34, 26, ORANGE, BLACK, 2)
            pen.oval((0, -70), 58, 32, ORANGE, BLACK, 2)
            for side in (-1, 1):
                pen.line(curve((0, -46), (side * 18, -80), (side * 46, -88)), BLACK, 2)
            pen.circle((0, -62), 12, TEAL, IVORY, 3)
        case "ruff":
            pen.polygon([(x, 80 + y * 0.48) for x, y in star((0, 0), 72, 56, 14)], IVORY, BLACK, 2)
            pen.oval((0, 72), 26, 10, PLUM)
        case "bow":
            pen.polygon(mirrored([(0, 88), (46, 68), (46, 118), (0, 96)]), ROSE, BLACK, 2)
            pen.circle((0, 92), 11, CRIMSON, BLACK, 2)
        case "pearls":
            for at in ellipse((0, 66), 42, 50, 90, 270)[::4]:
                pen.circle(at, 9, IVORY, BLACK, 1.5)
        case "fan":
            for angle in range(-48, 48, 16):
                leaf = [(78, 126), *arc((78, 126), 66, angle, angle + 16)]
                pen.polygon(leaf, GOLD if angle % 32 else LILAC, BLACK, 2)
        case "glass":
            pen.line([(78, 90), (78, 126)], IVORY, 6)
            pen.line([(62, 126), (94, 126)], IVORY, 6)
            pen.polygon([(54, 40), (102, 40), *arc((78, 70), 24, 90, 270)], IVORY, BLACK, 2)
            pen.polygon(arc((78, 68), 19, 80, 280), CRIMSON)
        case "flower":
            pen.line([(78, 70), (78, 130)], TEAL, 7)
            for angle in range(0, 360, 60):
                pen.circle(polar((78, 62), 19, angle), 12, GOLD, BLACK, 2)
            pen.circle((78, 62), 11, CRIMSON, BLACK, 2)
