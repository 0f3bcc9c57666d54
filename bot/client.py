"""The Discord client: it opens the store, registers the commands and keeps the tick going."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.network.clients import GuardedClient, GuardedShards
from bot.network.registration import Registration
from bot.network.watchdog import Watchdog, requests_get_through
from bot.settings import Settings
from bot.store import StoreUnavailable, open_store
from bot.system_clock import SystemClock
from bot.tables.servers import removal
from bot.tables.services import Services
from bot.ticker import Ticker
from bot.ui import hello, membership, render_thread
from bot.ui.admission import Admission
from bot.ui.click import BotClient
from bot.ui.commands import CommandTree, all_routes
from bot.ui.dispatch import dispatch
from bot.ui.game import Game, GameClient, logic_of, server_jobs_of
from bot.ui.live_screens import LiveScreens
from bot.ui.posting.announcer import announce

log = logging.getLogger(__name__)

# A container gets ten seconds to stop.
_DRAIN_SECONDS = 6
# A job that has been due for this long is not being picked up.
_OVERDUE_SECONDS = 30


class Gondolier(GameClient, GuardedClient):
    def __init__(self, settings: Settings, games: Sequence[Game]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **settings.model_dump(include={"shard_count", "shard_ids"}, exclude_none=True),
        )
        self.settings = settings
        self.games = games
        self.take_over = False  # whether to start even on another application's store
        self.routes = all_routes(games)
        self.tree = CommandTree(self, games)
        self.admission = Admission()
        self.live_screens = LiveScreens()
        self._registration = Registration(self.tree)
        self._watchdog = Watchdog(
            {
                "its requests do not reach Discord": lambda: requests_get_through(
                    self.guarded_http
                ),
                "due jobs are not being run": self._jobs_are_run,
                "pictures are not being drawn": lambda: render_thread.draw(lambda: True),
            },
            self._update_heartbeat,
        )
        # By shard, whether it is connected to Discord.
        self._connected: dict[int, bool] = {}
        self._opened = False

    async def setup_hook(self) -> None:
        jobs = server_jobs_of(self)
        self.services = Services(
            await open_store(self.settings),
            logic_of(self.games),
            SystemClock(),
            partial(announce, self),
            shard_count=self.settings.shard_count or 1,
            jobs=jobs | {removal.DELETION: partial(membership.delete_if_due, self)},
            own_shards=(),  # each counts as alive once it has connected
            application=self.application_id,
        )
        self.ticker = Ticker(self.services, self.admission)
        self._opened = True
        await self.services.open(take_over=self.take_over)
        await self._registration.start()
        self.ticker.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        watching = asyncio.create_task(self._watchdog.run())
        try:
            await super().connect(reconnect=reconnect)
        finally:
            watching.cancel()

    async def close(self) -> None:
        self._registration.stop()
        await self.admission.close(_DRAIN_SECONDS)
        if self._opened:
            self.ticker.stop()
            self.services.close()
            # The outage begins here. A shard that has disconnected no longer beats.
            with suppress(StoreUnavailable):
                await self.services.beat()
        await super().close()
        if self._opened:
            self._opened = False
            await self.services.store.close()

    async def on_interaction(self, interaction: discord.Interaction[BotClient]) -> None:
        await dispatch(interaction)

    async def on_ready(self) -> None:
        count, own = self.settings.shard_count or 1, self.settings.shard_ids
        with self._checking_servers():
            await membership.check_servers(self, lambda g: not own or (g >> 22) % count in own)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        with self._checking_servers():
            is_new = await hello.is_due(self, guild)
            await removal.mark_present(self.services.tables, guild.id)
            if is_new:
                await hello.say(self, guild)

    on_guild_join = on_guild_available

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py tells of an outage with another event."""
        with self._checking_servers():
            await removal.rest(self.services.tables, guild.id)

    @contextmanager
    def _checking_servers(self) -> Iterator[None]:
        try:
            with self.admission.working():
                yield
        except StoreUnavailable as error:
            log.warning("Which servers have the bot is checked at the next start: %s", error)

    async def on_disconnect(self) -> None:
        await self._set_connected(None, False)

    async def on_connect(self) -> None:
        await self._set_connected(None, True)

    on_resumed = on_connect

    async def _set_connected(self, shard: int | None, connected: bool) -> None:
        """A sharded client hears of each change twice: with its shard, and without."""
        if shard is not None or not self.settings.shard_count:
            self._connected[shard or 0] = connected
            await self._update_heartbeat()

    async def _update_heartbeat(self) -> None:
        """A stalled bot stops beating. So the health check fails, and no clock is charged."""
        if self._opened:
            for shard, connected in self._connected.items():
                alive = connected and not self._watchdog.stalled
                self.services.heartbeat.set_connected(shard, alive)
            with suppress(StoreUnavailable):  # the next tick beats too
                await self.services.beat()

    async def _jobs_are_run(self) -> bool:
        due = await self.services.next_due()
        return due is None or due >= self.services.time.steady() - _OVERDUE_SECONDS


class ShardedGondolier(Gondolier, GuardedShards):
    """Runs some or all of the bot's shards in this process."""

    async def on_shard_disconnect(self, shard: int) -> None:
        await self._set_connected(shard, False)

    async def on_shard_connect(self, shard: int) -> None:
        await self._set_connected(shard, True)

    on_shard_resumed = on_shard_connect
