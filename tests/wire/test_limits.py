"""The bot under Discord's rate limits, and with requests that are cancelled."""

import asyncio

import discord
import pytest

from bot.tables.jobs import worker

MESSAGES = ("POST", "/channels/*/messages")
THREADS = ("POST", "/channels/*/threads")
MESSAGE_ROUTE = "POST /channels/{id}/messages"


@pytest.fixture
async def bot(wire):
    return await wire.start_bot()


@pytest.fixture
def channel(wire, bot):
    return bot.get_channel(wire.channel.id)


def statuses(wire, route=MESSAGES):
    return [request.status for request in wire.sent(*route)]


def contents(wire):
    return [message.content for message in wire.messages()]


async def cancelled(task):
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def test_two_threaded_tables_in_one_channel_both_show(wire, bot):
    for number, host in enumerate((wire.ana, wire.ben), 1):
        lobby = await wire.slash(host, "venedig new", thread=True)
        await wire.press(wire.cat, lobby, "Join")
        await wire.press(host, lobby, "Start")
        await wire.until(lambda number=number: len(wire.threads()) == number, 10)
    for thread in wire.threads():
        await wire.shown("Take turn", thread)


async def test_a_bucket_used_up_for_minutes_refuses_at_once_and_asks_no_more(wire, channel):
    wire.limits.routes["POST /channels/{id}/threads"] = (3, 300)
    opening = asyncio.gather(
        *(channel.create_thread(name="t") for _ in range(6)), return_exceptions=True
    )
    results = await asyncio.wait_for(opening, 10)
    assert [type(result) for result in results] == [discord.Thread] * 3 + [discord.RateLimited] * 3
    assert all(280 < refusal.retry_after <= 301 for refusal in results[3:])
    assert statuses(wire, THREADS) == [200] * 3


async def test_a_short_limit_is_waited_for_in_order_and_without_a_429(wire, channel):
    wire.limits.routes[MESSAGE_ROUTE] = (1, 0.2)
    await asyncio.gather(*(channel.send(str(number)) for number in range(6)))
    assert contents(wire) == list("012345")
    assert statuses(wire) == [200] * 6


async def test_a_burst_on_a_slow_link_draws_no_429(slow_wire, channel):
    slow_wire.limits.routes[MESSAGE_ROUTE] = (5, 1)
    await asyncio.gather(*(channel.send("hi") for _ in range(14)))
    assert statuses(slow_wire) == [200] * 14


async def test_the_last_request_of_a_window_returns_without_waiting_for_the_next(wire, channel):
    wire.limits.routes[MESSAGE_ROUTE] = (1, 25)
    await asyncio.wait_for(channel.send("hi"), 10)
    assert contents(wire) == ["hi"]


async def test_a_request_cancelled_in_a_global_429_is_dropped_and_the_pause_is_kept(wire, channel):
    wire.throttle(*MESSAGES, 1, everywhere=True)
    first = asyncio.create_task(channel.send("cancelled"))
    await wire.until(lambda: statuses(wire) == [429])
    await asyncio.sleep(0.1)
    waiting = asyncio.create_task(channel.create_thread(name="t"))
    await asyncio.sleep(0.1)
    await cancelled(first)
    await asyncio.wait_for(asyncio.gather(waiting, channel.send("later")), 10)
    await wire.quiet(0.2)
    assert contents(wire) == ["later"]
    assert (statuses(wire), statuses(wire, THREADS)) == ([429, 200], [200])


async def test_a_job_that_times_out_in_a_global_429_is_done_once_by_its_retry(
    wire, bot, monkeypatch
):
    lobby = await wire.slash(wire.ana, "venedig new")
    await wire.press(wire.ben, lobby, "Join")
    await wire.quiet(0.2)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "TIME_LIMIT", 2)
        wire.throttle("*", "/channels/*", 3, everywhere=True)
        await wire.press(wire.ana, lobby, "Start")
        await wire.until(lambda: 429 in statuses(wire, ("*", "/channels/*")))
    async with asyncio.timeout(20):
        while not any("Take turn" in message.labels for message in wire.messages()):
            await asyncio.sleep(0.2)
            await bot.ticker.tick()
    await wire.quiet(0.2)
    assert sum("Take turn" in message.labels for message in wire.messages()) == 1


async def test_a_global_429_of_minutes_refuses_every_route_without_asking(wire, channel):
    wire.throttle(*MESSAGES, 600, everywhere=True)
    with pytest.raises(discord.RateLimited):
        await channel.send("hi")
    with pytest.raises(discord.RateLimited):
        await channel.create_thread(name="t")
    assert not wire.sent(*THREADS)


@pytest.mark.parametrize("victim", [0, 1, 2], ids=["under way", "next", "further back"])
async def test_a_cancelled_request_holds_up_no_other(wire, channel, victim):
    held = wire.hang(*MESSAGES, done=True)
    sending = [asyncio.create_task(channel.send(str(number))) for number in range(4)]
    await wire.until(lambda: held.hits)
    await cancelled(sending.pop(victim))
    held.lift()
    await asyncio.wait_for(asyncio.gather(*sending), 10)
    assert sorted(contents(wire)) == [text for text in "0123" if not victim or text != str(victim)]
