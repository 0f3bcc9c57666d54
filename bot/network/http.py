"""discord.py's HTTP client, made safe to cancel.

A cancelled request is dropped at once. It is not shielded, since it would then be sent
later, beside its own retry.
"""

import asyncio
import time
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit, Route

from bot.network.buckets import LONGEST_WAIT, Bucket, GlobalLimit
from bot.network.failures import FAILURES

# aiohttp would wait five minutes for an answer. A write may have pictures to upload.
READ_SECONDS = 20.0
WRITE_SECONDS = 60.0


class GuardedHTTP(HTTPClient):
    """Bounds each request, and records for the watchdog when (`time.monotonic`) they work."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._record_global_limit)
        super().__init__(loop, http_trace=self.trace, max_ratelimit_timeout=LONGEST_WAIT)
        self._global_limit = GlobalLimit()
        self.last_success = time.monotonic()
        # The first and the latest write that did not reach Discord, since the last one that did.
        self.failing_writes: tuple[float, float] | None = None

    async def static_login(self, token: str) -> Any:
        # Each login opens a session, and would leave that of a failed one open.
        await self.close()
        self.connector = discord.utils.MISSING
        return await super().static_login(token)

    def get_ratelimit(self, key: str) -> Ratelimit:
        if key not in self._buckets:
            self._try_clear_expired_ratelimits()
            self._buckets[key] = Bucket(self._global_limit)
        return self._buckets[key]

    async def request(self, route: Route, **options: Any) -> Any:
        writing = route.method != "GET"
        timeout = aiohttp.ClientTimeout(total=WRITE_SECONDS if writing else READ_SECONDS)
        began = time.monotonic()
        try:
            answer = await super().request(
                route, timeout=timeout, trace_request_ctx=route, **options
            )
        except (*FAILURES, asyncio.CancelledError) as error:
            if writing and _is_unreachable(error):
                first = self.failing_writes[0] if self.failing_writes else began
                self.failing_writes = first, time.monotonic()
            raise
        finally:
            # discord.py shuts this during a global 429, and a cancelled request leaves it shut.
            # Opening it early is harmless: the buckets observe the pause.
            self._global_over.set()
        self.last_success = time.monotonic()
        if writing:
            self.failing_writes = None
        return answer

    async def _record_global_limit(
        self, _: object, context: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        # Answers to interactions share the session, but have no route and limits of their own.
        if end.response.status != 429 or context.trace_request_ctx is None:
            return
        headers = end.response.headers
        is_global = "X-RateLimit-Global" in headers or headers.get("X-RateLimit-Scope") == "global"
        # Without Via, the answer is from Cloudflare, which has blocked this address.
        if is_global or "Via" not in headers:
            with suppress(KeyError, ValueError):
                self._global_limit.pause(float(headers["Retry-After"]))


def _is_unreachable(error: BaseException) -> bool:
    """A refusal or a rate limit does not count: it shows that Discord can be reached."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500
    return not isinstance(error, discord.RateLimited)
