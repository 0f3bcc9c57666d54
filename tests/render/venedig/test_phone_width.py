"""What must stay readable, and true, on a small screen."""

from itertools import combinations

from PIL import Image, ImageChops

from engine.venedig import rules
from engine.venedig.board import load_board
from engine.venedig.phases import Over
from engine.venedig.pieces import FINISH, Building, Kind, Site
from engine.venedig.record import Record
from render.venedig import city, plaques
from render.venedig.buildings import building
from render.venedig.describe import leaders, summary
from render.venedig.geometry import centre, locate
from tests.render.venedig.games import painted

SETUP = rules.Setup(players=3, seed="phone")
VIEW = rules.view(rules.start(SETUP)[0], None)
BOARD = load_board(VIEW.map_id)
NAMES = ("Ana", "Ben", "Cat")


def solid(sprite, at, origin):
    sheet = Image.new("1", (400, 400))
    corner = round(at[0] - origin[0]) + sprite.left, round(at[1] - origin[1]) + sprite.top
    alpha = sprite.image.getchannel("A").point(lambda level: 255 * (level > 220), "1")
    sheet.paste(alpha, (corner[0] + 200, corner[1] + 200))
    return sheet


def hidden(under, over):
    """The share of one stamped sprite that another covers."""
    below, above = solid(*under, under[1]), solid(*over, under[1])
    return ImageChops.logical_and(below, above).histogram()[-1] / below.histogram()[-1]


def test_neighbouring_gondolas_leave_each_others_tags_and_hulls_in_view():
    for space in range(1, FINISH):
        drawn = city.gondola_sprites(VIEW.but(gondolas=(space, space + 1, 0)), 1)
        for under, over in combinations(drawn, 2):
            if abs(under[1][0] - over[1][0]) > 1:
                assert hidden(under, over) < 0.05, space


def test_a_gondola_leaves_the_casas_beside_it_in_view():
    for number in range(1, FINISH + 1):
        for space in (
            n for n, c in enumerate(BOARD.cells) if c in BOARD.canal_cells[number].around()
        ):
            casa = Building(kind=Kind.CASA, site=Site(spaces=(space,), island=0))
            view = VIEW.but(gondolas=(number, 0, 0), buildings=(casa,))
            house = building(Kind.CASA, locate(BOARD, (space,))[1]), centre(BOARD.cells[space])
            assert sum(hidden(house, over) for over in city.gondola_sprites(view, 1)) < 0.05


def test_a_resigned_seat_is_never_drawn_as_the_winner():
    ended = VIEW.but(phase=Over(exhausted=None), gondolas=(61, 40, 20), resigned=(0,))
    assert leaders(ended) == [1]
    assert summary(ended, NAMES).index("Ben") < summary(ended, NAMES).index("Ana")
    record = Record(setup=SETUP, names=NAMES, actions=(), resigned=(0,))
    assert record.turns()[-1].resigned == (0,)


def test_a_frame_of_the_replay_has_a_banner_and_no_ribbon():
    plain, frame = painted(VIEW, NAMES), painted(VIEW, NAMES, banner="Replay")
    ribbon, band = (0, plaques.HEIGHT - 20, 400, plaques.HEIGHT), (0, 1500, 1200, 1590)
    for box in (ribbon, band):
        assert plain.crop(box).tobytes() != frame.crop(box).tobytes()
