import re

import pytest

from bot.store import StoreUnavailable
from bot.store.index import Index
from bot.tables.jobs.worker import LEASE
from bot.tables.table import DAY
from tests.bot.games.venedig.arranging import position
from tests.bot.games.venedig.playing import Game


async def win(game):
    """The first seat rows over the line, with everyone else at the start."""
    gondolas = (59, *[0] * (len((await game.table()).seats) - 1))
    await game.arrange(position(treasures=(5,), gondolas=gondolas))
    winner = game.awaited
    await game.tap(await game.open_panel(), "Spend gold", "To ", "Confirm")
    return winner


async def standings(server, who=None, channel=None):
    text = (await server.slash(who or server.ana, "stats", channel)).text
    rows = re.findall(r"\d\. (\w+) · (?:rating \*\*(\d+)|unrated).* (\d+) games?, (\d+) win", text)
    return [(user, int(rating or 0), int(games), int(wins)) for user, rating, games, wins in rows]


async def test_a_win_is_counted_and_rated(server):
    winner = await win(await Game.start(server, 2))
    first, second = await standings(server)
    assert (first[0], first[2:], second[2:]) == (winner.name, (1, 1), (1, 0))
    assert first[1] > 1000 > second[1]


async def test_after_a_start_stats_reads_no_results(server, monkeypatch):
    await win(await Game.start(server, 2))
    await server.restart()
    monkeypatch.delattr("bot.tables.results.in_server")
    monkeypatch.delattr("bot.tables.results.of_table")
    assert len(await standings(server)) == 2


async def test_whoever_resigned_comes_last_however_far_their_gondola_got(server):
    game = await Game.start(server, 3)
    winner, stayer, quitter = await game.seated()
    await game.tap(game.message, "More", "Resign", "Resign", who=quitter)
    await game.arrange(position(treasures=(5,), gondolas=(59, 0, 61)))
    await game.tap(await game.open_panel(), "Spend gold", "To ", "Confirm")
    assert f"## 🏆 {winner.name} wins" in game.message.text
    assert f"**{quitter.name}**\u00a0🤖\u00a061 · resigned" in game.message.text
    rows = await standings(server)
    assert [(row[0], row[3]) for row in rows] == [
        (winner.name, 1),
        (stayer.name, 0),
        (quitter.name, 0),
    ]


@pytest.mark.parametrize("step", ["put_noted", "list_in", "put"])
async def test_a_result_counts_once_if_the_bot_dies_while_recording_it(server, monkeypatch, step):
    """In this order: the result is stored, the table is unlisted, and the summary is stored."""
    game, deaths = await Game.start(server, 2), []

    async def dying(*args, **options):
        deaths.append(step)
        raise StoreUnavailable("gone")

    with monkeypatch.context() as patch:
        patch.setattr(Index, step, dying)
        await win(game)
    assert deaths
    await server.restart(down_for=LEASE)
    assert game.over
    assert [row[2] for row in await standings(server)] == [1, 1]


async def test_nothing_from_one_server_shows_in_another(server):
    await win(await Game.start(server, 2))
    running = await Game.start(server, 2)
    guild = server.env.create_guild("Genoa")
    channel, ana = guild.create_text_channel("games"), guild.add_member(server.ana.user)
    assert await standings(server, ana, channel) == []
    assert "no open table" in (await server.slash(ana, "games", channel)).text
    lobby = await server.slash(ana, "venedig new", channel)
    (answer,) = await server.at_once((ana, lobby, running.message.button("My hand")["custom_id"]))
    assert "not in this server" in answer.text


async def test_a_rematch_reseats_the_same_people_once(server):
    game = await Game.start(server, 2, 1, pace="async")
    await game.tap(game.message, "More", "End the game", "End it", who=server.moderator())
    result = game.message
    assert "Only those who played" in (await server.press(server.fay, result, "Rematch")).text
    rematch = result.button("Rematch")["custom_id"]
    await server.at_once((server.ana, result, rematch), (server.ben, result, rematch))
    (lobby,) = [message for message in server.messages() if "Start" in message.labels]
    table = await server.table(lobby.table_id)
    assert sorted(seat.name for seat in table.seats) == ["Ana", "Arlecchino", "Ben"]
    assert table.pace == "async"

    await server.skip(8 * DAY)
    assert not lobby.buttons
    assert "Start" in (await server.press(server.ana, result, "Rematch")).labels
