"""The solutions promise the same puzzles for a seed only where that is so."""

from dataclasses import replace

import pytest

from engine.sanmarco import dealing
from tests.bot.games.sanmarco.night import Night


@pytest.mark.usefixtures("sketches")
async def test_a_seed_is_offered_for_its_case_language_and_edition(server, monkeypatch):
    night = await Night.begin(server, case="short")
    await night.solve()
    before = (await server.press(server.ana, night.result, "Solutions")).text
    assert "with the same case and language" in before

    old = dealing.CASES["short"]
    newer = (await night.state()).case.edition + 1
    monkeypatch.setitem(dealing.CASES, "short", lambda rng: replace(old(rng), edition=newer))
    after = (await server.press(server.ana, night.result, "Solutions")).text
    assert "may now deal other puzzles" in after
    assert "the same puzzles" not in after
