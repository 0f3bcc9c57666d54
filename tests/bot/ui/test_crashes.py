"""The bot dies before each of its requests, to Redis or to Discord, between a click and its end."""

import asyncio
from collections import Counter
from itertools import count

import pytest

from bot.store.connection import Connection
from bot.tables.jobs.worker import LEASE
from bot.tables.table import Table
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.arranging import position
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.server import intercept_requests


class Fuse:
    """Lets so many requests through, then none. It drops a repeated nonce, as Discord does."""

    def __init__(self, server, redis, monkeypatch):
        self.server, self.redis, self.left, self.sent = server, redis, None, {}
        call = Connection.call

        async def fused(link, *request):
            self.burn()
            return await call(link, *request)

        monkeypatch.setattr(Connection, "call", fused)
        intercept_requests(monkeypatch, self.request)

    def burn(self):
        if self.left is not None:
            self.left -= 1
            if self.left < 0:
                raise asyncio.CancelledError  # nothing in the bot catches it

    def request(self, send, method, path, body):
        self.burn()
        nonce = body.get("nonce") if isinstance(body, dict) else None
        if nonce is None:
            return send()
        if nonce not in self.sent:
            self.sent[nonce] = send()
        return self.sent[nonce]

    async def each_point(self, scenario):
        """Run a scenario afresh for every point. It gets a function that crashes."""
        server, crashed = self.server, True
        for point in count():
            server.channel = server.guild.create_text_channel(f"crash-{point}")
            self.redis.flushall()

            async def crash_during(action, point=point):
                nonlocal crashed
                self.left = point
                result = await action
                crashed, self.left = self.left < 0, None
                await server.restart(down_for=LEASE)
                return result

            await scenario(crash_during)
            if not crashed:
                break
        return point


@pytest.fixture
def fuse(server, shared_redis, monkeypatch):
    return Fuse(server, shared_redis.client, monkeypatch)


def click(who, message, label):
    return who.click(message.handle, custom_id=message.button(label)["custom_id"])


def with_buttons(server):
    return [message for message in server.messages() if message.buttons]


async def test_opening_a_lobby(server, fuse):
    async def scenario(crash_during):
        host = server.ana
        result = await crash_during(host.slash(server.channel, "venedig new"))
        tables = await server.services.directory.tables_of(server.guild.id, host.id, Table)
        assert len(tables) == 1 or not result.acknowledged
        assert {lobby.table_id for lobby in with_buttons(server)} == {t.id for t in tables}
        if tables:
            await server.press(server.ben, with_buttons(server)[0], "Join")
            assert "2 of 5 seats" in server.latest("Join").text

    assert await fuse.each_point(scenario) > 10


async def test_starting_a_game(server, fuse):
    async def scenario(crash_during):
        host, guest = server.ana, server.ben
        lobby = await server.slash(host, "venedig new")
        await server.press(guest, lobby, "Join")
        game, seen = Game(server, lobby.table_id), len(server.env.http_requests)
        result = await crash_during(click(host, lobby, "Start"))
        if not (await game.table()).started:
            assert not result.acknowledged
            await server.press(host, lobby, "Start")
        assert with_buttons(server) == [game.message]
        assert server.pings(seen) == [game.awaited.id]

    assert await fuse.each_point(scenario) > 10


async def test_ending_a_turn_before_a_computers(server, fuse):
    async def scenario(crash_during):
        game = await Game.start(server, 1, 1)
        who, turn = game.awaited, (await game.table()).state.turn
        await game.arrange(lambda state: state.but(laid=((),) * 5, masters=(None,) * 5))
        panel = await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")
        seen = len(server.env.http_requests)
        result = await crash_during(click(who, panel, "Draw from deck"))
        if (await game.table()).state.turn == turn:
            assert not result.acknowledged
            await server.press(who, panel, "Draw from deck")

        table = await game.table()
        assert table.state.turn == turn + 2
        assert len(table.state.holdings[table.awaited].hand) == 4
        assert with_buttons(server) == [game.message]
        assert f"turn {turn + 2}" in game.message.text
        assert server.pings(seen) == [who.id]

    assert await fuse.each_point(scenario) > 20


async def test_winning(server, fuse):
    async def scenario(crash_during):
        game = await Game.start(server, 2)
        await game.arrange(position(treasures=(5,), gondolas=(59, 0)))
        who = game.awaited
        panel = await game.tap(await game.open_panel(), "Spend gold", "To ")
        await crash_during(click(who, panel, "Confirm"))
        if (await game.table()).is_open:
            await server.press(who, panel, "Confirm")
        (result,) = with_buttons(server)
        assert f"## 🏆 {who.name} wins" in result.text
        stats = await server.slash(who, "stats")
        (line,) = [line for line in stats.text.splitlines() if f". {who.name} ·" in line]
        assert line.endswith("1 game, 1 win")

    assert await fuse.each_point(scenario) > 20


async def test_solving_a_puzzle(server, fuse):
    async def scenario(crash_during):
        night = await Night.begin(server)
        puzzle = await night.first()
        form = await night.form(night.host, puzzle)
        await crash_during(night.host.submit_modal(form, {"answer": puzzle.answer}))
        if not (await night.state()).guesses:
            await night.answer(night.host, puzzle)

        state = await night.state()
        assert [guess.right for guess in state.guesses] == [True]
        shown = Counter(alt for message in night.messages for alt in message.alts)
        small = sum(message.labels.count("Open the book") for message in night.messages)
        assert sorted(shown.values()) == [1] * (len(state.table) - small + 1), "cards, and the bar"
        assert "1 solved" in night.status.text
        assert all(message.id < night.status.id for message in night.messages if message.files)

    assert await fuse.each_point(scenario) > 10
