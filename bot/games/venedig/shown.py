"""The record of what a Venedig table's message shows."""

from collections.abc import Mapping
from typing import ClassVar

from bot.tables.channel_state import Post
from bot.tables.clock_jumps import Dated
from bot.tables.records import Upgrade
from engine.game import Frozen, Instant

# What happened, and to which seat.
SeatCall = tuple[str, int]


class LogRange(Frozen):
    """The log's entries after one revision, up to and including another."""

    after: int
    until: int


class Shown(Dated):
    """What the table message shows, and how often the awaited player has been pinged."""

    # A format-1 record is valid as it is. Its range cannot be worked out, so it keeps its text.
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: lambda fields: fields}

    format: int = 2
    post: Post | None = None
    revision: int = 0
    # Revisions: its recap covers the log after `recap_from`, and it was posted at `recap_to`.
    recap_from: int = 0
    recap_to: int = 0
    hand_over: int = 0
    pings: int = 0
    last_ping: Instant = 0.0
    # The seats that have voted on, or been pinged about, a vote that is still open.
    asked: tuple[int, ...] = ()
    # The pings about a seat that wait for the end of someone's quiet hours or time away.
    held: tuple[SeatCall, ...] = ()
    reposts: int = 0
    final: bool = False
    # The previous message, until it has been shrunk, and the moves that it will then list.
    # Only a record from format 1 has finished text here.
    outdated: tuple[Post, LogRange | str] | None = None
