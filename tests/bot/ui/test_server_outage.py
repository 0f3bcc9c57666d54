from tests.bot.games.venedig.playing import Game


async def test_a_server_that_is_unavailable_for_a_while_keeps_its_games(server):
    game = await Game.start(server, 2)
    first = game.awaited
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.wait(60)
    assert server.env.bot.get_guild(server.guild.id).unavailable
    await game.quiet_turn()
    assert game.awaited != first
