"""The system clock jumps, under processes that share a store."""

import pytest

from bot.games.registry import LOGIC
from bot.games.sanmarco import team
from bot.tables import integrity
from bot.tables.downtime import blackouts, holds
from bot.tables.jobs.worker import LEASE, RetryLater
from bot.tables.table import HOUR, MINUTE, Table
from bot.tables.tables import JobKind
from engine.sanmarco.actions import AskClue
from tests.bot.tables.seating import (
    ANA,
    BEN,
    Clock,
    change,
    guild_on,
    lobby,
    night,
    open_services,
    played,
    stay_up,
)


class SettableClock(Clock):
    """Moving `now` lets time pass. Moving `wrong_by` sets the system clock."""

    wrong_by = 0

    def read(self):
        passed = super().__call__()
        return passed + self.wrong_by, passed

    def __call__(self):
        return self.read()[0]


@pytest.fixture
def clock():
    return SettableClock()


JUMPS = [-2 * HOUR, -20, 20, 2 * HOUR]


@pytest.mark.parametrize("jump", JUMPS)
async def test_a_jump_that_two_processes_see_changes_no_clock(store, clock, caplog, jump):
    both = [await open_services(store, clock, shard_count=2, own_shards=[n]) for n in range(2)]
    for shard, services in enumerate(both):
        await night(services, f"room {shard}", ANA, guild=guild_on(shard))
    await stay_up(clock, 2 * MINUTE, *both)
    clock.now += 7
    clock.wrong_by += jump
    for shard, services in enumerate(both):
        assert await played(services, f"room {shard}") == 2 * MINUTE + 7
    assert f"{abs(jump)} s" in caplog.text

    for seconds, warned in (170, None), (10, 15):
        await stay_up(clock, seconds, *both)
        for shard, services in enumerate(both):
            assert (await services.tables.read(f"room {shard}", Table)).clock.warned == warned


@pytest.mark.parametrize("jump", JUMPS)
async def test_an_outage_after_a_jump_is_not_charged(store, clock, jump):
    services = await open_services(store, clock)
    await night(services, "room", ANA)
    clock.wrong_by += jump
    await stay_up(clock, MINUTE, services)
    clock.now += 30 * MINUTE
    services = await open_services(store, clock)
    await stay_up(clock, MINUTE, services)
    assert await played(services, "room") == 2 * MINUTE


@pytest.mark.parametrize("jump", [-2 * HOUR, -10 * MINUTE, 2 * HOUR])
async def test_a_jump_while_the_bot_is_down_changes_no_clock(store, clock, caplog, jump):
    services = await open_services(store, clock)
    await night(services, "room", ANA)
    await stay_up(clock, 4 * MINUTE, services)
    clock.now += 30 * MINUTE
    clock.wrong_by += jump
    services = await open_services(store, clock)
    assert ("set back by 5400 s or more" in caplog.text) == (jump == -2 * HOUR)
    await stay_up(clock, 70, services)
    assert (await services.tables.read("room", Table)).clock.warned == 15
    assert await played(services, "room") == 4 * MINUTE + 70


async def test_a_pause_and_a_request_for_a_clue_keep_their_times(store, clock):
    services = await open_services(store, clock)
    await night(services, "room", ANA, BEN)
    await stay_up(clock, MINUTE, services)
    ask = AskClue(puzzle=0, number=1)
    await change(services, "room", lambda table, now: team.act(table, ANA.id, ask, now))
    await services.tick()
    before = await change(services, "room", lambda table, now: team.pause(table, ANA.id, now))
    clock.wrong_by -= 2 * HOUR
    after = await services.tables.load("room", Table)
    assert after.clock.paused_at == pytest.approx(before.clock.paused_at - 2 * HOUR, abs=0.01)
    assert round(after.clock.played(after.position.requests[0].at)) == MINUTE
    assert await played(services, "room") == MINUTE


async def test_a_jump_in_a_blackout_is_not_charged(store, clock):
    refusing = False

    async def announce(tables, table_id):
        table = await tables.load(table_id, Table)
        async with blackouts.watched(tables, table):
            if refusing:
                raise RetryLater("refused")
        await holds.release(tables, table)

    services = await open_services(store, clock, announce)
    await night(services, "room", ANA)
    refusing = True
    await change(services, "room", lambda table, _: table.but(reposts=1))
    await services.tick()
    clock.wrong_by -= 2 * HOUR
    await stay_up(clock, MINUTE, services)
    refusing = False
    await stay_up(clock, 30, services)
    assert not await blackouts.current(services.tables, await services.tables.load("room", Table))
    assert await played(services, "room") <= 20


async def test_a_dead_lease_ends_on_time_and_the_hosts_commands_agree(store, clock):
    services = await open_services(store, clock)
    await lobby(services, "lobby", ANA)
    assert await store.jobs.claim_first("lobby", [JobKind.INDEX], clock(), LEASE)
    clock.wrong_by -= 2 * HOUR
    await services.tick()
    assert (await store.heartbeats.last())[0] == pytest.approx(clock(), abs=1)
    steady = services.time.steady()
    assert await store.jobs.holder("lobby", JobKind.INDEX, steady)
    assert not await store.jobs.holder("lobby", JobKind.INDEX, steady + LEASE)
    assert await store.jobs.overdue(steady + LEASE) == 1
    await stay_up(clock, LEASE + 10, services)
    assert await services.directory.tables_of(1, ANA.id, Table)
    seen = await services.tables.load("lobby", Table)
    assert await integrity.offline_tables(store, LOGIC).load("lobby", Table) == seen


async def test_a_jump_forward_does_not_start_a_running_job_again(store, clock):
    runs = []

    async def announce(tables, table_id):
        runs.append(table_id)
        if len(runs) == 1:
            clock.wrong_by += 2 * HOUR
            await services.worker.catch_up(table_id)

    services = await open_services(store, clock, announce)
    await lobby(services, "lobby", ANA)
    await services.worker.catch_up("lobby")
    assert runs == ["lobby"]
