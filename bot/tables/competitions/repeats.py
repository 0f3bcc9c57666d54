"""The dates of something that comes round every week or month."""

from datetime import datetime, timedelta
from itertools import count
from typing import Literal, Self
from zoneinfo import ZoneInfo

from engine.game import Frozen

Every = Literal["weekly", "monthly"]

_WEEK = timedelta(weeks=1)


class Repeat(Frozen):
    """Every date is worked out from the first, so a moved one or a skipped hour shifts no other."""

    every: Every
    # The time of day stays the same on this zone's clock.
    zone: str
    first: float
    # Which date this is, counted from 0.
    number: int = 0

    @property
    def at(self) -> float:
        """Monthly keeps the weekday, as in "the second Friday". A fifth one means the last."""
        first = datetime.fromtimestamp(self.first, ZoneInfo(self.zone))
        if self.every == "weekly":
            return (first + self.number * _WEEK).timestamp()
        years, month = divmod(first.month - 1 + self.number, 12)
        day = first.replace(year=first.year + years, month=month + 1, day=1)
        day += timedelta(days=(first.weekday() - day.weekday()) % 7) + (first.day - 1) // 7 * _WEEK
        return (day if day.month == month + 1 else day - _WEEK).timestamp()

    def after(self, instant: float) -> Self:
        """The first of the later dates that lies after this instant."""
        later = (self.but(number=number) for number in count(self.number + 1))
        return next(one for one in later if one.at > instant)
