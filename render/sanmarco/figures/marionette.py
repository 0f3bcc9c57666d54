"""Pulcinella: his rack of crosses, the one that works him, and what is seen of him."""

from itertools import product

from PIL import Image

from engine.sanmarco.puzzles.marionette import Cross, Flags, Glimpse, Rack, Rigging, Scenes
from render.colours import Tint, darker, mix
from render.pen import Pen
from render.sanmarco.carnival.colours import (
    BLACK,
    CRIMSON,
    DUSK,
    GLOW,
    GOLD,
    IVORY,
    PLUM,
    RIPPLE,
    ROSE,
    SILKS,
    SKIN,
    STONE,
    TEAL,
    WOOD,
)
from render.sanmarco.carnival.people import (
    TRICORN,
    head,
)
from render.sanmarco.carnival.scenery import (
    MIDDLE,
    archway,
    backdrop,
    tag,
    water,
)
from render.sanmarco.figures.arcade import staged
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import Point, arc, between, curve, mirrored, polar

_SCENES = 520
_JOINTS = {0: (-28, -50), 4: (28, -50), 1: (-20, 44), 3: (20, 44)}


def draw(figure: Rack | Cross | Glimpse | Rigging | Scenes) -> Image.Image:
    match figure:
        case Rack():
            return _rack(figure)
        case Cross():
            return _cross(figure)
        case Glimpse():
            return _glimpse(figure)
        case Rigging():
            return _rigging(figure)
    return _scenes(figure)


def _cross(cross: Cross) -> Image.Image:
    pen = backdrop(460, PLUM, PLUM)
    for peg in range(len(cross.pulled)):
        x = MIDDLE + (peg - 2) * 56 * 2.4
        pen.line([(x, 310), (MIDDLE + (peg * 3 % 5 - 2) * 60, 420)], IVORY, 7)
    _bar(pen.at(MIDDLE, 220, 2.4), cross.pulled)
    for peg in range(len(cross.pulled)):
        pen.label((MIDDLE + (peg - 2) * 56 * 2.4, 226), str(peg + 1), 54, IVORY)
    pen.box((0, 400, FIGURE_WIDTH, 460), CRIMSON, GOLD)
    return staged(pen)


def _glimpse(glimpse: Glimpse) -> Image.Image:
    pen = backdrop(700, PLUM, PLUM)
    pen.polygon(archway((MIDDLE, 700), 300, 680), DUSK, GOLD)
    if glimpse.back:
        for x, y in product((66, 794), range(90, 700, 130)):
            head(watcher := pen.at(x, y, 0.7))
            watcher.polygon(TRICORN, BLACK, GOLD, 4)
    _puppet(pen.at(MIDDLE, 410, 1.7), tuple(map(bool, glimpse.pose)), back=glimpse.back)
    # The arm that hangs lowest ends above this edge, and the leg that kicks highest below it.
    top, foot = (0, 462) if glimpse.pose[0] is None else (462, 700)
    for x in range(0, FIGURE_WIDTH, 86):
        pen.box((x, top, x + 86, foot), darker(CRIMSON, x % 172 / 400), BLACK, 2)
    pen.line([(0, 462), (FIGURE_WIDTH, 462)], GOLD, 10)
    return staged(pen)


def _rack(rack: Rack) -> Image.Image:
    pen = backdrop(860, PLUM, darker(WOOD, 0.55))
    _curtain(pen)
    for index, bar in enumerate(rack.bars):
        x, y = 62 + index % 2 * 420, 200 + index // 2 * 146
        _bar(pen.at(x + 196, y), bar.pulled)
        tag(pen, (x, y - 6), bar.letter, 36)
    return staged(pen, rack.doctor)


def _bar(pen: Pen, pulled: Flags) -> None:
    for peg, up in enumerate(pulled):
        x, y = (peg - 2) * 56, -66 if up else -16
        pen.line([(x, y), (x, 38)], IVORY, 3)
        pen.line([(x, y), (x, 0)], GOLD, 8)
        pen.circle((x, y), 16, GOLD if up else STONE, BLACK, 2)
    pen.box((-142, -12, 142, 16), WOOD, BLACK, 2, 8)


def _rigging(rigging: Rigging) -> Image.Image:
    pen = backdrop(1090, darker(WOOD, 0.7), DUSK)
    size, at = 1.75, (MIDDLE, 790)
    ends = [(at[0] + x * size, at[1] + y * size) for x, y in _ends(rigging.rest)]
    eyelets = [MIDDLE + across for across in (-310, -104, 0, 104, 310)]
    _puppet(pen.at(*at, size), rigging.rest)
    pen.box((40, 420, 820, 440), WOOD, BLACK, 2, 8)
    for peg, limb in enumerate(rigging.strings):
        top, low = MIDDLE + (peg - 2) * 56 * 2.2, eyelets[limb]
        bend = 150 + 45 * peg
        path = curve((top, 120), (top, bend + 40), (low, bend), (low, 430), steps=30)
        path += curve((low, 430), (low, ends[limb][1] - 60), ends[limb])
        pen.line(path, BLACK, 13)
        pen.line(path, SILKS[peg], 6)
        pen.circle((low, 430), 13, None, GOLD, 4)
        pen.circle(ends[limb], 11, SILKS[peg], BLACK)
    _bar(pen.at(MIDDLE, 96, 2.2), ())
    for peg in range(len(ends)):
        pen.circle((MIDDLE + (peg - 2) * 56 * 2.2, 56), 26, STONE, BLACK)
    for limb, joint in _JOINTS.items():
        if rigging.rest[limb]:
            spring = pen.at(*at, size).at(*between(joint, _ends(rigging.rest)[limb], 0.22))
            spring.circle((0, 0), 21, BLACK)
            spring.line([polar((0, 0), turn / 56, turn) for turn in range(0, 1020, 20)], GOLD, 3)
    return staged(pen)


def _scenes(scenes: Scenes) -> Image.Image:
    puppets = new_pen(_SCENES)
    for index, pose in enumerate(scenes.poses):
        x = MIDDLE + (index - 1) * 280
        puppets.polygon(archway((x, _SCENES - 30), 134, 450), Tint(GLOW, 70), GOLD, 3)
        _puppet(puppets.at(x, 320, 1.06), pose, back=scenes.seen == "back")
    picture = puppets.finish()
    pen = backdrop(740)
    if scenes.seen == "water":
        water(pen, (0, 0, FIGURE_WIDTH, 740))
        for x in range(0, FIGURE_WIDTH, 86):
            pen.box((x, 0, x + 86, 70), STONE, BLACK, 2)
        pen.paste(picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (MIDDLE, 330))
        for y in range(96, 590, 26):
            pen.box((0, y, FIGURE_WIDTH, y + 3), Tint(RIPPLE, 110))
        for row in range(6):
            pen.oval((MIDDLE + row % 2 * 14, 622 + row * 18), 110 - row * 16, 4, GLOW)
        return staged(pen)
    pen.box((0, 570, FIGURE_WIDTH, 740), darker(WOOD, 0.3))
    if scenes.seen == "back":
        for x in range(70, FIGURE_WIDTH, 120):
            watcher = pen.at(x, 62, 0.58)
            head(watcher)
            watcher.polygon(TRICORN, BLACK, GOLD, 4)
        pen.box((0, 98, FIGURE_WIDTH, 112), CRIMSON, GOLD, 2)
        for y in range(600, 740, 36):
            pen.line([(0, y), (FIGURE_WIDTH, y)], darker(WOOD, 0.6), 3)
    else:
        _curtain(pen)
        for x in range(50, FIGURE_WIDTH, 127):
            pen.circle((x, 716), 44, BLACK)
            pen.at(x, 730, 0.8).polygon(TRICORN, BLACK, PLUM, 3)
    pen.paste(picture, (MIDDLE, 330))
    return staged(pen)


def _curtain(pen: Pen) -> None:
    for x in range(0, FIGURE_WIDTH, 172):
        pen.polygon(
            [(x, 0), *curve((x, 30), (x + 86, 130), (x + 172, 30)), (x + 172, 0)], CRIMSON, GOLD
        )


def _ends(pose: Flags) -> list[Point]:
    """Where the hands, the feet and the tip of the hat are."""
    left_arm, left_leg, hat, right_leg, right_arm = pose
    hands = {True: (104, -112), False: (88, 8)}
    feet = {True: (104, 74), False: (28, 140)}
    (ax, ay), (bx, by) = hands[left_arm], feet[left_leg]
    return [(-ax, ay), (-bx, by), (0, -222 if hat else -172), feet[right_leg], hands[right_arm]]


def _puppet(pen: Pen, pose: Flags, *, back: bool = False) -> None:
    ends = _ends(pose)
    for limb, joint in _JOINTS.items():
        pen.line([joint, ends[limb]], BLACK, 27)
        pen.line([joint, ends[limb]], IVORY, 22)
        pen.circle(ends[limb], 15, SKIN if limb in (0, 4) else CRIMSON, BLACK, 2)
    pen.polygon(mirrored(curve((0, -68), (44, -68), (34, 0), (46, 54))), IVORY, BLACK, 2)
    pen.box((-40, 14, 40, 26), CRIMSON)
    if back:
        pen.circle((0, -92), 31, darker(WOOD, 0.3), BLACK, 2)
        pen.line([(0, -66), (0, -24)], darker(WOOD, 0.3), 13)
        pen.polygon(mirrored([(0, -58), (17, -68), (17, -46)]), TEAL, BLACK, 1.5)
    else:
        head(pen.at(0, -94, 0.54))
        for y in (-38, -18, 2):
            pen.circle((0, y), 6, BLACK)
    tip = ends[2][1]
    cone = [*arc((0, tip + 9), 9, -90, 90), (30, tip + 56), (-30, tip + 56)]
    pen.polygon(cone, mix(IVORY, ROSE, 0.6), BLACK, 2)
