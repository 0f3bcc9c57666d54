import asyncio
from collections import Counter

import pytest

from bot.store import Commit, DamagedRecord, Stored, keys
from bot.store.tables import REMEMBERED_COMMITS
from tests.bot.store.helpers import advance, seen


def commit(store, revision, key, snapshot=b"state", **jobs):
    return store.tables.commit(
        "t", revision=revision, snapshot=snapshot, entry=key.encode(), key=key, jobs=jobs
    )


async def test_an_unknown_table_is_empty(store):
    assert await store.tables.load("t") is None
    assert await store.tables.log("t") == []
    assert not await seen(store, "t", "a")


async def test_commits_advance_the_snapshot_and_the_log(store):
    assert await commit(store, 0, "a") is Commit.DONE
    assert await commit(store, 1, "b", snapshot=bytes(range(256))) is Commit.DONE
    assert await store.tables.load("t") == Stored(2, bytes(range(256)))
    assert await store.tables.log("t") == [b"a", b"b"]
    assert await store.tables.log("t", start=1) == [b"b"]
    assert await store.tables.log("t", start=2) == []


@pytest.mark.parametrize(
    ("revision", "key", "outcome"),
    [
        (0, "b", Commit.CONFLICT),
        (2, "b", Commit.CONFLICT),
        (0, "a", Commit.REPEAT),
        (1, "a", Commit.REPEAT),
    ],
)
async def test_a_refused_commit_changes_nothing(store, revision, key, outcome):
    await commit(store, 0, "a")
    assert await commit(store, revision, key, snapshot=b"other", announce=1) is outcome
    assert await store.tables.load("t") == Stored(1, b"state")
    assert await store.tables.log("t") == [b"a"]
    assert await store.jobs.next_due() is None
    assert not await seen(store, "t", "b")


async def test_one_of_many_simultaneous_commits_wins(store):
    outcomes = await asyncio.gather(*(commit(store, 0, str(n)) for n in range(300)))
    assert Counter(outcomes) == {Commit.DONE: 1, Commit.CONFLICT: 299}


async def test_only_recent_keys_are_remembered(store):
    for revision in range(REMEMBERED_COMMITS + 1):
        await commit(store, revision, str(revision))
    assert not await seen(store, "t", "0")
    assert await seen(store, "t", "1")


async def test_snapshots_are_compressed(store, shared_redis):
    await commit(store, 0, "a", snapshot=b"gondola " * 1000)
    assert shared_redis.client.hstrlen(keys.table("t").head, "snapshot") < 200


async def test_a_damaged_snapshot_is_reported_and_kept(store, shared_redis):
    await advance(store)
    shared_redis.client.hset(keys.table("t").head, "snapshot", "rubble")
    with pytest.raises(DamagedRecord, match="table t"):
        await store.tables.load("t")
    assert shared_redis.client.hget(keys.table("t").head, "snapshot") == b"rubble"


async def test_notes_leave_the_revision_alone(store):
    await advance(store)
    await store.tables.set_side_record("t", "draft", b"")
    assert await store.tables.side_record("t", "draft") == b""
    assert await store.tables.side_record("other", "draft") is None
    await store.tables.set_side_record("t", "draft", None)
    assert await store.tables.side_record("t", "draft") is None
    assert (await store.tables.load("t")).revision == 1
