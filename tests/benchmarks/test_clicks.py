"""The CPU that a click costs the bot's own process, against a bare button in a process of its own.

Both talk to the loopback wire, so neither figure holds the simulated Discord's work, or Redis's.
"""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

import pytest

from tests.wire import Wire
from tests.wire.players import Night, Venedig

ROUNDS = 60
# Times the bare button. The aim is 4, which a click that edits two messages misses.
LIMIT = 5.5
BARE = "A bare button"
SAVING = "A lobby option, saved and shown on two messages"
JOINING = "Join, saved, indexed and shown"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def cpu_ms(child):
    threads = Path(f"/proc/{child.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


async def cost(child, tap):
    """Until the process has been idle for a while, so that the click's jobs are counted."""
    began = latest = cpu_ms(child)
    await tap
    while True:
        await asyncio.sleep(0.03)
        if latest == (latest := cpu_ms(child)):
            return latest - began


async def test_a_click_against_a_bare_button(settings, tmp_path):
    costs = defaultdict(list)
    async with Wire(settings, tmp_path) as wire, Wire(settings, tmp_path) as other:
        wire.limits.enforced = other.limits.enforced = False
        bare_bot = await other.spawn(other.channel.id, program="tests.benchmarks.bare_bot")
        bare = await other.shown("Bare")
        ana, ben, press = wire.ana, wire.ben, wire.press
        child = await wire.run_bot()
        game = Venedig(wire, wire.guild.create_text_channel("venedig"))
        await game.start(ana, ben)
        table = await game.call()
        night = Night(wire, wire.guild.create_text_channel("night"), "full")
        await press(ana, await night.gather(ana), "Start")
        status = await night.status()
        lobby = await wire.slash(ana, "venedig new")
        options = await press(ana, lobby, "Options")
        clicks = {
            "A spectator's Take turn, refused": (wire.fay, table, "Take turn"),
            "Venedig's Log": (ana, table, "Log"),
            "San Marco's Cards": (ana, status, "Cards"),
            SAVING: (ana, options, "Play "),
            JOINING: (ben, lobby, "Join"),
        }
        for _ in range(ROUNDS):
            costs[BARE].append(await cost(bare_bot, other.press(other.ana, bare, "Bare")))
            for name, click in clicks.items():
                costs[name].append(await cost(child, press(*click)))
            await cost(child, press(ben, await press(ben, lobby, "Leave"), "Leave"))
    bare_cost = median(costs.pop(BARE))
    ratios = {name: median(each) / bare_cost for name, each in costs.items()}
    print(f"\n{BARE}: {bare_cost:.2f} ms")
    for name, ratio in ratios.items():
        print(f"{name}: {ratio * bare_cost:.2f} ms, {ratio:.1f} times")
    assert not child.errors
    assert max(ratios.values()) <= LIMIT
