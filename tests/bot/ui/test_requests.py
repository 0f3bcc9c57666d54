"""How many requests a player waits for. Each costs a round trip to Discord."""

import threading

from bot.games.venedig.ui import pictures
from bot.ui import uplink
from tests.bot.games.sanmarco.night import Night
from tests.bot.games.venedig.playing import Game
from tests.bot.ui.server import intercept_requests

NEW_MESSAGE, THINKING, ACKNOWLEDGED, EDIT = 4, 5, 6, 7


def since(server, seen):
    """A first response as its type, and any other request as its method."""
    return [
        request.json["type"] if request.path.endswith("/callback") else request.method
        for request in server.env.http_requests[seen:]
    ]


async def test_a_panel_and_its_next_picture_each_come_in_the_first_response(server):
    game = await Game.start(server, 2)
    seen = len(server.env.http_requests)
    panel = await game.open_panel()
    first = panel.files
    await server.press(game.awaited, panel, "Lay nothing")
    assert panel.files.keys() - first.keys()
    assert since(server, seen) == [NEW_MESSAGE, EDIT]


async def test_a_panel_is_acknowledged_first_while_much_else_is_being_uploaded(server):
    game = await Game.start(server, 2)
    seen = len(server.env.http_requests)
    with uplink.carrying(1_000_000):
        assert (await game.open_panel()).files
        await server.press(game.awaited, game.message, "Log")
    assert since(server, seen) == [THINKING, "PATCH", NEW_MESSAGE]


async def test_join_shows_the_lobby_in_its_response_or_else_by_an_edit(server):
    lobby = await server.slash(server.ana, "venedig new")
    seen = len(server.env.http_requests)
    await server.press(server.ben, lobby, "Join")
    assert "Ben" in lobby.text
    assert since(server, seen) == [EDIT]

    server.env.inject_error("POST", "/interactions/*", status=503)
    await server.press(server.cat, lobby, "Join")
    assert "Cat" in lobby.text
    assert server.messages() == [lobby]


async def test_a_ping_does_not_wait_for_its_board(server, monkeypatch):
    game = await Game.start(server, 2)
    pinged, in_time, snapshot = threading.Event(), [], pictures.board

    def watch(send, method, path, body):
        if path.endswith("/messages") and body.get("content"):
            pinged.set()
        return send()

    def after_the_ping(*args, **options):
        in_time.append(pinged.wait(5))
        return snapshot(*args, **options)

    intercept_requests(monkeypatch, watch)
    monkeypatch.setattr(pictures, "board", after_the_ping)
    await game.quiet_turn()
    assert in_time == [True]
    assert game.message.files


async def test_a_click_is_acknowledged_before_its_message_is_deleted(server):
    night = await Night.begin(server)
    status, seen = night.status, len(server.env.http_requests)
    await night.press(server.ana, "Pause")
    assert not status.exists
    assert since(server, seen)[-2:] == [ACKNOWLEDGED, "DELETE"]


async def test_a_tool_does_not_edit_the_status(server):
    night = await Night.begin(server, seed="tools")
    page = await night.press(server.ana, "Cards", (await night.first()).name, "Tools", "Picture 1")
    await server.press(server.ana, page, "Turn")
    seen = len(server.env.http_requests)
    await server.press(server.ana, page, "Turn")
    assert since(server, seen) == [EDIT]
