"""A spy's sketches of lookouts and the carvers whom they guard."""

from PIL import Image

from engine.sanmarco.puzzles.lookouts import Caught, Glimpse, Wanted, Watch
from render.colours import mix
from render.pen import Pen
from render.sanmarco.shipyard.palette import CANVAS, HEMP, MADDER, TAR, WALNUT
from render.sanmarco.shipyard.things import tag
from render.sanmarco.shipyard.workers import hat, worker
from render.sanmarco.style import new_pen

_SLIP = 330
_PLACES = (140, 370)


def draw(figure: Caught | Wanted | Glimpse) -> Image.Image:
    if isinstance(figure, Glimpse):
        pen = new_pen(_SLIP * len(figure.lookouts))
        for place, one in enumerate(figure.lookouts):
            slip = pen.at(0, _SLIP * place)
            _paper(slip)
            _lookout(slip, one.second, one.outfit)
            slip.letter((_PLACES[not one.second], 180), "?", 130, WALNUT)
            worker(slip.at(700, 298, 1.35), (None, None, None))
            tag(slip, (700, 100), str(one.carver), 56)
        return pen.finish()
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
    _paper(pen)
    for place, outfit in enumerate((watch.first, watch.second)):
        _lookout(pen, place, outfit, letters[place : place + 1])


def _lookout(pen: Pen, place: int, outfit: tuple[int, ...], letter: str = "") -> None:
    worker(pen.at(_PLACES[place], 298, 1.35), outfit, letter)
    pen.letter((_PLACES[place] - 86, 56), f"{place + 1}.", 56, WALNUT, "serif-bold")


def _paper(pen: Pen) -> None:
    torn = [(x, 316 + 5 * (x // 20 % 3 - 1)) for x in range(850, 0, -20)]
    pen.polygon([(10, 8), (850, 8), *torn], mix(HEMP, CANVAS, 0.45), WALNUT, 2.5)
    pen.circle((824, 34), 10, MADDER, TAR, 2)
    pen.line([(510, 180), (590, 180)], MADDER, 8)
    pen.line([(568, 160), (592, 180), (568, 200)], MADDER, 8)
