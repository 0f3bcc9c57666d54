"""The bot is slow, or its system clock jumps: the team pays nothing, and the status is true."""

import asyncio
import time
from collections import Counter
from datetime import timedelta
from functools import lru_cache

import pytest

from bot.games.sanmarco.ui.cards import pictures
from bot.store import StoreUnavailable, connection
from bot.tables.jobs.worker import LEASE, TIME_LIMIT
from bot.tables.table import HOUR, MINUTE
from bot.ui.posting.channel import TableChannel
from render.picture import Picture
from tests.bot.games.sanmarco.night import Night


@pytest.fixture(autouse=True)
def _patient_store(monkeypatch):
    """Time is moved here while requests to Redis are under way."""
    monkeypatch.setattr(connection, "DEADLINE_SECONDS", 100)


class Uplink:
    """Makes the next messages take so many seconds each, with the bot awake meanwhile."""

    def __init__(self, server, monkeypatch):
        self.delays, send = [], TableChannel.send

        async def slowly(channel, *args, **options):
            # A short step first, in which a click that waits for this message is acknowledged.
            for step in (2, 3) * (self.delays.pop(0) // 5 if self.delays else 0):
                server.env.backend.advance_clock(step)
                await server.services.beat()
                await asyncio.to_thread(time.sleep, 0.01)
            return await send(channel, *args, **options)

        monkeypatch.setattr(TableChannel, "send", slowly)


@pytest.fixture
def uplink(server, monkeypatch):
    return Uplink(server, monkeypatch)


async def played(night):
    return round((await night.state()).clock.played(night.server.now))


def counts_down_from(status, server, seconds):
    return f"reach the limit <t:{int(server.now + seconds)}:R>" in status.text


@pytest.mark.parametrize("delays", [[40], [0, 40], [35] * 2], ids=str)
async def test_the_clock_starts_when_the_opening_is_in_the_channel(server, uplink, caplog, delays):
    night = await Night.lobby(server)
    began, uplink.delays = server.now, list(delays)
    await night.start()
    assert server.now - began >= sum(delays)
    assert await played(night) == 0
    assert "**0 of 20 min**" in night.status.text
    assert counts_down_from(night.status, server, 20 * MINUTE)
    assert not caplog.records

    revision, seen = (await night.table()).revision, len(server.env.http_requests)
    await server.wait(MINUTE + 1)
    assert await played(night) == MINUTE + 1
    assert (await night.table()).revision == revision
    assert [request.method for request in server.env.http_requests[seen:]] == ["PATCH"]
    assert not night.saying("I was away")


async def test_the_timer_starts_when_its_status_is_in_the_channel(server, uplink):
    lobby = await server.slash(server.ana, "sanmarco timer")
    table_id, uplink.delays = lobby.table_id, [40]
    await server.press(server.ana, lobby, "Start")
    assert not uplink.delays
    assert (await server.table(table_id)).clock.played(server.now) == 0
    assert counts_down_from(server.latest("Solved it"), server, 75 * MINUTE)


@pytest.mark.parametrize("wish", ["solve", "clue", "resume"])
async def test_a_later_wait_for_the_bot_is_not_charged(server, uplink, wish):
    night = await Night.begin(server)
    await server.wait(30)
    if wish == "resume":
        await night.press(server.ana, "Pause")
    uplink.delays = [40]
    match wish:
        case "solve":
            await night.solve(leaving=1)
        case "clue":
            await night.ask_clue(server.ana, await night.first())
        case "resume":
            await night.press(server.ana, "Resume")
    assert not uplink.delays
    assert await played(night) == 30
    assert counts_down_from(night.status, server, (19.5 - (wish == "clue")) * MINUTE)
    assert not night.saying("I was away")


async def test_a_slow_request_for_a_clue_leaves_the_whole_time_to_oppose_it(server, uplink):
    night = await Night.begin(server, 2)
    uplink.delays = [TIME_LIMIT - 5]
    await night.ask_clue(server.ana, await night.first())
    await server.wait(20)
    assert (await night.state()).clues == 0
    await server.wait(MINUTE)
    assert (await night.state()).clues == 1


async def test_a_restart_in_the_middle_of_the_opening_costs_nothing(server, monkeypatch):
    night, send, sent = await Night.lobby(server), TableChannel.send, []

    async def dying(*args, **options):
        sent.append(server.now)
        if len(sent) == 2:
            raise StoreUnavailable("the process died here")
        return await send(*args, **options)

    monkeypatch.setattr(TableChannel, "send", dying)
    await night.start()
    await server.restart(down_for=12)
    await server.wait(LEASE + 20)
    assert len(night.statuses) == 1
    assert await played(night) == round(server.now - sent[-1])
    assert not night.saying("I was away")


async def test_the_clock_starts_once_the_opening_cards_are_drawn(server, monkeypatch):
    drawn_at, draw = {}, pictures._drawn

    def slowly(card, image):
        if card not in drawn_at:
            server.env.backend.advance_clock(1)
            drawn_at[card] = server.now
        return draw(card, image)

    monkeypatch.setattr(pictures, "_drawn", slowly)
    night = await Night.begin(server)
    assert len(drawn_at) == sum(len(message.alts) for message in night.messages) > 1
    assert (await night.state()).clock.played(max(drawn_at.values())) == 0


async def test_twenty_starts_at_once_draw_each_card_once_and_few_tables_at_a_time(
    server, monkeypatch, caplog
):
    drawn, send, order = Counter(), TableChannel.send, []
    uplink = asyncio.Lock()

    def draw(card, image):
        drawn[card] += 1
        return Picture(b"card", "jpg", card.title)

    async def slowly(channel, *args, **options):
        order.append(channel.table.id)
        async with uplink:
            server.env.backend.advance_clock(1.5)
            # A jump takes no time. Other clicks and jobs get some round trips before the next.
            for trips in range(1, 5000):
                await server.services.store.index.get("none", "none")
                if trips >= 20 and all(click.acknowledged for click in clicks):
                    break
        return await send(channel, *args, **options)

    nights = []
    for n in range(20):
        channel = server.guild.create_text_channel(f"room-{n}")
        team = [server.member(f"Host{n}")]
        nights.append(await Night.lobby(server, team, channel, case="full", seed=f"seed{n}"))
    monkeypatch.setattr(pictures, "_drawn", lru_cache(pictures._KEPT)(draw))
    monkeypatch.setattr(TableChannel, "send", slowly)
    began = server.now
    clicks = server.deliver(
        *((n.host, n.lobby_message, n.lobby_message.button("Start")["custom_id"]) for n in nights)
    )
    await server.env.settle(idle=0.001)

    for click in clicks:
        server._answer(click)
    assert server.now - began > TIME_LIMIT
    assert not caplog.records
    cards = [card for n in nights for card in (await n.table()).view.cards]
    dealt = Counter(pictures._as_printed(card) for card in cards if card.kind != "book")
    assert set(drawn) == set(dealt)
    assert not drawn - dealt
    spans = [(order.index(n.id), len(order) - order[::-1].index(n.id)) for n in nights]
    assert max(sum(a <= at < b for a, b in spans) for at in range(len(order))) <= 3
    for night in nights:
        after_its_status = (len(order) - max(b for a, b in spans if order[a] == night.id)) * 1.5
        assert await played(night) <= after_its_status + 2


@pytest.mark.parametrize("jump", [-2 * HOUR, 2 * HOUR])
async def test_the_tick_and_the_status_survive_a_jump(server, monkeypatch, caplog, jump):
    night, now = await Night.begin(server), server.env.now
    await server.wait(2 * MINUTE + 5)
    monkeypatch.setattr(server.env, "now", lambda: now() + timedelta(seconds=jump))
    await server.wait(MINUTE)
    assert "**3 of 20 min**" in night.status.text
    assert counts_down_from(night.status, server, 17 * MINUTE - 5)
    assert caplog.text.count("The system clock") == 1

    await server.wait(2 * MINUTE - 10)
    assert not night.saying("15 minutes left")
    await server.wait(10)
    assert night.saying("15 minutes left")
    assert await played(night) == 5 * MINUTE + 5
    assert not night.saying("I was away")


async def test_the_status_goes_on_after_a_long_outage(server):
    night = await Night.begin(server)
    await server.restart(down_for=2 * HOUR)
    await server.wait(MINUTE + 1)
    assert night.saying("I was away")
    assert "**1 of 20 min**" in night.status.text
