"""All text, in every picture and theme, stands out from what is behind it."""

import pytest

from engine.sanmarco.actions import GiveUp
from engine.sanmarco.cards import Card, beat_card, book_card, in_case, shield_card, story_card
from engine.sanmarco.dealing import CASES, deal, practice
from engine.sanmarco.puzzles.shelf import Shelf, Spine
from engine.venedig.pieces import KINDS
from engine.venedig.view import view
from render.sanmarco import themes
from render.sanmarco.card import draw_card
from render.sanmarco.control_bar import draw_check, draw_strip
from render.sanmarco.glance import Glance, PuzzleRow, Tile, draw_glance
from render.sanmarco.overview import Step, draw_map
from render.sanmarco.podium import TeamResult, draw_podium
from render.sanmarco.posted import draw_foot
from render.sanmarco.timeline import draw_timeline
from render.venedig import zoom
from render.venedig.encoding import jpeg
from render.venedig.hand import hand
from render.venedig.league.podium import podium
from render.venedig.league.rows import PLAYING, Row
from render.venedig.league.standings import standings
from render.venedig.legend import legend
from render.venedig.snapshot import Mark, paint, snapshot
from tests.engine.sanmarco.night import CASE, CLOCK, MAP, Night
from tests.render.contrast import unreadable
from tests.render.venedig.games import NAMES, midgame, turns


@pytest.mark.parametrize("theme", ["", *themes.names()])
def test_every_picture_of_a_night_can_be_read_in_every_theme(theme):
    case = CASE.but(theme=theme)
    night = Night(case=case)
    night.ask(CLOCK, 1, at=100)
    miss, hit = (night.answer(CLOCK, answer, at=300)[0].check for answer in ("ZZT", "FRM"))
    night.do(GiveUp(), at=900)
    moments = night.view.timeline
    teams = [TeamResult(n or None, "Team", 40, 1, 900, moments, 1) for n in (1, 2, 3, 4, 0)]
    cards = {
        "story": story_card(case),
        "beat": Card(kind="beat", title="Meanwhile", text="A step."),
        "red book": book_card(case, case.books[0]),
        "green book": book_card(case, case.books[1]),
        "clue": Card(kind="clue", title="The Clock", text="Look up."),
        "face down": Card(kind="shield", title="The Clock", number=2, face_down=True),
    }

    shelf = Shelf(spines=(Spine(letter="A", bookmark=False),))
    moving = Card(kind="shield", title="", text="Two left.", figure=shelf, theme=theme)

    def draw():
        yield "timeline", draw_timeline(night.view)
        yield "podium", draw_podium("An Event", theme, teams)
        yield "miss", draw_check(miss)
        yield "hit", draw_check(hit)
        yield "strip", draw_strip(hit)
        rows = (PuzzleRow("Open", "lion"), PuzzleRow("Taken", "key", workers=("Ana",)))
        solved = PuzzleRow("Solved", "sun", "FRM", margins=("☞ a note",))
        yield (
            "glance",
            draw_glance(Glance("Case", theme, (*rows, solved), (Tile("Leaf", None, "red"),))),
        )
        # A shield that is not built in bears letters, and its name picks its colours.
        steps = [Step(case.puzzles[MAP], name, "A Book", 0, ()) for name in "ABCDEFGHIJKL"]
        yield "map", draw_map(case, steps)
        yield "foot", draw_foot(moving)
        for title, card in cards.items():
            yield title, draw_card(in_case(case, card))

    assert unreadable(draw) == {}


@pytest.mark.parametrize("name", [*CASES, "practice"])
def test_every_figure_of_a_case_can_be_read(name):
    case = practice("1") if name == "practice" else deal(name, "1")
    cards = [
        story_card(case),
        *(beat_card(case, beat) for beat in case.beats),
        *(book_card(case, book) for book in case.books),
        *(in_case(case, shield_card(card, 1)) for card in case.shields),
    ]

    def draw():
        for index, card in enumerate(cards):
            if card.figure:
                yield f"{index} {card.figure.family}", draw_card(card.but(text=""))

    assert unreadable(draw) == {}


def test_every_picture_of_venedig_can_be_read(monkeypatch):
    # A zoom dims the other islands, with their labels, on purpose.
    monkeypatch.setattr(zoom, "fill_spaces", lambda *_: None)
    marks = [Mark((space,), str(n + 1)) for n, space in enumerate(range(0, 20, 4))]
    rows = tuple(
        Row(n + 1, name, 9 - n, (7, 0, None, PLAYING), frozenset({0}), withdrawn=n == 4)
        for n, name in enumerate(NAMES)
    )
    own = midgame(2, seat=0)

    def draw():
        yield "two", snapshot(own, NAMES)
        yield "five", snapshot(midgame(5), NAMES)
        yield "replay", jpeg(paint(view(turns(5)[-1], None), NAMES, banner="The end"), "")
        yield "zoom", zoom.zoom(own, 0, marks=marks)
        yield (
            "hand",
            hand(own.own.but(hand=KINDS, tiles=(0, 2), treasures=(5,)), chosen=KINDS[:1]),
        )
        yield "legend", legend()
        yield "standings", standings("The Rialto league", "Round 4 of 4", rows)
        yield "podium", podium("The Rialto league", rows)

    assert unreadable(draw) == {}
