"""A wait's clock: when its player was pinged and warned, and when the computer stands in.

The announcer sends the pings and then records them here, so a deadline never counts from a ping
that did not go out.
"""

from collections.abc import Iterable

from bot.games.venedig.table import AWAY_LIMIT, WARNING, VenedigTable, Wait
from bot.tables.people.preferences import Preferences
from bot.tables.table import MINUTE

# Without a deadline, a ping that goes out this soon is not worth a commit.
_PROMPT = MINUTE


def limited(table: VenedigTable, preferences: Preferences) -> Preferences:
    """The preferences as this table honours them: under a deadline, time away has a limit."""
    if table.deadline is None or preferences.away_until is None:
        return preferences
    return preferences.but(away_until=min(preferences.away_until, table.waiting_since + AWAY_LIMIT))


def heeding(table: VenedigTable, preferences: Preferences, now: float) -> VenedigTable:
    """The table with the awaited player's settings noted; the same object if they already are."""
    wait = table.current_wait
    away = wait.away_until
    if table.deadline is not None or table.pace == "async":
        planned = limited(table, preferences).away_until
        if planned is not None and planned > now:
            away = planned
        elif away is not None:
            away = min(away, now)  # they may be back early
    placing = table.awaited != table.position.active
    auto_place = preferences.auto_place if placing else None
    return _with(table, wait.but(away_until=away, auto_place=auto_place))


def ping_held(table: VenedigTable, until: float) -> VenedigTable:
    """The first ping waits for the end of the player's quiet hours or time away."""
    return _with(table, table.current_wait.but(held_until=until))


def pinged(table: VenedigTable, at: float) -> VenedigTable:
    """Record a ping that was sent. The first starts the clock, and a late one is the warning."""
    wait = table.current_wait
    if wait.pinged_at is None:
        late = wait.held_until is not None or at > table.waiting_since + _PROMPT
        if table.deadline is None and not late:
            return table
        return _with(table, wait.but(pinged_at=at, held_until=None))
    warns_at = table.warning_at
    if warns_at is not None and at >= warns_at and not table.warned:
        return _with(table, wait.but(warned_at=at, excused=0.0))
    return table


def excusing(table: VenedigTable, outages: Iterable[tuple[float, float]]) -> VenedigTable:
    """Give back the time since the last warning in which nobody could move. Oldest outage first."""
    wait = table.current_wait
    if wait.warned_at is None or not table.warned:
        return table
    lost = 0.0
    for began, ended in outages:
        if ended > wait.warned_at and began < wait.warned_at + WARNING + lost:
            lost += ended - max(began, wait.warned_at)
    return _with(table, wait.but(excused=max(wait.excused, lost)))


def _with(table: VenedigTable, wait: Wait) -> VenedigTable:
    return table if wait == table.current_wait else table.but(wait=wait)
