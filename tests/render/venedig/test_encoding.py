from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.venedig.board import spaces_in
from engine.venedig.view import view
from render.sprite import Canvas
from render.venedig.encoding import compact
from render.venedig.geometry import centre
from render.venedig.snapshot import snapshot
from tests.engine.venedig.positions import BOARD
from tests.render.venedig.games import NAMES, decoded, midgame, painted, turns
from tests.render.venedig.test_snapshot import pixel


@pytest.mark.parametrize("players", [2, 5])
def test_a_posted_board_is_at_most_200_kb_with_a_whole_game_outlined(players):
    states = turns(players)
    for state in (states[0], states[len(states) // 2], states[-2], states[-1]):
        picture = snapshot(view(state, None), NAMES, since=states[0], encode=compact)
        image = decoded(picture)
        assert (image.format, picture.extension, image.size) == ("WEBP", "webp", (900, 1200))
        assert len(picture.data) <= 200_000


def test_a_far_busier_board_gives_up_quality_to_keep_the_limit():
    board = painted(midgame(), NAMES, scale=compact.scale)
    noise = Image.frombytes("RGB", board.size, Random(0).randbytes(3 * 900 * 1200))
    assert len(compact(Canvas(Image.blend(board, noise, 0.3)), "").data) <= 200_000


def test_each_label_of_a_posted_board_looks_more_like_itself_than_any_other():
    seen = midgame().but(gondolas=(0,) * 4)
    true = painted(seen, NAMES).convert("L")
    pinched = decoded(snapshot(seen, NAMES, encode=compact)).convert("L").resize(true.size)

    def label(image, space):
        x, y = pixel(centre(BOARD.cells[space]))
        return image.crop((x - 22, y - 10, x + 22, y + 10))

    def unlike(one, other):
        return ImageStat.Stat(ImageChops.difference(one, other)).sum2[0]

    labels = {space: label(true, space) for space in spaces_in(seen.dry | seen.swamp)}
    for space in labels:
        read = label(pinched, space)
        assert min(labels, key=lambda other: unlike(read, labels[other])) == space
