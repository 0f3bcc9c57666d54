"""Private threads, voice, forum and announcement channels: the bot promises only what it can do."""

import pytest

from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game

NOT_ADDED = "I have not been added to this private thread"


@pytest.fixture(autouse=True)
def _as_invited(server):
    """The invite link does not ask for Manage Threads, which opens every thread."""
    server.deny("manage_threads")


async def test_a_private_thread_without_the_bot_is_named(server):
    thread = await server.thread(server.ana, private=True)
    assert NOT_ADDED in (await server.slash(server.ana, "help", thread)).text
    assert NOT_ADDED in (await server.slash(server.ana, "venedig new", thread)).text
    assert "no open table" in (await server.slash(server.ana, "games")).text


async def test_a_game_plays_in_a_private_thread_that_the_bot_was_added_to(server):
    server.channel = await server.thread(server.ana, private=True)
    await server.set_in_thread(server.channel, server.ben.id, server.env.bot.user.id)
    assert "✅ We can play" in (await server.slash(server.ana, "help")).text
    game = await Game.start(server, 2)
    await game.quiet_turn()
    assert "turn 2" in game.message.text


async def test_join_and_start_say_so_once_the_bot_is_put_out(server):
    thread, bot = await server.thread(server.ana, private=True), server.env.bot.user.id
    await server.set_in_thread(thread, server.ben.id, bot)
    lobby = await server.slash(server.ana, "venedig new", thread)
    await server.set_in_thread(thread, bot, present=False)
    assert NOT_ADDED in (await server.press(server.ben, lobby, "Join")).text
    assert NOT_ADDED in (await server.press(server.ana, lobby, "Start")).text
    assert not (await server.table(lobby.table_id)).started


async def test_a_voice_channels_chat_needs_connect(server):
    server.channel = server.guild.create_voice_channel("lounge")
    assert "✅ We can play" in (await server.slash(server.ana, "help")).text
    server.deny("connect")
    for command in ("help", "sanmarco new"):
        assert "I need Connect" in (await server.slash(server.ana, command)).text


@pytest.mark.parametrize("place", ["voice", "news", "thread", "forbidden"])
async def test_a_lobby_promises_no_private_thread_where_there_can_be_none(server, place):
    if place == "forbidden":
        server.deny("create_private_threads")
    elif place == "thread":
        server.channel = await server.thread(server.ana, private=False)
    else:
        server.channel = getattr(server.guild, f"create_{place}_channel")(place)
    lobby = await server.slash(server.ana, "sanmarco new", case="short", thread=True)
    assert "It is played in a private thread" not in lobby.text
    assert "**Start** asks first" in lobby.text
    why = "Create Private Threads" if place == "forbidden" else "threads inside this kind of"
    assert why in (await server.slash(server.ana, "help")).text
    question = await server.press(server.ana, lobby, "Start")
    assert why in question.text
    await server.press(server.ana, question, "Play here, in the open")
    assert server.latest("Pause")


async def test_a_promise_that_can_no_longer_be_kept_stops_the_start(server):
    night = await Night.lobby(server, thread=True)
    server.deny("create_private_threads")
    question = await server.press(server.ana, night.lobby_message, "Start")
    assert "Create Private Threads" in question.text
    assert not (await night.table()).started
    await server.press(server.ana, question, "Play here, in the open")
    assert "private thread" not in night.lobby_message.text
    assert night.status
