"""A store that answers, but later than a player could wait."""

import asyncio

import pytest

from bot.settings import Settings
from bot.store import connection, durability, open_store
from bot.store.uploads import PutResult
from tests.bot.cli.test_backup import SAMPLE
from tests.servers import redis_server


@pytest.fixture
def redis(monkeypatch):
    monkeypatch.setattr(connection, "DEADLINE_SECONDS", 0.4)
    monkeypatch.setattr("bot.store.store.SILENCE_SECONDS", 0.2)
    with redis_server("--appendonly", "yes", "--appendfsync", "always") as server:
        monkeypatch.setenv("REDIS_URL", server.url)
        yield server.client


@pytest.mark.parametrize("command", [["backup", "file"], ["doctor"], ["restore", SAMPLE]])
def test_the_hosts_commands_wait(gondolier, redis, monkeypatch, command):
    mode = connection._mode

    async def late(server):
        await asyncio.sleep(0.5)
        return await mode(server)

    monkeypatch.setattr(connection, "_mode", late)
    ran = gondolier(*command)
    assert "did not answer" not in ran.out + ran.err
    assert "Tables: " in ran.out or "answers." in ran.out


async def test_a_large_write_is_given_time(redis):
    store = await open_store(Settings())
    redis.client_pause(600)
    blobs = {"picture": bytes(4 << 20)}
    result = await store.uploads.put(1, "case", b"", blobs, most_uploads=1, most_bytes=1 << 30)
    await store.close()
    assert result is PutResult.ADDED


def test_doctor_says_that_the_bot_would_not_wait(gondolier, redis, monkeypatch):
    inspect = durability._inspect_server

    async def late(*arguments):
        await asyncio.sleep(0.5)
        return await inspect(*arguments)

    monkeypatch.setattr(durability, "_inspect_server", late)
    assert "answers slowly" in gondolier("doctor").out
