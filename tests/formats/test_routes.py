"""Buttons that are already posted keep working, so a route keeps its name and its arguments."""

import re
from pathlib import Path

from bot.games.registry import GAMES
from bot.ui.commands import all_routes

PINNED = Path(__file__).with_name("routes.txt")


def described(route):
    """Its name and the types of its arguments. The names of those are in no id."""
    parts = [route.name]
    for one in route.signature.parameters.values():
        kind = getattr(one.annotation, "__name__", "") if type(one.annotation) is type else ""
        kind = kind or re.sub(r"typing\.", "", str(one.annotation))
        many, optional = one.kind is one.VAR_POSITIONAL, one.default is not one.empty
        parts.append("*" * many + kind + "?" * optional)
    return " : ".join(parts)


def test_every_route_is_pinned():
    """Add a new route's line to routes.txt. An old line may only gain optional arguments."""
    now = sorted(map(described, all_routes(GAMES).values()))
    assert now == PINNED.read_text(encoding="utf-8").splitlines()
