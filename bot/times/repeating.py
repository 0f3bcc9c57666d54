"""Noticing that a typed time is meant to come round again."""

import re

from bot.times.words import folded

_REPEAT = re.compile(
    r"\b(every|each|daily|(bi)?weekly|fortnightly|monthly|(mon|tues|wednes|thurs|fri|satur|sun)days"
    r"|jede[nrs]?|immer|alle|taglich|(zwei)?wochentlich|monatlich"
    r"|(mon|diens|donners|frei|sams|sonn)tags|mittwochs)\b"
)


def repeats(typed: str) -> bool:
    """Such as `every friday 8pm` or `freitags 20 Uhr`."""
    return bool(_REPEAT.search(folded(typed)))
