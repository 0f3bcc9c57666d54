"""Where discord.py fails without the overrides in bot/network.

If a test here fails after an update, discord.py has mended that fault: delete the override.
"""

import asyncio
import inspect

import discord
import pytest

from bot.network.buckets import LONGEST_WAIT
from tests.wire import TOKEN
from tests.wire.test_limits import MESSAGE_ROUTE, MESSAGES, cancelled, contents, statuses
from tests.wire.test_wire import gallery, laid_out, upload

INTENTS = discord.Intents(guilds=True)


@pytest.fixture
async def channel(wire):
    stock = discord.Client(intents=INTENTS, max_ratelimit_timeout=LONGEST_WAIT)
    return (await wire.start_bot(stock)).get_channel(wire.channel.id)


async def test_its_bucket_refuses_a_long_window_that_has_requests_left(wire, channel):
    wire.limits.routes["POST /channels/{id}/threads"] = (50, 300)
    await channel.create_thread(name="first")
    with pytest.raises(discord.RateLimited):
        await channel.create_thread(name="second")


async def test_its_bucket_holds_back_an_answer_until_the_window_ends(wire, channel):
    wire.limits.routes[MESSAGE_ROUTE] = (1, 25)
    sending = asyncio.create_task(channel.send("hi"))
    await wire.until(lambda: statuses(wire) == [200])
    await wire.quiet(0.2)
    assert not sending.done()
    await cancelled(sending)


async def test_a_request_cancelled_in_a_global_429_blocks_all_later_ones(wire, channel):
    wire.throttle(*MESSAGES, 1, everywhere=True)
    first = asyncio.create_task(channel.send("cancelled"))
    await wire.until(lambda: statuses(wire) == [429])
    await asyncio.sleep(0.1)
    await cancelled(first)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(channel.send("later"), 1.5)
    assert contents(wire) == []


async def test_a_second_login_leaves_the_first_session_open(wire):
    wire.fail("GET", "/users/@me", 503)
    async with discord.Client(intents=INTENTS) as stock:
        with pytest.raises(discord.DiscordServerError):
            await stock.login(TOKEN)
        first = stock.http._HTTPClient__session
        await stock.login(TOKEN)
        assert stock.http._HTTPClient__session is not first
        async with first:
            assert first.connector is not None


@pytest.fixture
def stack_depths(monkeypatch):
    """Skips discord.py's waits between connections, and gives the stack's depth at each."""
    depths, sleep = [], asyncio.sleep

    async def no_wait(seconds):
        if seconds == 5:
            depths.append(len(inspect.stack(0)))
        await sleep(0 if seconds == 5 else seconds)

    monkeypatch.setattr(asyncio, "sleep", no_wait)
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 5)
    return depths


async def test_a_refused_first_connection_ends_it(wire, stack_depths):
    wire.gateway.refuse(503)
    with pytest.raises(AttributeError, match="sequence"):
        await wire.start_bot(discord.Client(intents=INTENTS))


async def test_each_refusal_of_a_shard_deepens_its_stack(wire, stack_depths):
    wire.gateway.refuse(503, times=3)
    await wire.start_bot(discord.AutoShardedClient(intents=INTENTS, shard_count=1))
    assert stack_depths[0] < stack_depths[1] < stack_depths[2]


async def test_it_cannot_name_a_components_file_to_keep_beside_a_new_one(channel):
    message = await channel.send(view=laid_out(gallery("a.png")), file=upload())
    both = laid_out(gallery("a.png"), gallery("b.png"))
    with pytest.raises(discord.HTTPException, match="400"):
        await message.edit(view=both, attachments=[*message.attachments, upload(name="b.png")])
