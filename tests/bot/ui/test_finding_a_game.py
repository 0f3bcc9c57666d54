"""/games lists what one may join, and takes wishes for the next async game."""

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite

from bot.tables.people import wishes
from bot.tables.table import HOUR
from tests.bot.games.venedig.league.running import organiser


def backroom(server, *members):
    room, view = server.guild.create_text_channel("backroom"), Permissions(view_channel=True).value
    users = [server.env.backend.bot_user.id, *(member.id for member in members)]
    overwrites = [Overwrite(target_id=user, type=1, allow=view, deny=0) for user in users]
    overwrites.append(Overwrite(target_id=server.guild.id, type=0, allow=0, deny=view))
    server.env.backend.edit_channel(room.id, {}, overwrites=overwrites)
    return room


async def ask(server, who, channel=None):
    page = await server.press(who, await server.slash(who, "games", channel), "Next async game")
    return await server.press(who, page, "Seat me")


async def test_games_lists_the_lobbies_and_sign_ups_that_one_may_join(server):
    ana, ben = server.ana, server.ben
    role = server.guild.create_role("Hosts", permissions=Permissions(manage_events=True))
    await server.slash(server.member("Org", roles=[role]), "sanmarco event", start="in 2h")
    await server.slash(ana, "venedig new", backroom(server, ana))
    await server.press(ana, await server.slash(ana, "sanmarco new"), "Start")
    full = await server.slash(ana, "venedig new")
    for _ in range(4):
        await server.press(ana, full, "Add computer")
    lobby = await server.slash(ana, "venedig new", server.guild.create_text_channel("other"))

    listed = await server.slash(ben, "games")
    assert listed.labels.count("Join") == 2
    assert "starts <t:" in listed.text
    assert "You have joined" in (await server.press(ben, listed, "Join")).text
    assert "Ben" in lobby.text
    assert (await server.slash(ben, "games")).labels[:2] == ["Post again", "Join"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("venedig new", {}),
        ("venedig league", {}),
        ("venedig league", {"repeat": True}),
        ("sanmarco new", {}),
        ("sanmarco new", {"start": "in 2h"}),
        ("sanmarco event", {}),
        ("sanmarco event", {"start": "in 2h"}),
        ("sanmarco timer", {}),
    ],
)
async def test_games_tells_members_and_outsiders_of_every_kind_of_lobby(server, command, options):
    olga = organiser(server)
    opened = await server.slash(olga, command, **options)
    await server.press(server.ana, opened, "Join")
    table = await server.table(opened.table_id)
    outside = await server.slash(server.ben, "games")
    assert "Join" in outside.labels
    assert ("2 have joined" if olga.id in table.players else "1 has joined") in outside.text
    for member in (olga, server.ana):
        inside = (await server.slash(member, "games")).text
        assert ("Waiting for Olga" in inside) == (not options)
        assert not options or f"<t:{int(table.starts_at)}:f>" in inside
    assert "You have joined" in (await server.press(server.ben, outside, "Join")).text


async def test_a_table_opens_when_three_have_asked_and_pings_only_them(server):
    await ask(server, server.fay)
    await server.skip(wishes.LIFETIME + 1)
    await server.press(server.eva, await ask(server, server.eva), "Take me off")
    await ask(server, server.ana)
    assert "2 people are waiting" in (await ask(server, server.ben)).text
    await server.restart()
    assert not server.messages()
    await ask(server, server.cat)
    three = {server.ana.id, server.ben.id, server.cat.id}
    (table_id,) = await server.services.directory.open_in(server.guild.id)
    table = await server.table(table_id)
    assert set(table.players) == set(server.pings()) == three
    assert table.pace == "async"
    assert "1 person is waiting" in (await ask(server, server.dan)).text
    assert "starts by itself" in server.latest("Start").text
    await server.skip(HOUR)
    assert (await server.table(table_id)).started
    assert server.latest("Take turn", server.channel.threads[0])


async def test_a_table_that_was_asked_for_is_off_if_only_one_stays(server):
    for person in (server.ana, server.ben, server.cat):
        await ask(server, person)
    for person in (server.ana, server.cat):
        question = await server.press(person, server.latest("Start"), "Leave")
        await server.press(person, question, "Leave")
    await server.skip(HOUR)
    assert "Too few had joined" in server.latest().text


async def test_nobody_is_seated_in_a_channel_that_they_cannot_see(server):
    await ask(server, server.ana)
    await ask(server, server.ben)
    assert "on the list" in (await ask(server, server.cat, backroom(server, server.cat))).text
    assert await server.services.directory.open_in(server.guild.id) == []


async def test_help_names_events_and_the_daily_puzzle_first(server):
    first = await server.slash(server.ana, "help")
    assert "/sanmarco event" in first.text
    assert "/sanmarco daily" in first.text
    assert "Show the card" in (await server.press(server.ana, first, "Daily puzzle")).labels
