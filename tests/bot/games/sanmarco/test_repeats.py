"""Nights that start by themselves, and events that come round again."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from discord import Permissions

from bot.games.sanmarco.event.event import Event
from bot.tables import integrity
from bot.tables.competitions.repeats import Repeat
from bot.tables.people.forgetting import forget
from bot.tables.table import DAY, HOUR, MINUTE
from tests.bot.games.sanmarco.daily import manager_of
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.sanmarco.test_daily import awake  # noqa: F401
from tests.bot.games.sanmarco.test_event import organiser, rooms_of, sign_up  # noqa: F401
from tests.bot.ui.german import in_both

ROME = ZoneInfo("Europe/Rome")


@pytest.fixture
async def ida(server, organiser):  # noqa: F811
    await server.slash(organiser, "settings", time_zone="Rome")
    return organiser


async def weekly(server, ida, people=()):
    return await sign_up(server, ida, people, start="in 3h", repeat="weekly")


async def open_events(server):
    with server.env.time_context():
        return await server.services.directory.all_open(server.guild.id, Event)


@in_both
async def test_a_lobby_starts_by_itself_and_its_clock_waits_for_the_team(server):
    night = await Night.lobby(server, 2, start="in 2h", thread=None)
    assert "starts by itself" in night.lobby_message.text
    await server.skip(2 * HOUR - 60)
    assert server.pings() == []
    await server.restart(down_for=120)
    await server.wait(20 * MINUTE)
    (night.channel,) = server.channel.threads
    assert server.pings() == [server.ana.id, server.ben.id]
    assert not (await night.table()).clock.running
    for person in night.team:
        await server.press(person, night.status, "Ready")
    assert "0 of 20 min" in night.status.text


async def test_it_never_turns_public_and_ends_unspoilt_if_nobody_comes(server):
    night = await Night.lobby(server, 2, start="in 2h", thread=None)
    server.deny("create_private_threads")
    await server.skip(2 * HOUR)
    assert server.latest("Play here, in the open")
    assert not any(message.files or "Ready" in message.labels for message in server.messages())
    server.deny()
    await server.skip(HOUR)
    await server.skip(DAY + HOUR)
    table = await night.table()
    assert not table.is_open
    assert not table.cards_turned


async def test_a_start_that_was_missed_is_told_to_those_who_joined(server, ida):
    night = await Night.lobby(server, 2, start="in 2h")
    signup = await sign_up(server, ida, server.people[:4], start="in 3h", repeat="weekly")
    starts_at = (await server.table(signup.table_id)).starts_at
    await server.restart(down_for=20 * DAY)
    await server.skip(15)
    assert sum("I was offline" in message.text for message in server.messages()) == 2
    assert [event.starts_at for event in await open_events(server)] == [starts_at + 21 * DAY]
    assert sorted(server.pings()) == sorted(one.id for one in (*night.team, *server.people[:4]))


async def test_each_room_waits_for_someone_to_be_there(server, ida):
    event_id = (await weekly(server, ida, server.people)).table_id
    await server.skip(3 * HOUR)
    await server.skip(10 * MINUTE)
    first, second = await rooms_of(server, event_id)
    assert "The clocks wait" in server.latest("Organiser").text
    await server.press(first.host, first.status, "Ready")
    await server.wait(5 * MINUTE + 20)
    assert (await first.table()).clock.running
    assert not (await second.table()).clock.running
    await server.skip(3 * HOUR)
    assert not (await second.table()).is_open
    assert not (await second.table()).cards_turned
    await server.skip(10 * HOUR)
    assert len(await open_events(server)) == 2, "a team that never ends holds up nothing"


async def test_an_abandoned_night_ends_but_not_for_a_pause_or_an_outage(server, ida, awake):  # noqa: F811
    left, paused = await Night.lobby(server), await Night.lobby(server, thread=None)
    for night in (left, paused):
        await night.start()
    await server.press(paused.host, paused.status, "Pause")
    event_id = (await weekly(server, ida, server.people[2:4])).table_id
    await server.skip(3 * HOUR)
    (room,) = await rooms_of(server, event_id)
    for person in room.team:
        await server.press(person, room.status, "Ready")
    await server.wait(50)
    await server.restart(down_for=DAY)
    await server.skip(2 * HOUR)
    assert (await room.table()).is_open
    await server.skip(4 * HOUR)
    assert (await server.table(event_id)).finished
    assert (await left.table()).is_open
    await server.skip(7 * DAY)
    assert [(await one.table()).is_open for one in (left, paused)] == [False, True]


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ({"start": "every friday 8pm"}, "Fri 20:00"),
        ({"start": "every friday 8pm", "repeat": "weekly"}, "Fri 20:00"),
        ({"start": "Tuesdays at 8pm"}, "Tue 20:00"),
        ({"start": "immer freitags 20 Uhr"}, "Fri 20:00"),
        ({"start": "jeden Samstag um 8"}, "Sat 20:00"),
    ],
)
async def test_a_weekly_repeat_can_be_typed(server, ida, options, first):
    answer = await server.slash(ida, "sanmarco event", **options)
    if answer.private:  # morning or evening?
        await server.press(ida, answer, answer.labels[-1])
    (event,) = await open_events(server)
    assert f"{datetime.fromtimestamp(event.starts_at, ROME):%a %H:%M}" == first
    assert event.repeat.every == "weekly"


@in_both
async def test_the_servers_zone_stands_in_for_ones_own_and_is_named(server, organiser):  # noqa: F811
    boss = manager_of(server)
    page = await server.press(boss, await server.slash(boss, "setup"), "Daily puzzle")
    for city in ("Qqqqq", "Rome"):
        form = await server.press(boss, page, "Time zone")
        assert "list" not in (await server.submit(boss, form, {"zone": city})).text
    for who, command, start in (
        (server.ana, "sanmarco new", "fri 8pm"),
        (organiser, "sanmarco event", "every fri 8pm"),
    ):
        await server.slash(who, command, start=start)
        table = await server.table(server.latest("Start").table_id)
        assert f"{datetime.fromtimestamp(table.starts_at, ROME):%a %H:%M}" == "Fri 20:00"
        assert "Europe/Rome" in server.private_messages(who)[-1].text
    assert table.repeat.zone == "Europe/Rome"


@in_both
async def test_a_sign_ups_options_lead_back_to_them_and_call_it_a_sign_up(server, ida):
    signup = await weekly(server, ida)
    options = await server.press(ida, signup, "Options")
    form = await server.press(ida, options, "Start time")
    refused = await server.submit(ida, form, {"when": "every friday 8pm", "zone": ""})
    assert refused.labels == ["Options"]
    for label in ("Options", "Cancel the sign-up", "Cancel it"):
        refused = await server.press(ida, refused, label)
    assert "The sign-up is cancelled" in refused.text
    assert "The sign-up for" in signup.text


@in_both
async def test_three_play_as_one_team_and_the_next_night_has_another_case(server, ida):
    signup = await sign_up(server, ida, server.people[:3], start="in 3h", repeat="weekly", teams=3)
    event_id = signup.table_id
    await server.skip(3 * HOUR)
    (room,) = await rooms_of(server, event_id)
    for person in room.team:
        await server.press(person, room.status, "Ready")
    await server.wait(50)
    await room.solve()
    (following,) = await open_events(server)
    assert following.starts_at == (await server.table(event_id)).starts_at + 7 * DAY
    assert following.case not in ("short", "acqua")
    assert "every week" in server.latest("Start").text
    assert ida.id not in server.pings()
    with server.env.time_context():
        await forget(server.services.tables, ida.id)
        assert await server.services.store.tables.holding(b"%d" % ida.id) == {}
        assert await integrity.flaws(server.services.tables) == []
    await server.skip(15)
    assert len(await open_events(server)) == 1


@in_both
async def test_they_stop_after_three_that_nobody_joined(server, ida):
    await weekly(server, ida, [server.ana])
    for week in range(4):
        (event,) = await open_events(server)
        await server.skip(event.starts_at - server.now)
        assert len(server.messages()) == min(week + 2, 4)
    assert await open_events(server) == []
    assert "no longer repeats" in server.latest().text
    assert server.pings() == [server.ana.id, ida.id]


@in_both
async def test_an_organiser_skips_one_and_then_stops_them(server, ida):
    signup = await weekly(server, ida, [server.ana])
    (first,) = await open_events(server)
    (refusal,) = await server.at_once((server.ana, signup, f"event skip:{first.id}!"))
    assert "Only an organiser" in refusal.text
    for labels in (("Skip this one", "Skip it"), ("Stop repeating", "Stop repeating")):
        answer = server.latest("Start")
        for label in ("Options", *labels):
            answer = await server.press(ida, answer, label)
    assert server.pings() == [server.ana.id]
    (second,) = await open_events(server)
    assert second.starts_at == first.starts_at + 7 * DAY
    await server.skip(second.starts_at - server.now)
    assert await open_events(server) == []


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"start": "every other friday 8pm"}, "option “repeat”"),
        ({"start": "täglich 20 Uhr"}, "option “repeat”"),
        ({"start": "every friday 8pm", "repeat": "monthly"}, "option “repeat”"),
        ({"start": "every friday 8pm"}, "time zone"),
        ({"repeat": "weekly"}, "first date"),
        ({"repeat": "monthly", "start": "in 2h"}, "time zone"),
    ],
)
async def test_a_repeat_says_what_it_needs(server, organiser, options, said):  # noqa: F811
    assert said in (await server.slash(organiser, "sanmarco event", **options)).text
    assert server.messages() == []


@pytest.mark.parametrize(
    ("every", "first", "then"),
    [
        ("weekly", "2027-03-19 20:00", ["03-26 20:00", "04-02 20:00"]),
        ("weekly", "2027-03-21 02:30", ["03-28 03:30", "04-04 02:30"]),
        ("monthly", "2027-12-10 20:00", ["01-14 20:00", "02-11 20:00"]),
        ("monthly", "2027-01-29 20:00", ["02-26 20:00", "03-26 20:00", "04-30 20:00"]),
    ],
)
def test_dates_keep_their_weekday_and_local_time(every, first, then):
    start = datetime.fromisoformat(first).replace(tzinfo=ROME).timestamp()
    repeat = Repeat(every=every, zone="Europe/Rome", first=start)
    for expected in then:
        repeat = repeat.after(repeat.at)
        assert f"{datetime.fromtimestamp(repeat.at, ROME):%m-%d %H:%M}" == expected


@pytest.mark.parametrize("allowed", [True, False])
async def test_discords_list_of_events_follows_where_the_bot_may(server, ida, allowed):
    guild = server.env.backend.get_guild(server.guild.id)
    for role in (guild.id, *guild.members[server.env.bot.user.id].role_ids):
        held = Permissions(guild.roles[role].permissions)
        held.update(manage_events=allowed, create_events=allowed, administrator=False)
        server.env.backend.edit_role(guild.id, role, {"permissions": held.value})
    await server.skip(1)

    def listed():
        found = guild.scheduled_events.values()
        return [datetime.fromisoformat(one.scheduled_start_time).timestamp() for one in found]

    answer = await weekly(server, ida)
    (event,) = await open_events(server)
    assert listed() == pytest.approx([event.starts_at] * allowed, abs=1, rel=0)
    await server.skip(2 * HOUR + MINUTE)
    assert len(listed()) == allowed
    answer = server.latest("Start")
    for label in ("Options", "Skip this one", "Skip it"):
        answer = await server.press(ida, answer, label)
    assert listed() == pytest.approx([event.starts_at + 7 * DAY] * allowed, abs=1, rel=0)
