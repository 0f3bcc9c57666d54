"""/setup, and what its settings do."""

import pytest
from discord import Permissions

from bot.tables import server_settings
from bot.tables.table import HOUR
from bot.ui import languages
from engine.language import catalogues
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game


@pytest.fixture
def max_(server):
    role = server.guild.create_role("Managers", permissions=Permissions(manage_guild=True))
    return server.member("Max", roles=[role])


async def choose(server, manager, prompt, choice):
    return await server.pick(manager, await server.slash(manager, "setup"), prompt, choice)


def role_pings(server):
    sent = (r.json for r in server.env.http_requests if r.path.endswith("/messages"))
    return [body for body in sent if body["allowed_mentions"].get("roles")]


@pytest.mark.pseudo
async def test_the_organiser_role_opens_leagues_and_imports_until_it_is_cleared(server, max_):
    role = server.guild.create_role("Gondoliers")
    olga = server.member("Olga", roles=[role])
    assert "Only an organiser" in (await server.slash(olga, "venedig league")).text
    assert "`/sanmarco import`" not in (await server.slash(olga, "sanmarco cases")).text
    setup = await choose(server, max_, "Pick the organiser role", role)
    assert f"<@&{role.id}>" in setup.text
    assert "Integrations" in setup.text
    assert "Join" in (await server.slash(olga, "venedig league")).labels
    assert "Only an organiser" in (await server.slash(server.ana, "venedig league")).text
    await server.press(max_, setup, "Clear")
    assert "Only an organiser" in (await server.slash(olga, "venedig league")).text


async def test_nobody_else_can_use_its_buttons(server, max_):
    lobby = await server.slash(server.ana, "venedig new")
    presses = (
        "setup:",
        "setup clear::ping_role",
        "setup tables::0",
        f"setup end:{lobby.table_id}:0!",
    )
    for answer in await server.at_once(*((server.ben, lobby, one) for one in presses)):
        assert "takes Manage Server" in answer.text
    assert (await server.table(lobby.table_id)).is_open


@pytest.mark.pseudo
async def test_the_role_is_pinged_only_when_asked_once_a_lobby_and_once_an_hour(server, max_):
    role = server.guild.create_role("Players", mentionable=True)
    await choose(server, max_, "Pick the role to ping", role)
    first = await server.slash(server.ana, "venedig new")
    second = await server.slash(server.ben, "sanmarco new")
    assert not role_pings(server)
    again = first.button("Ping them")["custom_id"]
    await server.at_once((server.ana, first, again), (server.ana, first, again))
    (ping,) = role_pings(server)
    assert f"<@&{role.id}>" in ping["content"]
    assert not ping.get("components")
    assert "at most once in 1 hour" in (await server.press(server.ben, second, "Ping them")).text
    await server.skip(HOUR)
    assert "already been pinged" in (await server.at_once((server.ana, first, again)))[0].text
    options = await server.press(server.ben, server.latest("Options"), "Options")
    await server.press(server.ben, options, "Ping them")
    assert len(role_pings(server)) == 2


async def test_a_role_that_cannot_be_mentioned_is_said_to_be_so(server, max_):
    backend = server.env.backend
    for role in backend.guilds[server.guild.id].roles.values():
        mute = Permissions(mention_everyone=True, administrator=True).value
        backend.edit_role(server.guild.id, role.id, {"permissions": role.permissions & ~mute})
    setup = await choose(server, max_, "Pick the role to ping", server.guild.create_role("Shy"))
    assert "cannot ping that role" in setup.text
    offer = await server.slash(server.ana, "venedig new")
    assert "cannot ping that role" in (await server.press(server.ana, offer, "Ping them")).text


@pytest.mark.pseudo
async def test_a_result_is_named_once_in_the_results_channel(server, max_):
    results = server.guild.create_text_channel("results")
    await choose(server, max_, "Pick the channel", results)
    game = await Game.start(server)
    more = await server.press(server.ben, game.message, "More")
    await server.press(server.ben, await server.press(server.ben, more, "Resign"), "Resign")
    asked = await server.press(server.ana, game.message, "Claim")
    if (await game.table()).is_open:
        await server.press(server.ana, asked, "Claim")
    await server.restart(down_for=HOUR)
    (line,) = server.messages(results)
    assert line.text.index("🥇") < line.text.index("Ana") < line.text.index("Ben")
    assert f"/{game.message.id})" in line.text


@pytest.mark.pseudo
async def test_every_kind_of_open_table_is_listed_and_can_be_ended(server, max_):
    results = server.guild.create_text_channel("results")
    await choose(server, max_, "Pick the channel", results)
    await Game.start(server)
    await Night.begin(server)
    await server.slash(server.cat, "sanmarco timer")
    await server.press(server.cat, server.latest("Start"), "Start")
    await server.slash(max_, "venedig league")
    listing = await server.press(max_, await server.slash(max_, "setup"), "Open tables")
    for left in (4, 3, 2, 1):
        assert f"### {left} open table" in listing.text
        listing = await server.press(max_, await server.press(max_, listing, "End"), "End it")
    assert listing.labels == ["Setup"]
    (night,) = server.messages(results)  # giving up is a result, and the others have none
    assert "Total: 0 min\nAna" in night.text
    for table_id in await server.services.store.tables.ids():
        assert not (await server.table(table_id)).is_open


async def test_new_tables_take_the_servers_language_if_there_is_a_choice(server, max_, monkeypatch):
    monkeypatch.setattr(languages, "catalogues", lambda: {"en": catalogues()["en"]})
    assert "Language" not in (await server.slash(max_, "setup")).text
    monkeypatch.setattr(languages, "catalogues", lambda: dict.fromkeys(("en", "it")))
    await choose(server, max_, "Pick the language", "italiano")
    assert (await server_settings.load(server.services.store, server.guild.id)).language == "it"
    for options, language in (({}, "it"), ({"language": "en"}, "en")):
        for command in ("venedig league", "venedig new", "sanmarco new"):
            await server.slash(max_, command, **options)
            assert (await server.table(server.latest("Join").table_id)).language == language


@pytest.mark.pseudo
async def test_statistics_can_be_posted(server):
    private = await server.slash(server.ana, "stats")
    posted = await server.press(server.ana, private, "Post")
    assert (posted.private, posted.text) == (False, private.text)
    assert "no such season" in (await server.slash(server.ana, "stats", season="spring")).text
