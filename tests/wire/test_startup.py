"""Starting while Discord, or the way to it, is in trouble."""

import asyncio
import inspect
import socket
import ssl

import aiohttp
import pytest
from discord.http import Route

from bot import create_bot
from bot.cli.run import _host
from bot.faults import Fault
from bot.network import failures, http, registration
from tests.wire import TOKEN

COMMANDS = "/applications/*/commands"
LOGIN = ("GET", "/users/@me")


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(failures, "RETRY_SECONDS", (0.01,))


@pytest.fixture
async def run(wire):
    """Starts what `gondolier run` runs, in this process."""
    running = []

    def run(token=TOKEN):
        running.append(asyncio.create_task(_host(wire.settings, token)))
        return running[-1]

    yield run
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


async def connects(wire, running):
    await wire.until(lambda: wire.gateway.identified or running.done())
    assert not running.done(), running.exception()


def registered(wire):
    return wire.world.backend.commands.setdefault(None, {})


async def start_and_stop(wire):
    """How many times this start registered the commands."""
    before = len(wire.sent("PUT", COMMANDS))
    await (await wire.start_bot()).close()
    return len(wire.sent("PUT", COMMANDS)) - before


async def test_commands_are_for_server_installs_only(wire):
    await wire.start_bot()
    (request,) = wire.sent("PUT", COMMANDS)
    assert {(*c["integration_types"], *c["contexts"]) for c in request.json} == {(0, 0)}


async def test_unchanged_commands_are_not_registered_again_even_on_a_new_store(wire, shared_redis):
    assert await start_and_stop(wire) == 1
    shared_redis.client.flushall()

    def as_discord_keeps(part):
        for field in [field for field, value in part.items() if value is False or value == []]:
            del part[field]
        part |= {"name_localizations": None, "version": "7"}
        for inner in part.get("options", ()):
            as_discord_keeps(inner)

    for command in registered(wire).values():
        as_discord_keeps(command)
    assert await start_and_stop(wire) == 0


async def test_commands_that_differ_on_discord_are_registered_again(wire):
    def venedig():
        return registered(wire)["venedig", 1]

    def new_options():
        return next(one for one in venedig()["options"] if one["name"] == "new")["options"]

    await start_and_stop(wire)
    for change in (
        lambda: registered(wire).clear(),
        lambda: registered(wire).update({("old", 1): venedig() | {"name": "old"}}),
        lambda: venedig().update(integration_types=[0, 1]),
        lambda: new_options()[0].update(required=True),
        lambda: new_options()[0]["choices"].pop(),
    ):
        change()
        assert await start_and_stop(wire) == 1


async def test_an_activitys_entry_point_is_kept_and_is_no_reason_to_register_again(wire):
    await start_and_stop(wire)
    launch = {"id": "7", "type": 4, "name": "launch", "description": "", "handler": 2}
    registered(wire)["launch", 4] = launch
    wire.fail("PUT", COMMANDS, 400, times=None)  # SimCord cannot store an entry point
    assert await start_and_stop(wire) == 0
    del registered(wire)["venedig", 1]
    await start_and_stop(wire)
    overwrite = wire.sent("PUT", COMMANDS)[-1].json
    assert launch in overwrite
    assert "venedig" in [command["name"] for command in overwrite]


@pytest.mark.parametrize("trouble", ["429", "400", "hang"])
async def test_games_go_on_while_the_commands_cannot_be_registered(
    wire, monkeypatch, caplog, trouble
):
    monkeypatch.setattr(registration, "START_SECONDS", 0.2)
    await start_and_stop(wire)
    registered(wire)["help", 1]["description"] = "As an earlier release had it"
    rule = {
        "429": lambda: wire.throttle("PUT", COMMANDS, 300),
        "400": lambda: wire.fail("PUT", COMMANDS, 400, code=50035, message="Too long"),
        "hang": lambda: wire.hang("PUT", COMMANDS),
    }[trouble]()
    await wire.start_bot()
    assert "Join" in (await wire.slash(wire.ana, "venedig new")).labels
    assert (rule.hits, len(wire.sent("PUT", COMMANDS))) == (1, 2)
    assert {"429": "again in 300 s", "400": "Too long", "hang": ""}[trouble] in caplog.text


async def test_registering_is_tried_until_it_works(wire):
    wire.fail("GET", COMMANDS, 503)
    wire.throttle("PUT", COMMANDS, 0.3)
    wire.fail("PUT", COMMANDS, 503, times=2)
    bot = create_bot(wire.settings)
    bot.http.max_ratelimit_timeout = 0.1  # so that this 429 counts as a long one
    await wire.start_bot(bot)
    await wire.until(lambda: registered(wire))
    puts = wire.sent("PUT", COMMANDS)
    assert [request.status for request in puts] == [429, 503, 503, 200]
    assert puts[1].at - puts[0].at >= 0.3


async def test_a_login_outlasts_errors_and_silence(wire, run, monkeypatch, caplog):
    monkeypatch.setattr(http, "READ_SECONDS", 1)
    wire.fail(*LOGIN, 503, times=2)
    wire.hang(*LOGIN)
    wire.fail("GET", "/oauth2/applications/@me", 503)
    await connects(wire, run())
    assert caplog.text.count("Discord answered 503") == 3
    assert "no answer" in caplog.text
    assert "Unclosed" not in caplog.text


async def test_a_login_waits_as_long_as_discord_asks(wire, run, caplog):
    wire.throttle(*LOGIN, 900)
    running = run()
    await wire.until(lambda: "again in 900 s" in caplog.text or running.done())
    assert not running.done()


async def test_a_login_waits_for_the_network(wire, run, monkeypatch, caplog):
    with socket.socket() as deaf, monkeypatch.context() as patch:
        deaf.bind(("127.0.0.1", 0))
        patch.setattr(Route, "BASE", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        running = run()
        await wire.until(lambda: caplog.text.count("connection refused") > 2 or running.done())
    await connects(wire, running)


async def test_a_refused_token_is_not_tried_again(wire, run):
    with pytest.raises(Fault, match="refused DISCORD_TOKEN"):
        await run("not.the.token")
    assert len(wire.requests) == 1


async def test_the_process_outlasts_a_503_from_its_first_gateway_connection(wire):
    wire.gateway.refuse(503)
    child = await wire.run_bot()
    assert "gateway answered 503" in child.err
    assert (await child.stop(), child.errors) == (0, [])


async def test_a_shard_outlasts_refusals_without_growing_its_stack(wire, monkeypatch):
    depths, sleep = [], asyncio.sleep

    async def no_wait(seconds):
        if seconds == 5:  # discord.py's wait after a refusal, and between shards
            depths.append(len(inspect.stack(0)))
        await sleep(0 if seconds == 5 else seconds)

    monkeypatch.setattr(asyncio, "sleep", no_wait)
    wire.gateway.refuse(503, times=4)
    await wire.start_bot(create_bot(wire.settings.model_copy(update={"shard_count": 2})))
    await wire.until(lambda: wire.gateway.identified == 2)
    assert len(set(depths[:4])) == 1


async def test_an_untrusted_certificate_is_named_and_its_mend_works(wire, run):
    certificate = await wire.use_untrusted_certificate()
    with pytest.raises(Fault, match=r"(?s)trust Discord's certificate: self.signed.*SSL_CERT_FILE"):
        await asyncio.wait_for(run(), 20)
    await wire.run_bot(SSL_CERT_FILE=certificate)


def test_a_certificate_that_is_not_yet_valid_blames_the_clock_and_is_waited_for():
    cause = ssl.SSLCertVerificationError()
    cause.verify_code, cause.verify_message = 9, "certificate is not yet valid"
    error = aiohttp.ClientConnectorCertificateError(None, cause)
    assert failures.may_pass(error)
    assert "date and time" in failures.explain(error)
