"""Private screens that redraw themselves when a click changes their table.

It is best effort: they are kept in memory, and only while Discord lets the bot edit the message.
So such a screen also needs a button that redraws it.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.ui.screen import Screen
from engine.language import current, speaking

log = logging.getLogger(__name__)

# Discord's token for editing an answer lasts 15 minutes.
_SECONDS = 14 * 60

# It gives None if the screen is to stay as it is.
Redraw = Callable[[], Awaitable[Screen | None]]


@dataclass(frozen=True)
class LiveScreen:
    table_id: str
    redraw: Redraw
    edit: Callable[[Screen], Awaitable[None]]
    until: float = field(default_factory=lambda: time.monotonic() + _SECONDS)
    language: str = field(default_factory=current)
    # One redraw at a time, so that an older picture never replaces a newer one.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class LiveScreens:
    """Each user has one at most."""

    def __init__(self) -> None:
        self._by_user: dict[int, LiveScreen] = {}

    def start(self, user: int, live: LiveScreen) -> None:
        self._by_user[user] = live

    async def stop(self, user: int) -> None:
        """When this returns, no redraw can land on top of what the message shows next."""
        if live := self._by_user.pop(user, None):
            async with live.turn:
                pass

    async def redraw(self, table_id: str) -> None:
        now = time.monotonic()
        self._by_user = {user: live for user, live in self._by_user.items() if now < live.until}
        found = [(user, live) for user, live in self._by_user.items() if live.table_id == table_id]
        await asyncio.gather(*(self._redraw(user, live) for user, live in found))

    async def _redraw(self, user: int, live: LiveScreen) -> None:
        async with live.turn:
            try:
                with speaking(live.language):
                    screen = await live.redraw()
                if screen and self._by_user.get(user) is live:
                    await live.edit(screen)
            except Exception as error:  # such as a dismissed message, which is no one's fault
                log.info(
                    "Table %s: a private screen is no longer redrawn: %r", live.table_id, error
                )
                if self._by_user.get(user) is live:
                    del self._by_user[user]
