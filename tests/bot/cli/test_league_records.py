"""A league and a server's settings, through backup, restore and doctor."""

import time

from bot.games.sanmarco.event.event import Event
from bot.games.venedig.league import season
from bot.games.venedig.league.table import League
from bot.settings import Settings
from bot.store import open_store
from bot.tables import results, server_settings
from bot.tables.competitions.repeats import Repeat
from bot.tables.competitions.seasons import Season
from bot.tables.server_settings import ServerSettings
from bot.tables.table import DAY, Caller
from tests.bot.cli.test_backup import command, spare  # noqa: F401
from tests.bot.tables import seating
from tests.bot.tables.seating import ANA, BEN, CAT

CHOSEN = ServerSettings(organiser_role=5, ping_role=6, results_channel=7)


async def begin(store):
    services = await seating.open_services(store, seating.Clock(time.time()))
    await seating.lobby(services, "league", ANA, BEN, CAT, ANA.but(id=4), kind=League)
    host = Caller(person=ANA, moderator=True)
    await seating.change(services, "league", lambda table, now: season.start(table, host, (), now))
    await services.tick()
    await server_settings.save(store, 1, CHOSEN)


async def test_a_restored_league_plays_on(store, shared_redis, command, spare, tmp_path):  # noqa: F811
    await begin(store)
    assert (await command(shared_redis.url, "backup", "saved")).code == 0
    assert (await command(spare.url, "restore", "saved")).code == 0
    restored = await open_store(Settings.throwaway(tmp_path / "other", redis_url=spare.url))
    try:
        assert await server_settings.load(restored, 1) == CHOSEN
        assert list(await results.in_server(restored, 1, Season)) == ["league"]
        services = await seating.open_services(restored, seating.Clock(time.time() + 60))
        host = Caller(person=ANA, moderator=True)
        await seating.change(services, "league", lambda t, _: season.close(t, host, ["1A"], "void"))
        await services.tick()
        assert (await services.tables.read("league", League)).round == 2
        assert len(await restored.tables.ids()) == 3
    finally:
        await restored.close()


async def test_a_restored_event_goes_on_repeating(store, shared_redis, command, spare, tmp_path):  # noqa: F811
    services = await seating.open_services(store, seating.Clock(time.time()))
    first = round(time.time()) + DAY
    repeat = Repeat(every="weekly", zone="UTC", first=first)
    await seating.lobby(
        services, "event", ANA, kind=Event, case="short", starts_at=first, repeat=repeat
    )
    assert (await command(shared_redis.url, "backup", "saved")).code == 0
    assert (await command(spare.url, "restore", "saved")).code == 0
    restored = await open_store(Settings.throwaway(tmp_path / "other", redis_url=spare.url))
    try:
        services = await seating.open_services(restored, seating.Clock(first + 10 * DAY))
        await services.tick()
        (event,) = await services.directory.all_open(1, Event)
        assert event.starts_at == first + 14 * DAY
    finally:
        await restored.close()


async def test_the_doctor_names_what_is_damaged(store, shared_redis, command):  # noqa: F811
    await begin(store)
    assert "Every table can be read" in (await command(shared_redis.url, "doctor")).out
    await store.tables.set_side_record("league", "standings", b'{"format":1,"told":3}')
    await store.index.put("servers", "1", b"{")
    report = (await command(shared_redis.url, "doctor")).out
    assert "Table league has a note that is damaged" in report
    assert "setup of server 1 cannot be read" in report
    assert await server_settings.load(store, 1) == ServerSettings()
