"""Pictures follow the language, whatever was drawn and cached before them."""

from gettext import NullTranslations

import pytest
from PIL import ImageChops

from bot.games.venedig.ui import pictures
from engine.language import catalogues, speaking
from engine.sanmarco.actions import GiveUp
from engine.sanmarco.cards import Card
from render import glyphs
from render.sanmarco.card import draw_card
from render.sanmarco.control_bar import draw_check
from render.sanmarco.glance import Glance, PuzzleRow, draw_glance
from render.sanmarco.overview import Step, draw_map
from render.sanmarco.timeline import draw_timeline
from render.typefaces import font
from render.venedig.cards import large_card
from render.venedig.snapshot import snapshot
from render.venedig.zoom import zoom
from tests.engine.sanmarco.night import CASE, CLOCK, Night
from tests.engine.venedig.positions import CASA
from tests.render.venedig.games import NAMES, midgame


class Wordy(NullTranslations):
    """Makes every message much longer."""

    def gettext(self, message):
        return f"{message} und so weiter"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def wordy(monkeypatch):
    # Pictures stay cached under this code, so it must be one that no other test uses.
    monkeypatch.setitem(catalogues(), "eo", Wordy())
    return speaking("eo")


def timeline():
    night = Night()
    night.do(GiveUp(), at=600)
    return draw_timeline(night.view)


PICTURES = {
    "snapshot": lambda: snapshot(midgame(2), NAMES),
    "chart": lambda: pictures.chart(midgame(2), NAMES, midgame(2), ()),
    "hand": lambda: pictures.hand(midgame(2, seat=0).own, ()),
    "clue": lambda: draw_card(Card(kind="clue", title="A Note", text="Look up.")),
    "control bar": lambda: draw_check(Night().answer(CLOCK, "ZZT")[0].check),
    "glance": lambda: draw_glance(Glance("A Case", "", (PuzzleRow("The Clock", "lion"),))),
    "map": lambda: draw_map(CASE, [Step(CASE.puzzles[0], "lion", "A Book", 0, ())]),
    "timeline": timeline,
}


@pytest.mark.parametrize("draw", PICTURES.values(), ids=PICTURES)
def test_a_picture_and_its_alt_text_follow_the_language(draw, wordy):
    english = draw()
    with wordy:
        other = draw()
    assert other.data != english.data
    assert other.alt != english.alt
    assert draw() == english


def test_a_zoom_is_described_in_the_language(wordy):
    with wordy:
        assert zoom(midgame(2), 0).alt.endswith("und so weiter")


def test_a_cached_card_follows_the_language_and_its_words_stay_on_it(wordy):
    english = large_card(CASA, False).image
    with wordy:
        other = large_card(CASA, False).image
    assert other.size == english.size
    left, _, right, _ = ImageChops.difference(english, other).convert("RGB").getbbox()
    assert right - left <= 164


def test_long_words_shrink_on_the_timeline(wordy, monkeypatch):
    boxes = []

    def record(draw, at, text, face, size, colour, anchor, stroke=0):
        if text.endswith("weiter"):
            boxes.append(draw.textbbox(at, text, font(face, size), anchor))

    monkeypatch.setattr(glyphs, "write", record)
    with wordy:
        timeline()
    _, solved, clue, wrong, *_ = boxes
    assert solved[2] < clue[0] < clue[2] < wrong[0]
    assert all(left >= 0 and right <= 2 * 860 for left, _, right, _ in boxes)
