"""The messages that a table should have, and making its channel match them.

A game yields each `Message`, from the top of the channel to its foot. The code after a `yield` runs
only when that message has arrived. A run may be cut off at any point: the next one finds what was
recorded, and Discord drops a message that is sent again with the same nonce.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from bot.tables.channel_state import LOBBY, MAIN, PLACE, Post, Posted, Retired
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.pings import Call
from bot.ui.screen import Draw, Screen


@dataclass(frozen=True)
class Message:
    # Its name within the table. The one with the table's buttons is `MAIN`.
    key: str
    # Called only when it has to be sent or edited.
    draw: Draw
    # What it shows. Another value edits it. With None, it is sent and then left alone for good.
    version: object = None
    # When this value changes, it is posted again at the foot, and the old one is retired.
    news: str = ""
    # Whom it pings: when it is first sent, and with each `news`.
    calls: Sequence[Call] = ()
    # It covers the log after this revision. `Presenter.shrunk` gets the range only it covered.
    since: int = 0
    # Whether it goes into the table's channel even if the table has a thread.
    outside: bool = False
    # Whether it is only worth an edit, and never a new message.
    edit_only: bool = False


Messages = AsyncGenerator[Message, None]


def drawn(screen: Screen) -> Draw:
    """For a screen that costs nothing to make."""

    async def draw() -> Screen:
        return screen

    return draw


async def show_all(channel: TableChannel[Any], messages: Messages) -> None:
    """Show a game's messages, and retire those that it no longer has. `MAIN` always stays."""
    wanted = {MAIN, LOBBY, PLACE}
    async with aclosing(messages):
        async for message in messages:
            wanted.add(message.key)
            await show(channel, message)
    await drop(channel, *(key for key in channel.state.messages if key not in wanted))


async def show(channel: TableChannel[Any], message: Message) -> None:
    """Send, edit or move one message, unless it is posted as it should be."""
    key, ping = message.key, channel.ping(*message.calls)
    if message.version is None:
        await channel.send(message.draw, key, ping, outside=message.outside)
        return
    table, old = channel.table, channel.state.messages.get(key)
    is_news = old is None or message.news not in ("", old.news)
    can_repost = key == (MAIN if table.started else LOBBY) and not message.edit_only
    if old and not is_news and not (can_repost and old.reposts != table.reposts):
        if old.version == str(message.version):
            return
        if await channel.edit(old.post, ping.added_to(await message.draw()), ping.users):
            edited = old.but(version=str(message.version), pictures=channel.pictures_in(old.post))
            await channel.remember(messages=channel.state.messages | {key: edited})
            return
    if message.edit_only:
        await drop(channel, key)
        return
    # The nonce comes from this label, which is the same on a retry and differs for each repost.
    label = f"{key} {message.news} {old.post.message if old else channel.state.dropped}"
    if is_news:
        post = await channel.send(message.draw, label, ping, outside=message.outside)
    else:
        screen = await message.draw()
        named = ping.named_in(screen)
        post = await channel.send_quietly(screen, label, outside=message.outside, mentioned=named)
    await record(channel, message, post)


async def record(channel: TableChannel[Any], message: Message, post: Post) -> None:
    """Store that a message has been sent, and that the one before it is to be retired."""
    state, key = channel.state, message.key
    old, retired = state.messages.get(key), state.retired
    if old and old.post != post:
        retired += (Retired(key=key, post=old.post, after=old.since, until=message.since),)
    posted = Posted(
        post=post,
        version=str(message.version),
        news=message.news or (old.news if old else ""),
        since=message.since,
        revision=channel.table.revision,
        reposts=channel.table.reposts,
        pictures=channel.pictures_in(post),
    )
    await channel.remember(messages=state.messages | {key: posted}, retired=retired)


async def drop(channel: TableChannel[Any], *keys: str) -> None:
    """Mark these messages to be retired, if they are posted."""
    state = channel.state
    gone = [Retired(key=key, post=one.post) for key, one in state.messages.items() if key in keys]
    await channel.remember(
        messages={key: one for key, one in state.messages.items() if key not in keys},
        retired=(*state.retired, *gone),
        dropped=state.dropped + len(gone),
    )


async def retire(
    channel: TableChannel[Any], shrunk: Callable[[Retired], Awaitable[Screen | None]]
) -> None:
    """Shrink or delete the messages that have been replaced or dropped."""
    for old in channel.state.retired:
        await channel.retire(old.post, await shrunk(old))
    await channel.remember(retired=())
