"""What a result stores of its deal, and the index of who has played what."""

import json
from dataclasses import replace

import pytest

from bot.games.sanmarco.results import Night as Result
from bot.tables import integrity, results
from bot.tables.people import forgetting
from engine.sanmarco import dealing
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_history import given_up
from tests.formats.test_samples import SAMPLES, facts, restored, sample, sample_ids  # noqa: F401

# ruff: noqa: F811  (the fixtures are imported, then asked for by name)

pytestmark = pytest.mark.usefixtures("sketches")


async def is_warned(server, who):
    lobby = (await Night.lobby(server, [who])).lobby_message
    return f"{who.name} has played this case" in lobby.text


def index_of(server):
    return f"personal:played:{server.guild.id}"


async def stored_nights(server):
    return list((await results.in_server(server.services.store, server.guild.id, Result)).values())


async def test_a_new_edition_is_stored_with_the_result_and_is_still_the_same_case(
    server, monkeypatch
):
    await (await Night.begin(server, [server.ana], seed="pelican")).solve()
    await server.wait(60)
    plan = dealing.CASES["short"]
    monkeypatch.setitem(dealing.CASES, "short", lambda rng: replace(plan(rng), edition=2))
    await (await Night.begin(server, [server.ben], seed="heron")).solve()
    deals = [(n.case, n.edition, n.seed, n.language) for n in await stored_nights(server)]
    assert deals == [("short", 1, "pelican", "en"), ("short", 2, "heron", "en")]
    stats = (await server.slash(server.cat, "stats")).text
    assert ("🥇" in stats, "🥈" in stats, "pelican" in stats) == (True, True, False)
    assert await is_warned(server, server.ana)


async def test_a_lobby_reads_no_night(server, monkeypatch):
    await given_up(server, [server.ana])
    monkeypatch.delattr("bot.tables.results.in_server")
    assert (await is_warned(server, server.ana), await is_warned(server, server.ben)) == (
        True,
        False,
    )


@pytest.mark.parametrize("sample", SAMPLES[:2], ids=lambda folder: folder.name)
async def test_a_night_from_before_editions_is_of_the_first(restored):
    nights = await stored_nights(restored)
    assert {(night.edition, night.seed, night.language) for night in nights} == {(1, None, None)}


async def test_an_old_store_gets_the_index_by_itself(restored):
    await restored.restart()
    assert await is_warned(restored, restored.ana)
    assert await integrity.flaws(restored.services.tables) == []


async def test_an_old_summary_that_is_up_to_date_does_not_stand_for_an_index(server):
    await given_up(server, [server.ana])
    index, guild = server.services.store.index, str(server.guild.id)
    old = json.loads(await index.get("summaries:nights", guild)) | {"format": 1}
    await index.put("summaries:nights", guild, json.dumps(old).encode())
    await index.put(index_of(server), str(server.ana.id), None)
    assert await is_warned(server, server.ana)


async def test_a_damaged_entry_is_made_again(server):
    await given_up(server, [server.ana])
    await server.services.store.index.put(index_of(server), str(server.ana.id), b"{")
    assert await is_warned(server, server.ana)


async def test_a_restore_makes_the_index_again(server):
    await given_up(server, [server.ana])
    index, name = server.services.store.index, index_of(server)
    whole = await index.all(name)
    await index.put(name, str(server.ben.id), whole[str(server.ana.id)])
    await index.put(name, str(server.ana.id), None)
    with server.env.time_context():
        await integrity.rebuild_indexes(server.services.tables)
    assert await index.all(name) == whole


async def test_a_damaged_night_stops_neither_a_lobby_nor_forgetting(server):
    night = await given_up(server, 2)
    index = server.services.store.index
    await index.put_noted(f"nights:{server.guild.id}", night.id, b"{", new=False)
    assert "Start" in (await Night.lobby(server, [server.cat])).lobby_message.labels
    assert await integrity.flaws(server.services.tables) == [integrity.Flaw(night.id, "result")]
    with server.env.time_context():
        await forgetting.forget(server.services.tables, server.ana.id)
    assert list(await index.all(index_of(server))) == [str(server.ben.id)]
