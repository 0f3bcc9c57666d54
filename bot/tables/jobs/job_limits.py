"""A running job's time limit, and the queues in which a job may wait without using it up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from weakref import WeakKeyDictionary


class TimeLimit:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._timeout: asyncio.Timeout | None = None
        # Whether the job is waiting in a `WaitingLine`.
        self.suspended = False

    @asynccontextmanager
    async def enforced(self) -> AsyncIterator[None]:
        """Raises `TimeoutError` when the limit is reached."""
        token = _current.set(self)
        try:
            async with asyncio.timeout(self._seconds) as self._timeout:
                yield
        finally:
            self._timeout = None
            _current.reset(token)

    def restart(self) -> None:
        self.suspended = False
        self._end_in(self._seconds)

    def suspend(self) -> None:
        self.suspended = True
        self._end_in(None)

    def expire(self) -> None:
        self._end_in(0)

    def _end_in(self, seconds: float | None) -> None:
        if self._timeout and not self._timeout.expired():
            now = asyncio.get_running_loop().time()
            self._timeout.reschedule(None if seconds is None else now + seconds)


_current: ContextVar[TimeLimit | None] = ContextVar("time limit", default=None)


def made_progress() -> None:
    """The running job has stored a part of its work, so it gets its whole time limit again."""
    if limit := _current.get():
        limit.restart()


class WaitingLine:
    """Lets a few jobs at a time do something costly, in the order in which they came.

    A job that waits here has no time limit, and leaves its place in the worker's batch to others.
    """

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        # A semaphore serves one event loop, and a line may outlive it.
        self._places = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore]()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        places = self._places.setdefault(loop, asyncio.Semaphore(self._at_once))
        if places.locked() and (limit := _current.get()):
            limit.suspend()
        async with places:
            made_progress()
            yield
