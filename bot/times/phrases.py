"""Everyday ways to write a day or a time, put into the few that the readers know."""

import re
from collections.abc import Iterator
from functools import cache

from bot.times.spans import COUNTED
from bot.times.words import one_of, weekdays

_AFTER_A_TIME = r"(?:\d|[ap]m|uhr)"
_ZONE = r"c?e[sd]?t|[cmp][sd]?t|utc|gmt|bst|mes?z"


def zone_last(text: str) -> str:
    """`8pm CET tomorrow` becomes `8pm tomorrow CET`."""
    text = re.sub(r"(\dt\d\d:\d\d(?::00)?)z$", r"\1 utc", text)
    return re.sub(rf"({_AFTER_A_TIME}) ({_ZONE}) (?![+-]|time)(.+)", r"\1 \3 \2", text)


def variants(text: str, *, needs_time: bool) -> Iterator[str]:
    """The text in standard words, and then each other thing that it may mean."""
    text = _in_standard_words(text)
    yield text
    # "15.01" may be a date. So may "Fri 22", where a day alone will do.
    dates = r"\b\d+\.\d+(?!\S)" + ("" if needs_time else r"|^\D*(?<!\bat )(?<!\bum )\d\d?$")
    for found in re.finditer(dates, text):
        yield f"{text[: found.end()]}.{text[found.end() :]}"
    # German "so" is Sunday, and also "about".
    if about := re.search(r"\bso (?=um|gegen|ab)", text):
        yield text[: about.start()] + text[about.end() :]


def _in_standard_words(text: str) -> str:
    hour = one_of(COUNTED)
    text = re.sub(
        rf"\b(um |at |gegen |halb |half |past |nach |vor |to )({hour})\b"
        rf"|\b({hour})(?= (?:uhr|[ap]m|o'? ?clock)\b)",
        lambda found: f"{found[1] or ''}{COUNTED[found[2] or found[3]]}",
        text,
    )
    for pattern, standard in _rewrites():
        text = re.sub(pattern, standard, text)
    return text


@cache
def _rewrites() -> tuple[tuple[str, str], ...]:
    german_days = one_of({day: 0 for day in weekdays("de") if day not in weekdays("en")})
    around_noon = r"(?:1[234]|[12])(?::\d\d)?\b(?!\.)"
    return (
        (r"(?:(?<=[a-z]):(?= )|(?<=:\d\d)\.$|(?<=uhr)\.$|!+$)", ""),
        (r"\bsonnabend", "samstag"),
        # An ISO date goes with a 24-hour clock.
        (r"(?<=\d\d-\d\d)[t ](\d\d):(\d\d)(?::00)?(?! ?[ap])", r" \1\2"),
        (r"(\bat \d[\d:.]*) am\b", r"\1am"),
        (r"\btonight\b", "today night"),
        (r"\bthis (?=morning|afternoon|evening)", "today "),
        (
            rf"\b({one_of(weekdays('de'))})(?=(?:abend|nachmittag|mittag|vormittag|morgen|nacht)\b)",
            r"\1 ",
        ),
        (rf"\b(heute|am|{german_days}) morgen\b", r"\1 morgens"),
        (rf"\bmittags? (?=(?:um )?{around_noon})", "nachmittags "),
        (rf"(\b{around_noon} uhr) mittags\b", r"\1 nachmittags"),
        # After these words a number is a day of the month.
        (r"((?:\b(?:the|zum|den|dem)|^am) \d\d?)(?!\S)", r"\1."),
        # German "am" means "on", and is no part of the time before it.
        (rf" am (?=(?:{german_days}|abend|nachmittag|vormittag|morgens)\b|\d+\.)", " on "),
    )
