"""When the awaited player of a Venedig game is pinged."""

from bot.games.venedig import deadlines
from bot.games.venedig.table import PATIENCE, VenedigTable
from bot.tables.people.preferences import Preferences
from bot.tables.table import DAY

REMINDER_CAP = 5


def next_ping(
    table: VenedigTable, pings: int, last_ping: float, preferences: Preferences, now: float
) -> float | None:
    """When to ping next, after `pings` so far. The first ping is sent when the wait begins.

    Each wait counts from the last ping, so reminders do not pile up while the bot is down.
    Under a deadline, the last ping is the warning.
    """
    preferences = deadlines.limited(table, preferences)
    if pings == 0:
        return now if table.pace == "live" else preferences.next_free(now)
    if table.warned:
        return None
    times = [] if table.warning_at is None else [table.warning_at]
    if pings <= REMINDER_CAP:
        wait = PATIENCE[table.pace] if pings == 1 else DAY
        times.append(max(last_ping, table.waiting_since) + wait)
    return preferences.next_free(max(now, min(times))) if times else None
