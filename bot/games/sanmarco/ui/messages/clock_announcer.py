"""What a night and a timer announce alike: a status that follows the clock, and then a result."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from bot.games.sanmarco.clocked import ClockedTable
from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.ui import words
from bot.tables.channel_state import MAIN
from bot.tables.table import HOUR, MINUTE
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, drawn
from bot.ui.screen import Draw, Screen
from bot.ui.text import when
from engine.language import tr
from engine.sanmarco.outcome import Outcome

# After this much played time without a move, the status is no longer updated every minute.
_DESERTED = HOUR

T = TypeVar("T", bound=ClockedTable)


def status_or_result(
    channel: TableChannel[T],
    progress: Progress,
    status: Callable[[T, float], Screen],
    result: Callable[[T, Outcome], Awaitable[Screen]],
) -> Message:
    now = channel.tables.time.now_at(channel.table)
    table = channel.table.held_until(now)
    if outcome := table.outcome:
        return Message(MAIN, partial(result, table, outcome), version="result", news="result")
    clock = table.clock
    minute = words.minutes(clock.played(now))
    deserted = clock.played(now) - clock.played(table.waiting_since) >= _DESERTED
    if clock.running and not deserted:
        channel.announce_again(clock.instant((minute + 1) * MINUTE))
    screen = status(table, now)
    if clock.running and deserted:
        stale = tr(
            "These were the minutes on {date}. The clock runs on, and any move updates them.",
            date=when(now, "f"),
        )
        screen.text(f"-# {stale}")
    news = f"buried {progress.buried}" if progress.buried else ""
    # Most commits, such as a tool's, change nothing on it, and then it is not edited.
    return Message(MAIN, drawn(screen), version=screen.digest(), news=news)


def signed(channel: TableChannel[Any], draw: Draw) -> Draw:
    """Name the table below a message, if another table posts in the same channel."""

    async def draw_signed() -> Screen:
        screen, name = await draw(), words.table_name(channel.table)
        return screen.text(f"-# {name}") if await channel.is_shared() else screen

    return draw_signed
