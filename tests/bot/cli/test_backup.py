# ruff: noqa: ASYNC240 - nothing else waits on a test's event loop
import asyncio
import hashlib
import os
import stat
import time
import tracemalloc
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.games.registry import LOGIC
from bot.games.sanmarco.results import Night
from bot.games.venedig import absence
from bot.games.venedig.drafts import Draft
from bot.settings import Settings
from bot.store import archive, keys, open_store
from bot.store.dump import Dump
from bot.tables import integrity, lobby, results
from bot.tables.directory import OPEN
from bot.tables.jobs.worker import LEASE
from bot.tables.people import preferences
from bot.tables.table import DAY, MINUTE, Table
from tests.bot.store.contents import contents
from tests.bot.store.helpers import advance
from tests.bot.tables import seating
from tests.bot.tables.seating import ANA, BEN, CAT, Clock, change, open_services
from tests.servers import redis_server

FILE = Path("games.backup")
SAMPLE = Path(__file__).with_name("format-1.backup")


@pytest.fixture
def command(gondolier, monkeypatch):
    """Runs a command on the store at this URL, or with None on the private one."""

    def command(url, *arguments):
        monkeypatch.setenv("REDIS_URL", url or "")
        return asyncio.to_thread(gondolier, *arguments)

    return command


@pytest.fixture
def spare():
    with redis_server() as server:
        yield server


@pytest.fixture
async def services(store):
    """A store in use, ten days ago: a lobby, a game of each kind, a result and a case."""
    clock = Clock(time.time() - 10 * DAY)
    services = await open_services(store, clock)
    await seating.lobby(services, "lobby", ANA)
    await seating.race(services, "race", ANA, BEN)
    await seating.night(services, "night", BEN, CAT)
    await seating.night(services, "solved", CAT)
    await seating.solve(services, "solved", CAT)
    await shelve(store, "case", b"a picture")
    await services.tables.set_side_record("race", "draft 0", Draft(moved=2, user=ANA.id))
    await preferences.save(store, ANA.id, preferences.Preferences(zone="Europe/Rome"))
    await seating.stay_up(clock, MINUTE, services)
    return services


async def shelve(store, case, picture):
    blobs = {hashlib.sha256(picture).hexdigest(): picture}
    await store.uploads.put(1, case, b"label", blobs, most_uploads=9, most_bytes=999)


@asynccontextmanager
async def connected(url):
    store = await open_store(Settings.throwaway(Path("data"), redis_url=url))
    try:
        yield store
    finally:
        await store.close()


async def test_everything_moves_between_every_kind_of_store(
    command, services, shared_redis, cluster, spare
):
    source = shared_redis.client
    source.set("gondolier:picture", bytes(range(256)))
    source.hset("gondolier:many", mapping={f"\n{n}": os.urandom(100) for n in range(700)})
    source.zadd("gondolier:ranked", {"third": 1 / 3, "last": float("inf")})
    source.rpush("gondolier:list", "", "twice", "twice")
    source.set("gondolier:brief", "x", ex=DAY)
    before = contents(source)
    source.set("another:program", "x")

    for origin, target in [(shared_redis.url, None), (None, cluster.url), (cluster.url, spare.url)]:
        assert "Tables: 4." in (await command(origin, "backup", FILE)).out
        assert "Tables: 4." in (await command(target, "restore", FILE)).out
    assert all(node.dbsize() for node in cluster.nodes.values())
    assert contents(*cluster.nodes.values()) == contents(spare.client) == before
    assert 0 < spare.client.ttl("gondolier:brief") <= DAY
    assert stat.S_IMODE(FILE.stat().st_mode) == 0o600


@pytest.mark.parametrize("shards", [1, 2])
async def test_the_time_until_the_bot_is_back_is_not_charged(
    command, services, settings, spare, shards
):
    await seating.night(services, "far", ANA, guild=seating.guild_on(1))
    await command(settings.redis_url, "backup", FILE)
    await command(spare.url, "restore", FILE)
    async with connected(spare.url) as store:
        later = Clock(time.time() + DAY)
        back = await open_services(store, later, shard_count=shards, own_shards=range(shards))
        await back.tick()
        assert [await seating.played(back, room) for room in ("night", "far")] == [MINUTE, 0]


async def test_the_indexes_match_the_tables_although_play_went_on(command, services, store, spare):
    async def play_on():
        await seating.lobby(services, "late", CAT)
        await change(services, "lobby", lambda table, now: lobby.join(table, CAT, now))
        await change(services, "race", lambda table, now: absence.resign(table, ANA.id, now))
        await seating.solve(services, "night", BEN)
        await services.tick()

    async def overtaken():
        """The whole evening goes by between the tables' instants and the rest."""
        unread = 4
        async for piece in store.dump.read():
            yield piece
            if keys.is_head(piece.key) and not (unread := unread - 1):
                await play_on()

    async def indexes(store):
        seated = {name: await store.index.members(name) for name in await store.index.sets("*")}
        return seated, await store.index.all("names:1"), await results.in_server(store, 1, Night)

    before = await indexes(store)
    await archive.write(FILE, overtaken())
    assert await indexes(store) != before
    await command(spare.url, "restore", FILE)
    async with connected(spare.url) as restored:
        assert await indexes(restored) == before


async def test_each_table_is_whole_while_commits_race_the_backup(command, store, spare):
    async def commit_for_ever(table_id):
        while True:
            stored = await store.tables.load(table_id)
            await advance(store, table_id, remind=stored.revision + 1)

    names = [f"table {n}" for n in range(8)]
    for name in names:
        await advance(store, name, remind=1)
    players = [asyncio.create_task(commit_for_ever(name)) for name in names]
    await archive.write(FILE, store.dump.read())
    for player in players:
        player.cancel()
    await asyncio.wait(players)

    await command(spare.url, "restore", FILE)
    async with connected(spare.url) as restored:
        revisions = {name: (await restored.tables.load(name)).revision for name in names}
        assert len(set(revisions.values())) > 1
        for name, revision in revisions.items():
            assert revision == len(await restored.tables.log(name))
            assert await restored.jobs.claim_first(name, ["remind"], revision - 0.5, LEASE) is None
            assert await restored.jobs.claim_first(name, ["remind"], revision, LEASE)


async def test_a_case_replaced_during_the_backup_is_saved_whole(
    command, store, settings, shared_redis, spare, monkeypatch
):
    read, pictures = Dump.read, [b"a newer picture"]

    async def interrupted(self):
        async for piece in read(self):
            yield piece
            if pictures:
                async with connected(settings.redis_url) as bot:
                    await shelve(bot, "case", pictures.pop())

    await shelve(store, "case", b"a picture")
    monkeypatch.setattr(Dump, "read", interrupted)
    await command(settings.redis_url, "backup", FILE)
    await command(spare.url, "restore", FILE)
    assert contents(spare.client) == contents(shared_redis.client)


async def test_a_job_in_hand_is_due_again_unless_a_commit_overruled_it(
    command, store, settings, spare
):
    await advance(store, held=1, moved=1, cancelled=1)
    await store.jobs.claim_due(2, LEASE, 3)
    await advance(store, moved=500, cancelled=None)
    await command(settings.redis_url, "backup", FILE)
    await command(spare.url, "restore", FILE)
    async with connected(spare.url) as restored:
        for now, names in [(2, ["held"]), (500, ["moved"])]:
            assert [job.name for job in await restored.jobs.claim_due(now, DAY, 3)] == names


async def test_a_running_bots_private_server_is_backed_up_but_not_restored_into(command):
    async with connected(None) as store:
        await advance(store)
        assert "Tables: 1." in (await command(None, "backup", FILE)).out
        assert "Another Gondolier" in (await command(None, "restore", FILE)).err
        assert (await store.tables.load("t")).revision == 1


def resealed(data):
    body = data[: data.rindex(b"sha256 ")]
    return body + b"sha256 %s\n" % hashlib.sha256(body).hexdigest().encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: os.urandom(9999), "not a backup"),
        (
            lambda data: data.replace(b"format 1", b"format %d" % (archive.FORMAT + 1)),
            "newer Gondolier",
        ),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[: data.rindex(b"sha256 ")], "cut short"),
        (lambda data: data + data, "damaged"),
        (lambda data: data.replace(b"seated", b"sealed"), "damaged"),
        (lambda data: resealed(data.replace(b'["gondolier:set', b'["other:set')), "damaged"),
    ],
)
def test_a_bad_file_is_refused_before_the_store_is_touched(gondolier, damage, cause):
    FILE.write_bytes(damage(SAMPLE.read_bytes()))
    ran = gondolier("restore", FILE)
    assert (ran.code, cause in ran.err) == (1, True)
    assert list(Path().iterdir()) == [FILE]


async def test_a_backup_of_the_first_format_still_loads(command, store, settings):
    assert (await command(settings.redis_url, "restore", SAMPLE)).code == 0
    assert await store.index.members(OPEN) == ["lobby"]
    assert (await integrity.offline_tables(store, LOGIC).read("lobby", Table)).players == (ANA.id,)


async def test_a_store_that_is_not_empty_is_left_alone(command, cluster):
    async with connected(cluster.url) as store:
        await store.index.list_in("key", {"one": True}, {})
    before = contents(*cluster.nodes.values())
    ran = await command(cluster.url, "restore", SAMPLE)
    assert (ran.code, "not empty" in ran.err) == (1, True)
    assert contents(*cluster.nodes.values()) == before


async def test_a_restore_that_fails_is_refused_by_the_bot_and_can_be_run_again(
    command, store, settings, spare
):
    for n in range(30):
        await store.index.put("pictures", str(n), os.urandom(100_000))
        await store.index.put(f"more {n}", "picture", os.urandom(100_000))
    await command(settings.redis_url, "backup", FILE)
    spare.client.config_set("maxmemory", "4mb")
    assert "maxmemory" in (await command(spare.url, "restore", FILE)).err
    assert spare.client.dbsize() > 1
    for arguments in (["doctor"], ["backup", "half.backup"]):
        assert "has not finished" in (await command(spare.url, *arguments)).err

    spare.client.config_set("maxmemory", 0)
    assert (await command(spare.url, "restore", SAMPLE)).code == 0
    async with connected(spare.url) as restored:
        assert await restored.index.hashes("*") == {"games:1", "names:1", "places:1"}


async def test_a_failed_backup_leaves_the_last_one(command, store, settings, shared_redis):
    FILE.write_bytes(SAMPLE.read_bytes())
    assert "store is empty" in (await command(settings.redis_url, "backup", FILE)).err
    await advance(store, "lobby")
    shared_redis.client.xadd("gondolier:stream", {"odd": "one"})
    assert "never stores" in (await command(settings.redis_url, "backup", FILE)).err
    assert list(Path().iterdir()) == [FILE]
    assert FILE.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup .", "not a regular file"),
        ("backup none/games", "Cannot use none/games"),
        ("restore none", "Cannot use none"),
    ],
)
async def test_a_bad_path(command, settings, arguments, cause):
    ran = await command(settings.redis_url, *arguments.split())
    assert (ran.code, cause in ran.err) == (1, True)


async def test_the_store_is_never_held_in_memory(command, store, settings, spare):
    for n in range(400):
        await store.index.put("pictures", str(n), os.urandom(50_000))
    await command(spare.url, "backup", "warm-up")
    tracemalloc.start()
    try:
        await command(settings.redis_url, "backup", FILE)
        await command(spare.url, "restore", FILE)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert spare.client.hlen(keys.index_hash("pictures")) == 400
    assert peak < FILE.stat().st_size / 2


async def test_a_store_that_only_ever_beat_does_not_replace_a_backup(command, store, settings):
    FILE.write_bytes(SAMPLE.read_bytes())
    await store.heartbeats.beat(0, 1.0, tolerance=0)
    assert "store is empty" in (await command(settings.redis_url, "backup", FILE)).err
    assert FILE.read_bytes() == SAMPLE.read_bytes()


async def test_a_file_that_is_no_backup_is_never_replaced(command, store, settings):
    await store.index.list_in("a table", {"open": True}, {})
    FILE.write_text("My notes")
    assert "is not a backup" in (await command(settings.redis_url, "backup", FILE)).err
    assert FILE.read_text() == "My notes"


@pytest.mark.parametrize("arguments", [("backup", FILE), ("forget", "1" * 18)])
def test_a_mistyped_data_folder_is_not_made(gondolier, monkeypatch, tmp_path, arguments):
    monkeypatch.setenv("GONDOLIER_DATA_DIR", str(tmp_path / "mistyped"))
    ran = gondolier(*arguments)
    assert (ran.code, "There is no store in" in ran.err) == (1, True)
    assert not (tmp_path / "mistyped").exists()
