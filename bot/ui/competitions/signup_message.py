"""Fitting many entrants' names into one message."""

from collections.abc import Iterable

from bot.ui.text import clipped, length, name


def names_within(names: Iterable[str], room: int) -> str:
    """All of these names on one line. The longest are shortened until it fits."""
    names = list(names)
    lines = (" · ".join(name(clipped(one, most)) for one in names) for most in range(64, 1, -1))
    return next((line for line in lines if length(line) <= room), "")
