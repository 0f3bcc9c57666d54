"""Jobs that wait their turn, run for long, or are left behind by a dead process."""

import asyncio
import threading

import pytest

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.venedig import computer_moves
from bot.games.venedig.seats import VenedigSeat
from bot.tables.downtime import holds
from bot.tables.jobs import worker
from bot.tables.jobs.worker import BATCH, LEASE
from bot.tables.table import Caller, Table
from bot.tables.tables import JobKind
from engine.sanmarco import dealing
from engine.sanmarco.actions import AskClue
from tests.bot.tables.seating import (
    ANA,
    Clock,
    change,
    lobby,
    night,
    open_services,
    played,
    race,
    stay_up,
)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(worker, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(worker, "RENEW_EVERY", 0.02)


async def until(condition):
    async with asyncio.timeout(20):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def hard_to_move(services, table_id):
    await race(services, table_id, ANA, ANA.but(id=2))
    hard = VenedigSeat(name="Hard", level="hard")

    def seat(table, now):
        return table.but(
            seats=tuple(hard if n == table.awaited else VenedigSeat.of(ANA) for n in (0, 1))
        )

    await change(services, table_id, seat)


async def test_hard_computers_wait_their_turn_and_hold_up_nobody(
    store, clock, monkeypatch, caplog, brisk
):
    levels, go, take_turn = [], threading.Event(), computer_moves._take_turn

    def thinking(state, seat, level, seed):
        levels.append((seed.partition("/")[0], level))
        go.wait(20)
        return take_turn(state, seat, "easy", seed)

    monkeypatch.setattr(computer_moves, "_take_turn", thinking)
    services, ids = await open_services(store, clock), [f"t{n}" for n in range(BATCH + 4)]
    for table_id in ids:
        await hard_to_move(services, table_id)
    ticking = asyncio.create_task(services.tick())

    async def all_claimed():
        return all([await store.jobs.holder(table_id, JobKind.MOVE, clock()) for table_id in ids])

    try:
        await until(all_claimed)
        await lobby(services, "other", ANA, guild=7)
        await until(lambda: services.directory.tables_of(7, ANA.id, Table))
        assert len(levels) == 1
    finally:
        go.set()
        await ticking
    assert set(levels) == {(table_id, "hard") for table_id in ids}
    assert not caplog.records


async def test_a_wait_in_line_does_not_count_against_the_time_limit(
    store, clock, monkeypatch, caplog
):
    take_turn = computer_moves._take_turn

    def thinking(state, seat, level, seed):
        threading.Event().wait(0.2)
        return take_turn(state, seat, "easy", seed)

    monkeypatch.setattr(computer_moves, "_take_turn", thinking)
    monkeypatch.setattr(worker, "TIME_LIMIT", 1.5)
    services, ids = await open_services(store, clock), [f"t{n}" for n in range(10)]
    for table_id in ids:
        await hard_to_move(services, table_id)
    await services.tick()
    assert not caplog.records
    for table_id in ids:
        assert (await services.tables.load(table_id, Table)).awaited_user == ANA.id


async def test_a_running_job_keeps_its_lease_and_stops_if_it_loses_it(store, clock, brisk):
    async def hang(tables, table_id):
        await asyncio.Event().wait()

    def held_in(seconds):
        return lambda: store.jobs.holder("lobby", JobKind.ANNOUNCE, clock() + seconds)

    services = await open_services(store, clock, hang)
    await lobby(services, "lobby", ANA)
    running = asyncio.create_task(services.worker.catch_up("lobby"))
    for _ in range(8):
        await until(held_in(LEASE - 1))
        clock.now += LEASE - 2
        assert not await store.jobs.claim_first("lobby", [JobKind.ANNOUNCE], clock(), LEASE)
    assert await store.jobs.claim_first("lobby", [JobKind.ANNOUNCE], clock() + 2 * LEASE, LEASE)
    await asyncio.wait_for(running, 20)


async def opening(services):
    await lobby(services, "room", ANA, kind=SanMarcoTable, case="short")
    case = dealing.deal("short", "room")
    await change(services, "room", lambda t, now: team.start(t, Caller(person=ANA), case, now))


async def clue(services):
    await night(services, "room", ANA)
    ask = AskClue(puzzle=0, number=1)
    await change(services, "room", lambda table, now: team.act(table, ANA.id, ask, now))


@pytest.mark.parametrize("cards", [opening, clue])
async def test_cards_that_a_dead_process_had_leased_come_soon_and_cost_nothing(store, clock, cards):
    shown = []

    async def announce(tables, table_id):
        shown.append(clock())
        await holds.release(tables, await tables.load(table_id, Table))

    await cards(await open_services(store, clock))
    died = clock()
    assert await store.jobs.claim_first("room", [JobKind.ANNOUNCE], died, LEASE)
    heir = await open_services(store, clock, announce)
    await stay_up(clock, 90, heir)
    assert round(shown[0] - died) == 20
    assert await played(heir, "room") == 70
