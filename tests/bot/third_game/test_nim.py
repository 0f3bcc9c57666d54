"""A game that the host has never heard of, played in the real bot. It is the model for a new one.

Read `rules`, `table`, `logic` and `ui`, in that order.
"""

from functools import partial

import pytest

from bot import create_bot
from bot.games.registry import GAMES
from bot.tables import integrity
from bot.tables.people.forgetting import forget
from tests.bot.store.contents import keys_holding
from tests.bot.third_game.table import TIME_TO_MOVE, NimEntry
from tests.bot.third_game.ui import NIM
from tests.bot.ui import conftest as fixtures
from tests.bot.ui import server as harness

server = fixtures.server


@pytest.fixture(autouse=True)
def _with_nim(monkeypatch):
    """The test server builds its bot with one more game, also after a restart."""
    for module in (fixtures, harness):
        monkeypatch.setattr(module, "create_bot", partial(create_bot, games=[*GAMES, NIM]))


async def begin(server, lobby=None):
    """Ana and Ben start a game. Returns its message, which follows the bot's edits."""
    lobby = lobby or await server.slash(server.ana, "nim")
    await server.press(server.ben, lobby, "Join")
    await server.press(server.ana, lobby, "Start")
    return server.latest("Take 1")


async def play(server, message, *takes):
    for turn, stones in enumerate(takes):
        await server.press(server.people[turn % 2], message, f"Take {stones}")


async def stats(server):
    return (await server.slash(server.cat, "stats")).text


async def test_from_the_lobby_to_the_statistics(server):
    assert "Nobody has won yet." in await stats(server)
    lobby = await server.slash(server.ana, "nim")
    assert "1 of 2 seats" in lobby.text
    assert "two players" in (await server.press(server.ana, lobby, "Start")).text
    message = await begin(server, lobby)
    assert message.text == "A pile of 7 stones\nAna is to move."
    assert "not your turn" in (await server.press(server.ben, message, "Take 1")).text

    await play(server, message, 3, 2)
    await server.restart()
    await play(server, message, 2)
    assert message.text == "Ana took the last stone and wins."
    assert "Ana: 1 win" in await stats(server)

    tables = server.services.tables
    log = await tables.log(await server.table(message.table_id), NimEntry)
    assert [event.stones for entry in log for event in entry.events] == [3, 2, 2]


async def test_help_and_games_know_it(server):
    overview = await server.slash(server.ana, "help")
    assert "a duel over a pile of stones" in overview.text
    assert "last one wins" in (await server.press(server.ana, overview, "Rules of Nim")).text
    assert "/nim" in (await server.slash(server.ana, "games")).text

    buried = await begin(server)
    mine = await server.slash(server.ben, "games")
    assert "Nim · Rialto table" in mine.text
    assert "Waiting for Ana" in mine.text
    await server.press(server.ben, mine, "Post again")
    assert not buried.exists
    assert "Ana is to move" in server.latest("Take 1").text
    assert await integrity.flaws(server.services.tables) == []


async def test_a_rematch_keeps_the_players_and_the_options(server):
    lobby = await server.slash(server.ana, "nim")
    options = await server.press(server.ana, lobby, "Options")
    await server.press(server.ana, options, "A pile of 11")
    message = await begin(server, lobby)
    await play(server, message, 3, 3, 3, 2)
    rematch = await server.press(server.ben, message, "Rematch")
    assert "2 of 2 seats" in rematch.text
    assert "A pile of 11 stones" in rematch.text


async def test_it_moves_by_itself_for_a_slow_player(server):
    message = await begin(server)
    old_button = message.button("Take 3")["custom_id"]
    await server.skip(TIME_TO_MOVE - 60)
    assert message.text == "A pile of 7 stones\nAna is to move."
    await server.skip(120)
    assert message.text == "A pile of 6 stones\nBen is to move."
    (answer,) = await server.at_once((server.ben, message, old_button))
    assert answer.text == "That turn is over."


async def test_a_player_is_forgotten_and_the_other_plays_on(server, shared_redis):
    await play(server, await begin(server), 3, 2, 2)
    message = await begin(server)
    traces = server.ana.id, '"Ana"'
    assert keys_holding(shared_redis.client, *traces)
    with server.env.time_context():
        forgotten = await forget(server.services.tables, server.ana.id)
    await server.wait(15)
    assert (forgotten.tables, forgotten.results) == (2, 1)
    assert keys_holding(shared_redis.client, *traces) == []
    assert "Nobody has won yet." in await stats(server)

    await server.press(server.ben, message, "Take 2")
    await server.press(server.ben, message, "Take 3")
    assert "Ben: 1 win" in await stats(server)
