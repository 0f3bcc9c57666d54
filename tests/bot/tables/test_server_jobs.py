from bot.games.registry import LOGIC
from bot.store import keys
from bot.tables import integrity
from bot.tables.jobs import server_jobs
from bot.tables.jobs.worker import RetryLater
from bot.tables.table import DAY, HOUR
from tests.bot.tables.seating import Clock, open_services


async def test_a_servers_job_runs_when_due_and_outlasts_a_failure_and_a_restart(store):
    clock, runs = Clock(), []

    async def daily(tables, guild):
        runs.append(guild)
        if len(runs) == 1:
            raise RetryLater("not now")
        return tables.now() + DAY

    services = await open_services(store, clock, jobs={"daily": daily})
    for guild in (7, 8):
        await server_jobs.schedule(services.tables, guild, "daily", clock() + HOUR)
    await server_jobs.schedule(services.tables, 8, "daily", None)
    for passed, expected in (HOUR - 5, 0), (10, 1), (10, 2), (HOUR, 2), (DAY, 3):
        clock.now += passed
        await (await open_services(store, clock, jobs={"daily": daily})).tick()
        assert runs == [7] * expected


async def test_rebuilding_after_a_restore_brings_it_back(store, shared_redis):
    tables = integrity.offline_tables(store, LOGIC)
    await server_jobs.schedule(tables, 7, "daily", tables.now() + HOUR)
    shared_redis.client.delete(*shared_redis.client.keys(keys.OF_QUEUES))
    await integrity.rebuild_indexes(tables)
    assert await store.jobs.next_due() <= tables.now()
