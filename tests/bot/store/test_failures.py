"""A server named by REDIS_URL that is absent, slow, full or cut off."""

import asyncio
import signal

import pytest

from bot.faults import Fault
from bot.settings import Settings
from bot.store import Commit, StoreUnavailable, connection, open_store
from tests.bot.store.helpers import advance
from tests.servers import redis_server


@pytest.fixture
def server():
    with redis_server() as server:
        yield server


@pytest.fixture
def settings(server, tmp_path):
    return Settings.throwaway(tmp_path, redis_url=server.url)


async def test_an_absent_server_is_never_replaced_by_the_private_one(tmp_path):
    with pytest.raises(StoreUnavailable, match="REDIS_URL"):
        await open_store(Settings.throwaway(tmp_path, redis_url=f"unix://{tmp_path}/none"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("query", ["password=hunter2", "password=hunter2&colour=red", "db=hunter2"])
async def test_a_bad_url_is_a_fault_that_keeps_the_password(server, tmp_path, query):
    server.client.config_set("requirepass", "other")
    with pytest.raises(Fault, match="REDIS_URL") as fault:
        await open_store(Settings.throwaway(tmp_path, redis_url=f"{server.url}?{query}"))
    assert "hunter2" not in str(fault.value)


async def test_a_dead_server(store, server):
    server.process.kill()
    server.process.wait()
    with pytest.raises(StoreUnavailable):
        await store.jobs.next_due()


async def test_a_frozen_server_times_out_and_its_late_reply_confuses_nobody(
    store, server, monkeypatch
):
    await advance(store, "a")
    server.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "DEADLINE_SECONDS", 0.1)
        with pytest.raises(StoreUnavailable, match="did not answer"):
            await store.tables.load("a")
    server.process.send_signal(signal.SIGCONT)
    assert await store.tables.load("b") is None


async def test_a_full_server_refuses_a_commit_whole(store, server):
    await advance(store)
    server.client.config_set("maxmemory", 1)
    with pytest.raises(StoreUnavailable, match="memory"):
        await advance(store, remind=1)
    server.client.config_set("maxmemory", 0)
    assert await store.tables.log("t") == [b"entry 1"]
    assert await store.jobs.next_due() is None
    assert await advance(store) is Commit.DONE


async def test_a_closed_store_stays_closed(store):
    await store.close()
    with pytest.raises(StoreUnavailable):
        await store.tables.load("t")


async def test_durability_without_config(tmp_path):
    with redis_server("--rename-command", "CONFIG", "", "--appendonly", "yes") as server:
        store = await open_store(Settings.throwaway(tmp_path, redis_url=server.url))
        (report,) = await store.durability()
        await store.close()
    assert (report.append_only, report.fsync) == (True, None)


class LossyLine:
    """Relays to a server, and can hang up in place of passing on one reply."""

    def __init__(self, server):
        self.path = server.url.removeprefix("unix://")
        self.lose = None

    async def relay(self, client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_unix_connection(self.path)
        await asyncio.gather(
            self.pump(client_reader, server_writer), self.pump(server_reader, client_writer)
        )

    async def pump(self, reader, writer):
        while data := await reader.read(65536):
            if data == self.lose:
                self.lose = None
                break
            writer.write(data)
        writer.close()


async def test_a_lost_reply_is_not_mistaken_for_a_rival(server, tmp_path):
    line = LossyLine(server)
    async with await asyncio.start_unix_server(line.relay, f"{line.path}.lossy"):
        store = await open_store(Settings.throwaway(tmp_path, redis_url=f"{server.url}.lossy"))
        line.lose = b"$4\r\ndone\r\n"
        assert await advance(store, remind=1) is Commit.DONE
        assert line.lose is None
        assert await store.tables.log("t") == [b"entry 1"]

        line.lose = b"*2\r\n$8\r\nt\x1fremind\r\n:0\r\n"
        assert await store.jobs.claim_first("t", ["remind"], 1, 30)
        assert line.lose is None
        await store.close()
