"""One interaction, be it a button, a form or a slash command, and the ways to answer it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar, cast

import aiohttp
import discord

from bot.settings import Settings
from bot.store import StoreUnavailable
from bot.tables import server_settings
from bot.tables.services import Services
from bot.tables.table import Caller, Person, Refusal, Table
from bot.ui import render_thread, uplink
from bot.ui.admission import Admission
from bot.ui.attachments import pictures_of
from bot.ui.delivery import deliver, edit_keeping, refuses_content
from bot.ui.live_screens import LiveScreen, LiveScreens, Redraw
from bot.ui.screen import Screen
from engine.language import tr

log = logging.getLogger(__name__)

T = TypeVar("T", bound=Table)

# Discord wants a response within three seconds. The handler gets this many to begin one, which
# leaves the rest for its upload.
ACKNOWLEDGE_AFTER = 1.0
# Discord said no, or could not be reached.
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class BotClient(discord.Client):
    """The client as a handler sees it. `bot.client` builds it."""

    settings: Settings
    services: Services
    admission: Admission
    live_screens: LiveScreens


Interaction = discord.Interaction[BotClient]
# A slash command's text option, and what its autocomplete offers.
Typed = discord.app_commands.Range[str, 1, 100]
Choices = list[discord.app_commands.Choice[str]]


def request_of(interaction: Interaction) -> dict[str, Any]:
    """What was sent. For the answer to a question, it is the request that raised the question."""
    return cast("dict[str, Any]", interaction.extras.get("request") or interaction.data or {})


class Click:
    """Every answer is private unless it says otherwise, and any may follow any other."""

    def __init__(self, interaction: Interaction, table_id: str = "") -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.services = interaction.client.services
        self.table_id = table_id
        self.data = request_of(interaction)
        self.key = str(interaction.id)
        # The tables whose due jobs have yet to be started.
        self.changed: set[str] = set()
        self.changed_here = False
        self.committed = False
        self._first_response = asyncio.Lock()
        self._promised = False
        self._thinking = False
        self._jobs: list[asyncio.Task[None]] = []
        # Whether the latest screen is the interaction's original response, and private.
        self._shown_in_original = False
        self._organiser = False
        self._server: server_settings.ServerSettings | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._late_acknowledgement: asyncio.Task[None] | None = None

    @property
    def answered(self) -> bool:
        """Whether Discord has a response, and is not still showing that the bot is thinking."""
        return self.interaction.response.is_done() and not self._thinking

    @property
    def caller(self) -> Caller:
        user, may = self.interaction.user, self.interaction.permissions
        return Caller(
            person=Person(id=user.id, name=user.display_name, username=user.name),
            moderator=may.manage_messages or may.manage_guild or may.administrator,
            organiser=self._organiser,
        )

    async def server(self) -> server_settings.ServerSettings:
        """This server's settings, as they were when the click first asked."""
        self._server = self._server or await server_settings.load(self.services.store, self.guild)
        return self._server

    async def check_organiser(self) -> bool:
        """Whether the caller is an organiser of this server. From now on, `caller` says so too."""
        may = self.interaction.permissions
        self._organiser = may.manage_guild or may.manage_events or may.administrator
        if not self._organiser:
            self._organiser = self.holds((await self.server()).organiser_role)
        return self._organiser

    def holds(self, role: int | None) -> bool:
        member = self.interaction.user
        held = member.roles if isinstance(member, discord.Member) else []
        return role in (self.guild, *(one.id for one in held))

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def guild(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(tr("Gondolier plays in a server's channels."))
        return self.interaction.guild_id

    @property
    def chosen(self) -> str:
        """What was picked from a menu."""
        return str(self.data["values"][0])

    @property
    def all_chosen(self) -> list[str]:
        """What is ticked in a menu that takes several."""
        return [str(value) for value in self.data.get("values", ())]

    @property
    def chosen_person(self) -> Person | None:
        """Who was picked from a menu of users, or None for a bot."""
        return self.person(self.chosen)

    def person(self, picked: str) -> Person | None:
        resolved = self.data["resolved"]
        user, member = resolved["users"][picked], resolved.get("members", {}).get(picked)
        shown = (member or {}).get("nick") or user.get("global_name") or user["username"]
        person = Person(id=int(picked), name=shown, username=user["username"])
        return None if user.get("bot") else person

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def field(self, custom_id: str) -> str:
        """What was typed or picked in a field of a form."""
        return next(iter(self.fields(custom_id)), "")

    def fields(self, custom_id: str) -> list[str]:
        """All that was picked in a field that takes several."""
        for row in self.data["components"]:
            for part in row.get("components") or [row.get("component", {})]:
                if part.get("custom_id") == custom_id:
                    return [str(one) for one in part.get("values") or [part.get("value")] if one]
        return []

    async def load(self, kind: type[T]) -> T:
        return self._in_this_server(await self.services.tables.load(self.table_id, kind))

    async def change(self, kind: type[T], edit: Callable[[T, float], T]) -> T:
        """Commit an edit to this click's table. It is announced while the caller is answered."""
        table = await self.services.tables.change(
            self.table_id, kind, self.key, lambda table, now: edit(self._in_this_server(table), now)
        )
        self.changed.add(table.id)
        self.committed = True
        self.changed_here |= table.channel == self.interaction.channel_id
        return table

    def watch_deadline(self) -> None:
        """Acknowledge the click if its handler has not begun to answer in good time."""
        _served.set(self)
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(ACKNOWLEDGE_AFTER, self._acknowledge_meanwhile)

    def _acknowledge_meanwhile(self) -> None:
        async def acknowledge() -> None:
            with suppress(*DISCORD_FAILURES):  # the handler's own answer will fail, and be logged
                await self.acknowledge()

        if self._late_acknowledgement is None:
            self._late_acknowledgement = asyncio.create_task(acknowledge())

    def stop_watching_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()

    def promise_answer(self) -> None:
        """A private answer is coming. If it takes long, Discord shows that the bot is thinking."""
        self._promised = True
        if render_thread.is_behind():
            self._acknowledge_meanwhile()

    async def acknowledge(self) -> None:
        """Meet Discord's deadline."""
        async with self._responding():
            await self._defer()

    async def show(self, screen: Screen) -> None:
        """Replace the private message that was clicked, or else send a new one."""
        self._start_jobs()
        if not (self.on_private_message and await self._replace(screen)):
            await self.tell(screen)

    async def show_live(self, screen: Screen, redraw: Redraw) -> None:
        """Like `show`, and then keep the message up to date until the caller moves on."""
        held: dict[str, int] = {}

        async def edit(new: Screen) -> None:
            nonlocal held
            held = pictures_of(
                await edit_keeping(self.interaction.edit_original_response, new, held)
            )

        await self.show(screen)
        # After a late acknowledgement, the original is the clicked message, which may be public.
        if self._shown_in_original:
            self.client.live_screens.start(self.user, LiveScreen(self.table_id, redraw, edit))

    async def tell(self, screen: Screen) -> None:
        """Send a new private message."""
        self._start_jobs()
        await deliver(screen, self._send, self.table_id)

    async def run_jobs(self) -> None:
        """Wait until all that this click has committed is announced."""
        await self._catch_up(self._take_changed())
        await asyncio.gather(*self._jobs)

    def _start_jobs(self) -> None:
        if self.changed:
            self._jobs.append(asyncio.create_task(self._catch_up(self._take_changed())))

    def _take_changed(self) -> set[str]:
        changed, self.changed = self.changed, set()
        return changed

    async def _catch_up(self, table_ids: set[str]) -> None:
        try:
            for table_id in table_ids:
                await self.services.worker.catch_up(table_id)
        except StoreUnavailable as error:
            log.warning("Table %s: left for the next tick: %s", self.table_id, error)

    async def _defer(self) -> None:
        if not self.interaction.response.is_done():
            promised = self._promised and not self.on_private_message
            new = promised or self.interaction.message is None
            await self.interaction.response.defer(ephemeral=new, thinking=new)
            self._thinking = new

    async def _replace(self, screen: Screen) -> bool:
        """False if Discord refuses the screen as an edit. It may still take a new message."""
        interaction = self.interaction
        await self.client.live_screens.stop(self.user)
        try:
            with uplink.carrying(screen.size):
                async with self._responding(screen):
                    edit: Callable[..., Awaitable[object]] = interaction.response.edit_message
                    if interaction.response.is_done():
                        edit = interaction.edit_original_response
                    await edit_keeping(edit, screen, pictures_of(interaction.message))
        except discord.HTTPException as error:
            if not refuses_content(error):
                raise
            log.warning("Table %s: Discord refused an edit: %s", self.table_id, error)
            return False
        self._shown_in_original = True
        return True

    async def _send(self, screen: Screen) -> None:
        async with self._responding(screen):
            self._shown_in_original = not self.answered
            if not self.interaction.response.is_done():
                await self.interaction.response.send_message(**screen.to_send(), ephemeral=True)
            elif self._thinking:
                await self.interaction.edit_original_response(**screen.to_edit())
                self._thinking = False
            else:
                await self.interaction.followup.send(**screen.to_send(), ephemeral=True)

    async def answer_in_public(self, screen: Screen) -> int | None:
        """Answer with a message for all, and return its id.

        None if it is too late for one, or if a private answer has been promised.
        """
        if self._promised:
            return None
        async with self._responding():
            if self.interaction.response.is_done():
                return None
            try:
                sent = await self.interaction.response.send_message(**screen.to_send())
            except DISCORD_FAILURES:
                return None
            return sent.message_id

    async def answer_by_editing(
        self, screen: Screen, held: Mapping[str, int], mentioned: Collection[int]
    ) -> discord.Message | None:
        """Let an edit of the public message that was clicked be the response, if it still can be.

        That saves a request, and does not count towards the channel's rate limit.
        """
        with suppress(*DISCORD_FAILURES):
            async with self._responding(screen):
                if not self.interaction.response.is_done():
                    edit = partial(self.interaction.response.edit_message, content=None)
                    done = await edit_keeping(edit, screen, held, mentioned)
                    return cast("discord.Message | None", done and done.resource)
        return None

    async def ask(self, form: discord.ui.Modal) -> None:
        """Open a form. Its `custom_id` routes the submission, so it survives a restart."""
        async with self._responding():
            if self.interaction.response.is_done():
                raise Refusal(tr("That took too long to open. Please try again."))
            # A phone may show a form as it was when it first saw that id.
            form.custom_id = f"{self.key}/{form.custom_id}"
            form.stop()
            await self.interaction.response.send_modal(form)

    @asynccontextmanager
    async def _responding(self, screen: Screen | None = None) -> AsyncIterator[None]:
        """Held while responding. A screen whose upload may take long is acknowledged first."""
        self.stop_watching_deadline()
        async with self._first_response:
            if screen and screen.size and uplink.is_crowded():
                await self._defer()
            yield

    def _in_this_server(self, table: T) -> T:
        if table.guild != self.guild:
            raise Refusal(tr("That table is not in this server."))
        return table


# The click that this task, or the task that started it, is serving.
_served: ContextVar[Click | None] = ContextVar("click", default=None)


def click_on(message_id: int) -> Click | None:
    """The click that is being served, if it was on this message."""
    click = _served.get()
    clicked = click.interaction.message if click else None
    return click if clicked and clicked.id == message_id else None
