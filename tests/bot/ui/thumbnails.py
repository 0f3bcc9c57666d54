"""Fixtures that make posted pictures cheap. A conftest imports them; the benchmarks do not."""

from concurrent.futures import wait
from functools import lru_cache

import pytest
from PIL import Image, WebPImagePlugin  # noqa: F401  (importing it registers the encoder)

from bot.games.venedig.ui import pictures
from bot.ui import render_thread

_MOST_AHEAD = render_thread._MOST_AHEAD
_SAVE_WEBP = Image.SAVE["WEBP"]
# Thumbnails have a cache of their own, so that no test gets one in place of a real picture.
_KEPT = pictures._kept
_KEPT_THUMBNAILS = lru_cache(maxsize=4096)(_KEPT.__wrapped__)


def _save_thumbnail(image, file, name):
    small = image.reduce(6)
    small.encoderinfo = {"quality": 80, "method": 0}
    _SAVE_WEBP(small, file, name)


@pytest.fixture(autouse=True)
def _cheap_webp(monkeypatch, request):
    """Encoding takes most of a game's time, so pictures are drawn in full but saved small."""
    if "server" in request.fixturenames:
        monkeypatch.setitem(Image.SAVE, "WEBP", _save_thumbnail)
        monkeypatch.setattr(pictures, "_kept", _KEPT_THUMBNAILS)


@pytest.fixture
def real_webp(_cheap_webp, monkeypatch):
    """For a test that measures pictures."""
    monkeypatch.setitem(Image.SAVE, "WEBP", _SAVE_WEBP)
    monkeypatch.setattr(pictures, "_kept", _KEPT)


@pytest.fixture(autouse=True)
def _nothing_ahead(monkeypatch):
    """Most pictures that are drawn ahead would never be asked for."""
    monkeypatch.setattr(render_thread, "_MOST_AHEAD", 0)


@pytest.fixture
def drawn_ahead(_nothing_ahead, monkeypatch):
    """Pictures are drawn ahead. Call it to wait until they are done."""
    monkeypatch.setattr(render_thread, "_MOST_AHEAD", _MOST_AHEAD)
    return lambda: wait(list(render_thread._ahead))
