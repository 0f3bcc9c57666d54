"""Pictures that are drawn before anyone asks are ready in time, and never shown by mistake."""

import random

import pytest

from bot.games.venedig.ui import pictures
from tests.bot.games.venedig.arranging import CAMPO, CASA, PONTE, position
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_review import advance
from tests.bot.ui.german import set_locales


@pytest.fixture
def drawings(real_webp, drawn_ahead):
    """How many pictures have been drawn, once those that are drawn ahead are done."""
    pictures._kept.cache_clear()

    def count():
        drawn_ahead()
        return pictures._kept.cache_info().misses

    return count


async def test_take_turn_finds_its_pictures_drawn(server, drawings):
    game = await Game.start(server, 3)
    for _ in range(2):
        before = drawings()
        assert len((await game.open_panel()).files) == 2
        assert drawings() == before
        await game.quiet_turn()


async def test_review_has_the_next_turn_drawn(server, drawings, monkeypatch):
    game = await Game.start(server, 2)
    await advance(game, random.Random(0), decisions=20)
    page = await game.tap(game.message, "Log", "Earlier boards")
    drawings()
    monkeypatch.setattr("render.venedig.snapshot.paint", None)
    monkeypatch.setattr("bot.ui.render_thread.ahead", lambda *_: None)
    latest = page.files
    assert (await game.tap(page, "Earlier")).files not in ({}, latest)


@pytest.mark.parametrize("other", ["position", "language", "viewer"])
async def test_a_picture_drawn_ahead_is_not_shown_for_another(server, drawings, monkeypatch, other):
    game = await Game.start(server, 3)
    await game.arrange(position(hand=[CASA, PONTE]))
    drawings()
    who, label, ready = game.awaited, "Take turn", (await game.open_panel()).files
    if other == "position":
        monkeypatch.setattr("bot.ui.render_thread.ahead", lambda *_: None)
        await game.arrange(lambda state: position(hand=[CAMPO])(state).but(gondolas=(3, 5, 9)))
    elif other == "language":
        set_locales(monkeypatch, lambda _: "de")
    else:
        who, label = next(one for one in await game.seated() if one != who), "My hand"

    shown = await server.press(who, game.message, label)
    files, alts = shown.files, shown.alts
    monkeypatch.setattr(pictures, "_kept", pictures._kept.__wrapped__)
    afresh = await server.press(who, game.message, label)
    assert (files, alts) == (afresh.files, afresh.alts)
    assert files.keys() - ready.keys()
