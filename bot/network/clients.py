"""discord.py's clients, with a start that outlasts an outage."""

import asyncio
import logging
from typing import Any

import discord
import yarl

from bot.network.failures import FAILURES, asked_wait, delays, explain, may_pass
from bot.network.http import GuardedHTTP

log = logging.getLogger(__name__)


class GuardedClient(discord.Client):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # SimCord replaces `http`, so the watchdog reads this attribute.
        self.guarded_http = GuardedHTTP(self.loop)
        self.http = self._connection.http = self.guarded_http

    async def login_patiently(self, token: str) -> None:
        """Log in, however long the network or Discord is away. A lasting failure is raised."""
        for delay in delays():
            try:
                await self.login(token)
                return
            except FAILURES as error:
                if not may_pass(error):
                    raise
                await _wait_after(error, delay)

    async def connect(self, *, reconnect: bool = True) -> None:
        for delay in delays():
            try:
                await super().connect(reconnect=reconnect)
                return
            except AttributeError as error:
                # After a failure discord.py resumes the last connection, even if there was none.
                if error.obj is not None or error.name != "sequence" or not error.__context__:
                    raise
                await _wait_after(error.__context__, delay)


class GuardedShards(discord.AutoShardedClient):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._launching: set[int] = set()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """discord.py retries by calling this again, which overflows the stack in a long outage."""
        if shard_id in self._launching:
            return
        self._launching.add(shard_id)
        try:
            while self.get_shard(shard_id) is None and not self.is_closed():
                await super().launch_shard(gateway, shard_id, initial=initial)
        finally:
            self._launching.remove(shard_id)


def shorten_reconnect_log(record: logging.LogRecord) -> bool:
    """A log filter: discord.py's traceback for a failed connection becomes its cause."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, (*FAILURES, discord.ConnectionClosed)) and "connect" in str(record.msg):
        record.msg = f"{record.getMessage().rstrip('.')}. {_on_one_line(error)}"
        record.args, record.exc_info = None, None
        record.levelno, record.levelname = logging.WARNING, "WARNING"
    return True


async def _wait_after(error: BaseException, delay: float) -> None:
    delay = max(delay, asked_wait(error))
    log.warning("%s Trying again in %.0f s.", _on_one_line(error), delay)
    await asyncio.sleep(delay)


def _on_one_line(error: BaseException) -> str:
    return explain(error).replace("\n", " ")
