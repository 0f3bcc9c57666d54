"""What /stats, /games and autocomplete cost as a server's history and a player's tables grow."""

import random
import time
from statistics import median
from types import SimpleNamespace

from redis.asyncio.connection import AbstractConnection

from bot.games.sanmarco.best_nights import BestNights
from bot.games.sanmarco.results import Night
from bot.games.venedig.leaderboard import Leaderboard
from bot.games.venedig.results import Race
from bot.store import keys
from bot.tables import results, summaries
from bot.tables.directory import TABLES_PER_USER
from bot.tables.people import forgetting
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.conftest import server  # noqa: F401
from tests.bot.ui.thumbnails import _cheap_webp  # noqa: F401

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

PLAYERS = range(10**17, 10**17 + 40)
REPEATS, FEW_REPEATS = 15, 3


def race(at, rng):
    return Race(at=at, ranks=dict(zip(rng.sample(PLAYERS, 4), range(1, 5), strict=True)))


def night(at, rng):
    team, total = tuple(rng.sample(PLAYERS, 3)), rng.randrange(30, 120)
    marks = {"paused": False, "gentle": False, "chosen_seed": False}
    deal = {"case": "san-marco", "edition": 1, "seed": "1", "language": "en"}
    return Night(at=at, began=at, total=total, team=team, **deal, **marks)


async def fill(server, games, rng):
    """One game in five is an escape room. They are stored as the first version stored them."""
    made = ((game, night(game, rng) if game % 5 == 0 else race(game, rng)) for game in games)
    commands = [
        ("HSET", keys.index_hash(f"{one.INDEX}:{server.guild.id}"), f"g{game}", one.dump())
        for game, one in made
    ]
    await server.services.store._connection.batch(commands)


async def cpu_of_stats(server):
    began = time.process_time()
    assert "rating" in (await server.slash(server.ana, "stats")).text
    return time.process_time() - began


async def costs(server, after, rng):
    """CPU seconds of /stats: a repeat, and the first after each thing that may outdate it."""
    store, guild = server.services.store, server.guild.id

    async def finish(result, extra):
        """What the index job does for a table that has ended."""
        table = SimpleNamespace(id=f"{after} {type(result).__name__} {extra}", guild=guild)
        await results.record(store, table, result)
        await summaries.refresh(
            store, guild, Leaderboard if isinstance(result, Race) else BestNights
        )

    async def forget(_):
        with server.env.time_context():
            await forgetting.forget(server.services.tables, leavers.pop())

    for kind in (Leaderboard, BestNights):
        await summaries.refresh(store, guild, kind)
    leavers = list(PLAYERS[:FEW_REPEATS])
    causes = {
        "a race": (REPEATS, lambda extra: finish(race(after + extra / 100, rng), extra)),
        "a night": (REPEATS, lambda extra: finish(night(after + extra / 100, rng), extra)),
        "forget": (FEW_REPEATS, forget),
        "a start": (FEW_REPEATS, lambda _: server.restart()),
    }
    await cpu_of_stats(server)
    found = {"repeat": median([await cpu_of_stats(server) for _ in range(REPEATS)])}
    for name, (count, cause) in causes.items():
        spent = []
        for extra in range(count):
            await cause(extra)
            spent.append(await cpu_of_stats(server))
        found[f"after {name}"] = median(spent)
    return found


async def test_stats_at_ten_thousand_games_costs_at_most_twice_what_it_does_at_a_hundred(
    server, monkeypatch
):
    monkeypatch.setattr("bot.ui.people.mention", str)  # no table is stored that could name them
    rng = random.Random(1)
    await fill(server, range(100), rng)
    few = await costs(server, 99.5, rng)
    await fill(server, range(100, 10_000), rng)
    many = await costs(server, 10_000, rng)
    for name in few:
        print(f"\n/stats, {name}: {few[name] * 1000:.1f} ms, then {many[name] * 1000:.1f} ms")
    assert [name for name in few if many[name] > 2 * few[name]] == []


async def test_games_and_autocomplete_take_at_most_five_round_trips(server, monkeypatch):
    for _ in range(2):
        lobby = await server.slash(server.ana, "sanmarco new")
        await server.press(server.ana, lobby, "Start")
    for _ in range(TABLES_PER_USER - 3):
        await Game.start(server, 1, 1)
    server.channel = server.guild.create_text_channel("other")
    await Game.start(server, 1, 1)
    sent, send = [], AbstractConnection.send_packed_command

    async def counted(self, command, *args, **options):
        sent.append(command)
        await send(self, command, *args, **options)

    monkeypatch.setattr(AbstractConnection, "send_packed_command", counted)
    for name, ask in {
        "/games": lambda: server.slash(server.ana, "games"),
        "a table's name": lambda: server.complete(server.ana, "venedig drain", "table"),
        "a space": lambda: server.complete(server.ana, "venedig drain", "spaces"),
    }.items():
        sent.clear()
        assert await ask()
        print(f"\n{name}: {len(sent)} round trips")
        assert 0 < len(sent) <= 5
