import logging
from itertools import count
from types import SimpleNamespace

import pytest
import simcord

from bot import create_bot
from bot.games.venedig.ui import presenter
from tests.bot.ui.bypasses import BypassFinder
from tests.bot.ui.german import GermanReader
from tests.bot.ui.server import Server
from tests.bot.ui.thumbnails import _cheap_webp, _nothing_ahead, drawn_ahead, real_webp  # noqa: F401

_WATCHERS = {"pseudo": BypassFinder, "german": GermanReader}


def _language_of(request):
    """A switch on the command line decides, else the test's parameter, else its mark."""
    switched = [name for name in _WATCHERS if request.config.getoption(f"--{name}")]
    marked = [name for name in _WATCHERS if request.node.get_closest_marker(name)]
    return next(iter(switched), None) or getattr(request, "param", next(iter(marked), None))


@pytest.fixture(autouse=True)
def _same_deals(monkeypatch):
    """Every run of a test deals the same games of Venedig."""
    deals = count()
    monkeypatch.setattr(presenter, "secrets", SimpleNamespace(token_hex=lambda _: f"{next(deals)}"))


@pytest.fixture
async def server(settings, caplog, request, monkeypatch):
    """The bot in a simulated server. Afterwards, all it sent is held to Discord's limits."""
    watcher = _WATCHERS.get(_language_of(request))
    bypasses = watcher(monkeypatch) if watcher else None
    env = simcord.Env(create_bot(settings), settle_timeout=120)
    await env.start()
    server = Server(env, settings)
    server.bypasses = bypasses
    try:
        await env.settle(idle=0.001)
        yield server
    finally:
        await server.stop_bot()
        await env.shutdown()
    env.raise_errors()
    server.check_limits()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, errors[0].getMessage()
    if server.bypasses:
        server.bypasses.check()
