"""The look of a case of questions, which may be set anywhere."""

from PIL import Image

from render.sanmarco.colours import BLUE, GOLD
from render.sanmarco.style import new_pen
from render.sanmarco.theme import Theme
from render.shapes import star


def _keyhole() -> Image.Image:
    pen = new_pen(200, 760)
    pen.circle((380, 100), 94, GOLD)
    pen.circle((380, 100), 84, BLUE)
    pen.circle((380, 76), 27, GOLD)
    pen.polygon([(369, 90), (391, 90), (404, 152), (356, 152)], GOLD)
    for away, y, size in ((150, 66, 22), (215, 122, 16), (280, 84, 11)):
        for x in (380 - away, 380 + away):
            pen.polygon(star((x, y), size, size / 3, 4), GOLD)
    return pen.finish()


THEME = Theme(vignette=_keyhole)
