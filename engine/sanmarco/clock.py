"""The clock, as data: played time is worked out from stored instants and `now`."""

from collections.abc import Iterable
from typing import Self

from engine.game import Frozen, IllegalAction, Instant
from engine.language import tr

MINUTE = 60
CLUE_MINUTES = 1
WRONG_MINUTES = 5
# The minutes left at each warning. A total equal to the limit still escapes, so time is up at -1.
WARNINGS = (15, 5, 0, -1)

Span = tuple[Instant, Instant]


def penalty_minutes(clues: int, wrong_answers: int) -> int:
    return clues * CLUE_MINUTES + wrong_answers * WRONG_MINUTES


class Clock(Frozen):
    """Counts up from `started_at`, except during pauses and outages. Durations are in seconds."""

    started_at: Instant
    limit: int | None
    """In minutes; None when untimed."""
    pauses: tuple[Span, ...] = ()
    outages: tuple[Span, ...] = ()
    paused_at: Instant | None = None
    stopped_at: Instant | None = None
    warned: int | None = None
    """The latest of `WARNINGS` that has been passed."""

    @property
    def running(self) -> bool:
        return self.paused_at is None and self.stopped_at is None

    def played(self, now: float) -> float:
        """The time played up to an instant, to the millisecond."""
        end = min(t for t in (now, self.paused_at, self.stopped_at) if t is not None)
        idle = sum(min(stop, end) - start for start, stop in self._idle() if start < end)
        return max(0.0, round(end - self.started_at - idle, 3))

    def paused(self, now: float) -> float:
        """The time spent in pauses, including a pause that has not ended."""
        current = 0.0 if self.paused_at is None else max(0.0, now - self.paused_at)
        return round(current + sum(stop - start for start, stop in self.pauses), 3)

    def instant(self, played: float) -> float:
        """The instant at which the played time reaches `played`, if no new pause comes."""
        instant = self.started_at + played
        for start, stop in self._idle():
            if start < instant:
                instant += stop - start
        return instant

    def pause(self, now: float) -> Self:
        if self.paused_at is not None:
            raise IllegalAction(tr("The clock is already paused."))
        return self.but(paused_at=max(now, self.started_at))

    def resume(self, now: float) -> Self:
        if self.paused_at is None:
            raise IllegalAction(tr("The clock is already running."))
        return self.but(pauses=_merged([*self.pauses, (self.paused_at, now)]), paused_at=None)

    def stop(self, now: float) -> Self:
        return (self if self.paused_at is None else self.resume(now)).but(stopped_at=now)

    def excuse(self, start: float, end: float) -> Self:
        """The clock with a stretch of downtime left uncharged."""
        return self.but(outages=_merged([*self.outages, (max(start, self.started_at), end)]))

    def warning_due(self, penalty: int) -> float | None:
        """The instant of the next warning, given the penalty minutes so far. It may be past."""
        marks = self._marks(penalty)
        return self.instant(min(marks.values())) if marks and self.running else None

    def warn(self, penalty: int, now: float) -> tuple[Self, int | None]:
        """The new clock, and if any warning is due, the minutes that are left now."""
        played = self.played(now)
        passed = [left for left, due in self._marks(penalty).items() if due <= played]
        if not passed or not self.running or self.limit is None:
            return self, None
        return self.but(warned=min(passed)), self.limit - penalty - int(played // MINUTE)

    def _marks(self, penalty: int) -> dict[int, float]:
        """For each warning still to come, by its minutes left: the played time when it is due."""
        if self.limit is None:
            return {}
        below = self.limit if self.warned is None else self.warned
        return {left: (self.limit - left - penalty) * MINUTE for left in WARNINGS if left < below}

    def _idle(self) -> tuple[Span, ...]:
        return _merged([*self.pauses, *self.outages])


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The spans in order, with overlapping ones joined and empty ones dropped."""
    merged: list[Span] = []
    for start, stop in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(stop, merged[-1][1]))
        elif start < stop:
            merged.append((start, stop))
    return tuple(merged)
