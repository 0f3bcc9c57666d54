"""A league counts what was played, and says what happened."""

import re

import pytest
from discord import Permissions

from tests.bot.games.venedig.league.running import Season
from tests.bot.games.venedig.playing import Game

pytestmark = pytest.mark.usefixtures("no_pictures")


async def remove(season, who, player):
    server = season.server
    question = await server.pick(who, await season.confirm(who, "Organise"), "Remove", player)
    return await server.press(who, question, "Remove") if question.buttons else question


async def test_a_head_start_is_no_distance_travelled(server):
    season = await Season.start(server, 4, rounds=1)
    game = Game(server, (await season.tables())[0].id, *server.channel.threads)
    *leavers, last = await game.seated()
    for leaver in reversed(leavers):
        await season.confirm(leaver, "Withdraw", "Withdraw")
    await game.tap(game.message, "Claim the win", "Claim the win", who=last)
    assert (await game.table()).position.gondolas[3] == 7
    assert "1 win · 0 spaces" in (await season.confirm(last, "As text")).text


@pytest.mark.parametrize(
    ("turns", "how", "games"), [(30, "with", 4), (30, "without", 0), (0, "with", 0)]
)
async def test_a_closed_game_counts_in_the_stats_as_in_the_standings(server, turns, how, games):
    season = await Season.start(server, 4, rounds=1)
    await season.play(*await season.tables(), turns=turns)
    await season.confirm(season.olga, "Organise", "Close the round", f"Close {how} points")
    stats = (await server.slash(server.ana, "stats")).text
    standings = (await season.confirm(server.ana, "As text")).text
    assert stats.count("** · 1 game") == games
    winners = re.findall(r"(\w+) · \*\*7 points", standings)
    assert re.findall(r"(\w+) · rating .* 1 win", stats) == winners


@pytest.mark.pseudo
async def test_a_removed_player_is_told_and_is_not_said_to_have_resigned(server):
    season = await Season.start(server, 4, rounds=1)
    game = Game(server, (await season.tables())[0].id, *server.channel.threads)
    last, *rivals = await game.seated()
    for rival in rivals:
        await remove(season, season.olga, rival)
        told = [text for text in server.notifications() if "removed you" in text]
        assert [text for text in told if rival.mention in text]
    said = [game.message.text, (await server.press(last, game.message, "More")).text]
    await game.tap(game.message, "Claim the win", "Claim the win", who=last)
    said += [game.message.text, (await server.press(last, game.message, "Log")).text]
    said.append((await season.confirm(last, "As text")).text)
    assert not re.search("resigned|withdrawn", "".join(said), re.IGNORECASE)
    assert all(text.count("· removed") == 3 for text in (said[2], said[4]))


async def test_an_organiser_who_plays_cannot_take_a_rivals_game(server):
    role = server.guild.create_role("Hosts", permissions=Permissions(manage_events=True))
    server.people[0] = rival = server.member("Rita", roles=[role])
    season = await Season.start(server, 4)
    answers = [await remove(season, rival, server.ben)]
    for button in ("league close:{}:1:scored", "league end:{}"):
        answers += await server.at_once((rival, season.message, button.format(season.id)))
    assert ["You play in this league" in answer.text for answer in answers] == [True] * 3
    (table,) = await season.tables()
    assert table.is_open
    assert server.ben.id in table.players
