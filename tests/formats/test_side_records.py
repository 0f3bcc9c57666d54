"""The samples' notes, results, preferences and imported cases open whole, like their tables."""

import json

from bot.games.sanmarco import imported_cases
from bot.games.sanmarco.casefile.counts import summary
from bot.tables import integrity
from bot.tables.people.preferences import Preferences
from bot.tables.table import Table
from tests.formats.test_samples import facts, holds, restored, sample, sample_ids, server  # noqa: F401

# ruff: noqa: F811  (the fixtures are imported, then asked for by name)

# Fields that an upgrade turns from English sentences into facts. Each step has its own test.
REWRITTEN = {("ChannelState", 1): "trouble", ("Draft", 1): "advice", ("CaseEntry", 1): "summary"}
# Fields about posted messages, which an upgrade files by key. See `test_posted_messages.py`.
BY_KEY = {
    "ChannelState": "lobby lobby_revision lobby_reposts latest place_question",
    "Shown": "post recap_from recap_to reposts final outdated",
    "Progress": "status showing reposts serial final outdated asking proposals machines",
    "StandingsShown": "revision reposts",
}


def assert_opens_whole(kind, raw):
    moved = BY_KEY.get(kind.__name__, "").split()
    old = {name: value for name, value in json.loads(raw).items() if name not in moved}
    old.pop(REWRITTEN.get((kind.__name__, old["format"])), None)
    assert holds(json.loads(kind.parse(raw).dump()), old), kind


async def test_every_note(restored):
    tables, seen = restored.services.tables, set()
    for table_id in await tables.store.tables.ids():
        table = await tables.read(table_id, Table)
        for name, raw in (await tables.store.tables.side_records(table_id)).items():
            kind = integrity.side_record_type(tables.logic_of(table), name)
            assert_opens_whole(kind, raw)
            seen.add(name.split()[0])
    assert seen >= {"staging", "blackout", "draft", "shown", "told"}


async def test_every_result(restored):
    tables = restored.services.tables
    for kind in filter(None, (logic.result_type for logic in tables.logic)):
        stored = await tables.store.index.all(f"{kind.INDEX}:{restored.guild.id}")
        assert stored or kind.INDEX not in ("races", "nights"), "every sample has these"
        for raw in stored.values():
            assert_opens_whole(kind, raw)


async def test_the_preferences(restored):
    (raw,) = (await restored.services.store.index.all("preferences")).values()
    assert_opens_whole(Preferences, raw)


async def test_the_imported_case_and_its_label(restored):
    uploads = restored.services.store.uploads
    (raw,) = await uploads.labels(restored.guild.id)
    assert_opens_whole(imported_cases.CaseEntry, raw)
    assert summary(imported_cases.CaseEntry.parse(raw).counts).endswith("shield cards, 1 picture")
    case = await uploads.blob(imported_cases.CaseEntry.parse(raw).record)
    assert_opens_whole(imported_cases.StoredCase, case)


async def test_the_doctor_finds_no_flaw_in_old_records_or_in_those_written_since(restored):
    assert await integrity.flaws(restored.services.tables) == []
    await restored.restart(down_for=60)
    await restored.wait(60)
    assert await integrity.flaws(restored.services.tables) == []
