"""A card with a scene is enlarged in pieces, and no seam may show."""

from random import Random

import pytest
from PIL import Image, ImageChops

from render.sanmarco.card import _enlarged
from render.sanmarco.parchment import lay
from render.sanmarco.style import scene_in_strips, scene_pen


@pytest.mark.parametrize("opacity", [255, 128])
@pytest.mark.parametrize("size", [(40, 30), (41, 31), (42, 33), (43, 1)])
def test_it_is_the_same_as_enlarging_the_whole_sheet(size, opacity):
    sheet = Image.frombytes("RGB", (30, 40), Random(0).randbytes(3 * 30 * 40))
    scene = Image.new("RGBA", size, (9, 99, 199, opacity))
    whole = sheet.resize((60, 80), Image.Resampling.BILINEAR)
    lay(whole, scene, 20, centre=30)
    difference = ImageChops.difference(_enlarged(sheet, scene, 10, 2), whole)
    assert max(most for _, most in difference.getextrema()) <= 1  # Rounding.


def test_a_scene_in_strips_is_the_scene_drawn_whole():
    def paint(pen):
        pen.box((100, 0, 300, 600), (9, 99, 199))
        pen.box((400, 250, 500, 530), (199, 99, 9))

    paint(whole := scene_pen(600))
    assert scene_in_strips(600, paint) == whole.finish()
