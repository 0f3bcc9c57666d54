"""What clicks, ticks and tables cost. Each ratio is of medians that are interleaved in one run.

CPU is the bot's process, which here includes SimCord on both sides of a ratio, and not Redis.
"""

import json
import subprocess
import sys
import time
from statistics import median

import pytest

from bot.store import keys
from tests.benchmarks.crowd import seat_crowd
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.conftest import server  # noqa: F401

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

ROUNDS = 40


async def cpu(action):
    began = time.process_time()
    await action
    return time.process_time() - began


def tap(who, message, label):
    return who.click(message.handle, custom_id=message.button(label)["custom_id"])


async def test_ten_thousand_open_tables_against_ten(server, shared_redis):
    """Two databases of one Redis are swapped under the bot, so that the runs interleave."""
    game = await Game.start(server, 2, pace="async")
    table, message, redis = await game.table(), game.message, shared_redis.client
    for key in redis.scan_iter():
        redis.copy(key, key, destination_db=1)
    for size in (10, 10_000):
        await seat_crowd(server.services, table, size - 1, server.env.time_context)
        redis.swapdb(0, 1)

    async def tick():
        with server.env.time_context():
            await server.env.bot.ticker.tick()

    async def both_cpus(action):
        before = redis.info("cpu")
        own = await cpu(action)
        after = redis.info("cpu")
        return own + sum(after[k] - before[k] for k in ("used_cpu_sys", "used_cpu_user"))

    actions = {"click": lambda: tap(server.ana, message, "More"), "idle tick": tick}
    costs = {(name, size): [] for name in actions for size in (10, 10_000)}
    for _ in range(3 * ROUNDS):
        for size in (10, 10_000):
            assert redis.scard(keys.index_set("open")) == size
            for name, action in actions.items():
                costs[name, size].append(await both_cpus(action()))
            redis.swapdb(0, 1)
    for name in actions:
        ratio = median(costs[name, 10_000]) / median(costs[name, 10])
        print(
            f"\n{name} with 10,000 tables, Redis included: {ratio:.2f} times that with 10", end=""
        )
        assert ratio <= 1.2


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_without_simcord(settings):
    command = [sys.executable, "-m", "tests.benchmarks.crowd", settings.redis_url]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    print(f"\npeak memory with {found['tables']:,} open tables: {found['peak_mb']} MB", end="")
    assert found["tables"] >= 10_000
    assert found["peak_mb"] < 350


@pytest.mark.parametrize("game", ["Venedig for 2", "Venedig for 5", "the full case"])
async def test_the_size_of_a_finished_game(server, shared_redis, game):
    if game == "the full case":
        played = await Night.begin(server, 3, case="full")
        for puzzle in await played.open_puzzles():
            await played.answer(server.ana, puzzle, next(await played.bookless_guesses()))
        await played.solve()
    else:
        played = await Game.start(server, int(game[-1]))
        await played.play_out()
    assert (await played.table()).finished
    redis = shared_redis.client
    size = sum(redis.memory_usage(key, samples=0) for key in redis.scan_iter())
    print(f"\n{game}, with its indexes: {size / 1000:.0f} KB of Redis", end="")
    assert size <= 100_000
