"""SimCord's browser preview, made to behave like a live channel.

The preview is built for tests: its clock stands still, and a page changes only when it acts.
This is the one module that reaches into SimCord's private parts, and why its version is pinned.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any

import discord
import simcord
from aiohttp import web
from PIL import Image
from simcord.backend.access import can_access_channel
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page

from bot.faults import Fault

TICK_SECONDS = 0.25
# How long one click may keep the bot busy, on the slowest machine.
SETTLE_SECONDS = 60.0

_ADDITIONS = files("bot.cli").joinpath("simulator.js").read_text(encoding="utf-8")


class _StillsAsTheyAre(MediaWorker):
    """The preview would turn each into a PNG in a new process, and drop all but eight at a time."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        with suppress(OSError), Image.open(BytesIO(blob), formats=["JPEG", "WEBP"]) as image:
            if image.format and not getattr(image, "is_animated", False):
                kind, mime = image.format, Image.MIME[image.format]
                # Only the header is read, so the page need not warn of a decoder without a limit.
                return MediaInfo(kind, *image.size, 1, len(blob), blob, mime, memory_limited=True)
        return await super().validate(key, blob, media_time=media_time)


class Simulation:
    """A channel and its threads, for any number of pages. Make it before the preview starts."""

    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self._env = env
        self._preview = preview
        self._channel = preview.channel
        # SimCord refuses a click while its clock moves, so the two take turns.
        self._turn = asyncio.Lock()
        self._act, self._serve = preview._action, preview._server._static
        # With no message in focus, a page shows the end of the channel however long it grows.
        vars(preview).update(_action=self._act_in_turn, _initial_target=lambda *_: None)
        # By page, its viewer and the threads that they could enter when the page was last drawn.
        self._known_threads: dict[str, tuple[int, set[int]]] = {}
        vars(preview._server).update(_static=self._serve_with_additions)
        preview._media_worker = _StillsAsTheyAre()

    @property
    def url(self) -> str:
        return self._preview.url

    async def keep_time(self) -> None:
        """Move the clock in step with the real one, until the preview is ended from a page."""
        # Not time.monotonic, which SimCord replaces with the clock that is to be moved.
        real_start, start = time.perf_counter(), self._env.now()
        while not self._preview._closed:
            async with self._turn:
                requests = len(self._env.http_requests)
                moved = (self._env.now() - start).total_seconds()  # a bot's sleep moves it too
                await self._env.advance_time(max(0, time.perf_counter() - real_start - moved))
                self._show_news(since=requests)
            await asyncio.sleep(TICK_SECONDS)

    async def _act_in_turn(self, page_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            requests = len(self._env.http_requests)
            if page := self._preview._pages.get(page_id or ""):
                self._follow(page, body)
                self._new_threads(page)
            try:
                result = await self._act(page_id, body)
            finally:
                self._preview.channel = self._channel
            self._show_news(since=requests, but_for=page_id)
            return result

    def _follow(self, page: _Page, body: Mapping[str, Any]) -> None:
        """Have an action happen where its page is. Changing the viewer may name another place."""
        places = [self._channel, *self._channel.threads]
        if body.get("kind") == "viewer":
            with suppress(simcord.SetupError):  # the preview refuses an unknown viewer itself
                viewer, named = self._preview._viewer(body.get("viewer_id")), body.get("place")
                fitting = [
                    place.id
                    for place in places
                    if (place.id == page.channel_id if named is None else place.name == named)
                    and can_access_channel(self._env, place.id, viewer, history=True)
                ]
                page.channel_id = max(fitting, default=self._channel.id)
        # The preview sends every command and message to its one channel.
        here = (place for place in places if place.id == page.channel_id)
        self._preview.channel = next(here, self._channel)

    async def _serve_with_additions(self, request: web.Request) -> web.Response:
        response: web.Response = await self._serve(request)
        if request.path == "/app.js":
            response.text = f"{response.text}\n{_ADDITIONS}"
        return response

    def _show_news(self, since: int, but_for: str | None = None) -> None:
        # Redraw only after a request of the bot, as a page drops a click made during a redraw.
        if len(self._env.http_requests) == since:
            return
        self._preview._advance_presentation_time()
        for page in list(self._preview._pages.values()):
            entered = self._enter_new_thread(page)
            if (entered or page.id != but_for) and page.id in self._preview._pages:
                self._preview._publish(page, reason="refresh")

    def _enter_new_thread(self, page: _Page) -> bool:
        """Follow a table into the thread that has just opened to this page's viewer."""
        new = self._new_threads(page)
        if entered := len(new) == 1:
            (page.channel_id,) = new
        return entered

    def _new_threads(self, page: _Page) -> set[int]:
        """The threads that the page's viewer could not enter before."""
        now = {
            thread.id
            for thread in self._channel.threads
            if can_access_channel(self._env, thread.id, page.viewer, history=True)
        }
        viewer, before = self._known_threads.get(page.id, (None, now))
        self._known_threads[page.id] = page.viewer.id, now
        return now - before if viewer == page.viewer.id else set()


@asynccontextmanager
async def simulate(
    client: discord.Client, channel_name: str, welcome: str, players: Sequence[str], port: int
) -> AsyncIterator[Simulation]:
    """Start `client` in a simulated server, serve its channel on loopback, and close it after."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback(client.close)
        run = simcord.run(client, check_errors=False, settle_timeout=SETTLE_SECONDS)
        # Before the bot starts, which would take a jump of the clock for an outage.
        run._env.backend.clock._epoch = datetime.now(UTC)
        env = await stack.enter_async_context(run)
        env.backend.bot_user.name = "Gondolier"
        guild = env.create_guild("Venice")
        await env.settle()  # with no channel yet, so the demo's welcome replaces the bot's hello
        channel = guild.create_text_channel(channel_name)
        author = guild.create_role("Author", permissions=discord.Permissions(manage_events=True))
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        members = [
            guild.add_member(env.create_user(name), roles=[author] if seat else [author, manager])
            for seat, name in enumerate(players)
        ]
        await env.settle()
        await client.get_partial_messageable(channel.id).send(welcome)
        preview = env.preview(channel, viewers=members, layout="channel", port=port)
        simulation = Simulation(env, preview)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise Fault(str(error)) from None
            raise Fault(
                f"Port {port} is taken, or closed to this user.\nChoose another, or omit --port."
            ) from None
        yield simulation
