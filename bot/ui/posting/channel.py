"""Where a table's public messages go, and what has been put there.

Everything here runs inside the table's announce job, so only one process does it at a time.
"""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Generic, TypeVar

import discord

from bot.tables.channel_state import Announced, ChannelState, Post, Trouble
from bot.tables.jobs.job_limits import made_progress
from bot.tables.jobs.worker import RetryLater
from bot.tables.table import Table
from bot.ui import permissions
from bot.ui.attachments import pictures_of
from bot.ui.click import DISCORD_FAILURES, BotClient, click_on
from bot.ui.delivery import deliver, edit_keeping, refuses_content
from bot.ui.posting.pings import Call, Ping
from bot.ui.screen import Draw, Screen
from bot.ui.text import channel_link, mention
from engine.language import ENGLISH, listed, speaking, tr

log = logging.getLogger(__name__)

T = TypeVar("T", bound=Table)
A = TypeVar("A", bound=Announced)

_WEEK_IN_MINUTES: Final = 10080
# A message that is this many seconds old on arrival was sent by an earlier attempt.
_REPEAT_AGE = 10
_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE = 10003, 10008
# Deleted, archived, locked.
_THREAD_CLOSED = (_UNKNOWN_CHANNEL, 50083, 160005)

# Sends one message to this place, under this nonce.
_Attempt = Callable[[discord.PartialMessageable, str], Awaitable[discord.Message]]


class NoPrivateThread(RetryLater):
    """A private table has lost its thread, or cannot get one."""


class TableChannel(Generic[T]):
    def __init__(
        self,
        client: BotClient,
        table: T,
        state: ChannelState,
        heading: Callable[[], str],
        *,
        private: bool,
    ) -> None:
        self.client = client
        self.tables = client.services.tables
        self.table = table
        self.state = state
        # Whether its game may be shown only in a private thread.
        self.private = private
        # When the announce job is to run again, even if the table does not change.
        self.again_at: float | None = None
        self._heading = heading
        self._is_shared: bool | None = None

    def ping(self, *calls: Call) -> Ping:
        return Ping(self._heading(), calls)

    def announce_again(self, *times: float | None) -> None:
        """Have the job run again at the earliest of these times."""
        self.again_at = min((at for at in (self.again_at, *times) if at is not None), default=None)

    async def is_shared(self) -> bool:
        """Whether another open table posts where this one does."""
        if self._is_shared is None:
            self._is_shared = await self.client.services.directory.shares_channel(self.table)
        return self._is_shared

    async def announced(self, default: A) -> A:
        """A game's record of what it has announced, or `default` if it has stored none."""
        record = await self.tables.side_record(self.table.id, default.NAME, type(default))
        if record and (record.messages or record.retired):
            await self.remember(
                messages=self.state.messages | record.messages,
                retired=(*self.state.retired, *record.retired),
            )
            record = record.but(messages={}, retired=())
            await self.save(record)
        return record or default

    async def save(self, record: Announced) -> None:
        await self.tables.set_side_record(self.table.id, record.NAME, record)
        made_progress()

    async def remember(self, **changes: object) -> None:
        state = self.state.but(**changes)
        if state != self.state:
            await state.save(self.tables, self.table)
            self.state = state

    async def send(
        self, draw: Draw, label: str, ping: Ping | None = None, *, outside: bool = False
    ) -> Post:
        """Post a message in the table's thread or `outside` it, or raise `RetryLater`.

        If this `label` was sent recently, Discord returns that message, and it is edited instead.
        A notification is blank for a message of components. So a ping is sent as plain text while
        its screen is drawn, and is then edited into it.
        """
        if not (ping and ping.users):
            return await self.send_quietly(await draw(), label, outside=outside)
        drawing = asyncio.ensure_future(draw())
        try:
            post = await self._send_bare(ping, label, outside=outside)
            screen = ping.added_to(await drawing)
        finally:
            drawing.cancel()
        if not await self.edit(post, screen, ping.users):
            post = await self.send_quietly(
                screen, f"{label} below", outside=outside, mentioned=ping.users
            )
        await self.remember(bare_ping=None)
        return post

    async def send_quietly(
        self, screen: Screen, label: str, *, outside: bool = False, mentioned: Collection[int] = ()
    ) -> Post:
        async def attempt(target: discord.PartialMessageable, nonce: str) -> discord.Message:
            return await deliver(
                screen,
                lambda version: target.send(**version.to_send(mentioned), nonce=nonce),
                self.table.id,
            )

        message = await self._create(attempt, label, outside=outside)
        post = Post(channel=message.channel.id, message=message.id)
        await self._remember_pictures(message)
        if message.created_at.timestamp() < self.tables.now() - _REPEAT_AGE:
            await self.edit(post, screen, mentioned)
        return post

    async def send_direct(self, user: int, calls: Sequence[Call], link: str) -> None:
        """Send a ping as a direct message. It raises whatever Discord answers."""
        direct = await self.client.create_dm(discord.Object(user))
        await direct.send(**self.ping(*calls).to_copy(link))

    async def _send_bare(self, ping: Ping, label: str, *, outside: bool) -> Post:
        waiting = self.state.bare_ping
        if waiting and waiting[0] == label:
            return waiting[1]
        message = await self._create(
            lambda target, nonce: target.send(**ping.to_send(), nonce=nonce), label, outside=outside
        )
        post = Post(channel=message.channel.id, message=message.id)
        await self.remember(bare_ping=(label, post))
        return post

    async def _create(
        self, attempt: _Attempt, label: str, *, outside: bool = False
    ) -> discord.Message:
        thread = None if outside else self.state.thread
        if self.private and not (thread or outside):
            await self.remember(under_way=False)  # so that the next attempt opens a thread
            raise NoPrivateThread("It has lost its private thread.")
        try:
            message = await self._send_once(attempt, thread or self.table.channel, label)
        except DISCORD_FAILURES as error:
            if thread and _is_thread_unusable(error):
                log.info("Table %s: it leaves its thread: %s", self.table.id, error)
                await self.remember(thread=None)
                return await self._create(attempt, label)
            await self.remember(trouble=self._trouble(error))
            raise self._retry_later(error) from None
        await self.remember(trouble=None)
        return message

    async def _send_once(self, attempt: _Attempt, channel: int, label: str) -> discord.Message:
        target = self.client.get_partial_messageable(channel, guild_id=self.table.guild)
        nonce = hashlib.sha256(f"{self.table.id}/{channel}/{label}".encode()).hexdigest()[:24]
        try:
            return await attempt(target, nonce)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
        # The message that had this nonce has been deleted, and Discord will not take it again.
        return await attempt(target, secrets.token_hex(12))

    async def edit(self, post: Post, screen: Screen, mentioned: Collection[int] = ()) -> bool:
        """False if the message can no longer be edited: deleted, too old, or archived."""
        # Clear the plain text, which the message has if it began as a ping.
        edit = partial(self._message(post).edit, content=None)
        held = self.pictures_in(post)

        async def attempt(version: Screen) -> discord.Message:
            click = click_on(post.message)
            answer = await click.answer_by_editing(version, held, mentioned) if click else None
            return answer or await edit_keeping(edit, version, held, mentioned)

        try:
            message = await deliver(screen, attempt, self.table.id)
        except DISCORD_FAILURES as error:
            if not (is_permanent(error) or isinstance(error, discord.RateLimited)):
                raise self._retry_later(error) from None
            return False
        await self._remember_pictures(message)
        return True

    def pictures_in(self, post: Post) -> dict[str, int]:
        """Those that an edit of this message need not upload again."""
        if self.state.pictured == post.message:
            return self.state.pictures
        return next((one.pictures for one in self.state.messages.values() if one.post == post), {})

    async def retire(self, post: Post, shrunk: Screen | None = None) -> None:
        """Shrink an old message, or else delete it. If both fail, its old buttons do no harm."""
        with suppress(*DISCORD_FAILURES, RetryLater):
            if shrunk is None or not await self.edit(post, shrunk):
                if click := click_on(post.message):  # while its message is still there
                    await click.acknowledge()
                await self._message(post).delete()

    async def open_thread(self, title: str, *, private: bool, patient: bool) -> None:
        """Give the table a thread of its own, if possible.

        Discord's limit on new threads lasts for minutes. Only a `patient` table waits for its end.
        """
        try:
            channel = self.client.get_channel(self.table.channel)
            channel = channel or await self.client.fetch_channel(self.table.channel)
            if not isinstance(channel, discord.TextChannel):
                return
            if (kind := permissions.thread_type(channel, private=private)) is None:
                return
            me = channel.guild.me  # unknown if another shard serves this server
            if me and permissions.lacking_for_threads(channel.permissions_for(me), private=private):
                return
            # It stays invitable, or Discord might not let even the bot add anyone.
            thread = self._unrecorded_thread(channel, title) or await channel.create_thread(
                name=title, type=kind, auto_archive_duration=_WEEK_IN_MINUTES
            )
        except DISCORD_FAILURES as error:
            too_long = isinstance(error, discord.RateLimited) and not patient
            if not (is_permanent(error) or too_long):
                raise self._retry_later(error) from None
            log.info("Table %s: Discord opens no thread for it: %s", self.table.id, error)
            return
        await self.remember(thread=thread.id)

    def _unrecorded_thread(self, channel: discord.TextChannel, title: str) -> discord.Thread | None:
        """The thread that an earlier attempt opened for this table, just before a crash."""
        me = self.client.user
        for thread in channel.threads:
            unused = thread.last_message_id is None and not thread.archived
            opened = discord.utils.snowflake_time(thread.id).timestamp()
            mine = me is not None and thread.owner_id == me.id and thread.name == title
            if mine and unused and opened >= self.table.waiting_since - _REPEAT_AGE:
                return thread
        return None

    async def admit(self, users: Sequence[int]) -> None:
        """Add people to the table's thread, if it has one. Adding them twice is harmless."""
        if not (users and (thread := self.state.thread)):
            return
        added = await asyncio.gather(*(self._add_member(thread, user) for user in users))
        refused = [user for user, is_in in zip(users, added, strict=True) if not is_in]
        if refused:
            text = tr(
                "Discord did not let me add {players} to {thread}. "
                "A moderator can add them by mentioning them there.",
                players=listed(map(mention, refused)),
                thread=channel_link(thread),
            )
            # Translators: a ping. It follows the table's name and a colon.
            ping = self.ping((refused, tr("I could not add you to the thread")))

            async def warning() -> Screen:
                return Screen(f"⚠️ {text}")

            await self.send(warning, f"refused {thread} {refused}", ping, outside=True)

    async def _add_member(self, thread: int, user: int) -> bool:
        try:
            await self.client.http.add_user_to_thread(thread, user)
        except DISCORD_FAILURES as error:
            if not is_permanent(error):
                raise self._retry_later(error) from None
            log.warning("Table %s: a player was not let into its thread: %s", self.table.id, error)
            return False
        return True

    async def dismiss(self, users: Iterable[int]) -> None:
        """Take people out of the table's thread, if it has one."""
        for user in users if self.state.thread else ():
            with suppress(*DISCORD_FAILURES):
                await self.client.http.remove_user_from_thread(self.state.thread or 0, user)

    async def _remember_pictures(self, message: discord.Message) -> None:
        if pictures := pictures_of(message):
            await self.remember(pictured=message.id, pictures=pictures)

    def _retry_later(self, error: Exception) -> RetryLater:
        """The error to raise. Its message is for the log, and so in English."""
        if trouble := self._trouble(error):
            with speaking(ENGLISH):
                cause = permissions.explain(trouble)
        elif isinstance(error, discord.HTTPException):
            cause = f"Discord answered {error.status}."
        else:
            cause = "Discord cannot be reached, or asks me to wait."
        return RetryLater(f"{cause} ({str(error) or type(error).__name__})")

    def _message(self, post: Post) -> discord.PartialMessage:
        return self.client.get_partial_messageable(post.channel).get_partial_message(post.message)

    def _trouble(self, error: Exception) -> Trouble | None:
        """Why no message can be posted, or None if the failure may pass by itself."""
        if not (isinstance(error, discord.HTTPException) and is_permanent(error)):
            return None
        if error.code == _UNKNOWN_CHANNEL:
            return Trouble(cause="deleted")
        channel = self.client.get_channel(self.table.channel)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            held = channel.permissions_for(channel.guild.me)
            if flags := permissions.lacking(held, channel):
                return Trouble(cause="permissions", permissions=tuple(flags))
        return Trouble(cause="refused", code=error.code)


def _is_thread_unusable(error: Exception) -> bool:
    """Whether a thread is deleted, locked or forbidden."""
    if isinstance(error, discord.Forbidden):
        return not refuses_content(error)
    return isinstance(error, discord.HTTPException) and error.code in _THREAD_CLOSED


def is_permanent(error: Exception) -> bool:
    """Whether trying the same again is pointless. Error 30046, the cap on old edits, is a 429."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.code == 30046 or (400 <= error.status < 500 and error.status != 429)
