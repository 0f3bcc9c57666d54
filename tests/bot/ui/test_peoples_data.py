"""My data, servers that remove the bot, and players who leave a server."""

import asyncio
import json

import pytest
from discord import Permissions
from simcord.backend import serializers

from bot.tables import integrity
from bot.tables.table import DAY, HOUR, MINUTE
from tests.bot.cli.conftest import gondolier  # noqa: F401
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_import import upload_titled
from tests.bot.games.venedig.playing import Game
from tests.bot.games.venedig.test_absence import more
from tests.bot.store.contents import keys_holding


@pytest.fixture
def boss(server):
    role = server.guild.create_role("Boss", permissions=Permissions(manage_guild=True))
    return server.member("Boss", roles=[role])


async def win_against_ben(server):
    game = await Game.start(server, 2)
    await more(game, server.ben, "Resign", "Resign")
    await game.tap(game.message, "Claim the win", "Claim the win", who=server.ana)
    assert game.over


async def use_everything(server, boss):
    await server.slash(server.ana, "settings", time_zone="Rome")
    await server.pick(boss, await server.slash(boss, "setup"), "Pick who gets", "No table")
    await upload_titled(server, boss, "Ours")
    await (await Night.begin(server, 2)).solve()
    await win_against_ben(server)
    return await Game.start(server, 2, deadline=3), await Night.begin(server, 2)


async def remove_bot(server):
    """The server and its messages stay, but Discord no longer lets the bot ask about it."""
    server.env.inject_error("GET", f"/guilds/{server.guild.id}", status=404, code=10004, times=None)
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle(idle=0.001)


async def elsewhere(server):
    other = type(server)(server.env, server.settings)
    await server.env.settle(idle=0.001)
    return await Game.start(other, 2, pace="async", deadline=0)


async def test_my_data_is_a_file_and_deleting_it_leaves_no_trace(server, boss, shared_redis):
    game, night = await use_everything(server, boss)
    shown = await server.press(server.ana, await server.slash(server.ana, "settings"), "My data")
    (file,) = shown.files.values()
    data = json.loads(file)
    assert data["records"]["preferences"]["zone"] == "Europe/Rome"
    assert len(data["tables"]) == 4
    assert {"ranks": 1} in [table["your result"] for table in data["tables"]]
    for secret in (str(server.ben.id), "Ben", '"hand"', (await night.first()).answer):
        assert secret not in file.decode()

    await server.press(server.ana, shown, "Delete my data")
    assert keys_holding(shared_redis.client, server.ana.id)
    assert "is deleted" in (await server.press(server.ana, shown, "Delete my data")).text
    assert keys_holding(shared_redis.client, server.ana.id, '"Ana"') == []
    assert game.awaited == server.ben
    night.team = [server.ben]
    await night.solve()
    assert night.result


@pytest.mark.german
async def test_help_says_what_is_stored_and_who_runs_the_bot(server):
    text = (await server.slash(server.ana, "help")).text
    assert "deleted 30 days after" in text
    assert f"run by {server.env.bot.application.owner.name}" in text.replace("\\", "")
    shown = await server.press(server.ana, await server.slash(server.ana, "settings"), "My data")
    assert "deleted 30 days after" in shown.text
    for _ in range(2):
        await server.press(server.ana, shown, "Delete my data")


@pytest.mark.parametrize("while_down", [False, True])
async def test_thirty_days_after_a_removal_no_trace_is_left(server, boss, shared_redis, while_down):
    await use_everything(server, boss)
    others = await elsewhere(server)
    if while_down:
        await server.stop_bot()
        server.env.backend.remove_guild(server.guild.id)
        await server.restart(down_for=HOUR)
        await server.wait(5)
    else:
        await remove_bot(server)
    await server.skip(30 * DAY - MINUTE)
    assert keys_holding(shared_redis.client, server.guild.id)
    await server.skip(2 * MINUTE)
    assert keys_holding(shared_redis.client, server.guild.id, server.channel.id, "Ours") == []
    await others.quiet_turn()
    with server.env.time_context():
        assert await integrity.flaws(server.services.tables) == []


async def test_invited_back_on_day_29_nothing_is_lost(server, boss):
    game, night = await use_everything(server, boss)
    lobby = await server.slash(server.cat, "venedig new")
    await server.wait(2 * MINUTE)
    await remove_bot(server)
    seen = len(server.env.http_requests)
    for _ in range(29):
        await server.skip(DAY)
    assert [one for one in server.env.http_requests[seen:] if one.method != "GET"] == []

    guild = serializers.guild_create_payload(server.env.backend, server.guild._guild)
    server.env.backend.emit("GUILD_CREATE", dict(guild))
    await server.wait(30)
    assert "**2 of 20 min**" in night.status.text
    assert not any(seat.lapsed for seat in (await game.table()).seats)
    assert (await server.table(lobby.table_id)).is_open
    await server.skip(2 * DAY)
    await game.quiet_turn()
    assert "1 win" in (await server.slash(server.ana, "stats")).text
    assert "Ours" in (await server.slash(server.ana, "sanmarco cases")).text


@pytest.mark.parametrize("cause", ["outage", "incomplete list", "false alarm"])
async def test_nothing_but_a_removal_deletes_anything(server, cause):
    game = await Game.start(server, 2, pace="async", deadline=0)
    gone = {"id": str(server.guild.id)} | ({"unavailable": True} if cause == "outage" else {})
    if cause == "incomplete list":
        server.env.bot._connection._guilds.clear()
        await server.gateway("ready")
    else:
        server.env.backend.emit("GUILD_DELETE", gone)
    await server.skip(1)
    await server.skip(31 * DAY)
    assert ((await game.table()).resting_since is None) == (cause != "false alarm")


async def test_forget_server_does_it_at_once_and_backups_go_on(
    server,
    boss,
    shared_redis,
    gondolier,  # noqa: F811
    monkeypatch,
):
    await use_everything(server, boss)
    others = await elsewhere(server)
    monkeypatch.setenv("REDIS_URL", shared_redis.url)
    for command in ("backup", "b"), ("forget", "--server", server.guild.id), ("backup", "b"):
        ran = await asyncio.to_thread(gondolier, *command)
        assert ran.code == 0, ran.err
    assert "Tables: 1" in ran.out
    assert keys_holding(shared_redis.client, server.guild.id) == []
    await others.quiet_turn()


async def test_the_computer_stands_in_for_a_player_who_has_left_the_server(server):
    game = await Game.start(server, 2, deadline=3)
    leaver, stayer = await game.seated()
    server.env.backend.remove_member(server.guild.id, leaver.id)
    seen = len(server.env.http_requests)
    await server.skip(13 * HOUR)
    assert game.awaited == stayer
    assert server.pings(seen) == [stayer.id]


@pytest.mark.german
async def test_an_organiser_hides_someone_from_the_statistics(server, boss):
    await win_against_ben(server)
    await (await Night.begin(server, 2)).solve()
    assert "Hide someone" not in (await server.slash(server.ana, "stats")).labels
    menu = await server.press(boss, await server.slash(boss, "stats"), "Hide someone")
    for shown in (False, True):
        await server.pick(boss, menu, "Or someone", "Ben")
        assert ("Ben" in (await server.slash(server.ana, "stats")).text) == shown


async def test_an_idle_bot_causes_at_most_20000_commands_a_day(server, shared_redis):
    await Game.start(server, 2, pace="async")
    await server.wait(MINUTE)
    shared_redis.client.config_resetstat()
    await server.wait(HOUR)
    assert 24 * shared_redis.client.info("stats")["total_commands_processed"] <= 20_000
