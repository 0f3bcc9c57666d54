"""The record of whom a Venedig table has pinged."""

from collections.abc import Mapping
from typing import ClassVar

from bot.tables.channel_state import MAIN, Announced
from bot.tables.clock_jumps import Dated
from bot.tables.records import Fields, Upgrade
from engine.game import Instant

# What happened, and to which seat.
SeatCall = tuple[str, int]


def _without_text(old: Fields) -> Fields:
    """Format 1 held the text that an outdated message shrinks to. That message is now deleted."""
    return old | {"outdated": old["outdated"] and [old["outdated"][0], {}]}


def _messages_by_key(old: Fields) -> Fields:
    """Format 2 had fields of its own for the table's message and for the one before."""
    new = dict(old)
    main = {
        "post": new.pop("post"),
        "since": new.pop("recap_from"),
        "revision": new.pop("recap_to"),
        "reposts": new.pop("reposts"),
        **({"news": "result", "version": "result"} if new.pop("final") else {}),
    }
    if outdated := new.pop("outdated"):
        new["retired"] = [{"key": MAIN, "post": outdated[0], **outdated[1]}]
    return new | {"messages": {MAIN: main} if main["post"] else {}}


class Shown(Announced, Dated):
    NAME = "shown"
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _without_text, 2: _messages_by_key}

    format: int = 3
    # The table's `revision` and `hand_overs` when its message was last brought up to date.
    revision: int = 0
    hand_over: int = 0
    # How often the awaited player has been pinged.
    pings: int = 0
    last_ping: Instant = 0.0
    # The seats that have voted on, or been pinged about, a vote that is still open.
    asked: tuple[int, ...] = ()
    # The pings about a seat that wait for the end of someone's quiet hours or time away.
    held: tuple[SeatCall, ...] = ()
