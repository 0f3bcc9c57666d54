import math
from itertools import combinations

import pytest
from PIL import ImageChops

from engine.venedig.board import spaces_in
from engine.venedig.phases import Over
from engine.venedig.pieces import FINISH, KINDS, KLAUS_JUERGEN, Building
from engine.venedig.sites import free_sites
from engine.venedig.tuples import replaced
from engine.venedig.view import view
from render.venedig import lagoon, plaques
from render.venedig.city import moorings
from render.venedig.colours import SEAT_COLOURS
from render.venedig.geometry import CHART, HEX_WIDTH, centre
from render.venedig.scene import Scene
from render.venedig.snapshot import Mark, chart, paint, snapshot
from tests.engine.venedig.positions import BOARD, CAMPO, CASA, PONTE
from tests.render.venedig.games import NAMES, decoded, marked, midgame, painted, turns


def pixel(point):
    return round(point[0] - CHART[0]), round(point[1] - CHART[1] + plaques.HEIGHT)


def difference(one, other):
    return ImageChops.difference(one, other).getbbox()


def surrounds(box, spaces):
    """Whether a box holds these spaces' centres, and reaches little further."""
    xs, ys = zip(*(pixel(centre(BOARD.cells[space])) for space in spaces), strict=True)
    margins = min(xs) - box[0], min(ys) - box[1], box[2] - max(xs), box[3] - max(ys)
    return all(0 < margin < HEX_WIDTH for margin in margins)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_snapshot_is_a_portrait_of_modest_size_from_start_to_finish(players):
    states = turns(players)
    for turn in (1, len(states) // 2, -1):
        picture = snapshot(view(states[turn], None), NAMES, since=states[turn - 1])
        image = decoded(picture)
        assert (image.format, picture.extension, image.size) == ("JPEG", "jpg", (1200, 1600))
        assert len(picture.data) <= 650_000


def test_each_canal_space_is_drawn_nearest_to_the_islands_it_lies_beside():
    for number in range(1, FINISH + 1):
        (at,) = moorings(midgame().but(gondolas=(number,)))
        away = [
            min(math.dist(at, centre(BOARD.cells[space])) for space in island.spaces)
            for island in BOARD.islands
        ]
        near = tuple(island for island, gap in enumerate(away) if gap < 1.1 * HEX_WIDTH)
        assert near == BOARD.beside(number)
        assert all(gap > 1.5 * HEX_WIDTH for island, gap in enumerate(away) if island not in near)


@pytest.mark.parametrize(
    "gondolas",
    [
        (0, 0, 0, 0, 0),
        (0, 0, 1, 2, 3),
        (11, 12, 13, 14, 15),
        (58, 59, 60, 61, 62),
        (61, 99, 70, 64, 104),
    ],
)
def test_no_gondola_hides_another(gondolas):
    crowd = midgame(5).but(gondolas=gondolas)
    canvas = painted(crowd, NAMES)
    for colour, (x, y) in zip(SEAT_COLOURS, moorings(crowd), strict=True):
        assert math.dist(canvas.getpixel(pixel((x, y - 20))), colour) < 70


@pytest.mark.parametrize("kind", KINDS)
def test_a_building_is_drawn_on_its_site_whichever_way_that_lies(kind):
    empty = midgame().but(buildings=(), gondolas=(0,) * 4)
    bare = painted(empty, NAMES)
    by_shape = {}
    for site in free_sites(empty.but(dry=(1 << 100) - 1), kind):
        first, *others = (BOARD.cells[space] for space in site.spaces)
        by_shape[tuple((c.column - first.column, c.row - first.row) for c in others)] = site
    for site in by_shape.values():
        built = painted(empty.but(buildings=(Building(kind=kind, site=site),)), NAMES)
        assert surrounds(difference(bare, built), site.spaces)


def test_dry_ground_is_far_lighter_than_swamp():
    opening = view(turns(3)[0], None)
    grey = painted(opening, NAMES).convert("L")

    def shade(space):
        x, y = pixel(centre(BOARD.cells[space]))
        return grey.crop((x - 15, y - 30, x + 15, y - 15)).reduce((30, 15)).getpixel((0, 0))

    assert min(map(shade, spaces_in(opening.dry))) > 50 + max(map(shade, spaces_in(opening.swamp)))


def test_everything_on_the_table_shows():
    base = midgame(2).but(laid=((), (), (0, 1), (), ()), masters=(None, None, 0, None, None))
    held = base.counts[0]
    changes = [
        {},
        {"active": 1 - base.active},
        {"phase": Over(exhausted=None)},
        {"masters": replaced(base.masters, CAMPO, 1)},
        {"laid": replaced(base.laid, PONTE, (1,))},
        {"laid": replaced(base.laid, PONTE, (1, 1))},
        {"laid": replaced(base.laid, PONTE, (KLAUS_JUERGEN,))},
        {"supply": (*base.supply, CASA)},
        {"pieces": replaced(base.pieces, PONTE, 0)},
        {"treasures_left": 0},
        {"deck_size": 41},
        *(
            {"counts": replaced(base.counts, 0, held.but(**{what: getattr(held, what) + 1}))}
            for what in ("cards", "tiles", "treasures")
        ),
    ]
    assert len({painted(base.but(**change), NAMES).tobytes() for change in changes}) == len(changes)


def test_the_chart_is_the_middle_of_a_snapshot_and_ignores_cards_and_turns():
    now = midgame()
    middle = painted(now, NAMES).crop((0, plaques.HEIGHT, 1200, plaques.HEIGHT + 1170))
    assert marked(now, ()).size == middle.size
    assert difference(marked(now, ()), middle)[3] < 20, "they differ only by the tip of the ribbon"

    later = now.but(laid=replaced(now.laid, PONTE, (1, 1)), active=now.active ^ 1, deck_size=1)
    assert Scene.of(later) == Scene.of(now)


@pytest.mark.parametrize("scale", [3 / 4, 1 / 2])
def test_a_board_that_is_drawn_small_looks_like_a_large_one_shrunk(scale):
    now, since = midgame(5), turns(5)[0]
    small = paint(now, NAMES, since=since, scale=scale).image
    shrunk = paint(now, NAMES, since=since).shrunk(scale).image
    apart = ImageChops.difference(small, shrunk).convert("L").reduce(10)
    assert apart.getextrema()[1] < 30


def test_only_what_changed_is_outlined():
    now = midgame()
    plain = painted(now, NAMES)
    assert difference(plain, painted(now, NAMES, since=now)) is None

    drained = next(spaces_in(now.dry))
    before = now.but(dry=now.dry ^ 1 << drained, swamp=now.swamp | 1 << drained)
    assert surrounds(difference(plain, painted(now, NAMES, since=before)), [drained])

    before = now.but(buildings=now.buildings[:-1])
    outlined = difference(plain, painted(now, NAMES, since=before))
    assert surrounds(outlined, now.buildings[-1].site.spaces)


def test_a_wake_runs_back_to_where_the_gondola_set_out():
    now = midgame(2).but(gondolas=(19, 0))
    wake = difference(painted(now, NAMES), painted(now, NAMES, since=now.but(gondolas=(16, 0))))
    (start, y), (end, _) = (pixel(centre(BOARD.canal_cells[number])) for number in (16, 19))
    assert wake[0] < start < end - HEX_WIDTH < wake[2] < end
    assert wake[1] < y < wake[3]


def test_marks_on_one_site_each_keep_a_badge():
    banks = BOARD.crossings[0]
    pictures = [
        marked(midgame(), [Mark(banks, label) for label in labels])
        for labels in ("123", "723", "173", "127")
    ]
    assert all(difference(*pair) for pair in combinations(pictures, 2))
    box = difference(marked(midgame(), [Mark(banks)]), pictures[0])
    assert surrounds([edge + side % 2 * plaques.HEIGHT for side, edge in enumerate(box)], banks)


def test_a_long_name_stays_on_its_plaque():
    table = midgame(5)
    spilled = difference(painted(table, NAMES), painted(table, ("W" * 24, *NAMES[1:])))
    assert spilled[2] < 1200 / 5


def test_a_number_covers_no_label_of_its_site_and_no_gondola():
    view = midgame()
    boats = [(x, y, 40, 22) for x, y in moorings(view)]
    for spaces in (*BOARD.crossings, (0,), (0, 1)):
        plain, numbered = (marked(view, [Mark(spaces, n)]) for n in ("", "1"))
        labels = [(*centre(BOARD.cells[space]), 20, 10) for space in spaces]
        for x, y, across, down in labels + boats:
            x, y = x - CHART[0], y - CHART[1]
            box = (x - across, y - down, x + across, y + down)
            assert not difference(plain.crop(box), numbered.crop(box)), spaces


@pytest.mark.parametrize(("gondolas", "shown"), [((0, 0, 3), False), ((1, 2, 3), True)])
def test_the_start_has_its_word_only_once_no_gondola_hides_it(monkeypatch, gondolas, shown):
    seen = view(turns(3)[0].but(gondolas=gondolas), None)
    worded = decoded(chart(Scene.of(seen)))
    monkeypatch.setattr(lagoon, "tr_as", lambda *_: "Go")
    assert bool(difference(worded, decoded(chart(Scene.of(seen))))) == shown
