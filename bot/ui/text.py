"""Wording shared by all messages, and keeping what users wrote as plain text."""

import re
import unicodedata
from collections.abc import Iterable

from bot.tables.table import DAY, HOUR, MINUTE
from engine.language import tr_n

_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]")
_LIST_START = re.compile(r"^(\s*\d*)([-+.)])(?=\s)", re.MULTILINE)
# A zero-width space after one of these stops a mention, a link or an :emoji: from working.
_ACTIVE = re.compile(r"@|:(?=//|\w+:)|(?<=discord)\.|(?<=www)\.", re.IGNORECASE)
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markdown, mention or link. Line breaks stay."""
    text = _MARKUP.sub(r"\\\g<0>", _DIRECTION_MARKS.sub("", text))
    return _ACTIVE.sub("\\g<0>\u200b", _LIST_START.sub(r"\1\\\2", text))


def name(text: str) -> str:
    """A name as plain text on one line, which cannot change the writing direction around it."""
    line = plain(" ".join(text.split()))
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in line)
    return f"\u2068{line}\u2069" if right_to_left else line


def unbroken(text: str) -> str:
    """Words that stay on one line, such as a name and its score."""
    return text.replace(" ", "\u00a0")


def length(text: str) -> int:
    """The length in UTF-16 units, which is the most that Discord may count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clipped(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    while length(text) >= limit:
        text = text[: min(len(text), limit) - 1]
    return f"{text}…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """The lines, in as few pages of at most `limit` characters as they need."""
    found: list[str] = []
    for line in lines:
        if found and length(found[-1]) + 1 + length(line) <= limit:
            found[-1] += f"\n{line}"
        else:
            found.append(clipped(line, limit))
    return found


def channel_link(channel: int) -> str:
    return f"<#{channel}>"


def mention(user: int) -> str:
    """Shows as the user's name. It pings only where the message allows it."""
    return f"<@{user}>"


def when(instant: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone: "in 3 hours", or with "f" the date."""
    return f"<t:{int(instant)}:{style}>"


def duration(seconds: int) -> str:
    """A length of time, in the largest unit that divides it."""
    if seconds % DAY == 0:
        return tr_n("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return tr_n("{count} hour", "{count} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return tr_n("{count} minute", "{count} minutes", seconds // MINUTE)
    return tr_n("{count} second", "{count} seconds", seconds)


def names_within(names: Iterable[str], room: int) -> str:
    """All of these names on one line. The longest are shortened until it fits."""
    names = list(names)
    lines = (" · ".join(name(clipped(one, most)) for one in names) for most in range(64, 1, -1))
    return next((line for line in lines if length(line) <= room), "")
