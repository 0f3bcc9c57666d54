"""Threads, forum posts, /games, and tables that lose their place."""

import re

import discord

from bot.tables.table import HOUR
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game


async def test_a_table_gets_a_thread_of_its_own(server):
    game = await Game.start(server, 2, thread=True)
    lobby = server.messages()[0]
    assert f"has begun in {game.channel.mention}" in lobby.text
    panel = await server.slash(game.awaited, "venedig drain", game.channel, spaces="none")
    await game.tap(panel, "Draw from deck")
    assert "turn 2" in game.message.text


async def test_without_leave_to_open_threads_it_stays_in_the_channel(server):
    barred = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=barred)
    game = await Game.start(server, 2, thread=True)
    assert server.channel.threads == []
    assert "Take turn" in game.message.labels


async def test_a_table_whose_thread_is_deleted_returns_to_the_channel(server):
    game = await Game.start(server, 2, thread=True)
    with server.env.time_context():
        await server.env.bot.get_channel(game.channel.id).delete()
    await server.skip(HOUR)
    game.channel = None
    await game.quiet_turn()
    assert "turn 2" in game.message.text


async def test_a_game_started_in_a_forum_post_stays_there(server):
    forum = server.guild.create_forum_channel("forum")
    await server.env.settle()
    with server.env.time_context():
        await server.env.bot.get_channel(forum.id).create_thread(
            name="Friday", content="Who is in?"
        )
    (server.channel,) = forum.threads
    game = await Game.start(server, 2, thread=True)
    await game.quiet_turn()
    assert "turn 2" in game.message.text
    assert game.message.channel_id == server.channel.id


async def test_games_lists_my_tables_longest_wait_first_and_posts_one_again(server):
    first = await Game.start(server, 2, pace="async")
    await server.skip(HOUR)
    second = await Game.start(server, 2, pace="async")
    await server.skip(HOUR)
    await first.quiet_turn()
    joinable = await server.slash(server.cat, "venedig new")

    listing = await server.slash(server.ben, "games")
    links = re.findall(r"\[Go to the table\]\(\S+/(\d+)\)", listing.text)
    assert links == [str(one.id) for one in (second.message, first.message, joinable)]
    buried, seen = second.message, len(server.env.http_requests)
    await server.press(server.ben, listing, "Post again")
    assert server.latest() == second.message
    assert not buried.exists
    assert server.pings(seen) == []


async def test_games_pages_through_a_long_list(server):
    for _ in range(10):
        await server.slash(server.ana, "venedig new")
    listing = await server.slash(server.ana, "games")
    assert listing.labels == ["Post again"] * 8 + ["Next", "Next async game"]
    await server.press(server.ana, listing, "Next")
    assert listing.labels == ["Post again"] * 2 + ["Previous", "Next async game"]


async def test_a_table_whose_channel_is_deleted_can_move(server):
    game = await Game.start(server, 2)
    with server.env.time_context():
        await server.env.bot.get_channel(server.channel.id).delete()
    server.channel = server.guild.create_text_channel("new")
    await server.skip(HOUR)
    listing = await server.slash(server.ben, "games")
    assert "Its channel has been deleted" in listing.text
    await server.press(server.ben, listing, "Move here")
    await game.quiet_turn()
    assert "turn 2" in game.message.text


async def test_a_lobby_too_old_to_edit_still_leaves_a_way_into_a_private_thread(server):
    night = await Night.lobby(server, thread=True)
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=429, code=30046)
    server.env.inject_error("POST", "/interactions/*", status=429, code=30046)
    await night.start()
    assert not night.lobby_message.exists
    await server.press(server.ben, server.latest("Join"), "Join")
    assert server.ben.id in (await night.table()).players
