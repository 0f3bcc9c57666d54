"""How long one table's picture takes, by the real clock, beside long work for other tables."""

import asyncio
from itertools import count
from statistics import median
from time import perf_counter

import pytest

from bot.games.sanmarco import cases
from bot.games.venedig import computer_moves
from bot.tables.table import Table
from bot.ui import render_thread
from engine.venedig.view import view
from render.venedig.encoding import compact
from render.venedig.replay import replay
from render.venedig.snapshot import snapshot
from tests.render.venedig.games import NAMES, turns

ROUNDS = 5
STATES = turns(5)[5:25]
VIEWS = [view(state, None) for state in STATES]


async def deal(store, number):
    table = Table(id="night", name="Rialto", game="sanmarco", guild=1, channel=1, host=0, seats=())
    await cases.deal(store, table, "full", str(number))


async def make_a_replay(store, number):
    await render_thread.draw_long(replay, VIEWS, NAMES)


async def think_hard(store, number):
    state = STATES[number % len(STATES)]
    await computer_moves._think(state, state.awaited, "hard", str(number))


async def boards():
    for board in VIEWS[::2]:
        began = perf_counter()
        await render_thread.draw(snapshot, board, NAMES, encode=compact)
        yield perf_counter() - began


@pytest.mark.parametrize("work", [deal, make_a_replay, think_hard])
async def test_a_board_is_drawn_beside_long_work(store, work):
    stop, numbers, idle, busy = asyncio.Event(), count(), [], []

    async def keep_working():
        while not stop.is_set():
            await work(store, next(numbers))

    await work(store, next(numbers))
    for _ in range(ROUNDS):
        idle += [taken async for taken in boards()]
        stop.clear()
        working = asyncio.create_task(keep_working())
        busy += [taken async for taken in boards()]
        stop.set()
        await working
    ratio = median(busy) / median(idle)
    print(f"\n{work.__name__}: {1000 * median(busy):.0f} ms, {ratio:.2f} times as long", end="")
    assert ratio <= 1.5
