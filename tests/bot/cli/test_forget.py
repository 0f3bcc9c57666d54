"""Forgetting Ana, wherever she is named."""

import asyncio
import time
from functools import partial
from pathlib import Path

import pytest

from bot.games.sanmarco import team, timer
from bot.games.sanmarco.results import Night
from bot.games.venedig import absence
from bot.games.venedig.drafts import Draft
from bot.games.venedig.results import Race
from bot.games.venedig.seats import END, VenedigMotion
from bot.games.venedig.shown import Shown
from bot.settings import Settings
from bot.store import keys, open_store
from bot.tables import lobby, motions, results
from bot.tables.channel_state import MAIN, Post
from bot.tables.people import preferences
from bot.tables.people.forgetting import forget
from bot.tables.table import DAY, Caller, Table
from bot.tables.tables import JobKind
from tests.bot.games.venedig.test_stored import SHOWN_1
from tests.bot.store.contents import contents, keys_holding
from tests.bot.tables import seating
from tests.bot.tables.seating import ANA, BEN, CAT, change, open_services

TRACES = (ANA.id, ANA.name, ANA.username)
AS_ANA, AS_BEN = Caller(person=ANA, moderator=True), Caller(person=BEN)


@pytest.fixture
async def services(store):
    return await open_services(store, time.time)


@pytest.fixture
def forget_ana(gondolier, monkeypatch, settings):
    monkeypatch.setenv("REDIS_URL", settings.redis_url)
    return lambda: asyncio.to_thread(gondolier, "forget", ANA.id)


def hand_over(caller, user, to):
    """Hand on a seat that has been overdue for long."""

    def edit(table, now):
        seat = table.seat_of(user.id)
        table = table.but(state=table.position.but(active=seat), waiting_since=now - DAY)
        return absence.hand_over(table, caller, seat, to and to.id, now)

    return edit


def _motion(table, now):
    return motions.back(table, AS_BEN, VenedigMotion(what="hand over", seat=0, to=ANA.id))


def _start_timer(table, now):
    return timer.start(table, AS_ANA, now)


TIMER = partial(seating.lobby, kind=timer.TimerTable)

# Each way of being named at a table: how it opens, for whom, what happens there, and who plays on.
PARTS = {
    "lone lobby": (seating.lobby, [ANA], [], None),
    "host of a lobby": (seating.lobby, [ANA, BEN], [], [BEN]),
    "barred": (
        seating.lobby,
        [BEN, ANA],
        [lambda table, now: lobby.remove(table, AS_BEN, str(ANA.id))],
        [BEN],
    ),
    "cancelled lobby": (seating.lobby, [ANA, BEN], [lambda t, now: lobby.cancel(t, AS_ANA)], None),
    "racing": (
        seating.race,
        [ANA, BEN, CAT],
        [lambda table, now: motions.back(table, AS_ANA, END)],
        [BEN, CAT],
    ),
    "stood in for": (seating.race, [ANA, BEN], [hand_over(AS_ANA, ANA, None)], [BEN]),
    "resigned": (seating.race, [ANA, BEN], [lambda t, now: absence.resign(t, ANA.id, now)], [BEN]),
    "last racer": (seating.race, [ANA, BEN], [lambda t, now: absence.resign(t, BEN.id, now)], None),
    "only player": (seating.race, [ANA, BEN], [hand_over(AS_BEN, BEN, None)], []),
    "handed on": (
        seating.race,
        [ANA, BEN],
        [hand_over(AS_ANA, ANA, CAT), lambda table, now: absence.accept(table, CAT, now)],
        [BEN, CAT],
    ),
    "invited": (seating.race, [BEN, CAT], [hand_over(AS_BEN, BEN, ANA), _motion], [BEN, CAT]),
    "moderator": (seating.race, [BEN, CAT], [hand_over(AS_ANA, CAT, None)], [BEN]),
    "paused": (seating.night, [ANA, BEN], [lambda t, now: team.pause(t, ANA.id, now)], [BEN]),
    "alone in a room": (seating.night, [ANA], [], None),
    "timed": (TIMER, [ANA, BEN], [_start_timer, lambda t, now: timer.pause(t, ANA.id, now)], [BEN]),
    "timed alone": (TIMER, [ANA], [_start_timer], None),
}


@pytest.mark.parametrize("part", PARTS)
async def test_no_trace_is_left_and_the_others_play_on(services, forget_ana, shared_redis, part):
    opening, people, edits, staying = PARTS[part]
    await opening(services, "t", *people)
    await services.worker.run("t", JobKind.INDEX, services.directory.file)
    for edit in edits:
        await change(services, "t", edit)
    assert keys_holding(shared_redis.client, *TRACES)

    ran = await forget_ana()
    assert (ran.code, "tables: 1" in ran.out) == (0, True)
    await services.worker.run("t", JobKind.INDEX, services.directory.file)
    assert keys_holding(shared_redis.client, *TRACES) == []
    table = await services.tables.load("t", Table)
    assert table.is_open == (staying is not None)
    if table.is_open:
        assert sorted(table.players) == [person.id for person in staying]
        assert table.host in table.members
    assert len(await services.tables.log(table, type(table.pending_entry))) == table.revision


async def test_results_notes_and_preferences_go_and_nobody_elses(
    services, store, forget_ana, shared_redis
):
    for table_id, people in {"both": [ANA, BEN], "hers": [ANA], "his": [BEN]}.items():
        await seating.night(services, table_id, *people, guild=7)
        await seating.solve(services, table_id, people[0])
    await store.index.put("races:7", "old", Race(at=1, ranks={ANA.id: 1, BEN.id: 2}).dump())
    await seating.race(services, "race", ANA, BEN)
    post = Post(channel=1, message=3)
    notes = {
        "draft 0": Draft(moved=2, user=ANA.id),
        "draft 1": Draft(moved=2, user=BEN.id),
    }
    for name, note in notes.items():
        await services.tables.set_side_record("race", name, note)
    shown = SHOWN_1.replace(b"**Ana**", f"**{ANA.name}**".encode())
    await store.tables.set_side_record("race", "shown", shown)
    for person in (ANA, BEN):
        await preferences.save(store, person.id, preferences.Preferences(dm_copy=True))
    await services.tick()
    his = {key: contents(shared_redis.client)[key] for key in keys.table("his")[:3]}

    assert "tables: 3, results: 3" in (await forget_ana()).out
    assert keys_holding(shared_redis.client, *TRACES) == []
    assert his.items() <= contents(shared_redis.client).items()
    for table_id in ("both", "hers"):
        await services.directory.file(table_id)
    assert [night.team for night in (await results.in_server(store, 7, Night)).values()] == [
        (BEN.id,),
        (BEN.id,),
    ]
    assert [race.ranks for race in (await results.in_server(store, 7, Race)).values()] == [
        {BEN.id: 2}
    ]
    assert await services.tables.side_record("race", "draft 1", Draft) == notes["draft 1"]
    assert (await services.tables.side_record("race", "shown", Shown)).messages[MAIN].post == post
    assert (await preferences.load(store, BEN.id)).dm_copy

    after = contents(shared_redis.client)
    assert "tables: 0, results: 0" in (await forget_ana()).out
    assert contents(shared_redis.client) == after


async def test_a_job_that_had_already_read_the_table_cannot_put_her_back(
    services, store, shared_redis
):
    await seating.lobby(services, "t", ANA, BEN)
    job = await store.jobs.claim_first("t", [JobKind.INDEX], time.time(), 60)
    forgetting = asyncio.create_task(forget(services.tables, ANA.id))
    await asyncio.wait([forgetting], timeout=0.3)
    await store.index.list_in("t", {f"seated:1:{ANA.id}": True}, {})
    await store.jobs.finish(job)
    await forgetting
    assert keys_holding(shared_redis.client, *TRACES) == []


async def test_an_unreadable_table_is_named_and_stops_no_other(services, forget_ana, shared_redis):
    for table_id in ("broken", "sound"):
        await seating.lobby(services, table_id, ANA)
    shared_redis.client.hset(keys.table("broken").head, "snapshot", "rubbish")
    ran = await forget_ana()
    assert (ran.code, "the person: broken." in ran.err) == (1, True)
    assert keys_holding(shared_redis.client, *TRACES) == []


async def test_the_private_servers_files_are_rid_of_her_too(gondolier):
    def on_disk():
        files = (file for file in Path("data").rglob("*") if file.is_file())
        return any(str(ANA.id).encode() in file.read_bytes() for file in files)

    store = await open_store(Settings())
    try:
        await preferences.save(store, ANA.id, preferences.Preferences(dm_copy=True))
        assert on_disk()
        ran = await asyncio.to_thread(gondolier, "forget", ANA.id)
        assert (ran.code, "own files" in ran.out, on_disk()) == (0, False, False)
    finally:
        await store.close()


@pytest.mark.parametrize("typed", ["", "1", "ana", "9" * 21, "0" * 18, "٩" * 18, f"{ANA.id}*"])
def test_only_a_user_id_is_taken(gondolier, typed):
    ran = gondolier("forget", typed)
    assert (ran.code, "Copy User ID" in ran.err) == (1, True)
    assert not Path("data").exists()
