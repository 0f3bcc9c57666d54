from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot import times
from bot.tables.people.preferences import Preferences
from bot.tables.table import Refusal

ROME = ZoneInfo("Europe/Rome")


def at(text, fold=0):
    return datetime.fromisoformat(text).replace(tzinfo=ROME, fold=fold).timestamp()


def clock_time(typed):
    """As it is read for the start of quiet hours that end on a 24-hour clock."""
    return times.quiet_hours(f"{typed} to 1345")[0]


WEDNESDAY = at("2026-03-25 18:00")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, time(22))
            for typed in ("22", "22:00", "10pm", "10 PM", "10 p.m.", "22h", "２２")
        ],
        *[(typed, time(22, 30)) for typed in ("22:30", "22.30", "2230", "22h30", "10:30pm")],
        *[(typed, time(0)) for typed in ("0", "24", "12am", "midnight")],
        ("12pm", time(12)),
        ("730", time(7, 30)),
    ],
)
def test_times_of_day(typed, meant):
    assert clock_time(typed) == meant


@pytest.mark.parametrize("typed", ["", "25", "24:30", "22:60", "13pm", "0am", "ten", "-1", "7:5"])
def test_what_is_no_time_of_day(typed):
    with pytest.raises(Refusal):
        clock_time(typed)


@pytest.mark.parametrize("typed", ["22-7", "22:00 – 07:00", "10pm to 7am", "from 22 until 7"])
def test_quiet_hours(typed):
    assert times.quiet_hours(typed) == (time(22), time(7))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 2h", "2026-03-25 20:00"),
        ("90 minutes", "2026-03-25 19:30"),
        ("17:00", "2026-03-26 17:00"),
        ("tomorrow", "2026-03-26 00:00"),
        ("Fri at 8pm", "2026-03-27 20:00"),
        ("wednesday", "2026-04-01 00:00"),
        ("sunday 20:00", "2026-03-29 20:00"),
        ("Jan 3rd", "2027-01-03 00:00"),
        ("3 April, 09:30", "2026-04-03 09:30"),
        ("2026-12-24 18:00", "2026-12-24 18:00"),
    ],
)
def test_moments(typed, meant):
    assert times.moment(typed, WEDNESDAY, ROME) == at(meant)


@pytest.mark.parametrize(
    "typed", ["01/02", "31 Feb", "2026-01-01", "9999-01-01", "0001-01-01", "today 9am", "soon", ""]
)
def test_moments_that_are_doubtful_past_or_too_far(typed):
    with pytest.raises(Refusal):
        times.moment(typed, WEDNESDAY, ROME)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/rome", "Europe/Rome"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("EST", "America/New_York"),
    ],
)
def test_zones(typed, zone):
    assert times.zone_named(typed) == zone


@pytest.mark.parametrize("typed", ["GMT+2", "../etc/passwd", "東京"])
def test_what_is_no_zone(typed):
    with pytest.raises(Refusal):
        times.zone_named(typed)


@pytest.mark.parametrize(
    ("quiet", "instant", "free"),
    [
        ((22, 8), at("2026-03-25 21:59"), at("2026-03-25 21:59")),
        ((22, 8), at("2026-03-25 22:00"), at("2026-03-26 08:00")),
        ((22, 8), at("2026-03-28 23:00"), at("2026-03-29 08:00")),
        ((9, 17), at("2026-03-25 12:00"), at("2026-03-25 17:00")),
        # Two o'clock is skipped in March, and comes twice in October.
        ((22, 2), at("2026-03-29 01:00"), at("2026-03-29 03:00")),
        ((22, 3), at("2026-10-25 02:30", fold=1), at("2026-10-25 03:00")),
    ],
)
def test_quiet_hours_end_by_the_wall_clock(quiet, instant, free):
    preferences = Preferences(zone="Europe/Rome", quiet=tuple(map(time, quiet)))
    assert preferences.next_free(instant) == free


def test_time_away_may_end_in_quiet_hours():
    away = Preferences(zone="Europe/Rome", quiet=(time(22), time(8)), away_until=at("2026-04-01"))
    assert away.next_free(WEDNESDAY) == at("2026-04-01 08:00")
