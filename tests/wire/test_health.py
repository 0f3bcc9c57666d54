"""The health check of a bot that still runs, but gets nothing done. Its minutes are shortened."""

import asyncio
import threading
import time
from contextlib import suppress

import discord
import pytest

from bot import client
from bot.cli import health
from bot.faults import Fault
from bot.network import watchdog
from bot.ui import render_thread

MESSAGES = ("POST", "/channels/*/messages")


@pytest.fixture
async def bot(wire, monkeypatch):
    monkeypatch.setenv("REDIS_URL", wire.settings.redis_url)
    monkeypatch.setattr(watchdog, "ROUND_SECONDS", 0.2)
    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.5)
    monkeypatch.setattr(health, "LATE_SECONDS", 0.5)
    monkeypatch.setattr(client, "_OVERDUE_SECONDS", 0)
    return await wire.start_bot()


async def is_healthy(bot):
    await bot.services.beat()
    try:
        await health.require_health(time.time())
    except Fault:
        return False
    return True


async def health_becomes(bot, expected, meanwhile=lambda: asyncio.sleep(0)):
    async with asyncio.timeout(15):
        while await is_healthy(bot) != expected:
            await meanwhile()
            await asyncio.sleep(0.1)


async def test_an_idle_bot_asks_discord_now_and_then_and_stays_healthy(wire, bot):
    await wire.until(lambda: len(wire.sent("GET", "/users/@me")) >= 4)
    await health_becomes(bot, True)


@pytest.mark.parametrize("trouble", ["silence", "503", "token reset"])
async def test_it_fails_while_no_request_gets_through(wire, bot, caplog, trouble):
    await health_becomes(bot, True)
    if trouble == "silence":
        rule = wire.hang("*", "*", times=None)
    else:
        rule = wire.fail("*", "*", 503 if trouble == "503" else 401, times=None)
    await health_becomes(bot, False)
    assert "requests do not reach Discord" in caplog.text
    rule.lift()
    await health_becomes(bot, True)


async def test_it_fails_in_a_long_global_429(wire, bot):
    await health_becomes(bot, True)
    wire.throttle("*", "*", 3600, everywhere=True)
    await health_becomes(bot, False)


async def test_it_fails_while_reads_work_and_every_message_hangs(wire, bot):
    async def send():
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.get_channel(wire.channel.id).send("hi"), 0.3)

    wire.limits.enforced = False
    rule = wire.hang(*MESSAGES, times=None)
    await health_becomes(bot, False, send)
    rule.lift()
    await health_becomes(bot, True, send)


async def test_a_channel_that_refuses_messages_is_no_stall(wire, bot):
    wire.limits.enforced = False
    wire.deny("send_messages")
    for _ in range(8):
        with pytest.raises(discord.Forbidden):
            await bot.get_partial_messageable(wire.channel.id).send("hi")
        await asyncio.sleep(0.1)
    assert await watchdog.requests_get_through(bot.http)


async def test_it_fails_while_due_jobs_are_not_run(wire, bot, monkeypatch, caplog):
    async def never(*_):
        pass

    with monkeypatch.context() as patch:
        for method in ("tick", "catch_up", "run"):
            patch.setattr(bot.services.worker, method, never)
        await wire.slash(wire.ana, "venedig new")
        await health_becomes(bot, False)
    assert "due jobs are not being run" in caplog.text
    await health_becomes(bot, True, bot.ticker.tick)


async def test_it_fails_while_the_drawing_threads_are_stuck(bot, caplog):
    free = threading.Event()
    drawing = asyncio.gather(
        *(render_thread.draw(free.wait) for _ in range(render_thread._AT_ONCE))
    )
    try:
        await health_becomes(bot, False)
    finally:
        free.set()
    await drawing
    assert "pictures are not being drawn" in caplog.text
    await health_becomes(bot, True)
