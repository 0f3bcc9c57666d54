"""Joining, leaving, pausing and giving up: whom a room waits for, and how it gets moving."""

import discord
import pytest

from bot.tables.lobby import HOST_GRACE
from bot.tables.table import DAY
from tests.bot.games.sanmarco.night import Night
from tests.bot.ui import limits


async def test_a_lobby_names_its_host_and_in_time_anyone_may_start(server):
    night = await Night.lobby(server, 2)
    assert "Waiting for Ana" in night.lobby_message.text
    assert "host starts" in (await server.press(server.ben, night.lobby_message, "Start")).text
    await server.skip(HOST_GRACE)
    await server.press(server.ben, night.lobby_message, "Start")
    assert server.pings() == [server.ana.id, server.ben.id]
    assert "Ana and Ben" in night.status.text


async def test_a_pause_names_who_paused_and_anyone_resumes_it_days_later(server):
    night = await Night.begin(server, 3)
    await server.wait(125)
    await night.press(server.ben, "Pause")
    assert "**Paused** by Ben" in night.status.text
    await server.restart(down_for=DAY)
    await server.skip(3 * DAY)
    listing = await server.slash(server.cat, "games")
    assert "Ben or a teammate to resume" in listing.text

    buried = night.status
    await server.press(server.cat, listing, "Post again")
    assert not buried.exists
    seen = len(server.env.http_requests)
    await night.press(server.cat, "Resume")
    assert server.pings(seen) == [server.ana.id, server.ben.id]
    assert "**2 of 20 min**" in night.status.text


async def test_a_latecomer_joins_leaves_and_comes_back(server):
    night = await Night.begin(server)
    await night.press(server.ben, "Join")
    assert "already" in (await night.press(server.ben, "Join")).text
    await night.press(server.ben, "More", "Leave", "Leave")
    assert "Press Join" in (await night.press(server.ben, "Answer")).text
    await server.press(server.ben, night.lobby_message, "Join")
    await night.answer(server.ben, await night.first())
    assert night.saying("**Ben** answered")
    assert len((await night.table()).seats) == 2


async def test_the_host_locks_the_room_and_removes_a_player(server):
    night = await Night.begin(server, 2)
    menu = await night.press(server.ana, "More", "Lock")
    assert "Join" not in night.status.labels
    assert "locked" in (await server.press(server.cat, night.lobby_message, "Join")).text

    form = await night.form(server.ben, await night.first())
    await server.press(server.ana, menu, "Unlock")
    await server.pick(server.ana, menu, "Remove a player", "Ben")
    await server.press(server.ana, menu, "Remove and bar")
    assert "removed you" in (await night.press(server.ben, "Join")).text
    assert "not playing" in (await server.submit(server.ben, form, {"answer": "qxz"})).text
    assert (await night.state()).penalty == 0


@pytest.mark.pseudo
async def test_a_removed_player_can_come_back_unless_barred_and_the_bar_can_be_lifted(server):
    night = await Night.begin(server, 2)
    for choice in ("Remove", "Remove and bar"):
        menu = await night.press(server.ana, "More")
        await server.pick(server.ana, menu, "Remove a player", "Ben")
        await server.press(server.ana, menu, choice)
        assert (await night.table()).players == (server.ana.id,)
        await night.press(server.ben, "Join")
        assert (server.ben.id in (await night.table()).players) == (choice == "Remove")
    await server.press(server.ana, menu, "Let them join again")
    await night.press(server.ben, "Join")
    assert server.ben.id in (await night.table()).players


async def test_the_remove_button_of_the_first_release_still_bars(server):
    night = await Night.begin(server, 2)
    menu = await night.press(server.ana, "More")
    await server.at_once((server.ana, menu, f"remove teammate:{night.id}:{server.ben.id}"))
    assert (await night.table()).barred == (server.ben.id,)


async def test_the_hosts_role_passes_on(server):
    night = await Night.begin(server, 2)
    old_menu = await night.press(server.ana, "More")
    await night.press(server.ana, "More", "Leave", "Leave")
    assert night.saying("**Ben** is the host now")
    assert "Only the host" in (await server.press(server.ana, old_menu, "Lock")).text
    menu = await night.press(server.ben, "More")
    assert "Lock" in menu.labels
    assert "Leave" not in menu.labels


async def test_a_majority_gives_up_without_the_host(server):
    night = await Night.begin(server, 3)
    seen = len(server.env.http_requests)
    await night.press(server.ben, "More", "Give up", "Give up")
    assert server.pings(seen) == [server.ana.id]
    assert "1 of 3 would give up" in night.status.text

    (call,) = night.saying("**Ben** would give up")
    assert "not playing" in (await server.press(server.fay, call, "Give up")).text
    question = await server.press(server.cat, call, "Give up")
    assert "End the night for everyone?" in question.text
    await server.press(server.cat, question, "Give up")
    assert "Left for another night" in night.result.text


@pytest.mark.parametrize("change_of_heart", ["withdrawn", "solve"])
async def test_a_wish_to_give_up_does_not_linger(server, change_of_heart):
    night = await Night.begin(server, 3)
    await night.press(server.ben, "More", "Give up", "Give up")
    if change_of_heart == "solve":
        await night.answer(server.ana, await night.first())
    else:
        await night.press(server.ben, "More", "Play on after all")
    await night.press(server.cat, "More", "Give up", "Give up")
    assert (await night.table()).is_open


async def test_a_moderator_ends_a_paused_night_and_only_that_is_dangerous(server):
    night = await Night.begin(server, 2)
    await night.press(server.ana, "Pause")
    menu = await night.press(server.ana, "More")
    assert [b["label"] for b in menu.buttons if b["style"] == limits.DANGER] == ["Leave", "Give up"]
    assert (await night.press(server.fay, "More")).labels == ["Rules"]

    moderator = server.moderator()
    question = await night.press(moderator, "More", "Give up")
    assert (await night.table()).is_open
    await server.press(moderator, question, "Give up")
    assert "Rematch" in night.messages[-1].labels
    assert "over" in (await server.press(server.ana, menu, "Lock")).text


async def test_a_private_thread_keeps_spoilers_from_the_channel(server):
    night = await Night.begin(server, 2, thread=True)

    async def admitted():
        with server.env.time_context():
            thread = server.env.bot.get_channel(night.channel.id)
            assert thread.type == discord.ChannelType.private_thread
            return {member.id for member in await thread.fetch_members()}

    assert {server.ana.id, server.ben.id} <= await admitted()
    welcome = await server.press(server.cat, night.lobby_message, "Join")
    assert night.channel.mention in welcome.text
    assert server.cat.id in await admitted()
    menu = await night.press(server.ana, "More")
    await server.pick(server.ana, menu, "Remove a player", "Ben")
    await server.press(server.ana, menu, "Remove and bar")
    assert server.ben.id not in await admitted()

    outside = await server.slash(server.cat, "sanmarco cards")
    for label in ((await night.first()).name, "Show everyone"):
        await server.press(server.cat, outside, label)
    assert night.saying("**Cat** shows everyone")
    await night.press(server.ana, "More", "Give up", "Give up")
    lobby, result = server.messages()
    assert lobby == night.lobby_message
    assert "Left for another night" in result.text
    assert not night.lobby_message.buttons


async def test_without_leave_to_open_a_thread_the_host_can_keep_it_in_the_channel(server):
    barred = {server.guild.default_role: discord.PermissionOverwrite(create_private_threads=False)}
    channel = server.guild.create_text_channel("plain", overwrites=barred)
    night = await Night.lobby(server, channel=channel, thread=True)
    await night.start_openly()
    assert night.status.channel_id == channel.id


async def test_a_night_in_a_forum_post_stays_there(server):
    forum = server.guild.create_forum_channel("forum")
    await server.env.settle()
    with server.env.time_context():
        await server.env.bot.get_channel(forum.id).create_thread(name="Friday", content="Who?")
    (post,) = forum.threads
    night = await Night.lobby(server, channel=post, thread=True)
    await night.start_openly()
    await night.type_answer(server.ana, await night.first())
    assert night.saying("✅ Solved")[0].channel_id == post.id


async def test_a_wish_to_give_up_goes_with_its_player_and_must_be_made_anew(server):
    night = await Night.begin(server, 2)
    await night.press(server.ben, "More", "Give up", "Give up")
    gone = await night.press(server.ben, "More", "Leave", "Leave")
    await server.wait(11 * 60)
    await server.press(server.ben, gone, "Join")
    await night.press(server.ben, "More", "Give up", "Give up")
    assert (await night.table()).is_open


async def test_a_leaver_who_loses_the_thread_is_told_outside_it(server):
    night = await Night.begin(server, 2, thread=True)
    await night.press(server.ben, "More", "Leave", "Leave")
    assert "**Ben** has left the" in server.messages(server.channel)[-1].text


async def test_a_tables_rules_give_the_limits_of_its_case(server):
    night = await Night.begin(server)
    limit = (await night.state()).case.minutes
    assert limit != 75
    assert f"In a {limit}-minute case" in (await night.press(server.ana, "More", "Rules")).text
