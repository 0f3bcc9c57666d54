"""From a tap to its picture, with `gondolier run` on a home connection: 80 ms, 10 Mbit/s up.

Each time runs from when Discord sends the interaction until Discord has the answer. The way
between Discord and the phone is not in it.
"""

import re
from collections import defaultdict
from statistics import median

import discord

from engine.sanmarco import dealing
from tests.bot.games.venedig.playing import is_deciding
from tests.wire import Wire
from tests.wire.players import Night, Venedig

TURNS, STARTS = 12, 3
# Seconds between the last change to a lobby and its start.
LOBBY_WAIT = 3
TOOL, MACHINE = "A tool’s tap", "A press on a machine in the thread"
REVIEW, DAILY = "Review’s next turn", "A tap on the daily puzzle"
BARE, TAKE_TURN = "A bare button", "Take turn"
CHANGED, KEPT = "A panel tap that changes the picture", "A panel tap that keeps the picture"
HAND_OVER = "A turn's last tap, to the public board"
# Times a bare button. An opening's is about two seconds.
LIMITS = {TAKE_TURN: 2.2, CHANGED: 2, TOOL: 2, MACHINE: 2, REVIEW: 2, HAND_OVER: 4}
OPENING_LIMIT = 24


def last_tap(wire):
    return wire.taps[-1].answered - wire.taps[-1].sent


def until_shown(wire, message):
    """From the last tap until this message first had its buttons or pictures."""
    shown = next(
        request
        for request in wire.sent("P*", "/channels/*/messages*")
        if request.status == 200
        and request.answer["id"] == str(message.id)
        and request.answer["components"]
    )
    return shown.finished - wire.taps[-1].sent


async def time_a_bare_button(wire, times):
    """A client that does nothing but answer with a word."""
    client = await wire.start_bot(discord.Client(intents=discord.Intents(guilds=True)))

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("Yes", ephemeral=True)

    view = discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="go"))
    view.stop()
    await client.get_channel(wire.channel.id).send(view=view)
    for _ in range(TURNS):
        await wire.press(wire.ana, wire.latest("Go"), "Go")
        times[BARE].append(last_tap(wire))
    await client.close()


def awaited(wire, call):
    named = re.match(r"### (.*?), ", call.text)[1]
    return next(one for one in wire.people if named in (one.mention, one.name))


async def time_venedig(wire, times):
    game = Venedig(wire, wire.channel)
    await game.start(wire.ana, wire.ben)
    call = await game.call()
    for _ in range(TURNS):
        await wire.quiet(1)
        who = awaited(wire, call)
        panel, tried = await game.take_turn(who, call), set()
        times[TAKE_TURN].append(last_tap(wire))
        while is_deciding(panel):
            # Once in each turn: tick a card.
            keys = {b["custom_id"].split(":")[-1][:4]: b["label"] for b in panel.buttons[::-1]}
            detour = "tick" if "tick" in keys.keys() - tried else None
            tried.add(detour)
            await wire.quiet(0.3)  # or this tap would share the uplink with the last one's board
            before = set(panel.files.values())
            panel = await wire.press(who, panel, keys[detour] if detour else panel.leading[0])
            if after := set(panel.files.values()):
                times[KEPT if after <= before else CHANGED].append(last_tap(wire))
        call = await game.call()
        times[HAND_OVER].append(until_shown(wire, call))
    return game


async def time_a_review(wire, times, game):
    wire.link.slow_down(0, None)
    wire.limits.enforced = False
    while "Review" not in (page := await game.call()).labels:
        who = awaited(wire, page)
        panel = await game.take_turn(who, page)
        while is_deciding(panel):
            panel = await wire.press(who, panel, panel.leading[0])
    wire.link.slow_down()
    wire.limits.enforced = True
    for label in ("Review", "Step through the game"):
        page = await wire.press(wire.ana, page, label)
    for _ in range(TURNS):
        await wire.quiet(0.3)
        page = await wire.press(wire.ana, page, "Later")
        times[REVIEW].append(last_tap(wire))


async def time_the_daily_puzzle(wire, times):
    cover = await wire.slash(wire.dan, "sanmarco daily")
    card = await wire.press(wire.dan, cover, "Show the card")
    for cell in range(6):
        await wire.quiet(0.3)
        card = await wire.press(wire.dan, card, card.labels[cell])
        times[DAILY].append(last_tap(wire))


async def time_openings(wire, times, case):
    for number in range(STARTS):
        night = Night(wire, wire.guild.create_text_channel(case), case, f"deal {number}")
        lobby = await night.gather(wire.cat)
        await wire.quiet(LOBBY_WAIT)
        await wire.press(wire.cat, lobby, "Start")
        status = await night.status()
        card = next(message for message in night.messages if message.alts)
        for what, message in (("first card", card), ("whole opening", status)):
            times[f"Start of the {case} case, to its {what}"].append(until_shown(wire, message))
    return night


async def time_tools(wire, times, night):
    page = await wire.press(wire.cat, await night.status(), "Cards")
    for label in (night.puzzle.name, "Tools"):
        page = await wire.press(wire.cat, page, label)
    if "Picture 1" in page.labels:
        page = await wire.press(wire.cat, page, "Picture 1")
    for label in ("Turn", "Turn", "Mirror", "Pin", "b2", "d4", "Done", "Enlarge", "c3"):
        await wire.quiet(0.3)
        before = set(page.files)
        page = await wire.press(wire.cat, page, label)
        if set(page.files) - before:
            times[TOOL].append(last_tap(wire))


async def time_a_machine(wire, times, night):
    """The first card with buttons that lies in the thread."""

    def keys(message):
        return [b["label"] for b in message.buttons if b["custom_id"].startswith(("press", "key"))]

    while not (machine := next(filter(keys, night.messages), None)):
        await night.solve(wire.cat, await night.form(wire.cat))
        await night.status()
    for turn in range(TURNS):
        await wire.quiet(1)
        before, labels = set(machine.files), keys(machine)
        await wire.press(wire.cat, machine, labels[turn % len(labels)])
        await wire.quiet(0.3)
        if set(machine.files) != before:
            uploads = (r for r in wire.requests if r.files and r.finished > wire.taps[-1].sent)
            times[MACHINE].append(next(uploads).finished - wire.taps[-1].sent)


async def test_from_tap_to_picture(settings, tmp_path):
    times = defaultdict(list)
    async with Wire(settings, tmp_path) as wire:
        wire.link.slow_down()
        await time_a_bare_button(wire, times)
        bot = await wire.run_bot()
        await time_a_review(wire, times, await time_venedig(wire, times))
        await time_the_daily_puzzle(wire, times)
        nights = {case: await time_openings(wire, times, case) for case in dealing.CASES}
        for case in ("full", "short", "arsenale", "carnival"):
            await time_tools(wire, times, nights[case])
        await time_a_machine(wire, times, nights["arsenale"])
    ratios = {what: median(taken) / median(times[BARE]) for what, taken in times.items()}
    print()
    for what, taken in times.items():
        print(
            f"{what}: {1000 * median(taken):.0f} ms, {ratios[what]:.1f} times a bare button"
            f" (the median of {len(taken)}; at most {1000 * max(taken):.0f} ms)"
        )
    assert not bot.errors
    assert not [what for what, limit in LIMITS.items() if ratios[what] > limit]
    assert max(ratios.values()) <= OPENING_LIMIT
