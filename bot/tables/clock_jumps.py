"""Surviving jumps of the system clock, so that no timer stops and no team is charged.

Only this module knows of them. Tables and messages use system time. When that is set back, every
`Instant` of a `Dated` record is moved with it, as the record is read. Jobs and heartbeats use
steady time, which never goes back. A jump forward counts as an outage of which nobody is told.
"""

import logging
from collections.abc import Callable, Sequence
from math import inf
from typing import Any, Protocol, TypeVar, get_args, runtime_checkable

from bot.store import Store
from bot.tables.downtime.heartbeat import Heartbeat, Outages
from bot.tables.records import StoredRecord
from engine.game import Frozen, Instant

log = logging.getLogger(__name__)

# A smaller step of the system clock, in seconds, is ignored.
JUMP = 2

R = TypeVar("R", bound=StoredRecord)


class Dated(StoredRecord):
    """A record that holds an `Instant`, at any depth."""

    # The value of `Timekeeper.set_back` that its instants go with.
    set_back: float = 0.0


@runtime_checkable
class MonotonicSource(Protocol):
    """A clock that can tell its own jumps from the passing of time."""

    def read(self) -> tuple[float, float]:
        """The system time, and the monotonic time at the same moment."""


class Timekeeper:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._beats = store.heartbeats
        self._read: Callable[[], tuple[float, float | None]] = (
            clock.read if isinstance(clock, MonotonicSource) else lambda: (clock(), None)
        )
        self._last: tuple[float, float | None] | None = None
        self._synced = False
        self._closed = False
        # Processes share this, and the highest counts. So a jump that all of them see counts once.
        self.set_back = 0.0
        # The latest stretch of steady time that the system clock skipped.
        self._skipped: tuple[float, float] | None = None

    def now(self) -> float:
        """The system time. Read it before `set_back`, which this brings up to date."""
        last, self._last = self._last, self._read()
        now, monotonic = self._last
        if last is None or self._closed:
            return now
        expected, then = last
        if monotonic is not None and then is not None:
            expected += max(0.0, monotonic - then)
        if now < expected - JUMP:
            self._went_back(expected - now, "")
        elif now > expected + JUMP and monotonic is not None:
            self._skipped = expected + self.set_back, now + self.set_back
            log.warning(
                "The system clock jumped %.0f s forward. No escape room is charged for it.",
                now - expected,
            )
        return now

    def steady(self) -> float:
        now = self.now()
        return now + self.set_back

    def to_steady(self, at: float, of: Dated | None = None) -> float:
        """An instant, of the present system time or `of` a record, in steady time."""
        return at + (of or self).set_back

    def converter(self) -> Callable[[float], float]:
        """`to_steady` as it is now. After a jump back, it makes a job early and never late."""
        set_back = self.set_back
        return lambda at: at + set_back

    def now_at(self, record: Dated) -> float:
        """The time that goes with a record's instants, even if the clock has jumped since."""
        return self.steady() - record.set_back

    def stamped(self, record: R) -> R:
        """A record that was made just now, as it is to be stored."""
        return record.but(set_back=self.set_back) if isinstance(record, Dated) else record

    def adjusted(self, record: R) -> R:
        """A stored record in the present system time. Without a jump, this is the same record."""
        if not isinstance(record, Dated):
            return record
        self._learn(record.set_back)
        if record.set_back == self.set_back:
            return record
        shifted: R = moved(record, record.set_back - self.set_back)
        return self.stamped(shifted)

    def _learn(self, set_back: float) -> None:
        """Adopt another process's total, if it is higher."""
        self.now()  # or else a jump that it saw first would be added again
        self.set_back = max(self.set_back, set_back)

    def skipped_since(self, at: float) -> tuple[float, float] | None:
        """The time that the latest jump forward left out, if it ended after this instant."""
        start, end = (one - self.set_back for one in self._skipped or (-inf, -inf))
        return (start, end) if end > at else None

    async def ready(self) -> None:
        if not self._synced:
            await self.sync()

    async def sync(self) -> None:
        """Agree with the store on how far the system clock has been set back."""
        self._learn(await self._beats.raise_offset(self.set_back))
        self._synced = True

    async def open(self) -> None:
        """Find a jump that happened while the bot was down: it left a heartbeat in the future."""
        await self.sync()
        beats = await self._beats.steady()
        if (ahead := max(beats.values(), default=0.0) - self.steady()) > JUMP:
            self._went_back(ahead, " or more while the bot was down")
            await self.sync()

    def close(self) -> None:
        """Stop watching. A simulated Discord's time may end before the bot's last heartbeat."""
        self._closed = True

    def _went_back(self, seconds: float, when: str) -> None:
        self.set_back = round(self.set_back + seconds, 3)
        self._synced = False
        log.warning(
            "The system clock was set back by %.0f s%s. Timers and clocks carry on.", seconds, when
        )


class SteadyHeartbeat(Heartbeat):
    """A heartbeat that is kept in steady time, and is asked in system time."""

    def __init__(
        self, store: Store, shard_count: int, own_shards: Sequence[int], clock: Callable[[], float]
    ) -> None:
        super().__init__(store, shard_count, own_shards)
        self.time = Timekeeper(store, clock)

    async def beat(self, now: float) -> None:
        await super().beat(self._steady(now))

    async def outages(self, guild: int, now: float) -> Outages:
        back = self.time.set_back
        past, since = await super().outages(guild, self._steady(now))
        past = [(began - back, ended - back) for began, ended in past]
        return Outages(past, None if since is None else since - back)

    def _steady(self, now: float) -> float:
        if skipped := self.time.skipped_since(-inf):
            self.known_outage = self.time.to_steady(skipped[0]), self.time.to_steady(skipped[1])
        return self.time.to_steady(now)


def moved(value: Any, seconds: float, kind: object = None) -> Any:
    """The value with every `Instant` in it moved. `kind` is the type of the field that holds it."""
    match value:
        case Frozen():
            fields = type(value).model_fields.items()
            kinds = {name: field.rebuild_annotation() for name, field in fields}
            return value.but(**{n: moved(getattr(value, n), seconds, k) for n, k in kinds.items()})
        case tuple():
            return tuple(moved(item, seconds, kind) for item in value)
        case dict():
            return {key: moved(item, seconds, kind) for key, item in value.items()}
        case float() | int() if _holds_instants(kind):
            return value + seconds
    return value


def _holds_instants(kind: object) -> bool:
    return kind == Instant or any(map(_holds_instants, get_args(kind)))
