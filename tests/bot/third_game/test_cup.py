"""What every competition has, tried on one that the host has never heard of."""

from dataclasses import replace
from functools import partial

import pytest
from discord import Permissions

from bot import create_bot
from bot.tables import integrity
from bot.tables.people.forgetting import forget
from bot.tables.table import HOUR
from tests.bot.store.contents import keys_holding
from tests.bot.third_game.cup import CupPresenter, cup
from tests.bot.third_game.ui import NIM
from tests.bot.ui import conftest as fixtures
from tests.bot.ui import server as harness

server = fixtures.server


@pytest.fixture(autouse=True)
def _with_the_cup(monkeypatch):
    game = replace(NIM, presenters=[*NIM.presenters, CupPresenter()], commands=[cup])
    for module in (fixtures, harness):
        monkeypatch.setattr(module, "create_bot", partial(create_bot, games=[game]))


def organiser(server, name="Olga"):
    role = server.guild.create_role("Events", permissions=Permissions(manage_events=True))
    return server.member(name, roles=[role])


def posted(server):
    """The channel's messages, without Discord's own line for each new thread."""
    threads = {thread.name for thread in server.channel.threads}
    return [message for message in server.messages() if message.text not in threads]


async def sign_up(server, host):
    signup = await server.slash(host, "cup")
    for person in server.people[:4]:
        await server.press(person, signup, "Join")
    return signup


async def test_only_an_organiser_opens_and_starts_and_need_not_play(server):
    assert "Only an organiser" in (await server.slash(server.ana, "cup")).text
    olga = organiser(server)
    signup = await server.slash(olga, "cup")
    await server.press(server.ana, signup, "Join")
    await server.press(server.ana, await server.press(server.ana, signup, "Leave"), "Leave")
    assert "**0 players** have joined" in signup.text
    assert "Waiting for Olga" in signup.text
    assert "at least 4 players" in (await server.press(olga, signup, "Start")).text
    for person in server.people[:4]:
        await server.press(person, signup, "Join")
    await server.skip(HOUR / 2)
    assert "Only an organiser" in (await server.press(server.ana, signup, "Start")).text
    assert "Nim cup" in (await server.slash(olga, "games")).text
    await server.press(organiser(server, "Otto"), signup, "Start")
    assert sorted(thread.name for thread in server.channel.threads) == [
        "Nim · Rialto 1A table",
        "Nim · Rialto 1B table",
    ]


async def test_entrants_are_pinged_an_hour_before_and_at_the_start(server):
    olga = organiser(server)
    await sign_up(server, olga)
    for _ in range(3):
        await server.skip(HOUR)
    said = [text.split(": ")[1].split(" · ")[0] for text in server.notifications()]
    assert said == ["it begins within the hour", "it is time to begin"]
    assert server.pings() == 2 * [person.id for person in (*server.people[:4], olga)]


async def test_one_message_follows_the_results(server):
    olga = organiser(server)
    await server.press(olga, await sign_up(server, olga), "Start")
    first, second = sorted(server.channel.threads, key=lambda thread: thread.name)
    (standings,) = posted(server)
    ping = f"-# 🔔 {' '.join(one.mention for one in server.people[:4])}: it has begun"
    assert standings.text == f"1A <#{first.id}>\n1B <#{second.id}>\n{ping}"
    await server.press(server.ana, server.latest("Take 3", first), "Take 3")
    assert standings.text == f"Ana has won.\n1B <#{second.id}>\n{ping}"
    await server.restart()
    await server.press(server.cat, server.latest("Take 3", second), "Take 3")
    (result,) = posted(server)
    assert result.text.startswith("Ana has won.\nCat has won.\n-# 🔔")
    assert "it is over" in server.notifications()[-1]


@pytest.mark.parametrize("started", [False, True])
async def test_the_organiser_and_an_entrant_can_be_forgotten(server, shared_redis, started):
    olga = organiser(server)
    signup = await sign_up(server, olga)
    if started:
        await server.press(olga, signup, "Start")
    for person in (olga, server.ben):
        with server.env.time_context():
            await forget(server.services.tables, person.id)
        await server.skip(1)
        assert not keys_holding(shared_redis.client, str(person.id), person.name)
    assert await integrity.flaws(server.services.tables) == []
