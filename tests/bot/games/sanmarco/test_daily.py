"""The daily puzzle: one go against the clock, and one message a day."""

import asyncio
import json
import re
from datetime import date, datetime, timedelta
from itertools import permutations
from math import inf
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from bot.cli.diagnostics import diagnose
from bot.games.sanmarco.daily import puzzles
from bot.tables.people import export, forgetting
from bot.tables.servers import deletion
from bot.tables.table import DAY, HOUR, MINUTE
from tests.bot.cli.conftest import gondolier  # noqa: F401
from tests.bot.games.sanmarco.daily import begin, board_of, manager_of, solve, switch_on, tap

ROME = ZoneInfo("Europe/Rome")


@pytest.fixture(autouse=True)
def _same_puzzles(monkeypatch):
    rng = Random(1)
    chance = SimpleNamespace(choice=rng.choice, token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(puzzles, "secrets", chance)


@pytest.fixture
def awake(monkeypatch):
    """A jump ahead is no outage. A restart still is."""
    monkeypatch.setattr("bot.tables.downtime.heartbeat.TOLERANCE", 400 * DAY)
    monkeypatch.setattr("bot.tables.clock_jumps.JUMP", inf)


async def reach(server, *moment):
    await server.skip(datetime(*moment, tzinfo=ROME).timestamp() - server.now)


def day_of(message):
    return date.fromisoformat(message.buttons[0]["custom_id"].split(":")[2])


def posted(server):
    return [m for m in server.messages() if "Daily puzzle" in m.text]


async def test_the_clock_runs_from_the_card_with_penalties_and_without_downtime(server):
    ana = server.ana
    cover = await server.slash(ana, "sanmarco daily")
    assert cover.private
    assert not cover.alts
    await server.wait(40)
    card = await server.press(ana, cover, "Show the card")
    await server.wait(20)
    await server.restart(down_for=10 * MINUTE)
    buy = card.button("Clue")["custom_id"]
    await server.at_once((ana, card, buy), (ana, card, buy))
    assert "1 clue · +1 min" in card.text
    await server.press(ana, card, "Clue")
    assert not any(label.startswith("Clue") for label in card.labels)
    await server.wait(10)
    result = await solve(server, ana, card)
    assert re.search(r"Solved in \*\*2:3\d\*\* · 2 clues", result.text)
    assert result.text == (await server.slash(ana, "sanmarco daily")).text


async def test_a_false_seal_costs_five_minutes_once(server):
    ana = server.ana
    while "Regatta" not in (cover := await server.slash(ana, "sanmarco daily")).text:
        await server.skip(DAY)
    card = await server.press(ana, cover, "Show the card")
    board = await board_of(server, card)
    orders = ([5 * boat + at for boat, at in enumerate(one)] for one in permutations(range(5)))
    seals = ((cells, board.but(yes=sum(1 << c for c in cells)).seal()) for cells in orders)
    cells = next(cells for cells, seal in seals if seal.letters not in ("", board.answer))
    await tap(server, ana, card, *cells)
    wrong = card.button("Answer")["custom_id"]
    await server.at_once((ana, card, wrong), (ana, card, wrong))
    assert "is wrong" in card.text
    assert "+5 min" in card.text
    await tap(server, ana, card, *cells, *cells)  # the second of each is on a stale picture
    await tap(server, ana, card, *cells)
    assert re.search(r"5:0\d\*\* · 1 wrong answer", (await solve(server, ana, card)).text)


async def test_all_have_one_puzzle_and_one_go_and_a_posted_result_spoils_nothing(server):
    ana, ben = server.ana, server.ben
    first, second = await begin(server, ana), await begin(server, ben)
    assert first.alts == second.alts
    board, key = await board_of(server, first), second.buttons[0]["custom_id"]
    result = await solve(server, ana, first)
    share, early = (result.button(one)["custom_id"] for one in ("Post my", "See the reasoning"))
    await server.at_once((ana, result, share), (ana, result, share))
    (public,) = server.messages()
    assert "Ana solved it" in public.text
    assert not public.alts
    assert board.answer not in public.text.split()
    (refused,) = await server.at_once((ben, second, early))
    assert "once your go is over" in refused.text

    await server.press(ben, await server.press(ben, second, "Give up"), "Give up")
    await server.at_once((ben, second, key))
    assert "You gave this one up" in second.text
    await server.press(ben, second, "See the reasoning")
    assert "Step 1 of" in second.text
    while "Next" in second.labels:
        await server.press(ben, second, "Next")
    assert board.answer in second.alts[0]
    await server.press(ben, await server.press(ben, second, "Back"), "The day’s times")
    assert "Ana" in second.text
    assert "Ben" not in second.text


async def test_quick_taps_all_count_and_do_not_each_send_a_picture(server):
    card = await begin(server, server.ana)
    board, before = await board_of(server, card), len(server.env.http_requests)
    cells = [cell for cell in range(len(board.buttons(""))) if not board.fixed(cell)][:6]
    await tap(server, server.ana, card, *cells)
    assert all(card.labels[cell] != board.buttons("")[cell].label for cell in cells)
    assert sum(r.method == "PATCH" for r in server.env.http_requests[before:]) <= 2


async def test_an_earlier_day_is_unranked_and_tomorrow_is_secret(server):
    ana = server.ana
    cover = await server.slash(ana, "sanmarco daily")
    name, _, day = cover.button("Show the card")["custom_id"].split(":")
    today = datetime.fromisoformat(day).date()
    (refused,) = await server.at_once((ana, cover, f"{name}::{today + timedelta(1)}"))
    assert "not begun" in refused.text
    await server.press(ana, cover, "Earlier days")
    await server.pick(ana, cover, "Pick a day", cover.menu("Pick a day")["options"][0]["label"])
    result = await solve(server, ana, await server.press(ana, cover, "Show the card"))
    assert "not ranked" in result.text
    assert "no ranked time" in (await server.press(ana, result, "The day’s times")).text


async def test_one_message_a_day_across_a_change_of_the_clocks_restarts_and_downtime(server, awake):
    year = server.env.now().year + 1
    change = next(d for d in range(31, 24, -1) if datetime(year, 3, d).weekday() == 6)
    await reach(server, year, 3, change - 1, 12)
    await switch_on(server, manager_of(server), zone="Rome", hour="08:00")
    await server.wait(20)
    await solve(server, server.ana)
    await server.wait(20)
    (saturday,) = posted(server)
    assert day_of(saturday) == date(year, 3, change - 1)
    assert "Hard" in saturday.text
    assert "🥇 Ana" in saturday.text

    await reach(server, year, 3, change, 7, 58)
    await server.restart()
    await server.wait(60)
    assert len(posted(server)) == 1
    await server.wait(90)
    _, sunday = posted(server)
    assert "Solved yesterday by Ana" in sunday.text
    assert "streak: 1 day" in sunday.text
    assert saturday.labels == ["Play unranked"]
    cover = await server.press(server.ben, sunday, "Play")
    await solve(server, server.ben, await server.press(server.ben, cover, "Show the card"))
    await server.restart()
    await server.wait(20)
    assert len(posted(server)) == 2
    assert "streak: 2 days" in sunday.text

    await server.restart(down_for=3 * DAY + HOUR)
    await server.wait(20)
    *_, wednesday = posted(server)
    assert len(posted(server)) == 3
    assert day_of(wednesday) == day_of(sunday) + timedelta(3)
    assert "streak: 2 days" in wednesday.text

    for _ in range(10):
        await server.skip(DAY)
    assert len(posted(server)) == 2 + 7
    assert "streak" not in posted(server)[-1].text
    await begin(server, server.cat)
    await server.wait(20)
    assert len(posted(server)) == 2 + 7 + 1
    assert server.pings() == []


async def test_days_without_a_solve_break_the_streak_though_the_bot_was_mostly_down(server):
    await switch_on(server, manager_of(server))
    await solve(server, server.ana)
    for _ in range(2):
        await server.skip(DAY)
    await solve(server, server.ben)
    await server.wait(20)
    assert "streak: 1 day" in posted(server)[-1].text


async def test_a_card_that_is_left_open_is_charged_in_full(server, awake):
    await reach(server, server.env.now().year + 1, 6, 1, 9)
    card = await begin(server, server.ana)
    await server.skip(500 * MINUTE)
    assert "**8:20:0" in (await solve(server, server.ana, card)).text


async def test_deleting_ones_data_buys_no_second_ranked_go(server):
    ana, ben = server.ana, server.ben
    await begin(server, ben)
    await server.skip(DAY)
    for _ in range(2):
        answer = await begin(server, ana)
        for label in ("Give up", "Give up"):
            answer = await server.press(ana, answer, label)
        answer = await server.slash(ana, "settings")
        for label in ("My data", "Delete my data", "Delete my data"):
            answer = await server.press(ana, answer, label)
        assert await server.services.store.index.fields_named(str(ana.id)) == {}
    assert "was deleted" in (await server.slash(ana, "sanmarco daily")).text
    assert "was deleted" in (await solve(server, ana)).text
    times = await server.press(ben, await solve(server, ben), "The day’s times")
    assert "🥇 Ben" in times.text
    assert "Ana" not in times.text


async def test_moving_the_turn_of_the_day_never_brings_back_yesterday(server):
    await reach(server, server.env.now().year + 1, 6, 1, 12)
    before = (await server.slash(server.ana, "sanmarco daily")).text.splitlines()[0]
    await switch_on(server, manager_of(server), zone="Honolulu", hour="23:00")
    assert before in (await server.slash(server.ana, "sanmarco daily")).text


async def test_a_channel_that_refuses_it_is_named_and_tried_again(server):
    manager = manager_of(server)
    page = await switch_on(server, manager)
    server.deny("send_messages")
    await server.wait(20)
    assert "Send Messages" in (await server.pick(manager, page, "Pick the hour", "06:00")).text
    await server.wait(20)
    assert not posted(server)
    server.deny()
    await server.skip(HOUR + MINUTE)
    assert len(posted(server)) == 1


async def test_an_export_holds_no_secret_and_forgetting_leaves_no_trace(server):
    ana, tables = server.ana, server.services.tables
    await switch_on(server, manager_of(server))
    card = await begin(server, ana)
    with server.env.time_context():
        records = json.loads(await export.about(tables, ana.id))["records"]
    (go,) = (record for name, record in records.items() if "daily" in name)
    assert (await board_of(server, card)).answer not in json.dumps(go)
    await solve(server, ana, card)
    await server.wait(20)
    with server.env.time_context():
        await forgetting.forget(tables, ana.id)
        assert await tables.store.index.fields_named(str(ana.id)) == {}
        await deletion.delete(tables, server.guild.id)
    assert (
        await tables.store.index.hashes("*daily*") | await tables.store.index.sets("*daily*")
        == set()
    )


async def test_a_backup_brings_all_of_it_back_and_doctor_names_a_damaged_day(
    server,
    gondolier,  # noqa: F811
    monkeypatch,
    shared_redis,
):
    async def run(*words):
        return await asyncio.to_thread(gondolier, *words)

    monkeypatch.setenv("REDIS_URL", server.settings.redis_url)
    await switch_on(server, manager_of(server))
    await solve(server, server.ana)
    await server.wait(20)
    alts = (await begin(server, server.ben)).alts
    await server.stop_bot()
    await run("backup", "file")
    shared_redis.client.flushall()
    await run("restore", "file")
    await server.restart()
    assert (await server.slash(server.ben, "sanmarco daily")).alts == alts
    with server.env.time_context():
        assert await server.services.store.jobs.next_due()
    await server.wait(20)
    (message,) = posted(server)
    assert "Ana" in message.text

    index, name = server.services.store.index, f"{puzzles.PREFIX}{server.guild.id}"
    (day,) = await index.all(name)
    await index.put(name, day, b"{")
    assert "cannot read" in (await server.slash(server.ana, "sanmarco daily")).text
    assert any(f"daily puzzle of {day}" in text for _, text in await diagnose(server.now))
