"""What every command and button costs: on a new server, and on one with a year of heavy play."""

import gc
from math import inf
from statistics import median

import pytest

from bot.games.sanmarco.clocked import TEAM_LIMIT
from bot.games.sanmarco.event.event import MOST_PLAYERS
from bot.games.venedig.league.table import MOST_ENTRANTS
from bot.ui.routes import CONFIRMED
from tests.benchmarks import year
from tests.benchmarks.crawler import Meter
from tests.benchmarks.tour import OWN_CASE, Sizes, Tour
from tests.bot.games.sanmarco.casefile.making import many_puzzles, toml
from tests.bot.games.sanmarco.conftest import _same_secret_seed, sketches  # noqa: F401
from tests.bot.games.venedig.league.conftest import _no_boards, no_pictures  # noqa: F401
from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.server import Server
from tests.bot.ui.thumbnails import _cheap_webp, _nothing_ahead  # noqa: F401

# ruff: noqa: F811  (the fixture is imported, then asked for by name)

SHOWN = 25
# By name, how many times its CPU and its round trips on the new server something may take.
ALLOWED = {
    "the end of a game": (2, 1.5),
    "the end of a night": (3, 2),
    "the bot's start": (2, 1.5),
    "a lobby of an own case": (3, 1.5),
    "next case": (3, 3),
    # These reach 15 tables instead of one, or 10 instead of two.
    "a league's start": (20, 15),
    "an event's start": (10, 10),
    "event pause": (10, 10),
    # Another process does the work, so the CPU is mostly SimCord's waiting for it.
    "/sanmarco import": (inf, 1.5),
    # These search every log in the store.
    "my data": (250, 100),
    "delete my data!": (200, 100),
}
# Anything else may take this much more, or else as much as this many median routes. The two
# crawls differ, so a press may be refused on one server and do its work on the other.
USUAL, MEDIAN_ROUTES = (5, 4), 75


async def start_afresh(server, redis):
    """Another server of Discord's, on an empty store."""
    await server.stop_bot()
    redis.flushall()
    await server.restart()
    fresh = Server(server.env, server.settings)
    fresh.people = Tour.people_of(fresh)
    await server.env.settle(idle=0.001)
    return fresh


async def costs(server, monkeypatch, sizes):
    with monkeypatch.context() as patch:
        meter = Meter(patch)
        gc.disable()  # a collection walks all of SimCord's messages, and would hit any route
        try:
            await Tour(server, meter, sizes).run()
        finally:
            gc.enable()
    return meter.medians()


@pytest.mark.usefixtures("sketches", "no_pictures")
async def test_a_year_of_play_and_the_largest_tables_slow_nothing_much(
    server, shared_redis, monkeypatch
):
    redis = shared_redis.client
    samples = await year.take_samples(server, redis)
    server = await start_afresh(server, redis)
    small = Sizes(3, 4, 4, toml(many_puzzles(3) | {"title": OWN_CASE}))
    new = await costs(server, monkeypatch, small)
    server = await start_afresh(server, redis)
    await year.fill(server, redis, samples)
    largest = Sizes(TEAM_LIMIT, MOST_ENTRANTS, MOST_PLAYERS, year.largest_case(OWN_CASE))
    old = await costs(server, monkeypatch, largest)

    routes = server.env.bot.routes.keys()
    missed = routes - {name.removesuffix(CONFIRMED) for name in new.keys() & old.keys()}
    print(f"\nReached {len(routes) - len(missed)} of {len(routes)} routes. Not: {sorted(missed)}")
    usual = [median(one) for one in zip(*new.values(), strict=True)]
    print(f"The median route on a new server: {usual[0]:.1f} ms, {usual[1]:g} round trips")
    for name in dict.fromkeys([*sorted(old, key=old.get, reverse=True)[:SHOWN], *ALLOWED]):
        (ms, trips), (then_ms, then_trips) = new.get(name, (0, 0)), old.get(name, (0, 0))
        print(f"{name:28}{ms:7.1f} ->{then_ms:7.1f} ms{trips:7g} ->{then_trips:6g} round trips")

    def is_too_dear(name):
        floors = (0, 0) if name in ALLOWED else [MEDIAN_ROUTES * one for one in usual]
        figures = zip(old[name], new[name], ALLOWED.get(name, USUAL), floors, strict=True)
        return any(cost > max(times * at_first, floor) for cost, at_first, times, floor in figures)

    assert ALLOWED.keys() <= new.keys() & old.keys()
    assert len(missed) < len(routes) / 4
    assert {name: (new[name], old[name]) for name in new if name in old and is_too_dear(name)} == {}
