"""Processes that share a store, each with its own shard."""

import asyncio

import pytest

from bot.tables.jobs.worker import LEASE
from bot.tables.table import HOUR, MINUTE, Table
from bot.tables.tables import JobKind
from tests.bot.store.helpers import advance
from tests.bot.tables.seating import (
    ANA,
    Clock,
    guild_on,
    lobby,
    night,
    open_services,
    played,
    stay_up,
)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def process(store, clock):
    return lambda shard: open_services(store, clock, shard_count=2, own_shards=[shard])


async def test_a_shard_that_is_down_is_not_charged_while_another_runs_its_jobs(process, clock):
    staying, failing = await process(0), await process(1)
    await night(staying, "served", ANA, guild=guild_on(0))
    await night(failing, "stranded", ANA, guild=guild_on(1))
    await stay_up(clock, MINUTE, staying, failing)
    before = await staying.tables.load("stranded", Table)

    await asyncio.wait_for(stay_up(clock, 25 * MINUTE, staying), 20)
    assert await played(staying, "served") == 26 * MINUTE
    assert (await staying.tables.load("served", Table)).position.clock.warned == -1, "time is up"
    assert await played(staying, "stranded") == MINUTE
    stranded = await staying.tables.load("stranded", Table)
    assert (stranded.revision, stranded.position.clock.warned) == (before.revision, None)

    back = await process(1)
    await stay_up(clock, 5 * MINUTE, staying, back)
    for services in (staying, back):
        assert await played(services, "stranded") == 6 * MINUTE
    assert (await back.tables.load("stranded", Table)).position.clock.warned == 15


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_a_new_shard_knows_of_the_downtime_before_it(store, process, clock, order):
    alone = await open_services(store, clock)
    await night(alone, "room", ANA, guild=guild_on(1))
    await stay_up(clock, MINUTE, alone)
    for shard in order:
        clock.now += HOUR
        services = await process(shard)
        if shard == 1:
            assert await played(services, "room") == MINUTE


async def test_the_job_of_a_dead_process_is_finished_by_another(store, process, clock):
    dying, heir = await process(0), await process(1)
    await lobby(dying, "lobby", ANA)
    assert await store.jobs.claim_first("lobby", [JobKind.INDEX], clock(), LEASE)
    await stay_up(clock, LEASE - 1, heir)
    assert await heir.directory.tables_of(1, ANA.id, Table) == []
    await stay_up(clock, LEASE, heir)
    assert [table.id for table in await heir.directory.tables_of(1, ANA.id, Table)] == ["lobby"]


async def test_a_newer_versions_job_is_left_to_it_and_stops_no_other(store, process, clock):
    services = await process(0)
    await advance(store, "newer", serenade=clock())
    await lobby(services, "lobby", ANA)
    await services.tick()
    assert await services.directory.tables_of(1, ANA.id, Table)
    assert await store.jobs.claim_first("newer", ["serenade"], clock() + LEASE, LEASE)
