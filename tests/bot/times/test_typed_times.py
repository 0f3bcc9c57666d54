"""What people really type is read rightly, or asked about. It is Friday 8 January 2027, 07:00."""

import random
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from bot import times
from bot.tables.table import Refusal

BERLIN = ZoneInfo("Europe/Berlin")


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=BERLIN).timestamp()


NOW = at("01-08 07:00")


def readings(read, typed):
    """What the text is read as, or else what each offered button leads to."""
    try:
        return [read(typed)]
    except times.Ambiguous as question:
        labels = [reading.label for reading in question.readings]
        assert len(set(labels)) == len(labels)
        return [read(reading.text) for reading in question.readings]


def moments(typed, now=NOW, **options):
    return readings(lambda text: times.moment(text, now, BERLIN, **options), typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "tonight at 9": "01-08 21:00",
        "tonight at 1": "01-09 01:00",
        "next friday 8pm": "01-15 20:00",
        "sat 24:00": "01-10 00:00",
        "sat midnight": "01-10 00:00",
        "3 Feb 2027": "02-03 00:00",
        "20:00 15 Jan Berlin": "01-15 20:00",
        "13/2 27": "02-13 00:00",
        "sat 1pm Austin, TX": "01-09 20:00",
        "morgen 20 Uhr deutscher Zeit": "01-09 20:00",
        "24h": "01-09 07:00",
        "48h": "01-10 07:00",
        "next week": "01-15 07:00",
        "in 1 month": "02-08 07:00",
        "in 2h 15m": "01-08 09:15",
        "in 1,5 Stunden": "01-08 08:30",
        "in zwei Wochen": "01-22 07:00",
        "<t:1799521200:F>": "01-09 20:00",
        "8pm tomorrow": "01-09 20:00",
        "8pm CET": "01-08 20:00",
        "8pm EST": "01-09 02:00",
        "8pm GMT+2": "01-08 19:00",
        "this friday 8pm": "01-08 20:00",
        "Mon 11 Jan": "01-11 00:00",
        "Freitag 20 Uhr": "01-08 20:00",
        "Samstagabend um halb 8": "01-09 19:30",
        "morgen 20:30": "01-09 20:30",
        "morgen früh um 9": "01-09 09:00",
        "heute Morgen um 9": "01-08 09:00",
        "24.12.": "12-24 00:00",
        "15.01 20:00": "01-15 20:00",
        "20.30": "01-08 20:30",
        "2027-01-09T10:00": "01-09 10:00",
        "2027-01-15T20:00Z": "01-15 21:00",
        "8pm EST friday": "01-09 02:00",
        "Sonnabend 20 Uhr": "01-09 20:00",
        "morgen so um 20 Uhr": "01-09 20:00",
        "tonight at 5am": "01-09 05:00",
        "heute Nacht 05:30": "01-09 05:30",
        "heute 0 Uhr": "01-09 00:00",
        "bis zum 20": "01-20 00:00",
        "Monday the 18": "01-18 00:00",
        "saturday in 2 weeks 8pm": "01-23 20:00",
        "heute Abend halb neun": "01-08 20:30",
        "eight pm": "01-08 20:00",
        "heute Mittag um 1": "01-08 13:00",
        "Freitag: ca. 20:30.": "01-08 20:30",
        "in 1:30": "01-08 08:30",
        "in 1,5h": "01-08 08:30",
        "in an hour and a half": "01-08 08:30",
        "in 2 Stunden 30": "01-08 09:30",
        "in einer Viertelstunde": "01-08 07:15",
    }.items(),
)
def test_what_has_one_reading(typed, meant):
    assert moments(typed) == [at(meant)]


@pytest.mark.parametrize(
    ("typed", "offered"),
    {
        "15.01": ("01-08 15:01", "01-15 00:00"),
        "8 o’clock": ("01-08 08:00", "01-08 20:00"),
        "8 am Samstag": ("01-09 08:00", "01-09 20:00"),
        "at 8 Jan 15": ("01-15 08:00", "01-15 20:00"),
        "next sunday": ("01-10 00:00", "01-17 00:00"),
        "02/03": ("02-03 00:00", "03-02 00:00"),
        "so um 20 Uhr": ("01-08 20:00", "01-10 20:00"),
        "um 12": ("01-08 12:00", "01-09 00:00"),
        "Sonntag 1 Uhr nachts": ("01-10 01:00", "01-11 01:00"),
        "Fr 22": ("01-08 22:00", "01-22 00:00"),
        "Montag in 2 Wochen": ("01-18 00:00", "01-25 00:00"),
        "in 20": ("01-08 07:20", "01-09 03:00", "01-28 07:00"),
        "in 2 Tagen 20h": ("01-10 20:00", "01-11 03:00"),
        "2h": ("01-08 09:00", "01-09 02:00"),
        "3 July 8pm CET": ("07-03 20:00", "07-03 21:00"),
        "8pm IST": ("01-08 15:30", "01-08 19:00", "01-08 21:00"),
    }.items(),
)
def test_what_is_asked_about(typed, offered):
    assert moments(typed) == [at(one) for one in offered]


def test_20h_is_a_time_of_day_for_a_start():
    assert moments("20h", needs_time=True) == [at("01-08 20:00")]


@pytest.mark.parametrize(
    ("typed", "home", "offered"),
    [
        ("8pm CST", "America/Havana", ("01-09 02:00", "01-09 03:00")),
        ("8pm CST", "Asia/Shanghai", ("01-08 13:00", "01-09 03:00")),
        ("8pm PST", "Asia/Manila", ("01-08 13:00", "01-09 05:00")),
        ("8pm PST", "Asia/Shanghai", ("01-09 05:00",)),
    ],
)
def test_an_abbreviation_may_be_that_of_ones_own_zone(typed, home, offered):
    found = readings(lambda text: times.moment(text, NOW, ZoneInfo(home)), typed)
    assert found == [at(one) for one in offered]


@pytest.mark.parametrize(
    ("typed", "needs_time"),
    [("Sa 16.01", True), ("6 Jan", False), ("Mo 20.01", True), ("Mo 20.01", False)],
)
def test_a_lone_reading_that_may_be_a_slip_is_asked_about(typed, needs_time):
    with pytest.raises(times.Ambiguous) as question:
        times.moment(typed, NOW, BERLIN, needs_time=needs_time)
    (reading,) = question.value.readings
    assert times.moment(reading.text, NOW, BERLIN) > NOW


@pytest.mark.parametrize(
    ("typed", "now", "offered"),
    [
        ("heute Nacht 1 Uhr", "01-09 00:10", ("01-09 01:00", "01-10 01:00")),
        ("tomorrow 8pm", "01-09 00:30", ("01-09 20:00", "01-10 20:00")),
        ("today 8pm", "01-09 00:30", ("01-09 20:00",)),
        ("tomorrow 8pm JST", "01-08 22:00", ("01-09 12:00", "01-10 12:00")),
    ],
)
def test_where_it_is_unclear_which_day_today_is_both_are_offered(typed, now, offered):
    assert moments(typed, at(now)) == [at(one) for one in offered]


def test_only_a_time_on_ones_own_clock_needs_a_zone():
    own = ("8 o’clock", "20h", "8pm sun", "3 mar 20:00")
    assert all(map(times.needs_zone, own))
    assert not any(map(times.needs_zone, ("in 2h", "8pm CET tomorrow", "<t:1799521200>")))


@pytest.mark.parametrize("day", ["Mon 11 Jan", "Tue 12 Jan", "Mo 11.01.", "29 Feb 2028", "29 Feb"])
def test_a_date_with_a_zone_needs_no_other(day):
    assert times.needs_zone(f"{day} 20:00")
    assert not times.needs_zone(f"{day} 20:00 Berlin")


def test_a_wrong_weekday_is_named_before_a_zone_too():
    with pytest.raises(Refusal, match="another day of the week"):
        moments("Tue 11 Jan 20:00 London")


@pytest.mark.parametrize(
    ("typed", "labels"),
    {
        "8pm IST": [
            "Fri 8 Jan 2027, 20:00 (Kolkata)",
            "Fri 8 Jan 2027, 20:00 (Jerusalem)",
            "Fri 8 Jan 2027, 20:00 (Dublin)",
        ],
        "sat 8 o’clock New York": [
            "Sat 9 Jan 2027, 08:00 (New York)",
            "Sat 9 Jan 2027, 20:00 (New York)",
        ],
        "sat 8 o’clock GMT+2": [
            "Sat 9 Jan 2027, 08:00 (UTC+02:00)",
            "Sat 9 Jan 2027, 20:00 (UTC+02:00)",
        ],
        "Mo 20.01 London": ["Mon 11 Jan 2027, 20:01 (London)"],
        "sat 8 o’clock": ["Saturday 9 January 2027, 08:00", "Saturday 9 January 2027, 20:00"],
    }.items(),
)
def test_a_question_is_on_the_clock_that_was_typed_and_names_it(typed, labels):
    with pytest.raises(times.Ambiguous) as question:
        times.moment(typed, NOW, BERLIN, needs_time=True)
    assert [reading.label for reading in question.value.readings] == labels


def test_a_time_that_comes_twice_is_asked_about():
    first, second = moments("31 Oct 02:30")
    assert second - first == 3600


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "10 Feb 2025": "in the past",
        "8 Jan 6am": "in the past",
        "31 Feb": "no such date",
        "31.02.": "no such date",
        "Mon 12 Jan": "another day of the week",
        "fri 25:00": "no such time",
        "28 March 02:30": "clocks go forward",
        "9999-12-31 24:00": "more than a year",
        "tomorrow evening": "add a time of day",
        "sat 8pm - 10": "could not read",
        "15 01": "could not read",
        "20 Uhr Berlin Fr": "could not read",
        "friday-ish": "could not read",
    }.items(),
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        moments(typed)


@pytest.mark.parametrize(
    ("typed", "offered"),
    {
        "11-7": [(23, 7), (11, 19)],
        "12-7": [(12, 19), (0, 7)],
        "11:00-07:00": [(23, 7), (11, 7)],
        "10pm-8": [(22, 8)],
        "9-17": [(9, 17)],
        "von 22 bis 7 Uhr": [(22, 7)],
    }.items(),
)
def test_quiet_hours(typed, offered):
    assert readings(times.quiet_hours, typed) == [tuple(map(time, one)) for one in offered]


@pytest.mark.parametrize(
    ("typed", "zones"),
    {
        "Mumbai": "Asia/Kolkata",
        "San Francisco": "America/Los_Angeles",
        "München": "Europe/Berlin",
        "Muenchen": "Europe/Berlin",
        "Köln": "Europe/Berlin",
        "Österreich": "Europe/Vienna",
        "CET": "Europe/Berlin Africa/Algiers",
        "Venedig": "Europe/Rome",
        "California": "America/Los_Angeles",
        "Birmingham, Alabama": "America/Chicago",
        "Georgia": "America/New_York Asia/Tbilisi",
        "Saint Louis": "America/Chicago Africa/Dakar",
        "Norfolk": "Pacific/Norfolk America/New_York",
        "Birmingham": "Europe/London America/Chicago",
    }.items(),
)
def test_places(typed, zones):
    assert readings(times.zone_named, typed) == zones.split()


def test_an_offset_offers_the_zones_that_have_it_now():
    for now, expected in ((NOW, "Africa/Johannesburg"), (at("07-01"), "Europe/Berlin")):
        offered = readings(lambda text, now=now: times.zone_named(text, now), "GMT+2")
        assert expected in offered
        offsets = {datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset() for zone in offered}
        assert offsets == {timedelta(hours=2)}


@pytest.mark.parametrize(
    ("typed", "zone"), [("EST", "America/New_York"), ("India", "Asia/Kolkata")]
)
def test_autocomplete_puts_the_likeliest_first(typed, zone):
    assert times.zones_like(typed)[0] == zone


def day_forms(day, today):
    patterns = {
        "en": ("d MMM", "MMMM d", "EEE d MMM", "MMM d, y", "d MMMM y", "y-MM-dd", "M/d", "d/M/y"),
        "de": ("d.M.", "dd.MM.", "dd.MM.y", "d.M.yy", "d. MMMM", "EEE, d. MMM", "'am' d. MMMM y"),
    }
    forms = [format_date(day, p, locale=code) for code, own in patterns.items() for p in own]
    ahead = (day - today).days
    if 0 < ahead < 7:
        for code, words in (("en", ("", "on ", "this ", "next ")), ("de", ("", "am ", "diesen "))):
            forms += [word + format_date(day, "EEEE", locale=code) for word in words]
        forms += [f"in {ahead} days", f"in {ahead} Tagen", format_date(day, "EEE", locale="de")]
    named = {0: ["today", "heute"], 1: ["tomorrow", "morgen"], 2: ["übermorgen"]}
    return forms + named.get(ahead, []) * 5


def clock_forms(hour, minute):
    dial, half = hour % 12 or 12, "pm" if hour >= 12 else "am"
    forms = [f"{hour:02}:{minute:02}", f"um {hour}:{minute:02} Uhr", f"{hour}.{minute:02} Uhr"]
    forms += [f"{dial}:{minute:02}{half}", f"at {dial}:{minute:02} {half.upper()}"]
    if hour:  # a bare 12 is noon
        forms += [f"at {dial}:{minute:02}"]
    if not minute:
        forms += [f"{dial}{half}", f"{hour} Uhr"] + [f"{dial} o’clock"] * bool(hour)
    if minute == 30 and hour:
        forms += [f"half past {dial}", f"halb {hour % 12 + 1}"]
    if 18 <= hour < 24:
        forms += [f"{dial}:{minute:02} in the evening", f"abends um {dial}:{minute:02}"]
    return forms


@pytest.mark.parametrize("seed", range(3))
def test_any_moment_in_everyday_forms_is_read_back_or_offered(seed):
    rng, asked = random.Random(seed), 0
    for _ in range(400):
        now = datetime(2027, 1, 1, tzinfo=BERLIN) + timedelta(minutes=rng.randrange(600_000))
        meant = (now + timedelta(days=rng.choice([0, 1, 2, 3, 6, 40, 300]))).replace(
            hour=rng.choice([0, 1, *range(3, 24)]), minute=rng.choice([0, 0, 30, 5, 45])
        )
        if meant <= now:
            continue
        parts = [rng.choice(day_forms(meant.date(), now.date()))]
        # In "at 7:30 am Montag", anyone would read "am" as English.
        place = 1 if parts[0].startswith("am ") else rng.choice([0, 1, 1])
        parts.insert(place, rng.choice(clock_forms(meant.hour, meant.minute)))
        typed = rng.choice([str, str.lower, str.upper])(" ".join(parts))
        found = moments(typed, now.timestamp(), needs_time=True)
        assert meant.timestamp() in found, (typed, now)
        asked += len(found) > 1
    assert asked < 200, "most forms leave no doubt"
