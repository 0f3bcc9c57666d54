"""Many clicks at one instant, with `gondolier run` on the loopback wire, by the real clock."""

import asyncio

import pytest

from bot.games.venedig.table import VenedigTable
from tests.benchmarks.crowd import seat_crowd
from tests.bot.ui.server import Server
from tests.wire import Wire
from tests.wire.players import Venedig

TABLES = 200
DISCORD_WAITS = 3


@pytest.mark.parametrize("link", ["fast", "home"])
async def test_two_hundred_tables_press_take_turn(settings, tmp_path, link):
    async with Wire(settings, tmp_path) as wire:
        client, game = await wire.start_bot(), Venedig(wire, wire.channel)
        await game.start(wire.ana, wire.ben)
        call = await game.call()
        table = await client.services.tables.load(call.table_id, VenedigTable)
        ids = await seat_crowd(client.services, table, TABLES)
        await client.close()
        bot = await wire.run_bot()
        who = next(person for person in wire.people if person.id == table.awaited_user)
        await game.take_turn(who, call)  # a bot in service has drawn before
        if link == "home":
            wire.link.slow_down()

        Server.deliver(wire.world, *((who, call, f"turn:{table_id}") for table_id in ids))
        taps = wire.taps[-TABLES:]
        for tap in taps:
            await wire.until(lambda tap=tap: tap.responses and not tap.thinking, 120)
    slowest = max(tap.delay for tap in taps)
    last = max(tap.answered for tap in taps) - taps[0].sent
    print(f"\n{link} link: all acknowledged in {slowest:.1f} s, and all shown in {last:.1f} s")
    assert all(tap.answer.files for tap in taps)
    assert not bot.errors
    assert slowest < DISCORD_WAITS


async def test_twenty_join_while_the_disk_stalls(settings, tmp_path, shared_redis):
    """Redis takes no write for 0.9 s of every second, as if each had to wait for a slow disk."""

    async def stall():
        while True:
            shared_redis.client.client_pause(900, all=False)
            await asyncio.sleep(1)

    async with Wire(settings, tmp_path) as wire:
        wire.link.slow_down()
        bot = await wire.run_bot()
        lobby = await wire.slash(wire.ana, "sanmarco new")
        guests = [wire.member(f"Guest {number}") for number in range(19)]
        stalling, join = asyncio.create_task(stall()), lobby.button("Join")["custom_id"]
        await asyncio.sleep(0.01)
        Server.deliver(wire.world, *((guest, lobby, join) for guest in guests))
        await wire.until(lambda: "20 of 20 seats" in lobby.text, 120)
        await wire.until(lambda: all(tap.responses for tap in wire.taps))
        stalling.cancel()
    slowest = max(tap.delay for tap in wire.taps)
    print(f"\nOn a stalling disk: all acknowledged in {slowest:.1f} s")
    assert not bot.errors
    assert slowest < DISCORD_WAITS
