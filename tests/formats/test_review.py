"""The games that releases stored can be looked back on."""

from bot.games.venedig.table import VenedigTable
from tests.bot.ui.conftest import server  # noqa: F401
from tests.formats.test_samples import facts, restored, sample, sample_ids  # noqa: F401

# ruff: noqa: F811  (the fixtures are imported, then asked for by name)


async def test_each_stored_game_has_its_boards(restored):
    tables = [await restored.table(one) for one in await restored.services.store.tables.ids()]
    games = [table for table in tables if isinstance(table, VenedigTable) and table.started]
    assert any(table.finished for table in games)
    stats = await restored.slash(restored.ana, "stats")
    for table in games:
        (step,) = await restored.at_once((restored.ana, stats, f"look back:{table.id}:1"))
        assert step.files or "Nothing has happened" in step.text
        assert ("Hands" in step.text) == table.finished
        if table.finished:
            (review,) = await restored.at_once((restored.ana, stats, f"review:{table.id}"))
            assert "points by source" in review.alts[0]
