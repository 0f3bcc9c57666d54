"""Days: `tomorrow`, `next friday`, `Mon 11 Jan`, `24.12.`, `2027-01-03`."""

from contextlib import suppress
from datetime import date, timedelta

from bot.tables.table import Refusal
from bot.times.spans import NUMBERS
from bot.times.words import Text, months, one_of, weekdays
from engine.language import tr

# One reading of a day: the dates that fit it, of which the first that is still to come is meant.
Day = list[date]

_FROM_TODAY = {"yesterday": -1, "gestern": -1, "today": 0, "heute": 0} | {
    **dict.fromkeys(("tomorrow", "tmrw", "tmr", "morgen"), 1),
    **dict.fromkeys(("day after tomorrow", "ubermorgen"), 2),
}
# A year is clamped to these, so that it is refused as too far off and does not overflow.
_FIRST_YEAR, _LAST_YEAR = 1904, 2996
_NUMBER = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
# After these words a number is an hour, as in "at 8 Jan 15".
_NO_HOUR = "".join(
    rf"(?<!\b{word} )" for word in ("at", "um", "half", "halb", "past", "nach", "vor")
)
# Two digits after a date are its year if they cannot be an hour.
_YEAR = r"(?:[ '-]+(?P<year>(?:19|20)\d\d|2[5-9]|[3-9]\d)(?! ?(?:h|hrs|uhr)\b))?"


class OtherWeekday(Refusal):
    pass


def take_days(text: Text, today: date) -> list[Day] | None:
    """Each likely reading of the day that the text names, or None if it names none."""
    dates = _take_date(text, today) or _take_relative_day(text, today)
    weeks = 0 if dates else _take_count(text, "weeks?|wochen?")
    next_week = text.take(r"next week|nachste[nr]? woche")
    weekday = text.take(
        r"(?:(?P<next>next|nachste[nr]?)|this coming|this|coming|diese[nr]?|kommende[nr]?)? ?"
        rf"(?P<name>{one_of(weekdays())})\.?"
    )
    if weekday is None:
        return dates or ([[today + timedelta(weeks=weeks or 1)]] if weeks or next_week else None)
    number = weekdays()[weekday["name"]]
    if dates:
        return _on_weekday(dates, number, today)
    this_week = today + timedelta(days=number - today.weekday())
    in_a_week = this_week + timedelta(weeks=1)
    if weeks:
        # "Monday in 2 weeks" counts from this week's Monday for some, and from the next for others.
        firsts = {this_week, this_week if this_week >= today else in_a_week}
        return [[first + timedelta(weeks=weeks)] for first in sorted(firsts)]
    if next_week:
        return [[in_a_week]]
    if weekday["next"]:
        # On a Wednesday, "next Friday" is two days away for some people, and nine for others.
        return [[this_week], [in_a_week]] if this_week > today else [[in_a_week]]
    return [[this_week, in_a_week]]


def _take_relative_day(text: Text, today: date) -> list[Day] | None:
    if found := text.take(one_of(_FROM_TODAY)):
        return [[today + timedelta(days=_FROM_TODAY[found[0]])]]
    if days := _take_count(text, "days?|tag|tagen"):
        return [[today + timedelta(days=days)]]
    return None


def _take_count(text: Text, unit: str) -> float:
    """The 3 of "in 3 days", or 0."""
    if (found := text.take(rf"in (\d{{1,3}}|{one_of(NUMBERS)}) (?:{unit})")) is None:
        return 0
    return int(found[1]) if found[1].isdigit() else NUMBERS[found[1]]


def _take_date(text: Text, today: date) -> list[Day] | None:
    month = rf"(?P<month>{one_of(months())})\.?"
    if found := (
        text.take(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)")
        or text.take(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.(?P<year>(?:20)?\d\d)")
        or text.take(rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.{_YEAR}")
        or text.take(rf"{_NO_HOUR}{_NUMBER}(?: of | |-)?{month}{_YEAR}(?! \d\d?(?:st|nd|rd|th))")
        or text.take(rf"{month} ?(?:the )?{_NUMBER}{_YEAR}")
    ):
        number = months().get(found["month"]) or int(found["month"])
        return _existing([_dates(found["year"], number, int(found["day"]), today)])
    if found := text.take(rf"(\d\d?)/(\d\d?)(?:/(\d\d|\d{{4}})|{_YEAR})"):
        first, second, year = int(found[1]), int(found[2]), found[3] or found["year"]
        return _existing([_dates(year, second, first, today), _dates(year, first, second, today)])
    if found := text.take(r"(\d\d?)(?:st|nd|rd|th|\.)"):
        ahead = (today + timedelta(days=days) for days in range(63))
        return _existing([[day for day in ahead if day.day == int(found[1])]])
    return None


def _dates(year: str | None, month: int, day: int, today: date) -> Day:
    # Today's date never means next year's.
    years = [today.year] + [today.year + 1] * ((month, day) != (today.month, today.day))
    if year:
        years = [min(max(int(year) + 2000 * (len(year) == 2), _FIRST_YEAR), _LAST_YEAR)]
    found = []
    for one in years:
        with suppress(ValueError):
            found.append(date(one, month, day))
    return found


def _existing(readings: list[Day]) -> list[Day]:
    if not any(readings):
        raise Refusal(tr("There is no such date in the calendar."))
    return [day for day in readings if day]


def _on_weekday(readings: list[Day], weekday: int, today: date) -> list[Day]:
    meant = (next((one for one in day if one >= today), day[-1]) for day in readings)
    if fitting := [[one] for one in meant if one.weekday() == weekday]:
        return fitting
    raise OtherWeekday(tr("That date falls on another day of the week. Leave out the wrong one."))
