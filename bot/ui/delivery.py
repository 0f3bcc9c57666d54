"""Getting a message through when Discord refuses its pictures or its text."""

import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeVar

import discord

from bot.ui import uplink
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

# Explicit content, too large, an invalid form, automatic moderation, a blocked file.
_CONTENT_CODES = (20009, 40005, 50035, 200000, 400001)
# These have status 400 too, but the content is not at fault: the message is too old to edit, the
# channel takes no text, or the thread is archived.
_OTHER_CODES = (30046, 50008, 50083)


def refuses_content(error: Exception) -> bool:
    """Whether Discord objects to what a message holds, so that a plainer one may pass."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.code in _CONTENT_CODES or (
        error.status in (400, 413) and error.code not in _OTHER_CODES
    )


async def deliver(screen: Screen, attempt: Callable[[Screen], Awaitable[T]], table_id: str) -> T:
    """Try the screen, then its text and buttons, then its buttons alone."""
    plainer = screen.fallbacks()
    while True:
        try:
            with uplink.carrying(screen.size):
                return await attempt(screen)
        except discord.HTTPException as error:
            if not refuses_content(error):
                raise
            log.warning("Table %s: Discord refused a message: %s", table_id, error)
            if (fallback := next(plainer, None)) is None:
                raise
            screen = fallback


async def edit_keeping(
    edit: Callable[..., Awaitable[T]],
    screen: Screen,
    held: Mapping[str, int],
    mentioned: Collection[int] = (),
) -> T:
    """Edit a message, and upload only the pictures that it does not hold already."""
    if screen.shows_any(held):
        try:
            return await edit(**screen.to_edit(held, mentioned))
        except discord.HTTPException as error:
            if not refuses_content(error):
                raise
            # A quick second tap sees a picture that the first has already replaced.
            log.info("Discord did not keep a picture, so it is uploaded again: %s", error)
    return await edit(**screen.to_edit({}, mentioned))
