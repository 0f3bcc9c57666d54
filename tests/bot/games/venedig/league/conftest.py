import pytest

from bot.games.venedig.ui import pictures
from bot.games.venedig.ui.league import standings_message
from bot.games.venedig.ui.messages import table_message
from render.picture import Picture

_BLANK = Picture(b"blank", "webp", "Venedig")


@pytest.fixture(autouse=True)
def _no_boards(monkeypatch):
    """Drawing would take most of a season's time, and the boards have tests of their own."""
    monkeypatch.setattr(pictures, "board", lambda *_, **__: _BLANK)
    monkeypatch.setattr(table_message, "replay", lambda *_, **__: None)


@pytest.fixture
def no_pictures(monkeypatch):
    for name in ("standings", "podium"):
        monkeypatch.setattr(standings_message, name, lambda *_: _BLANK)
