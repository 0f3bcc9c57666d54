"""Lengths of time from now: `in 2h 15m`, `48h`, `next week`, `in einem Monat`."""

import calendar
import re
from datetime import datetime, timedelta, tzinfo

from bot.tables.table import DAY, HOUR, MINUTE
from bot.times.words import one_of

_MONTH = -1
_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "minuten"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "std", "stunde", "stunden"), HOUR),
    **dict.fromkeys(("d", "day", "days", "tag", "tage", "tagen"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks", "woche", "wochen"), 7 * DAY),
    **dict.fromkeys(("month", "months", "monat", "monate", "monaten"), _MONTH),
}
_ONE_TO_TWELVE = (
    "one two three four five six seven eight nine ten eleven twelve",
    "eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
)
COUNTED = {word: n for words in _ONE_TO_TWELVE for n, word in enumerate(words.split(), 1)}
NUMBERS: dict[str, float] = {
    **COUNTED,
    **dict.fromkeys(("a", "an", "ein", "eine", "einen", "einem", "einer"), 1),
    **dict.fromkeys(("next", "nachste", "nachsten", "nachster"), 1),
    **dict.fromkeys(("half an", "eine halbe", "einer halben"), 0.5),
    "anderthalb": 1.5,
}
_PART = rf"(?:(\d{{1,4}}(?:\.\d\d?)?) ?|({one_of(NUMBERS)}) )({one_of(_UNITS)})\.?(?![a-z])"
_SPAN = rf"(?:(?:in|for|fur|until|till|bis) |\+)?(?:{_PART}(?: and | und | )?)+(?:from now)?"
_REWRITES = (
    (r"(?<=\dh)(\d\d)$", r" \1m"),
    (r"^in (\d\d?):(\d\d)$", r"in \1h \2m"),
    (r"^(in .*(?:\dh|hours?|stunden?) \d\d)$", r"\1m"),
    (r"(?<=hour)s? and a half$", " 30m"),
    (r"einer? viertelstunde$", "15m"),
)


def ends_of_span(text: str, now: float, zone: tzinfo) -> list[float]:
    """When the span that is the whole of this text may end. Empty if the text is no span."""
    for pattern, standard in _REWRITES:
        text = re.sub(pattern, standard, text)
    if bare := re.fullmatch(r"in (\d{1,3})", text):
        return [now + int(bare[1]) * unit for unit in (MINUTE, HOUR, DAY)]
    return [_end(text, now, zone)] if re.fullmatch(_SPAN, text) else []


def _end(text: str, now: float, zone: tzinfo) -> float:
    instant = now
    for digits, word, unit in re.findall(_PART, text):
        count = float(digits) if digits else NUMBERS[word]
        if _UNITS[unit] != _MONTH:
            instant += count * _UNITS[unit]
        else:
            later = _months_later(datetime.fromtimestamp(instant, zone), min(int(count), 120))
            instant = (later + timedelta(days=count % 1 * 30)).timestamp()
    return instant


def _months_later(start: datetime, count: int) -> datetime:
    year, month = divmod(start.year * 12 + start.month - 1 + count, 12)
    day = min(start.day, calendar.monthrange(year, month + 1)[1])
    return start.replace(year=year, month=month + 1, day=day)
