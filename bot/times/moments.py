"""A moment to come, as a span or as a day with a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import product

from babel.dates import format_datetime

from bot.tables.table import DAY, Refusal
from bot.times import zones
from bot.times.ambiguous import Ambiguous, Reading
from bot.times.clock import HALF_DAY, WHOLE_DAY, ClockTime, take_clock_time
from bot.times.days import Day, OtherWeekday, take_days
from bot.times.phrases import variants, zone_last
from bot.times.spans import ends_of_span
from bot.times.words import Text, folded, one_of
from engine.language import locale, tr

_FURTHEST = 366 * DAY
# A date that has only just passed may be a mistake, so ask before taking next year's.
_NEARLY_A_YEAR = 357 * DAY
# Stands in for now where only the wording matters, so that "29 Feb" is a date.
_EARLY_IN_A_LEAP_YEAR = datetime(2028, 1, 2, tzinfo=UTC).timestamp()
_TIMESTAMP = r"<t:(\d{1,11})(?::[a-z])?>"
_PARTS = {
    **dict.fromkeys(("morning", "morgens", "fruh", "vormittag", "vormittags"), "morning"),
    **dict.fromkeys(("afternoon", "nachmittag", "nachmittags"), "afternoon"),
    **dict.fromkeys(("evening", "abend", "abends"), "evening"),
    **dict.fromkeys(("night", "nacht"), "night"),
    "nachts": "by night",
}
_FILLERS = (
    r"at|on|in|the|until|till|from|around|about|@|-"
    r"|um|am|bis|zum|ab|gegen|den|der|dem|ca\.?|circa|etwa"
)
# At night, a 12-hour time before the first of these is after midnight. Until the second it may be.
_SMALL_HOURS, _DAWN = 5 * 60, 6 * 60


class _Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "I could not read that. Write it like 20:30, fri 8pm, 3 Jan, 2027-01-03 "
                "or in 2 days."
            )
        )


class _NoTime(Refusal):
    pass


def moment(typed: str, now: float, zone: tzinfo, *, needs_time: bool = False) -> float:
    """A time to come: `in 2h`, `20:30`, `fri 8pm CET`, `morgen`, `3 Jan`, `<t:1799521200:F>`.

    A day alone means its start, unless the caller `needs_time`.
    """
    reader = _Reader(now, zone, needs_time)
    readings = sorted(set(reader.read(folded(typed))))
    likely = [instant for instant in readings if now < instant <= now + _FURTHEST]
    slip = any(at > now + _NEARLY_A_YEAR for at in likely) and not re.search(r"\d{4}", typed)
    if len(likely) > 1 or slip or (likely and reader.in_doubt):
        raise Ambiguous(typed, _labelled(likely, zone, reader.typed_zones))
    if likely:
        return likely[0]
    if readings[-1] <= now:
        raise Refusal(tr("That is in the past. Please give a time that is still to come."))
    raise Refusal(tr("That is more than a year from now. Please give an earlier time."))


def needs_zone(typed: str) -> bool:
    """Whether this moment is on the person's own wall clock, as `20:30` is and `in 2h` is not."""
    text = folded(typed)
    if ends_of_span(text, 0, UTC):
        return _hour_of_day(text) is not None
    try:
        _Reader(_EARLY_IN_A_LEAP_YEAR, UTC, needs_time=True).on_wall_clock(text, UTC)
    except Refusal as refusal:
        return not isinstance(refusal, _Unreadable)
    return True


def in_words(instant: float, zone: tzinfo) -> str:
    """Such as "Friday 15 January 2027, 20:00", on that zone's clock."""
    # Translators: a pattern of Unicode date fields. German would be "EEEE, d. MMMM y, HH:mm".
    pattern = tr("EEEE d MMMM y, HH:mm")
    return format_datetime(datetime.fromtimestamp(instant, zone), pattern, locale=locale())


def _with_zone(instant: float, zone: tzinfo) -> str:
    """Such as "Fri 15 Jan 2027, 20:00 (New York)", which fits a button on a phone."""
    # Translators: a pattern of Unicode date fields. German would be "EEE d. MMM y, HH:mm".
    pattern = tr("EEE d MMM y, HH:mm")
    when = format_datetime(datetime.fromtimestamp(instant, zone), pattern, locale=locale())
    place = str(zone).rpartition("/")[2].replace("_", " ")
    return f"{when} ({place})"


def _labelled(
    instants: list[float], own_zone: tzinfo, typed_zones: dict[float, tzinfo]
) -> list[Reading]:
    labels = [
        _with_zone(at, typed_zones[at]) if at in typed_zones else in_words(at, own_zone)
        for at in instants
    ]
    if len(set(labels)) < len(labels):  # the clocks go back in between
        labels = [
            f"{label} ({datetime.fromtimestamp(at, typed_zones.get(at, own_zone)):%z})"
            for label, at in zip(labels, instants, strict=True)
        ]
    return [Reading(label, f"<t:{int(at)}>") for label, at in zip(labels, instants, strict=True)]


@dataclass
class _Reader:
    now: float
    own_zone: tzinfo
    needs_time: bool
    # Set if the text may also mean a day that lacks its time or has the wrong weekday.
    # Then even a single reading is asked about.
    in_doubt: bool = False
    # If the text names a zone: the likeliest zone behind each reading.
    typed_zones: dict[float, tzinfo] = field(default_factory=dict)

    def read(self, text: str) -> list[float]:
        if stamp := re.fullmatch(_TIMESTAMP, text):
            return [float(stamp[1])]
        if ends := ends_of_span(text, self.now, self.own_zone):
            if (hour := _hour_of_day(text)) is None:
                return ends
            # In much of Europe "20h" is a time of day, and nobody starts a game in so many hours.
            on_clock = self.on_wall_clock(text.zfill(3), self.own_zone)
            return on_clock if self.needs_time and hour > 12 else [*on_clock, *ends]
        try:
            return self.on_wall_clock(text, self.own_zone)
        except _Unreadable:
            if (split := _split_zone(zone_last(text), self.own_zone)) is None:
                raise
        rest, meant = split
        for zone in meant:
            for instant in self.on_wall_clock(rest, zone):
                self.typed_zones.setdefault(instant, zone)
        return list(self.typed_zones)

    def on_wall_clock(self, text: str, zone: tzinfo) -> list[float]:
        readings, refusals = [], []
        phrases = variants(text, needs_time=self.needs_time)
        for phrase, today in product(phrases, self._todays(zone)):
            try:
                readings += self._day_and_time(Text(phrase), today, zone)
            except Refusal as refusal:
                refusals.append(refusal)
        if not readings:
            raise next((one for one in refusals if not isinstance(one, _Unreadable)), refusals[0])
        self.in_doubt |= any(isinstance(one, _NoTime | OtherWeekday) for one in refusals)
        return readings

    def _todays(self, zone: tzinfo) -> list[date]:
        """Today in that zone, and for the person, who after midnight may still mean yesterday."""
        own = datetime.fromtimestamp(self.now, self.own_zone)
        there = own.astimezone(zone)
        moments = there, own, own - timedelta(minutes=_SMALL_HOURS)
        return list(dict.fromkeys(one.date() for one in moments))

    def _day_and_time(self, text: Text, today: date, zone: tzinfo) -> list[float]:
        try:
            days = take_days(text, today)
        except OtherWeekday:
            # Words left over may be a zone, which is only looked for in unreadable text.
            _take_rest(text)
            raise
        part, clock = _take_rest(text)
        if not (days or clock):
            raise _Unreadable
        if clock is None and (self.needs_time or part):
            raise _NoTime(tr("Please add a time of day, like 20:30 or 8pm."))
        minutes = _minutes(clock, part, on_a_day=bool(days)) if clock else [0]
        if clock and minutes == [0] and days == [[today]]:
            minutes = [WHOLE_DAY]
        any_day = [[today + timedelta(days=ahead) for ahead in (-2, -1, 0, 1, 2)]]
        found = [
            instant
            for day in days or any_day
            for minute in minutes
            for instant in _next_instants(day, minute, self.now, zone)
        ]
        if not found:
            raise Refusal(
                tr("That time is skipped when the clocks go forward. Please give another.")
            )
        return found


def _take_rest(text: Text) -> tuple[str | None, ClockTime | None]:
    """The part of the day and the time, which must be all that the text still holds."""
    part, clock = text.take(one_of(_PARTS)), take_clock_time(text)
    text.drop(_FILLERS)
    if not text.empty:
        raise _Unreadable
    return _PARTS[part[0]] if part else None, clock


def _hour_of_day(span: str) -> int | None:
    """The hour, if this span may be a time of day too, as `20h` and `in 2 Tagen 20h` may."""
    found = re.fullmatch(r"(?:in \S+ tagen )?([01]?\d|2[0-3]) ?h([0-5]\d)?", span)
    return int(found[1]) if found else None


def _split_zone(text: str, own_zone: tzinfo) -> tuple[str, list[tzinfo]] | None:
    """What comes before a zone at the end of the text, and the zones that it may be."""
    words = text.replace("(", "").replace(")", "").split()
    for cut in range(max(1, len(words) - 4), len(words)):
        if found := zones.after_a_time(" ".join(words[cut:]), own_zone):
            return " ".join(words[:cut]), found
    return None


def _minutes(clock: ClockTime, part: str | None, *, on_a_day: bool) -> list[int]:
    """Each likely reading, in minutes from the start of the day. The night runs past its end."""
    on_dial = clock.minutes % HALF_DAY
    if part is None:
        # With a day, a bare 12 is noon.
        return [clock.minutes] if on_a_day and clock.minutes >= HALF_DAY else clock.both_halves
    if clock.minutes >= HALF_DAY and not clock.half_open:
        return [clock.minutes]
    early, late, next_day = on_dial, on_dial + HALF_DAY, on_dial + WHOLE_DAY
    if part in ("night", "by night") and on_dial < _DAWN:
        # "Sonntag 1 Uhr nachts" is the night before Sunday for some, and the one after for others.
        readings = [early, next_day] if part == "by night" else [next_day]
        return [*readings, late] if clock.half_open and on_dial >= _SMALL_HOURS else readings
    if part == "evening" and on_dial < 60:
        return [next_day]
    return [early if part == "morning" else late]


def _next_instants(day: Day, minutes: int, now: float, zone: tzinfo) -> list[float]:
    """On the first of these dates where that time is still to come, or else on the last."""
    found: list[float] = []
    for one in day:
        found = list(_instants(one, minutes, zone))
        if found[-1] > now if found else one >= datetime.fromtimestamp(now, zone).date():
            break
    return found


def _instants(day: date, minutes: int, zone: tzinfo) -> Iterator[float]:
    """Two when the clocks go back and the time comes twice, and none when it is skipped."""
    wall = datetime.combine(day, time(0)) + timedelta(minutes=minutes)
    for fold in (0, 1):
        instant = wall.replace(tzinfo=zone, fold=fold).timestamp()
        # Where midnight is skipped, the day still has a start.
        if not minutes or datetime.fromtimestamp(instant, zone).replace(tzinfo=None) == wall:
            yield instant
