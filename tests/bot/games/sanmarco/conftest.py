from types import SimpleNamespace

import pytest

from bot.games.sanmarco import cases
from bot.games.sanmarco.ui.cards import pictures
from render.picture import Picture


@pytest.fixture(autouse=True)
def _same_secret_seed(monkeypatch):
    """Every run deals the same cases, even where the host chooses no seed."""
    monkeypatch.setattr(cases, "secrets", SimpleNamespace(token_hex=lambda _: "5ec2e7"))


@pytest.fixture
def sketches(monkeypatch):
    """Drawing is most of a night's cost, so each card gets a stand-in that names it."""

    def sketch(card, *_):
        alt = f"{'💡' * (card.kind == 'clue')}{card.title} {card.number}"
        return Picture(data=repr(card).encode(), extension="png", alt=alt)

    monkeypatch.setattr(pictures, "_drawn", sketch)
    monkeypatch.setattr(pictures, "_in_halves", lambda card: [sketch(card)])
