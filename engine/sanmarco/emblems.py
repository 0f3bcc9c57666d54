"""What players call the built-in shields, some of which can be the emblem of a night."""

from functools import cache
from typing import Literal, get_args

from engine.language import current, tr_as

Emblem = Literal["lion", "crescent", "dolphin"]
"""Dealt for a whole night. A kind may let it bend one rule, and then says so on a card."""
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)


def emblem_name(shield: str) -> str:
    """The shield's name in the current language. One of an author's own keeps its name."""
    return _names(current()).get(shield, shield)


@cache
def _names(language: str) -> dict[str, str]:
    """`language` is the current one, and is only the cache's key."""
    return {
        "anchor": tr_as("emblem", "anchor"),
        "rose": tr_as("emblem", "rose"),
        "tower": tr_as("emblem", "tower"),
        "waves": tr_as("emblem", "waves"),
        "key": tr_as("emblem", "key"),
        "lion": tr_as("emblem", "lion"),
        "star": tr_as("emblem", "star"),
        "crescent": tr_as("emblem", "crescent"),
        "sun": tr_as("emblem", "sun"),
        "bell": tr_as("emblem", "bell"),
        "crown": tr_as("emblem", "crown"),
        "mask": tr_as("emblem", "mask"),
        "dolphin": tr_as("emblem", "dolphin"),
        "lily": tr_as("emblem", "lily"),
        "ship": tr_as("emblem", "ship"),
        "cross": tr_as("emblem", "cross"),
        "feather": tr_as("emblem", "feather"),
        "fish": tr_as("emblem", "fish"),
        "hourglass": tr_as("emblem", "hourglass"),
        "book": tr_as("emblem", "book"),
    }
