"""A store belongs to one application, and no backup gives way to one that lacks its games."""

import asyncio
import gzip
import logging
import time
from pathlib import Path

import pytest

from bot import create_bot
from bot.settings import Settings
from bot.store import keys, open_store
from tests.bot.cli.test_run import APPLICATION, stand_in  # noqa: F401
from tests.bot.store.contents import contents
from tests.bot.store.helpers import advance
from tests.bot.tables import seating

FILE = Path("games.backup")
RELEASED = sorted((Path(__file__).parents[2] / "formats").glob("format-[12]/store.backup.gz"))


@pytest.fixture(autouse=True)
def redis(settings, shared_redis, monkeypatch):
    monkeypatch.setenv("REDIS_URL", settings.redis_url)
    return shared_redis.client


@pytest.fixture
def run(gondolier, monkeypatch):
    def run(application, *options):
        monkeypatch.setitem(APPLICATION, "id", str(application))
        return gondolier("run", *options)

    return run


def open_tables(*names):
    async def fill():
        store = await open_store(Settings())
        services = await seating.open_services(store, time.time)
        for name in names:
            await seating.lobby(services, name, seating.ANA)
        await store.close()

    asyncio.run(fill())


def test_a_second_application_is_refused_and_changes_nothing(run, gondolier, redis, stand_in):  # noqa: F811
    assert run(42).code == 0
    open_tables("night")
    before, stand_in.commands = contents(redis), []
    ran = run(43)
    assert (ran.code, "application 42" in ran.err, "--take-over" in ran.err) == (1, True, True)
    assert (contents(redis), stand_in.commands) == (before, [])
    assert "application 42" in gondolier("doctor").out
    assert run(42).code == 0


def test_a_store_is_handed_over_with_its_backups(run, gondolier):
    run(42)
    open_tables("night")
    gondolier("backup", FILE)
    assert [run(43, "--take-over").code, run(43).code, run(42).code] == [0, 0, 1]
    assert "Tables: 1." in gondolier("backup", FILE).out


async def test_a_bot_that_has_lost_its_store_takes_no_more_jobs(run):
    async with create_bot() as first:
        await first.login("not.a.secret")
        first.ticker.stop()
        await asyncio.to_thread(run_beside, run)
        await advance(first.services.store, index=1)
        await first.ticker.tick()
        assert await first.services.store.jobs.next_due() == 1


def run_beside(run):
    """Signals reach the main thread alone, so this bot ends without one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.cli.serving.serve", lambda work, **_: asyncio.run(work))
        patch.setattr("discord.Client.connect", lambda *_, **__: asyncio.sleep(0))
        assert run(43, "--take-over").code == 0


async def test_a_store_wiped_under_a_running_bot_is_still_its_own(redis, monkeypatch):
    async with create_bot() as first:
        await first.login("not.a.secret")
        redis.flushall()
        await first.ticker.tick()
        monkeypatch.setitem(APPLICATION, "id", "43")
        with pytest.raises(Exception, match="application 42"):
            async with create_bot() as second:
                await second.login("not.a.secret")


def test_a_restored_store_is_the_same_store(run, gondolier, redis):
    run(42)
    open_tables("night")
    gondolier("backup", FILE)
    redis.flushall()
    gondolier("restore", FILE)
    assert [run(43).code, run(42).code, gondolier("backup", FILE).code] == [1, 0, 0]


@pytest.mark.parametrize("restarted", [True, False])
def test_a_wiped_store_does_not_replace_the_backup(run, gondolier, redis, restarted):
    run(42)
    open_tables(*"abcde")
    gondolier("backup", FILE)
    saved = FILE.read_bytes()
    redis.flushall()
    if restarted:
        run(42)
    open_tables("a")
    ran = gondolier("backup", FILE)
    assert (ran.code, "the store lacks" in ran.err) == (1, True)
    assert FILE.read_bytes() == saved


def test_rotation_counts_and_deletes_only_this_stores_backups(run, gondolier, redis):
    theirs, ours = (Path(f"gondolier-2020-01-0{day}-040000.backup") for day in (1, 2))
    for name in (theirs, ours):
        redis.flushall()
        run(42)
        open_tables(name.stem[10:20])
        gondolier("backup", name)
    ran = gondolier("backup", ".", "--keep", 1)
    assert (ran.code, theirs.exists(), ours.exists()) == (0, True, False)
    assert theirs.name in ran.out


@pytest.mark.parametrize("sample", RELEASED, ids=lambda path: path.parent.name)
def test_a_releases_backup_is_replaced_only_by_its_own_store(run, gondolier, redis, sample):
    FILE.write_bytes(gzip.decompress(sample.read_bytes()))
    run(42)
    open_tables("another")
    assert "the store lacks" in gondolier("backup", FILE).err

    redis.flushall()
    assert gondolier("restore", FILE).code == 0
    assert [run(43).code, run(42).code, gondolier("backup", FILE).code] == [0, 1, 0]


def test_a_backup_that_was_cut_short_is_replaced_by_its_store(run, gondolier):
    run(42)
    open_tables("night")
    gondolier("backup", FILE)
    FILE.write_bytes(FILE.read_bytes()[:-200])
    assert gondolier("backup", FILE).code == 0


def test_a_store_that_fell_back_keeps_the_backup_and_the_nightly_one_goes_on(run, gondolier, redis):
    old = Path("gondolier-2020-01-01-040000.backup")
    run(42)
    open_tables(*"abcd")
    gondolier("backup", old)
    saved = old.read_bytes()
    redis.delete(*keys.table("d"))
    ran = gondolier("backup", old)
    assert (ran.code, "the store lacks" in ran.err, "newer" in ran.err) == (1, True, False)
    assert gondolier("backup", ".", "--keep", 1).code == 0
    assert old.read_bytes() == saved


def test_one_shared_table_does_not_replace_a_backup(gondolier, redis):
    open_tables("a", "b")
    gondolier("backup", FILE)
    redis.flushall()
    open_tables("a", "c")
    assert gondolier("backup", FILE).code == 1


def test_a_store_restored_from_before_an_update_goes_on_with_its_file(run, gondolier, redis):
    open_tables("night")
    gondolier("backup", "before")
    for _ in range(2):
        redis.flushall()
        gondolier("restore", "before")
        run(42)
        assert gondolier("backup", FILE).code == 0


def test_a_newer_backup_is_called_so(gondolier):
    open_tables("night")
    FILE.write_text("Gondolier backup, format 999\n")
    ran = gondolier("backup", FILE)
    assert (ran.code, "newer Gondolier" in ran.err, "wiped" in ran.err) == (1, True, False)


def test_taking_over_says_what_it_did(run, caplog):
    caplog.set_level(logging.INFO)
    run(42)
    run(43, "--take-over")
    assert "from application 42" in caplog.text
    run(43, "--take-over")
    assert "nothing to take over" in caplog.text
