"""What each `gondolier` command costs: on a new store, and on one with a year of heavy play."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks import year
from tests.benchmarks.test_everything import start_afresh
from tests.bot.games.sanmarco.conftest import _same_secret_seed, sketches  # noqa: F401
from tests.bot.games.venedig.league.conftest import _no_boards, no_pictures  # noqa: F401
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.thumbnails import _cheap_webp, _nothing_ahead  # noqa: F401

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

BACKUPS = {"doctor": 2.5, "restore": 5, "forget": 3.5, "forget --server": 3.5}


def cpu_of(*arguments, url="", says=""):
    """The CPU seconds of a Python of its own, from its start."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | ({"REDIS_URL": url} if url else {}),
        capture_output=True,
        text=True,
        check=not says,
    )
    assert says in ran.stdout, ran.stdout + ran.stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def on_store(redis, server, backup):
    """By command, its CPU seconds and how often Redis read from it."""
    found = {}

    def run(name, *arguments, says):
        reads = redis.client.info("stats")["total_reads_processed"]
        seconds = cpu_of("-m", "bot.cli", *name.split(), *arguments, url=redis.url, says=says)
        found[name] = seconds, redis.client.info("stats")["total_reads_processed"] - reads

    run("doctor", says="Every table can be read")
    run("backup", backup, says="Wrote")
    redis.client.flushall()
    run("restore", backup, says="Restored")
    run("forget", server.people[0].id, says="Removed")
    run("forget --server", server.guild.id, says="Removed")
    return found


@pytest.mark.usefixtures("sketches", "no_pictures")
async def test_the_commands_that_read_the_store(server, shared_redis, tmp_path):
    samples = await year.take_samples(server, shared_redis.client)
    await server.stop_bot()
    new = on_store(shared_redis, server, tmp_path / "new")
    server = await start_afresh(server, shared_redis.client)
    await year.fill(server, shared_redis.client, samples)
    await server.stop_bot()
    old = on_store(shared_redis, server, tmp_path / "old")
    print(f"\nA year's backup has {(tmp_path / 'old').stat().st_size / 1e6:.0f} MB")
    for name, (seconds, reads) in new.items():
        print(f"{name:16}{seconds:5.1f} ->{old[name][0]:5.1f} s{reads:6} ->{old[name][1]:6} reads")
    # A backup must read every byte once, so it is the yardstick of the others.
    seconds, reads = old["backup"]
    assert seconds < 5 * new["backup"][0]
    assert [name for name, most in BACKUPS.items() if old[name][0] > most * seconds] == []
    assert old["doctor"][1] < reads / 2


def test_the_commands_that_need_no_store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("largest.toml").write_bytes(year.largest_case("Largest"))
    bare = cpu_of("-c", "import typer, pydantic.main, PIL.Image")
    print(f"\nPython with typer, pydantic and Pillow: {bare:.2f} s")
    costs = {}
    for command in (
        "--help",
        "case new small",
        "case check small",
        "case check largest.toml",
        "case preview small --out small-cards",
        "case deal short --seed 1 --out dealt",
        "selfplay --games 1 --records games",
        "render games/game-0001.json --out board.webp",
    ):
        costs[command] = cpu_of("-m", "bot.cli", *command.split())
        print(f"{command:46}{costs[command]:5.2f} s")
    assert max(costs["--help"], costs["case new small"]) < 3 * bare
    assert costs["case check largest.toml"] < 10 * costs["case check small"]
    assert max(costs.values()) < 30 * bare
