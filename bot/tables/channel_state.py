"""What has been posted for a table, and where. Only the table's announce job writes it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, Literal, Self

from pydantic import Field

from bot.store import DamagedRecord
from bot.tables.records import Fields, StoredRecord, Upgrade
from bot.tables.table import Table
from bot.tables.tables import Tables
from engine.game import Frozen

_RECORD = "staging"

# The keys of the message with a running game's buttons, of its lobby, and of the message that asks
# a team without a private thread where to play.
MAIN, LOBBY, PLACE = "main", "lobby", "place"


class Post(Frozen):
    """A message that the bot has posted."""

    channel: int
    message: int

    def link(self, guild: int) -> str:
        return f"https://discord.com/channels/{guild}/{self.channel}/{self.message}"


class Posted(Frozen):
    """A message that is kept up to date. See `Message` for `version`, `news` and `since`."""

    post: Post
    version: str = ""
    news: str = ""
    since: int = 0
    # The table's `revision` and `reposts` when it was sent.
    revision: int = 0
    reposts: int = 0
    # The attachment ids of its pictures, by file name.
    pictures: dict[str, int] = Field(default_factory=dict)


class Retired(Frozen):
    """A message that has yet to be shrunk or deleted."""

    key: str
    post: Post
    # The revisions that it told of, and that the message in its place does not repeat.
    after: int = 0
    until: int = 0


class Announced(StoredRecord):
    """The base of a game's side record of what it has announced, such as a place in its log."""

    NAME: ClassVar[str]

    # Only upgrade steps fill these. `TableChannel.announced` moves them to the `ChannelState`.
    messages: dict[str, Posted] = Field(default_factory=dict)
    retired: tuple[Retired, ...] = ()


class Trouble(Frozen):
    """Why Discord does not take a table's messages."""

    cause: Literal["deleted", "permissions", "refused", "no thread"]
    # Those that the bot lacks, by their names in `discord.Permissions`.
    permissions: tuple[str, ...] = ()
    # Discord's error code for a refusal.
    code: int = 0


def _trouble_as_facts(fields: Fields) -> Fields:
    """Format 1 held `trouble` as an English sentence."""
    sentence = fields.get("trouble")
    if not sentence:
        return fields | {"trouble": None}
    if sentence == "Its channel has been deleted.":
        return fields | {"trouble": {"cause": "deleted"}}
    if lacking := re.fullmatch(r"I lack (.+) in its channel\.", sentence):
        flags = [name.lower().replace(" ", "_") for name in re.split(", | and ", lacking[1])]
        return fields | {"trouble": {"cause": "permissions", "permissions": flags}}
    code = re.search(r"\(error (\d+)\)", sentence)
    return fields | {"trouble": {"cause": "refused", "code": int(code[1]) if code else 0}}


def _messages_by_key(old: Fields) -> Fields:
    """Format 2 had a field for each message."""
    new = dict(old)
    lobby, latest = new.pop("lobby", None), new.pop("latest", None)
    shown = {"version": str(new.pop("lobby_revision", 0)), "reposts": new.pop("lobby_reposts", 0)}
    messages = {
        LOBBY: {"post": lobby, **shown},
        MAIN: {"post": None if latest == lobby else latest},
        PLACE: {"post": new.pop("place_question", None)},
    }
    return new | {"messages": {key: one for key, one in messages.items() if one["post"]}}


class ChannelState(StoredRecord):
    """What is in the channel, whichever the game."""

    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _trouble_as_facts, 2: _messages_by_key}

    format: int = 3
    channel: int
    thread: int | None = None
    messages: dict[str, Posted] = Field(default_factory=dict)
    retired: tuple[Retired, ...] = ()
    # How many keys have been given up. A key that is used again thus gets another nonce.
    dropped: int = 0
    # The start time for which the players have been pinged.
    gathered: float | None = None
    # Whether the game's start has been announced.
    under_way: bool = False
    # Whether the lobby's line says that the game is over.
    concluded: bool = False
    # Whether the result has been posted in the results channel, or need not be.
    reported: bool = False
    # Why the last message could not be sent.
    trouble: Trouble | None = None
    # A ping that has gone out and has yet to be edited into its full message, with its label.
    bare_ping: tuple[str, Post] | None = None
    # The last message with pictures, and their attachment ids by file name.
    pictured: int | None = None
    pictures: dict[str, int] = Field(default_factory=dict)

    @property
    def latest(self) -> Post | None:
        """The message with the table's buttons."""
        posted = self.messages.get(MAIN) or self.messages.get(LOBBY)
        return posted.post if posted else None

    @classmethod
    async def of(cls, tables: Tables, table: Table) -> Self:
        return cls._at(table, await tables.side_record(table.id, _RECORD, cls))

    @classmethod
    async def of_each(cls, tables: Tables, these: Sequence[Table]) -> list[Self]:
        """Like `of`, in one round trip."""
        records = await tables.store.tables.side_record_of_each(
            [table.id for table in these], _RECORD
        )
        return [
            cls._at(table, None if record is None else cls.parse(record))
            for table, record in zip(these, records, strict=True)
        ]

    @classmethod
    async def without_thread(cls, tables: Tables, ids: Sequence[str], channel: int) -> list[str]:
        """Those of these tables that have no thread in this channel, in one round trip."""
        records = await tables.store.tables.side_record_of_each(ids, _RECORD)
        found = []
        for table_id, record in zip(ids, records, strict=True):
            with suppress(DamagedRecord):  # it must not stop another table's message
                state = None if record is None else cls.parse(record)
                if not (state and state.thread and state.channel == channel):
                    found.append(table_id)
        return found

    @classmethod
    def _at(cls, table: Table, stored: Self | None) -> Self:
        state = stored or cls(channel=table.channel)
        if state.channel == table.channel:
            return state
        # A table that has moved opens its thread anew.
        under_way = state.under_way and not table.wants_thread
        messages = {key: one for key, one in state.messages.items() if key != PLACE}
        return state.but(channel=table.channel, thread=None, under_way=under_way, messages=messages)

    async def save(self, tables: Tables, table: Table) -> None:
        await tables.set_side_record(table.id, _RECORD, self)
