"""Discord tells of a new nickname only with its owner's next command or click."""

from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.league.running import Season
from tests.bot.games.venedig.playing import Game, is_deciding, quiet_choice
from tests.bot.ui.test_stats import win


async def rename(server, who, nick):
    server.env.backend.edit_member(server.guild.id, who.id, {"nick": nick})
    await server.env.settle(idle=0.001)


async def test_it_reaches_the_table_and_the_board_with_no_ping_and_spoils_no_turn(server):
    game = await Game.start(server, 2)
    mover, other = await game.seated()
    panel = await game.tap(await game.open_panel(), "Lay nothing")
    message, board, sent = game.message, game.message.files, len(server.env.http_requests)
    await rename(server, other, "Marco")
    await server.slash(other, "help")
    assert game.message == message
    assert "Marco" in message.text
    assert other.name not in message.text
    assert "Marco" in message.alts[0]
    assert message.files != board
    assert server.pings(sent) == []

    await rename(server, mover, "Polo")
    while is_deciding(panel):
        panel = await server.press(mover, panel, quiet_choice(panel))
        assert "moved on" not in panel.text
    assert (await game.table()).awaited_user == other.id
    assert "Polo" in game.message.text


async def test_it_costs_one_commit_however_many_clicks_follow(server):
    game = await Game.start(server, 2)
    before = (await game.table()).revision
    await rename(server, server.ben, "Marco")
    for who in (server.ana, server.ben, server.ben):
        await server.press(who, game.message, "More")
    assert (await game.table()).revision == before + 1


async def test_it_reaches_stats_and_a_rematch_after_the_game_is_over(server):
    game = await Game.start(server, 2)
    await win(game)
    night = await Night.begin(server, 2, seed=None)
    await night.solve()
    assert (await server.slash(server.ana, "stats")).text.count("Ben") == 2
    await rename(server, server.ben, "Marco")
    await server.slash(server.ben, "help")
    await server.restart()
    text = (await server.slash(server.ana, "stats")).text
    assert (text.count("Marco"), text.count("Ben")) == (3, 0)  # one is the game's title
    await rename(server, server.ben, "Polo")
    assert (await server.slash(server.ben, "stats")).text.count("Polo") == 2
    await server.press(server.ana, game.message, "Rematch")
    assert "Polo" in server.latest("Start").text


async def test_it_reaches_a_lobby_and_a_night(server):
    night = await Night.lobby(server, 2)
    await rename(server, server.ben, "Polo")
    await server.slash(server.ben, "help")
    assert "Polo" in night.lobby_message.text
    await night.start()
    await rename(server, server.ben, "Tizian")
    await night.press(server.ben, "More")
    assert "Tizian" in night.status.text


async def test_it_reaches_a_league_and_its_season_once_that_is_over(server):
    season = await Season.sign_up(server, 4, rounds=1)
    await rename(server, season.olga, "Dogaressa")
    await server.slash(season.olga, "help")
    assert "Dogaressa" in season.signup.text
    await server.press(season.olga, season.signup, "Start")
    await rename(server, server.ben, "Polo")
    assert "Polo" in (await season.confirm(server.ben, "As text")).text
    await season.confirm(season.olga, "Organise", "Close the round", "Close without points")
    assert not (await season.league()).is_open
    await rename(server, server.ben, "Tizian")
    (choice,) = await server.complete(server.ben, "stats", "season")
    assert "Tizian" in (await server.slash(server.ben, "stats", season=choice)).text


async def test_it_stays_in_its_own_server(server):
    await win(await Game.start(server, 2))
    elsewhere = server.env.create_guild("Padua")
    channel = elsewhere.create_text_channel("games")
    ben = elsewhere.add_member(server.ben.user, nick="Polo")
    await server.slash(ben, "help", channel)
    assert "Ben" in (await server.slash(server.ana, "stats")).text
