"""Times of day, and quiet hours."""

import re
from datetime import time
from itertools import product
from typing import NamedTuple

from bot.tables.table import Refusal
from bot.times.ambiguous import Ambiguous, Reading
from bot.times.words import Text, folded, one_of
from engine.language import tr

HALF_DAY, WHOLE_DAY = 12 * 60, 24 * 60
# Nobody means quiet hours that are longer than this, if a shorter reading exists.
_LONGEST_QUIET = 14 * 60

_NAMED = {"noon": HALF_DAY, "midday": HALF_DAY, "mittag": HALF_DAY, "mittags": HALF_DAY} | {
    "midnight": WHOLE_DAY,
    "mitternacht": WHOLE_DAY,
}
# Minutes from the hour that follows. "Half 8" is 8:30, but "halb 8" is 7:30.
_FRACTIONS = {"half past": 30, "half": 30, "halb": -30, "dreiviertel": -15} | {
    "quarter past": 15,
    "quarter to": -15,
    "viertel nach": 15,
    "viertel vor": -15,
}
_CLOCK = (
    rf"(?:(?:a )?(?P<fraction>{one_of(_FRACTIONS)}) )?"
    r"(?P<hour>\d\d??)(?:(?:[:.h]?| ?uhr )(?P<minute>\d\d))?(?::00)?"
    r"(?: ?(?P<half>[ap])\.?(?:m\.?)?| ?(?:h|hrs|uhr|o'? ?clock))?"
)
_RANGE = re.compile(r" ?(?:-+|\b(?:to|until|till|bis|and|und)\b) ?")


class ClockTime(NamedTuple):
    # From the start of the day. The end of the day is `WHOLE_DAY`.
    minutes: int
    # Whether it may be on a 12-hour clock and not say which half of the day it is in.
    half_open: bool = False

    @property
    def both_halves(self) -> list[int]:
        first = self.minutes % HALF_DAY
        return [first, first + HALF_DAY] if self.half_open else [self.minutes]


def take_clock_time(text: Text) -> ClockTime | None:
    if named := text.take(rf"(?:12 )?({one_of(_NAMED)})"):
        return ClockTime(_NAMED[named[1]])
    if (found := text.take(_CLOCK)) is None:
        return None
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    minutes = hour * 60 + minute
    if minute > 59 or minutes > WHOLE_DAY or (half and not 1 <= hour <= 12):
        raise Refusal(tr("There is no such time of day. Write it like 22, 22:00 or 10pm."))
    if half:
        minutes = minutes % HALF_DAY + HALF_DAY * (half == "p")
    if found["fraction"]:
        minutes = (minutes + _FRACTIONS[found["fraction"]]) % WHOLE_DAY
    on_24_hours = hour > 12 or found["hour"][0] == "0" or re.fullmatch(r"\d{4}", found[0])
    return ClockTime(minutes, half_open=not (half or on_24_hours))


def quiet_hours(typed: str) -> tuple[time, time]:
    """`22-7`, `10pm to 7:30am`, `von 22 bis 7 Uhr`."""
    parts = _RANGE.split(re.sub(r"^(from|von|between|zwischen) ", "", folded(typed)))
    if len(parts) != 2:
        raise Refusal(tr("Write quiet hours as a start and an end, like 22-7 or 10pm to 7:30am."))
    start, end = map(_whole, parts)
    likely = [
        (begins, ends)
        for begins, ends in product(start.both_halves[::-1], end.both_halves)
        if 0 < (ends - begins) % WHOLE_DAY <= _LONGEST_QUIET
    ]
    as_written = start.minutes, end.minutes
    # With one end on a 24-hour clock, so is the other, unless that makes them unusually long.
    if any(
        not one.half_open and "m" not in part for one, part in zip((start, end), parts, strict=True)
    ):
        likely = [as_written] if as_written in likely else [*likely, as_written]
    spans = [(_as_time(a), _as_time(b)) for a, b in likely or [as_written]]
    if spans[0][0] == spans[0][1]:
        raise Refusal(tr("Quiet hours need different times for their start and their end."))
    if len(spans) > 1:
        raise Ambiguous(typed, [_reading(*span) for span in spans])
    return spans[0]


def _whole(part: str) -> ClockTime:
    text = Text(part)
    if (found := take_clock_time(text)) is None or not text.empty:
        raise Refusal(tr("I could not read that time. Write it like 22, 22:00 or 10pm."))
    return found


def _as_time(minutes: int) -> time:
    return time(*divmod(minutes % WHOLE_DAY, 60))


def _reading(start: time, end: time) -> Reading:
    label = tr("{start} to {end}", start=start.strftime("%H:%M"), end=end.strftime("%H:%M"))
    # Four digits are always read as a 24-hour time, so this cannot be ambiguous again.
    return Reading(label, f"{start:%H%M}-{end:%H%M}")
