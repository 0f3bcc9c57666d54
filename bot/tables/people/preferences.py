"""When a person may be pinged or waited for. These follow the person from server to server."""

from datetime import UTC, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from bot.store import Store
from bot.tables.records import StoredRecord

_HASH = "preferences"


class Preferences(StoredRecord):
    zone: str | None = None
    # From and until, on the wall clock of `zone`. They may span midnight.
    quiet: tuple[time, time] | None = None
    away_until: float | None = None
    dm_copy: bool = False
    # Of private answers. With None they follow the person's Discord app.
    language: str | None = None
    # Seconds until a table makes a routine choice for this person; None for never.
    auto_place: int | None = None

    @property
    def tzinfo(self) -> tzinfo:
        return ZoneInfo(self.zone) if self.zone else UTC

    def next_free(self, instant: float) -> float:
        """The first moment, from this one on, that is neither away nor quiet."""
        instant = max(instant, self.away_until or instant)
        if self.quiet is None:
            return instant
        start, end = self.quiet
        local = datetime.fromtimestamp(instant, self.tzinfo)
        clock = local.time()
        if not (start <= clock < end if start < end else clock >= start or clock < end):
            return instant
        day = local.date() + timedelta(days=clock >= end)
        # When the clocks go back, an hour comes twice; take the first that is still ahead.
        ends = (datetime.combine(day, end.replace(fold=fold), self.tzinfo) for fold in (0, 1))
        return next(at for at in map(datetime.timestamp, ends) if at > instant)


async def load(store: Store, user: int) -> Preferences:
    return parse(await store.index.get(*place(user)))


def place(user: int) -> tuple[str, str]:
    """Where a person's preferences are in the index."""
    return _HASH, str(user)


def parse(raw: bytes | None) -> Preferences:
    return Preferences() if raw is None else Preferences.parse(raw)


async def save(store: Store, user: int, preferences: Preferences) -> None:
    blank = preferences == Preferences()
    await store.index.put(*place(user), None if blank else preferences.dump())
