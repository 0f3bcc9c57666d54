"""The company's own stage: lettered masks on ribbons, over ten empty arches."""

from PIL import Image

from engine.sanmarco.puzzles.arcade import ARCHES
from engine.sanmarco.puzzles.unmasking import Stage
from render.pen import Pen
from render.sanmarco.carnival.cast import count
from render.sanmarco.carnival.colours import BLACK, GOLD, IVORY, PLUM, SILKS, WOOD
from render.sanmarco.carnival.people import FACE, TRICORN, eye, plume
from render.sanmarco.carnival.scenery import MIDDLE, backdrop, glow
from render.sanmarco.figures.arcade import arch, drapes, staged
from render.sanmarco.style import FIGURE_WIDTH
from render.shapes import placed


def draw(stage: Stage) -> Image.Image:
    pen = backdrop(960)
    glow(pen, (MIDDLE, 300), 340)
    drapes(pen, 540)
    half = (len(stage.masks) - 1) / 2
    hooks = [(MIDDLE + (i - half) * 80, 400 if i % 2 else 190) for i in range(len(stage.masks))]
    for x, y in hooks:
        pen.line([(x, 0), (x, y)], GOLD, 3)
    for index, letter in enumerate(stage.masks):
        _mask(pen.at(*hooks[index], 1.2), letter, index)
    pen.box((0, 540, FIGURE_WIDTH, 720), PLUM)
    for bay in range(ARCHES):
        arch(pen.at(0, 540), bay)
    pen.box((0, 718, FIGURE_WIDTH, 790), WOOD, BLACK)
    count(pen.at(690, 1060, 0.74, -1), (170, -330))
    for x in (*range(50, 540, 112), 836):
        pen.circle((x, 936), 42, BLACK)
        pen.at(x, 944, 0.74).polygon(TRICORN, BLACK, GOLD, 3)
    return staged(pen)


def _mask(pen: Pen, letter: str, index: int) -> None:
    for side in (-1, 1):
        plume(pen, (side * 16, -50), side * 22, 0.62, SILKS[index % len(SILKS)])
    pen.polygon(FACE, IVORY, GOLD, 3)
    for side in (-1, 1):
        pen.polygon(placed(eye(side), (0, -16)), SILKS[index % len(SILKS)], BLACK, 2)
    pen.letter((0, 22), letter, 72, BLACK)
