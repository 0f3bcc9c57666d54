"""Refusing clicks while the bot shuts down, and limiting how fast each user may click."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.tables.table import Refusal
from engine.language import tr

# A user may click BURST times at once, and after that PER_SECOND times a second.
BURST = 1000
PER_SECOND = 5
_MAX_USERS = 10_000


class Admission:
    def __init__(self) -> None:
        self.closing = False
        self._busy = 0
        self._idle = asyncio.Event()
        # By user, the instant at which their allowance is full again, least recent user first.
        self._refilled_at: dict[int, float] = {}

    def admit(self, user: int) -> None:
        """Count a click, or raise `Refusal`."""
        if self.closing:
            raise Refusal(tr("I am restarting. Please try again in a moment."))
        now = time.perf_counter()
        refilled_at = max(now, self._refilled_at.pop(user, now))
        too_fast = refilled_at - now > (BURST - 1) / PER_SECOND
        self._refilled_at[user] = refilled_at if too_fast else refilled_at + 1 / PER_SECOND
        if len(self._refilled_at) > _MAX_USERS:
            del self._refilled_at[next(iter(self._refilled_at))]
        if too_fast:
            raise Refusal(tr("You are clicking faster than I can row. Wait a moment."))

    @contextmanager
    def working(self) -> Iterator[None]:
        """Marks work that closing waits for."""
        self._busy += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._busy -= 1
            if not self._busy:
                self._idle.set()

    async def close(self, timeout_seconds: float) -> None:
        """Refuse new clicks and wait for running work. Unfinished jobs stay in the store."""
        self.closing = True
        if self._busy:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), timeout_seconds)
