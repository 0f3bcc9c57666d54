"""Noticing that a typed time is meant to come round again."""

import re

from bot.times.words import folded, one_of, weekdays

# These are matched against folded text, in which Tuesday has lost its e.
_DAY = r"(?:mon|tus|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
_EVERY = r"every|each|jede[nrs]?|immer"
_REPEAT = re.compile(
    rf"\b({_EVERY}|daily|(bi)?weekly|fortnightly|monthly|({_DAY})s"
    r"|alle|taglich|(zwei)?wochentlich|monatlich)\b"
)


def repeats(typed: str) -> bool:
    """Such as `every friday 8pm` or `freitags 20 Uhr`."""
    return bool(_REPEAT.search(folded(typed)))


def first_of_weekly(typed: str) -> str | None:
    """`friday 8pm` for `every friday 8pm`. None unless the text repeats weekly, and only so."""
    text = re.sub(rf"\b({_DAY})s\b", r"\1", folded(typed))
    text = re.sub(rf"\b(?:{_EVERY}) (?=(?:{one_of(weekdays())})\b)", "", text)
    text = re.sub(rf"\b(?:weekly|wochentlich|(?:{_EVERY}) (?:week|woche))\b", "", text)
    return text.strip() if repeats(typed) and not repeats(text) else None
