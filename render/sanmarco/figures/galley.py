"""The pictures of the shipyard's story."""

from math import sin

from PIL import Image

from engine.sanmarco.puzzles.galley import Galley
from render.colours import Tint, darker, mix
from render.pen import Pen
from render.sanmarco.shipyard.animals import cat
from render.sanmarco.shipyard.cast import marietta, watchman
from render.sanmarco.shipyard.court import COURT_HEIGHT, court
from render.sanmarco.shipyard.palette import (
    BRASS,
    CHALK,
    DEEP,
    DUSK,
    FLAME,
    NIGHT,
    OAK,
    STONE,
    TAR,
    WALNUT,
)
from render.sanmarco.shipyard.ships import galley, tower
from render.sanmarco.shipyard.things import boards, border, lantern, night_sky, wash, water
from render.sanmarco.shipyard.workers import worker
from render.sanmarco.style import FIGURE_WIDTH, new_pen
from render.shapes import curve, mirrored, placed

_HEIGHT = 480
_SHORE = 390


def draw(figure: Galley) -> Image.Image:
    height = COURT_HEIGHT if figure.scene == "trial" else _HEIGHT
    pen = new_pen(height)
    _SCENES[figure.scene](pen)
    border(pen, height)
    return pen.finish()


def _ribs(pen: Pen) -> None:
    """A hull in frame, seen from inside along its keel."""
    night_sky(pen, _SHORE, (430, 110))
    boards(pen, (0, _SHORE - 40, FIGURE_WIDTH, _HEIGHT), darker(WALNUT, 0.35), 33)
    rib = mirrored(curve((360, -350), (400, -120), (260, -10), (0, 0)))
    for size in (0.3, 0.4, 0.53, 0.68, 0.86, 1.06):
        frame = pen.at(430, 330 + 70 * size, size)
        frame.line(rib, TAR, 30)
        frame.line(rib, darker(OAK, 0.7 - 0.5 * size), 23)


def _frames(pen: Pen) -> None:
    _ribs(pen)
    for step in range(7):
        at = (330 + 13 * step + step % 2 * 26, 462 - 17 * step)
        pen.oval(at, 12 - step, 6 - step / 2, STONE)
    lantern(pen.at(210, 410, 1.5), glow=80)


def _gang(pen: Pen) -> None:
    _ribs(pen)
    # Nobody wears two signs of a trade, which might make them look like spies.
    for place, x in enumerate((80, 770, 210, 640)):
        worker(pen.at(x, 440 + place // 2 * 12, 1.15), (None, 3 - place, None), look=place * 5)
    marietta(pen.at(430, 468, 1.6))
    for x in (310, 556):
        lantern(pen.at(x, 430, 0.9), glow=80)


def _gate(pen: Pen) -> None:
    night_sky(pen, _SHORE - 50, (380, 64))
    water(pen, _SHORE - 50, _HEIGHT)
    galley(pen.at(416, 384, 0.74))
    for x, y in curve((200, 300), (330, 400), (530, 400), (660, 300), steps=22):
        pen.oval((x, y), 14, 9, None, TAR, 7)
        pen.oval((x, y), 14, 9, None, STONE, 3)
    watchman(pen.at(700, 180, 0.85, -1))
    for x in (150, 710):
        tower(pen.at(x, 420, 1.5), 166)
    pen.line([(656, 98), (620, 78)], TAR, 4)
    lantern(pen.at(620, 110, 0.8), glow=90)
    cat(pen.at(150, 136, 1), 0, 1, TAR)


def _dawn(pen: Pen) -> None:
    wash(pen, 0, _SHORE, DUSK, (250, 196, 136))
    pen.circle((730, _SHORE), 84, FLAME)
    water(pen, _SHORE, _HEIGHT)
    for row in range(5):
        pen.line([(670 + 10 * row, 400 + 14 * row), (790 - 10 * row, 400 + 14 * row)], FLAME, 3)
    galley(pen.at(390, 424, 1.15))
    cat(pen.at(604, 376, 0.6), 0, 0, TAR)


def _fishes(pen: Pen) -> None:
    wash(pen, 0, _HEIGHT, DUSK, NIGHT)
    for x in (60, 290, 520):
        pen.polygon([(x, 0), (x + 90, 0), (x + 300, _HEIGHT), (x + 110, _HEIGHT)], Tint(CHALK, 16))
    for y in (22, 40):
        pen.line(
            [(x, y + 7 * sin(x / 26 + y)) for x in range(0, FIGURE_WIDTH + 1, 6)],
            mix(DUSK, CHALK, 0.5),
            3,
        )
    for x in (40, 78, 740, 790, 826):
        pen.line(
            curve((x, _HEIGHT), (x - 40, 420), (x + 40, 380), (x, 300 + x % 70)),
            mix(DEEP, DUSK, 0.6),
            11,
        )
    body = curve((-50, 0), (-10, -52), (50, -40), (80, 0), (50, 40), (-10, 52), (-50, 0))
    for x, y, size, facing in ((200, 230, 1.1, 1), (430, 360, 0.8, 1), (660, 220, 1.25, -1)):
        fish = pen.at(x, y, size, facing)
        for part in (
            [(-40, 0), (-92, -36), (-78, 0), (-92, 36)],
            [(-16, -28), (-14, -58), (34, -30)],
            body,
        ):
            fish.polygon(placed(part, (0, 0), 1, -30), BRASS, TAR, 3)
        fish.line(curve((8, -38), (10, -8), (38, 8)), darker(BRASS, 0.4), 3)
        fish.circle((40, -34), 11, CHALK, TAR, 2)
        fish.circle((42, -38), 5, TAR)
        for bubble in range(3):
            fish.circle((80 + 7 * bubble, -62 - 22 * bubble), 4 + 2 * bubble, None, CHALK, 2)


_SCENES = {
    "frames": _frames,
    "gang": _gang,
    "gate": _gate,
    "dawn": _dawn,
    "fishes": _fishes,
    "trial": court,
}
