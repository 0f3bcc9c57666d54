"""Whatever Discord refuses, no card of a private night reaches its channel."""

import pytest

from tests.wire.players import Night

THREADS, MESSAGES = ("POST", "/channels/*/threads"), ("POST", "/channels/*/messages")
REFUSALS = [
    (THREADS, 400, 160006),
    (THREADS, 403, 50013),
    (THREADS, 403, 50001),
    (THREADS, 404, 10003),
    (THREADS, 503, 0),
    (THREADS, 429, 0),
    (MESSAGES, 404, 10008),
    (MESSAGES, 404, 10003),
    (MESSAGES, 403, 50001),
    (MESSAGES, 403, 50013),
    (MESSAGES, 403, 160005),
    (MESSAGES, 400, 50083),
    (MESSAGES, 400, 200000),
    (MESSAGES, 503, 0),
    (("PUT", "/channels/*/thread-members/*"), 403, 50001),
    (("PATCH", "/channels/*/messages/*"), 404, 10008),
]


@pytest.mark.parametrize(("route", "status", "code"), REFUSALS)
async def test_no_card_reaches_the_channel(wire, route, status, code):
    wire.limits.enforced = False
    await wire.start_bot()
    night, parent = Night(wire, wire.channel), f"/channels/{wire.channel.id}/messages"
    lobby = await night.gather(wire.ana, wire.ben)
    if status == 429:
        rule = wire.throttle(*route, 300)
    else:
        rule = wire.fail(
            *route, status, code=code, times=None, when=lambda r: not r.path.startswith(parent)
        )
    await wire.press(wire.ana, lobby, "Start")
    await wire.until(lambda: rule.hits)
    await wire.quiet(0.5)
    in_channel = [request for request in wire.requests if request.path.startswith(parent)]
    assert not any(request.files for request in in_channel)
    assert not any("open puzzle" in message.text for message in wire.messages())
