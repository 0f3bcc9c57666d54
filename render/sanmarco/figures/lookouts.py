"""A spy's sketches of lookouts and the carvers whom they guard."""

from PIL import Image

from engine.sanmarco.puzzles.lookouts import Caught, Wanted, Watch
from render.colours import mix
from render.pen import Pen
from render.sanmarco.shipyard.palette import CANVAS, HEMP, MADDER, TAR, WALNUT
from render.sanmarco.shipyard.workers import hat, worker
from render.sanmarco.style import new_pen

_SLIP = 330


def draw(figure: Caught | Wanted) -> Image.Image:
    if isinstance(figure, Caught):
        pen = new_pen(_SLIP * len(figure.sketches))
        for place, sketch in enumerate(figure.sketches):
            slip = pen.at(0, _SLIP * place)
            _slip(slip, sketch.watch, sketch.letters)
            worker(slip.at(700, 298, 1.35), sketch.outfit, sketch.letters[2])
        return pen.finish()
    pen = new_pen(_SLIP * len(figure.watches))
    for place, watch in enumerate(figure.watches):
        slip = pen.at(0, _SLIP * place)
        _slip(slip, watch)
        hat(slip.at(700, 130, 1.7), watch.hat)
        slip.letter((700, 215), "?", 130, WALNUT)
    return pen.finish()


def _slip(pen: Pen, watch: Watch, letters: str = "") -> None:
    torn = [(x, 316 + 5 * (x // 20 % 3 - 1)) for x in range(850, 0, -20)]
    pen.polygon([(10, 8), (850, 8), *torn], mix(HEMP, CANVAS, 0.45), WALNUT, 2.5)
    pen.circle((824, 34), 10, MADDER, TAR, 2)
    for place, (x, outfit) in enumerate(((140, watch.first), (370, watch.second))):
        worker(pen.at(x, 298, 1.35), outfit, letters[place : place + 1])
        pen.letter((x - 86, 56), f"{place + 1}.", 56, WALNUT, "serif-bold")
    pen.line([(510, 180), (590, 180)], MADDER, 8)
    pen.line([(568, 160), (592, 180), (568, 200)], MADDER, 8)
