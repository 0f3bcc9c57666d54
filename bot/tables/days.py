"""A server's days, which turn at one hour on its wall clock."""

from datetime import date, datetime, time, timedelta

from bot.tables.server_settings import ServerSettings

ONE_DAY = timedelta(days=1)


def begins(settings: ServerSettings, day: date) -> float:
    """An hour that the clocks repeat counts the first time. One that they skip, at the skip."""
    return datetime.combine(day, time(settings.day_turns_at), settings.tzinfo).timestamp()


def day_at(settings: ServerSettings, instant: float) -> date:
    day = datetime.fromtimestamp(instant, settings.tzinfo).date()
    return day if instant >= begins(settings, day) else day - ONE_DAY
