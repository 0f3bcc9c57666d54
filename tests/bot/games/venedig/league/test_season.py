"""A whole season, and crashes while a round is seated."""

import asyncio
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest

from bot.games.venedig.league import logic, pairing, scoring, season
from bot.games.venedig.league.table import League
from bot.store.connection import Connection
from bot.tables import integrity
from bot.tables.jobs.worker import LEASE
from bot.tables.table import DAY, HOUR, Caller, Person
from bot.tables.tables import Tables
from bot.ui.posting.channel import TableChannel
from tests.bot.games.venedig.league.running import Season
from tests.bot.tables import seating
from tests.bot.ui.test_crashes import Fuse

pytestmark = pytest.mark.usefixtures("no_pictures")


async def test_thirteen_play_three_rounds_to_a_podium_with_no_act_of_the_organiser(
    server, shared_redis, monkeypatch
):
    deals = count()
    monkeypatch.setattr(logic, "secrets", SimpleNamespace(token_hex=lambda _: f"{next(deals)}"))
    running = await Season.start(server, 13)
    vanishes, withdraws, travels = running.players[:3]
    create, killed, fuse = Tables.create, [], Fuse(server, shared_redis.client, monkeypatch)

    async def create_until_killed(tables, table, *args, **options):
        if table.name == "Rialto 2C" and not killed:
            killed.append(table.id)
            fuse.left = 0  # from here on, nothing reaches the store or Discord
        return await create(tables, table, *args, **options)

    monkeypatch.setattr(Tables, "create", create_until_killed)
    back_at = 0
    for step in range(400):
        if not (await running.league()).is_open:
            break
        if step == 1:
            await server.slash(travels, "settings", away_until="in 7 days")
            back_at = server.now + 7 * DAY
        if step == 4:
            await running.confirm(withdraws, "Withdraw", "Withdraw")
        absent = {vanishes.id} | ({travels.id} if server.now < back_at else set())
        for table in await running.tables(every_round=True):
            await running.play(table, turns=12, absent=absent)
        await server.skip(12 * HOUR)
        if len(killed) == 1:
            fuse.left = None
            killed.append(len(await server.services.store.tables.ids()))
            await server.restart(down_for=LEASE)
            await server.skip(LEASE)

    league, tables = await running.league(), await running.tables(every_round=True)
    assert league.finished
    assert killed[1] == 1 + 4 + 2, "the bot died with half of round 2 seated"
    assert all(table.finished for table in tables)
    assert [len(table.seats) for table in tables] == [4, 3, 3, 3] + [4, 4, 3] * 2
    assert len(await server.services.store.tables.ids()) == 1 + len(tables)
    threads = Counter(thread.name for thread in server.channel.threads)
    assert threads == {f"Venedig · {table.name} table": 1 for table in tables}
    assert pairing.repeats(fixture.entrants for fixture in league.fixtures) <= 4
    assert len({table.seats[0].person.id for table in tables}) >= len(tables) - 1

    by_user = {league.seats[one.entrant].person.id: one for one in scoring.standings(league)}
    assert (by_user[vanishes.id].points, len(by_user[vanishes.id].scores)) == (0, 1)
    assert (by_user[withdraws.id].place, len(by_user[withdraws.id].scores)) == (13, 1)
    assert all(score.points for score in by_user[travels.id].scores.values())
    lapsed = [seat.person.id for table in tables for seat in table.seats if seat.lapses]
    assert lapsed == [vanishes.id]
    told = [text for text in server.notifications() if "has missed a deadline" in text]
    assert [text.split(" · ")[-1] for text in told] == [running.olga.mention]
    champion = league.seats[scoring.podium(league)[0].entrant].name
    assert f"🥇 **{champion}**" in running.message.text
    assert "the season is over" in server.notifications()[-1]
    assert await integrity.flaws(server.services.tables) == []


async def test_a_table_that_cannot_be_posted_is_reported_and_at_last_closed(server):
    running = await Season.start(server, 4, rounds=1, deadline=1)
    server.deny("view_channel", "send_messages", "send_messages_in_threads")
    for _ in range(7):
        await server.skip(DAY)
        await server.skip(HOUR)
    assert (await running.league()).is_open
    (told,) = [text for text in server.notifications() if "I cannot post" in text]
    assert "for 7 days" in told
    for _ in range(2):
        await server.skip(DAY)
    league, (table,) = await running.league(), await running.tables()
    assert league.finished
    assert [seat.lapses for seat in table.seats] == [0] * 4, "nobody was warned"
    assert league.fixtures[0].scores == ()


async def test_a_crash_at_any_request_to_the_store_opens_each_table_once(
    store, shared_redis, monkeypatch
):
    people = [Person(id=n, name=f"P{n}", username="p") for n in range(1, 7)]
    call, left = Connection.call, None

    async def fused(connection, *request):
        nonlocal left
        if left is not None and (left := left - 1) < 0:
            raise asyncio.CancelledError  # nothing in the bot catches it
        return await call(connection, *request)

    monkeypatch.setattr(Connection, "call", fused)
    for point in count():
        shared_redis.client.flushall()
        clock = seating.Clock()
        services = await seating.open_services(store, clock)
        await seating.lobby(services, "league", *people, kind=League, rounds=1)
        host = Caller(person=people[0])
        await seating.change(services, "league", lambda t, now, h=host: season.start(t, h, (), now))
        left = point
        await asyncio.gather(services.sync.run("league"), return_exceptions=True)
        crashed, left = left < 0, None
        before = {one: await store.tables.load(one) for one in await store.tables.ids()}
        await (await seating.open_services(store, clock)).tick()
        league = await services.tables.read("league", League)
        opened = [league.table_id(fixture) for fixture in league.fixtures]
        assert await store.tables.ids() == sorted(["league", *opened])
        for table_id in opened:
            stored = await store.tables.load(table_id)
            assert stored.revision == 1
            assert stored == before.get(table_id, stored), "it was dealt again"
        if not crashed:
            break
    assert point > 10


async def test_a_thread_that_was_opened_just_before_a_crash_is_used(server, monkeypatch):
    running = await Season.sign_up(server, 4)
    remember = TableChannel.remember

    async def die_first(channel, **changes):
        if "thread" in changes:
            monkeypatch.setattr(TableChannel, "remember", remember)
            raise asyncio.CancelledError
        await remember(channel, **changes)

    monkeypatch.setattr(TableChannel, "remember", die_first)
    await server.press(running.olga, running.signup, "Start")
    (thread,) = server.channel.threads
    assert not server.messages(thread)
    await server.restart(down_for=LEASE)
    await server.skip(LEASE)
    assert [one.id for one in server.channel.threads] == [thread.id]
    assert server.latest("Take turn", thread)
