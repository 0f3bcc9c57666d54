"""Waiting for Discord's rate limits, in place of discord.py's own bucket.

That one refuses a request whenever its window is long, even with requests left. It also makes the
last request of a window sleep after its answer has come.
"""

import asyncio
from contextlib import suppress

import aiohttp
import discord
from discord.http import Ratelimit

# A longer wait raises `discord.RateLimited`, and is left to the job's own retries.
LONGEST_WAIT = 30.0
# Two answers whose windows end further apart than this belong to different windows.
_SAME_WINDOW = 0.5


class GlobalLimit:
    """A pause for all requests. It ends by the clock, so no cancelled task can leave it on."""

    def __init__(self) -> None:
        self._until = 0.0

    def pause(self, seconds: float) -> None:
        self._until = max(self._until, asyncio.get_running_loop().time() + seconds)

    def seconds_left(self) -> float:
        return self._until - asyncio.get_running_loop().time()


class Bucket(Ratelimit):
    """Lets requests go in the order they came. `remaining` is from Discord's last response."""

    def __init__(self, global_limit: GlobalLimit) -> None:
        super().__init__(LONGEST_WAIT)
        self._global_limit = global_limit
        self._window = 0.0
        self._queue = asyncio.Lock()
        self._answered = asyncio.Event()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        headers = response.headers
        remaining = int(headers["X-RateLimit-Remaining"])
        window = float(headers.get("X-RateLimit-Reset", 0))
        if self.expires is not None and window < self._window + _SAME_WINDOW:
            remaining = min(remaining, self.remaining)  # answers can overtake each other
        self.limit = max(1, int(headers.get("X-RateLimit-Limit", 1)))
        self.remaining, self._window = remaining, window
        self.expires = self._loop.time() + float(headers.get("X-RateLimit-Reset-After", 0))

    async def acquire(self) -> None:
        self._last_request = self._loop.time()
        async with self._queue:
            while (wait := self._wait()) != 0:
                if wait is not None and wait > LONGEST_WAIT:
                    raise discord.RateLimited(wait)
                self._answered.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._answered.wait()
            self.outgoing += 1

    async def __aexit__(self, *_: object) -> None:
        self.outgoing -= 1
        self._answered.set()

    def _wait(self) -> float | None:
        """The seconds to wait before checking again. None means: until a response arrives."""
        if (paused := self._global_limit.seconds_left()) > 0:
            return paused
        window_left = (self.expires or 0) - self._loop.time()
        if window_left <= 0:
            self.remaining, self.expires = self.limit, None
        if self.remaining > self.outgoing:
            return 0
        if self.remaining <= 0:
            return window_left
        return min(window_left, LONGEST_WAIT) if self.expires else None
