"""Discord fails, Redis fails, a record is damaged: no move is lost, and the table recovers."""

import asyncio
import logging
import os
import signal
import zlib
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest
import redis

from bot.games.venedig.ui.messages.announcer import PAUSE
from bot.settings import Settings
from bot.store import keys
from bot.store.private import PrivateServer
from bot.tables.jobs.worker import BACKOFF
from bot.tables.table import DAY, HOUR, MINUTE
from bot.ui import admission, uplink
from bot.ui.posting.channel import TableChannel
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.server import intercept_requests

SEND, EDIT = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")


async def last_tap(game):
    """The awaited player, and a panel on which Draw from deck ends their turn."""
    return game.awaited, await game.tap(await game.open_panel(), "Lay nothing", "Drain nothing")


@contextmanager
def unplugged(redis_server):
    socket = Path(redis_server.url.removeprefix("unix://"))
    hidden = socket.rename(socket.with_suffix(".gone"))
    try:
        redis_server.client.client_kill_filter(_type="normal")
        yield
    finally:
        hidden.rename(socket)


def sends(server, since):
    requests = server.env.http_requests[since:]
    return [r for r in requests if r.method == "POST" and r.path.endswith("/messages")]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_hand_over_that_discord_fails_arrives_later_and_once(server, status):
    game = await Game.start(server, 2)
    server.env.inject_error(*SEND, status=status, times=3)
    await game.quiet_turn()
    assert "turn 1" in game.message.text
    await server.wait(40)
    assert [message for message in server.messages() if message.buttons] == [game.message]
    assert "turn 2" in game.message.text


async def test_a_hand_over_that_fails_after_a_click_does_not_wait_for_the_next_tick(server):
    game = await Game.start(server, 2)
    server.env.inject_error(*SEND, status=503, times=1)
    await game.quiet_turn()
    assert "turn 1" in game.message.text
    await server.wait(BACKOFF[0] + 0.1)
    assert "turn 2" in game.message.text


async def test_a_hand_over_survives_a_broken_connection(server, monkeypatch):
    game, failures = await Game.start(server, 2), [aiohttp.ServerDisconnectedError()]

    def flaky(send, method, path, body):
        if failures and path.endswith("/messages"):
            raise failures.pop()
        return send()

    intercept_requests(monkeypatch, flaky)
    await game.quiet_turn()
    await server.wait(20)
    assert not failures
    assert "turn 2" in game.message.text


async def test_retries_back_off_and_end_and_the_next_move_renews_them(server):
    game = await Game.start(server, 2, pace="async", deadline=0)
    first, second = await game.seated()
    old, seen = game.message, len(server.env.http_requests)
    server.env.inject_error(*SEND, status=503, times=len(BACKOFF) + 1)
    await game.quiet_turn()
    for tries, wait in enumerate(BACKOFF, 1):
        await server.skip(wait - 1)
        assert len(sends(server, seen)) == tries
        await server.skip(1 if wait >= 15 else 15)
    await server.skip(30 * DAY)
    assert len(sends(server, seen)) == len(BACKOFF) + 1

    await game.tap(old, "Take turn", "Lay nothing", "Drain nothing", "Draw from deck", who=second)
    assert game.awaited == first
    assert "turn 3" in game.message.text


async def test_a_night_is_not_charged_while_discord_refuses_its_cards(server):
    night = await Night.lobby(server)
    server.env.inject_error(*SEND, status=503, times=9)
    await night.start()
    await server.wait(2 * MINUTE + 15)
    assert "**0 of 20 min**" in night.status.text
    assert (await night.state()).clock.played(server.now) < 20


async def test_a_night_is_not_charged_while_its_cards_hang_on_the_way(server, monkeypatch):
    night, send, hung = await Night.lobby(server), TableChannel.send, []

    async def hanging(channel, *args, **options):
        if not hung:
            hung.append(server.now)
            await asyncio.sleep(HOUR)
        return await send(channel, *args, **options)

    monkeypatch.setattr(TableChannel, "send", hanging)
    server.deliver(
        (server.ana, night.lobby_message, night.lobby_message.button("Start")["custom_id"])
    )
    await server.wait(70)
    assert hung
    assert night.status
    assert (await night.state()).clock.played(server.now) < 20


async def test_a_clue_that_nobody_could_oppose_does_not_pass(server):
    night = await Night.begin(server, 2)
    server.env.inject_error(*SEND, status=503, times=9)
    await night.ask_clue(server.ana, await night.first())
    await server.wait(2 * MINUTE + 15)
    assert (await night.state()).clues == 0
    assert night.request
    await server.wait(MINUTE)
    assert (await night.state()).clues == 1


async def test_a_passing_failure_never_makes_a_private_night_public(server):
    night = await Night.lobby(server, thread=True)
    server.env.inject_error("POST", "/channels/*/threads", status=503)
    await night.start()
    await server.wait(20)
    (thread,) = server.channel.threads
    assert not any(message.files for message in server.messages())
    assert server.latest("Pause", thread)


async def test_a_latecomer_is_admitted_after_a_message_has_reopened_the_thread(server):
    night = await Night.begin(server, thread=True)
    server.env.inject_error("PUT", "/channels/*/thread-members/*", status=503)
    seen = len(server.env.http_requests)
    await server.press(server.ben, night.lobby_message, "Join")
    await server.wait(20)
    paths = [r.path for r in server.env.http_requests[seen:] if r.path.startswith("/channels")]
    admission = f"/channels/{night.channel.id}/thread-members/{server.ben.id}"
    assert paths[:3] == [f"/channels/{night.channel.id}/messages", admission, admission]


async def test_a_panel_that_discord_drops_does_not_leave_the_bot_thinking(server, monkeypatch):
    game = await Game.start(server, 2)
    monkeypatch.setattr(uplink, "_QUICK_BYTES", 0)
    server.env.inject_error("PATCH", "/webhooks/*", status=503)
    assert "try again" in (await game.open_panel()).text


async def test_a_stuck_job_holds_up_no_other_table_and_is_stopped_in_time(server, monkeypatch):
    stuck = await Game.start(server, 2)
    await server.wait(20)
    other, send, entered = await Game.start(server, 2), TableChannel.send, []

    async def slow(channel, *args, **options):
        if channel.table.id == stuck.id and not entered:
            entered.append(server.now)
            await asyncio.sleep(HOUR)
        return await send(channel, *args, **options)

    monkeypatch.setattr(TableChannel, "send", slow)
    seen = len(server.env.http_requests)
    await server.wait(3 * MINUTE + 15)
    assert server.pings(seen) == [other.awaited.id]
    await server.wait(40)
    assert server.pings(seen) == [other.awaited.id, stuck.awaited.id]
    assert (await server.services.heartbeat.outages(server.guild.id, server.now)).past == []


async def test_a_move_whose_token_has_expired_is_still_announced(server):
    game = await Game.start(server, 2)
    who, panel = await last_tap(game)
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=3)
    result = await who.click(panel.handle, label="Draw from deck")
    assert not result.acknowledged
    assert "turn 2" in game.message.text
    await server.press(who, panel, "Draw from deck")
    assert (await game.table()).state.turn == 2


async def test_a_slow_answer_is_acknowledged_first_and_still_shown(server, monkeypatch):
    game = await Game.start(server, 2)
    tables, load = server.services.tables, server.services.tables.load

    async def slow(*args):
        await asyncio.sleep(3.5)
        return await load(*args)

    monkeypatch.setattr(tables, "load", slow)
    (result,) = server.deliver((server.fay, game.message, game.message.button("More")["custom_id"]))
    await server.wait(4)
    assert result.deferred
    assert len(result.followups) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_message_that_cannot_be_edited_is_posted_anew_without_a_ping(server, status, code):
    game = await Game.start(server, 2)
    old, seen = game.message, len(server.env.http_requests)
    server.env.inject_error(*EDIT, status=status, code=code, times=None)
    panel = await game.tap(await game.open_panel(), "Card for Klaus-Jürgen")
    assert panel.buttons
    await server.skip(PAUSE + 15)
    assert "Klaus-Jürgen" in game.message.text
    assert not old.exists
    assert server.pings(seen) == []


async def test_a_locked_thread_sends_the_table_back_to_its_channel(server):
    game = await Game.start(server, 2, thread=True)
    locked = f"/channels/{game.channel.id}/messages*"
    server.env.inject_error("*", locked, status=403, code=160005, times=None)
    await game.quiet_turn()
    game.channel = None
    assert "turn 2" in game.message.text


async def test_a_withdrawn_permission_is_named_and_the_game_goes_on_when_it_is_back(server, caplog):
    game = await Game.start(server, 2)
    who, panel = await last_tap(game)
    server.deny("send_messages")
    await server.press(who, panel, "Draw from deck")
    assert "I lack Send Messages" in (await server.slash(who, "games")).text
    assert "I need Send Messages" in server.private_messages(who)[-2].text
    assert f"Table {game.id}: could not announce: I lack Send Messages" in caplog.text

    server.deny()
    await server.wait(20)
    assert "turn 2" in game.message.text


async def test_removal_from_the_server_keeps_the_game_for_a_return(server):
    game = await Game.start(server, 2, pace="async")
    before = await game.table()
    server.env.inject_error("*", "/channels/*", status=403, code=50001, times=len(BACKOFF) + 1)
    seen = len(server.env.http_requests)
    for _ in range(len(BACKOFF) + 5):
        await server.skip(DAY)
    assert len(sends(server, seen)) == len(BACKOFF) + 1
    assert await game.table() == before
    await game.quiet_turn()
    assert "turn 2" in game.message.text


async def test_a_full_redis_refuses_the_move_whole_and_it_can_be_made_again(server, shared_redis):
    game = await Game.start(server, 2)
    who, panel = await last_tap(game)
    before = await game.table()
    shared_redis.client.config_set("maxmemory", 1)
    try:
        assert "try again" in (await server.press(who, panel, "Draw from deck")).text
    finally:
        shared_redis.client.config_set("maxmemory", 0)
    assert await game.table() == before
    await server.press(who, panel, "Draw from deck")
    assert "turn 2" in game.message.text


async def test_an_absent_redis_is_answered_and_not_charged(server, shared_redis):
    night = await Night.begin(server)
    form = await night.form(server.ana, await night.first())
    with unplugged(shared_redis):
        assert "try again" in (await server.submit(server.ana, form, {"answer": "QXZ"})).text
        await server.wait(20)
    state = await night.state()
    assert (state.penalty, state.clock.played(server.now)) == (0, 0)
    await night.solve()
    assert "Total: 0 min" in night.result.text


class TestThePrivateServer:
    @pytest.fixture
    def settings(self, tmp_path):
        return Settings.throwaway(tmp_path / "data")

    async def test_it_is_killed_in_mid_turn_and_nobody_notices(self, server, settings):
        game = await Game.start(server, 2)
        who, panel = await last_tap(game)
        private = PrivateServer(settings.data_dir)
        private.locate()
        with redis.Redis.from_url(private.url) as client:
            pid = client.info()["process_id"]
        os.kill(pid, signal.SIGKILL)
        await server.press(who, panel, "Draw from deck")
        assert "turn 2" in game.message.text


async def test_time_without_a_connection_to_discord_is_not_charged(server):
    night = await Night.begin(server)
    await server.wait(MINUTE)
    await server.gateway("disconnect")
    await server.wait(5 * MINUTE)
    await server.gateway("resumed")
    assert MINUTE - 15 <= (await night.state()).clock.played(server.now) <= MINUTE


@pytest.mark.parametrize(
    "damage",
    [
        lambda packed: packed[:-9],
        lambda packed: zlib.compress(zlib.decompress(packed).replace(b'"format":', b'"format":9')),
        lambda packed: zlib.compress(zlib.decompress(packed).replace(b'"turn":1', b'"turn":"x"')),
    ],
    ids=["cut short", "newer format", "wrong field"],
)
async def test_an_unreadable_record_is_kept_and_stops_no_other_table(
    server, shared_redis, caplog, damage
):
    broken, sound = await Game.start(server, 2), await Game.start(server, 2)
    head, client = keys.table(broken.id).head, shared_redis.client
    damaged = damage(client.hget(head, "snapshot"))
    client.hset(head, "snapshot", damaged)

    assert "It has been kept" in (await broken.open_panel()).text
    await server.skip(3 * MINUTE)
    await sound.quiet_turn()
    assert "turn 2" in sound.message.text
    assert (await server.slash(server.ana, "games")).labels.count("Post again") == 1
    assert client.hget(head, "snapshot") == damaged
    assert f"Table {broken.id}" in caplog.text
    assert "holdings" not in caplog.text


async def test_a_fault_in_the_code_is_logged_without_its_secrets(server, caplog, monkeypatch):
    night = await Night.begin(server)
    puzzle = await night.first()

    def broken(*args):
        raise KeyError(puzzle.answer)

    form = await night.form(server.ana, puzzle)
    monkeypatch.setattr("engine.sanmarco.answers.answer", broken)
    answer = await server.submit(server.ana, form, {"answer": puzzle.answer})
    assert "Something went wrong" in answer.text
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert all(part in caplog.text for part in (night.id, "KeyError", "in broken"))
    assert puzzle.answer not in caplog.text
    record.levelno = logging.WARNING  # it was expected


async def test_closing_finishes_the_click_under_way_and_turns_later_ones_away(server):
    game = await Game.start(server, 2)
    who, panel = await last_tap(game)
    bot = server.env.bot
    server.deliver((who, panel, panel.button("Draw from deck")["custom_id"]))
    for _ in range(3):
        await asyncio.sleep(0)
    closing = asyncio.create_task(server.stop_bot())
    await asyncio.sleep(0)
    (late,) = server.deliver((who, game.message, game.message.button("My hand")["custom_id"]))
    await closing
    assert bot.is_closed()
    assert "turn 2" in game.message.text
    assert "I am restarting" in str(late.response.components)


async def test_clicking_like_a_machine_slows_nobody_else(server, monkeypatch):
    monkeypatch.setattr(admission, "BURST", 3)
    monkeypatch.setattr(admission, "PER_SECOND", 0.001)
    answers = [await server.slash(server.ana, "help") for _ in range(4)]
    assert ["faster than I can row" in answer.text for answer in answers] == [False] * 3 + [True]
    assert "Gondolier" in (await server.slash(server.ben, "help")).text
