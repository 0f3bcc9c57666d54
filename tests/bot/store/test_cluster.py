import asyncio

import pytest

from bot.settings import Settings
from bot.store import Commit
from tests.bot.store.helpers import advance


@pytest.fixture
def settings(cluster, tmp_path):
    return Settings.throwaway(tmp_path, redis_url=cluster.url)


async def test_the_whole_store_works_on_a_cluster(store, cluster):
    tables = [f"table-{n}" for n in range(150)]
    outcomes = await asyncio.gather(*(advance(store, table, remind=1) for table in tables))
    assert set(outcomes) == {Commit.DONE}
    assert all(node.dbsize() for node in cluster.nodes.values())
    assert await store.jobs.overdue(2) == len(tables)

    jobs = await store.jobs.claim_due(2, 30, 1000)
    assert sorted(job.table_id for job in jobs) == sorted(tables)
    for job in jobs:
        await store.jobs.finish(job)
    assert await store.jobs.next_due() is None

    await store.index.list_in("t", {"open": True}, {})
    assert await store.index.members("open") == ["t"]
    await store.heartbeats.beat(1, 0, tolerance=1)
    assert await store.heartbeats.beat(1, 5, tolerance=1) == [(0, 5)]
    reports = await store.durability()
    assert {report.node for report in reports} == {f"127.0.0.1:{port}" for port in cluster.nodes}
    assert {(report.append_only, report.fsync) for report in reports} == {(False, "everysec")}


async def test_a_batch_of_reads_spans_the_nodes(store):
    tables = [f"table-{n}" for n in range(20)]
    for table in tables:
        await advance(store, table)
        await store.tables.set_side_record(table, "note", table.encode())
        await store.index.list_in(table, {table: True}, {})
    assert list(await store.tables.load_many([*tables, "gone"])) == tables
    assert await store.tables.side_record_of_each(tables, "note") == [
        table.encode() for table in tables
    ]
    assert await store.index.union(*tables) == sorted(tables)
    await store.index.put_noted("results", "one", b"1", new=True)
    (change,), size = await store.index.changes("results")
    assert (change.split()[1], size) == ("one", 1)
