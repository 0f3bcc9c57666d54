"""Where a table plays by default, and how a night stays private."""

import logging

import pytest
from discord import Permissions

from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game

OPENLY = "Play here, in the open"


def pictures(server):
    return [alt for message in server.messages() for alt in message.alts]


async def delete(server, thread):
    with server.env.time_context():
        await server.env.bot.get_channel(thread.id).delete()


def cap_threads(server, times=None):
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=times)


@pytest.mark.german
async def test_a_default_night_leaves_the_channel_a_way_in_and_the_result(server):
    night = await Night.begin(server, 2, thread=None)
    (way_in,) = server.messages()
    assert night.channel.mention in way_in.text
    await server.press(server.cat, way_in, "Join")
    assert server.cat.id in server.env.backend.get_channel(night.channel.id).thread_members
    await night.solve()
    _, result = server.messages()
    assert "Total: 0 min" in result.text
    assert "Cat" in result.text
    assert not pictures(server)


@pytest.mark.parametrize(
    ("options", "threads"),
    [
        ({}, 0),
        ({"pace": "async"}, 1),
        ({"deadline": 3}, 1),
        ({"deadline": 3, "pace": "live"}, 0),
        ({"pace": "async", "thread": False}, 0),
    ],
)
async def test_an_async_game_plays_in_a_public_thread(server, options, threads):
    await Game.start(server, 2, **{"thread": None} | options)
    made = [server.env.backend.get_channel(one.id).type for one in server.channel.threads]
    assert made == [11] * threads


@pytest.mark.parametrize(("deadline", "pace"), [(3, "Async"), (0, "Live")])
async def test_a_deadline_with_no_pace_means_async(server, deadline, pace):
    assert f"**{pace}**" in (await server.slash(server.ana, "venedig new", deadline=deadline)).text


async def test_the_thread_follows_the_pace_until_the_host_chooses(server):
    lobby = await server.slash(server.ana, "venedig new")
    options = await server.press(server.ana, lobby, "Options")
    await server.press(server.ana, options, "Play async")
    assert "in a thread" in lobby.text
    await server.press(server.ana, options, "Play in this channel")
    await server.press(server.ana, options, "Play live")
    await server.press(server.ana, options, "Play async")
    assert "in a thread" not in lobby.text


@pytest.mark.pseudo
async def test_the_options_can_keep_a_night_in_the_channel(server):
    night = await Night.lobby(server, thread=None)
    options = await server.press(server.ana, night.lobby_message, "Options")
    await server.press(server.ana, options, "Play in this channel")
    assert "everyone here sees" in night.lobby_message.text
    await night.start()
    assert pictures(server)


@pytest.mark.parametrize(("choice", "threaded"), [("No table", False), ("Every table", True)])
async def test_setup_sets_the_servers_choice_and_a_command_overrides_it(server, choice, threaded):
    role = server.guild.create_role("Boss", permissions=Permissions(manage_guild=True))
    boss = server.member("Boss", roles=[role])
    await server.pick(boss, await server.slash(boss, "setup"), "Pick who gets a thread", choice)
    for command in ("sanmarco new", "venedig new"):
        assert ("thread" in (await server.slash(server.ana, command)).text) == threaded
        lobby = await server.slash(server.ana, command, thread=not threaded)
        assert ("thread" in lobby.text) != threaded


@pytest.mark.german
async def test_start_asks_where_there_can_be_no_private_thread(server):
    server.deny("create_private_threads")
    night = await Night.lobby(server, 2, thread=None)
    for _ in range(2):
        question = await server.press(server.ana, night.lobby_message, "Start")
        assert "Create Private Threads" in question.text
        assert not (await night.table()).started
    (refusal,) = await server.at_once((server.ben, question, question.button(OPENLY)["custom_id"]))
    assert "The host starts" in refusal.text
    await server.press(server.ana, question, OPENLY)
    assert night.status


@pytest.mark.german
async def test_at_the_cap_on_threads_the_clock_waits_and_the_team_chooses(server):
    night = await Night.lobby(server, 2, thread=None)
    cap_threads(server)
    await night.start()
    await server.wait(200)
    assert not pictures(server)
    assert server.pings() == [server.ana.id, server.ben.id]
    question = server.latest(OPENLY)
    assert "not playing" in (await server.press(server.cat, question, OPENLY)).text
    await server.press(server.ben, question, OPENLY)
    assert "**0 of 20 min**" in night.status.text
    assert pictures(server)
    assert not question.exists


async def test_a_waiting_night_gets_its_thread_once_there_is_room(server):
    night = await Night.lobby(server, 2, thread=None)
    cap_threads(server, times=2)
    await night.start()
    question = server.latest("Try again")
    await server.wait(20)
    (night.channel,) = server.channel.threads
    assert night.status
    assert not question.exists
    assert not pictures(server)


async def test_a_waiting_night_can_move_to_another_channel(server):
    night = await Night.lobby(server, 2, thread=None)
    server.env.inject_error(
        "POST", f"/channels/{server.channel.id}/threads", status=403, code=50013, times=None
    )
    await night.start()
    server.channel = server.guild.create_text_channel("other")
    await server.press(server.ben, await server.slash(server.ben, "games"), "Move here")
    (night.channel,) = server.channel.threads
    assert night.status
    assert not pictures(server)


@pytest.mark.parametrize("lost", ["thread", "channel"])
async def test_a_night_that_loses_its_place_gets_another_private_thread(server, lost):
    night = await Night.begin(server, 2, thread=None)
    await delete(server, night.channel)
    if lost == "channel":
        await delete(server, server.channel)
        server.channel = server.guild.create_text_channel("other")
    await server.wait(70)
    if lost == "channel":
        await server.press(server.ben, await server.slash(server.ben, "games"), "Move here")
    (night.channel,) = server.channel.threads
    await night.solve()
    assert night.result
    assert not pictures(server)


async def test_a_404_for_a_repeated_nonce_is_sent_again_in_the_thread(server):
    night = await Night.lobby(server, 2, thread=None)
    server.env.inject_error("POST", "/channels/*/messages", status=404, code=10008, times=1)
    await night.start()
    assert night.status
    assert not pictures(server)


async def test_a_refused_thread_member_is_logged_and_told(server, caplog):
    night = await Night.lobby(server, 2, thread=None)
    path = f"/channels/*/thread-members/{server.ben.id}"
    server.env.inject_error("PUT", path, status=403, code=50001, times=None)
    await night.start()
    assert "did not let me add" in server.latest().text
    assert server.ben.mention in server.latest().text
    assert server.ana.mention not in server.latest().text
    warnings = [r.getMessage() for r in caplog.records if r.levelno == logging.WARNING]
    assert any(night.id in text and "50001" in text for text in warnings)
    assert night.status


async def test_a_rematch_opens_in_the_channel_and_gets_a_new_thread(server):
    night = await Night.begin(server, 2, thread=None)
    await night.solve()
    await server.wait(60)
    answer = await server.press(server.ben, night.result, "Next case")
    assert server.channel.mention in answer.text
    await server.press(server.ben, server.latest("Start"), "Start")
    assert len(server.channel.threads) == 2
    assert not pictures(server)


async def test_a_player_who_leaves_reads_no_further_but_gets_the_solutions(server):
    night = await Night.begin(server, 2, thread=None)
    await night.press(server.ben, "More", "Leave", "Leave")
    assert server.ben.id not in server.env.backend.get_channel(night.channel.id).thread_members
    night.team.pop()
    await night.solve()
    assert "The solutions" in (await server.press(server.ben, server.latest(), "Solutions")).text


async def test_the_way_in_and_the_result_name_the_case(server):
    night = await Night.begin(server, thread=None)
    assert "**short**, 20 minutes" in server.latest("Join").text
    await night.solve()
    assert "**short**, 20 minutes" in server.latest("Rematch").text
