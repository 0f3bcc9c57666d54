"""A running bot, while what stands behind the address in REDIS_URL changes."""

import asyncio
from contextlib import suppress

import pytest

from bot.settings import Settings
from bot.store import connection, open_store
from tests.servers import redis_server


class Address:
    """A loopback port that leads each new connection to the present `server`."""

    def __init__(self, server):
        self.server = server
        self.delay = 0  # before a new connection gets through
        self.era = 0  # the connections of an earlier one swallow what they are sent
        self.writers, self.relays = [], []

    async def relay(self, reader, writer):
        self.relays.append(asyncio.current_task())
        await asyncio.sleep(self.delay)
        answers, requests = await asyncio.open_unix_connection(self.server.url[len("unix://") :])
        self.writers += [writer, requests]
        era = self.era
        await asyncio.gather(self.pump(reader, requests, era), self.pump(answers, writer, era))

    async def pump(self, reader, writer, era):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if era == self.era:
                    writer.write(data)
        writer.close()


@pytest.fixture
async def address():
    with redis_server() as server:
        address = Address(server)
        async with await asyncio.start_server(address.relay, "127.0.0.1", 0) as listener:
            address.url = f"redis://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
            yield address
            for writer in address.writers:
                writer.close()
            await asyncio.gather(*address.relays)


@pytest.fixture
def spare():
    with redis_server() as server:
        yield server


@pytest.fixture
def settings(address, tmp_path):
    return Settings.throwaway(tmp_path, redis_url=address.url)


@pytest.fixture
async def lobby(wire):
    await wire.start_bot()
    lobby = await wire.slash(wire.ana, "venedig new")
    await wire.quiet()
    return lobby


@pytest.mark.parametrize("stale_reads", ["yes", "no"])
async def test_play_goes_on_after_a_failover(spare, wire, address, lobby, stale_reads):
    old = address.server.client
    for key in old.scan_iter():
        spare.client.restore(key, 0, old.dump(key), replace=True)
    old.config_set("replica-serve-stale-data", stale_reads)
    old.replicaof("127.0.0.1", 0)  # a replica that follows nobody
    address.server = spare
    await wire.press(wire.ben, lobby, "Join")
    await wire.until(lambda: "2 of 5 seats" in lobby.text, 10)


async def test_a_click_gets_through_although_the_connections_died_idle(wire, address, lobby):
    address.era += 1
    await wire.press(wire.ben, lobby, "Join")
    await wire.until(lambda: "2 of 5 seats" in lobby.text, 10)


async def test_a_slow_first_connection_is_not_taken_for_a_dead_one(settings, address, monkeypatch):
    monkeypatch.setattr(connection, "DEADLINE_SECONDS", 30)
    monkeypatch.setattr("bot.store.store.OPERATOR_PATIENCE", 1)
    address.delay = connection.SILENCE_SECONDS * 1.1
    await (await open_store(settings, visiting=True)).close()
    assert len(address.relays) == 1
