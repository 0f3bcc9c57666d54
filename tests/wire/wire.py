"""A Discord server with one channel and six members, behind a loopback socket."""

import asyncio
import ssl
import time
import warnings
from contextlib import AsyncExitStack

import pytest
import yarl
from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot import create_bot
from tests.bot.ui.server import NAMES
from tests.wire.api import TOKEN, Api, Rule
from tests.wire.child import Child
from tests.wire.gateway import Gateway
from tests.wire.link import Link
from tests.wire.rates import RateLimits, too_many
from tests.wire.world import REQUEST_LIMIT, World

DEADLINE = 3
_SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    " -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout wire.key -out wire.crt"
)


class Unanswered(AssertionError):
    """Discord told a player that the bot did not respond."""


class Wire:
    def __init__(self, settings, folder):
        self.settings, self._folder = settings, folder
        self.world, self.link = World(), Link()
        self.limits = RateLimits(self.world.clock)
        self._api = Api(self.world, self.link, self.limits)
        self.gateway = Gateway(self.world, self.link, self._api)
        self.requests, self.notifications = self._api.requests, self.world.notifications
        self.guild = self.world.invite("Venice")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in NAMES]
        self.ana, self.ben, self.cat, self.dan, self.eva, self.fay = self.people
        self._patch = pytest.MonkeyPatch()
        self._bots = AsyncExitStack()

    async def __aenter__(self):
        # aiohttp's multipart reader calls a method that aiohttp itself has deprecated.
        warnings.filterwarnings("ignore", "unread_data", DeprecationWarning)
        app = web.Application(client_max_size=2 * REQUEST_LIMIT)
        app.router.add_route("*", "/api/v10/{path:.*}", self._api.handle)
        app.router.add_get("/cdn/{path:.*}", self._api.download)
        app.router.add_get("/gateway", self.gateway.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await self._listen()
        return self

    async def __aexit__(self, *_):
        for rule in self._api.rules:
            rule.lift()
        try:
            await self._bots.aclose()
        finally:
            await self.gateway.drop()
            await self._runner.cleanup()
            self._patch.undo()
        assert not self._api.gaps, f"the wire could not serve: {self._api.gaps}"

    async def _listen(self, tls=None):
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=tls).start()
        self._api.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._runner.addresses[-1][1]}"
        self._patch.setattr(Route, "BASE", f"{self.url}/api/v10")
        self._patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(self._api.gateway_url))

    @property
    def url(self):
        return self._api.url

    # The bot

    async def start_bot(self, client=None):
        """Run the bot, or another client, in this process. Return it once it is connected."""
        client = client or create_bot(self.settings)
        before = self.gateway.identified
        running = asyncio.create_task(client.start(TOKEN))

        async def stop():
            await client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)

        def knows_its_channels():
            # READY only names the servers. Their channels come in later frames.
            return client.guilds and not any(guild.unavailable for guild in client.guilds)

        self._bots.push_async_callback(stop)
        await self.until(
            lambda: running.done() or (self.gateway.identified > before and knows_its_channels())
        )
        if running.done():
            running.result()
        return client

    async def spawn(self, *arguments, terminal=None, program="bot.cli", **environment):
        """Start `gondolier` with these arguments, on the wire's token and the test's store."""
        usual = {
            "DISCORD_TOKEN": TOKEN,
            "REDIS_URL": self.settings.redis_url,
            "GONDOLIER_DATA_DIR": self.settings.data_dir,
        }
        child = await Child.start(
            program, arguments, self.url, self._folder, usual | environment, terminal
        )
        self._bots.push_async_callback(child.kill)
        return child

    async def run_bot(self, **environment):
        """Start `gondolier run`. Return it once it is connected."""
        before = self.gateway.identified
        child = await self.spawn("run", **environment)
        await self.until(lambda: self.gateway.identified > before or not child.running, 90)
        assert child.running, child.err
        return child

    # People and places

    def member(self, name, *, nick=None, roles=()):
        return self.guild.add_member(self.world.env.create_user(name), nick=nick, roles=roles)

    def thread(self, name, *, private=False, parent=None):
        """A thread that Ana opened for the six members. The bot has not joined it."""
        parent = parent or self.channel
        return self.world.open_thread(parent, name, self.ana, self.people, private=private)

    def archive(self, thread, *, locked=False):
        self.world.archive(thread, locked=locked)

    def deny(self, *permissions, channel=None):
        """Deny these to everyone in the channel, the bot included, and nothing else."""
        self.world.deny(channel or self.channel, permissions)

    # What members do

    async def slash(self, who, command, channel=None, **options):
        return await self._answer(await who.slash(channel or self.channel, command, **options))

    async def press(self, who, message, label):
        custom_id = message.button(label)["custom_id"]
        return await self._answer(await who.click(message.handle, custom_id=custom_id))

    async def pick(self, who, message, prompt, choice):
        """Choose from the menu with this prompt: an option by its label, or a member."""
        menu = message.menu(prompt)
        if isinstance(choice, str):
            choice = next(o["value"] for o in menu["options"] if o["label"].startswith(choice))
        picked = await who.select(message.handle, [choice], custom_id=menu["custom_id"])
        return await self._answer(picked)

    async def submit(self, who, form, values):
        return await self._answer(await who.submit_modal(form, values))

    async def complete(self, who, command, option, typed="", **filled):
        """The choices offered, each with its `name` and `value`."""
        await who.autocomplete(self.channel, command, option, typed, **filled)
        tap = self.taps[-1]
        await self._acknowledged(tap)
        return self.sent("POST", f"/interactions/{tap.id}/*")[-1].fields["choices"]

    async def _acknowledged(self, tap):
        await self.until(lambda: tap.responses or time.perf_counter() > tap.sent + DEADLINE)
        if not tap.responses:
            raise Unanswered(f"{tap} was not acknowledged within {DEADLINE} s")

    async def _answer(self, result):
        tap = self.world.tap_of(result)
        await self._acknowledged(tap)
        await self.until(lambda: not tap.thinking)
        if tap.deferred:
            # Only time tells a bare acknowledgement from one with more to come. On a private
            # message more nearly always comes, and on a public one it seldom does.
            given_up = time.perf_counter() + (20 if tap.on_private_message else 1)
            await self.until(
                lambda: (
                    tap.responses > 1
                    or (time.perf_counter() > given_up and not self._uploading_for(tap))
                )
            )
        return tap.answer

    def _uploading_for(self, tap):
        return any(request.status is None for request in self.sent("*", f"*/{tap.token}*"))

    # Waiting

    async def until(self, condition, seconds=30):
        """Wait for `condition()` to be true, and return its value."""
        deadline = time.perf_counter() + seconds
        while not (value := condition()):
            assert time.perf_counter() < deadline, f"waited {seconds} s in vain:\n{self._lately()}"
            await asyncio.sleep(0.005)
        return value

    async def shown(self, label, channel=None, seconds=30):
        """Wait for a public message with a button of this label, and return the newest."""
        await self.until(lambda: any(label in m.labels for m in self.messages(channel)), seconds)
        return self.latest(label, channel)

    async def quiet(self, seconds=0.5):
        """Wait until no request has come for this long. A bot may still be waiting on a limit."""
        await asyncio.sleep(seconds)
        await self.until(lambda: self._silent_for(seconds), 60 + seconds)

    def _silent_for(self, seconds):
        return not self._api.under_way and time.perf_counter() - self._api.last_active >= seconds

    def _lately(self):
        requests = [f"{r.method} {r.path}: {r.status}" for r in self.requests[-8:]]
        return "\n".join([*requests, *map(repr, self.messages()[-2:])])

    # Trouble

    def fail(self, method, path, status, *, code=0, message="Refused", errors=None, **which):
        """Answer with an error. `which` takes `times`, `when`, and `done` to carry it out too."""
        body = {"code": code, "message": message} | ({"errors": errors} if errors else {})
        return self._script(Rule(method, path, answer=lambda: (status, body, {}), **which))

    def throttle(self, method, path, seconds, *, everywhere=False, **which):
        """Answer with a 429. One that holds `everywhere` then refuses other routes too."""

        def answer():
            if everywhere:
                self.limits.block_all(seconds)
            return too_many(seconds, everywhere=everywhere)

        return self._script(Rule(method, path, answer=answer, **which))

    def hang(self, method, path, seconds=None, **which):
        """Hold a request for this long, or until the rule is lifted, and then carry it out."""
        return self._script(Rule(method, path, seconds=seconds, **which))

    def _script(self, rule):
        self._api.rules.append(rule)
        return rule

    async def use_untrusted_certificate(self):
        """Move to HTTPS, for bots started from now on. Return the certificate's file."""
        making = await asyncio.create_subprocess_exec(
            *_SELF_SIGNED.split(), cwd=self._folder, stderr=asyncio.subprocess.PIPE
        )
        _, complaint = await making.communicate()
        assert making.returncode == 0, complaint
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self._folder / "wire.crt", self._folder / "wire.key")
        await self._listen(tls)
        return self._folder / "wire.crt"

    @property
    def skew(self):
        return self.world.clock.skew

    @skew.setter
    def skew(self, seconds):
        self.world.clock.skew = seconds

    # What happened

    @property
    def taps(self):
        return list(self.world.taps.values())

    def sent(self, method="*", path="*"):
        return [request for request in self.requests if request.matches(method, path)]

    def messages(self, channel=None):
        """The public messages, oldest first."""
        return self.world.messages((channel or self.channel).id)

    def private_messages(self, who, channel=None):
        return [m for m in self.world.messages((channel or self.channel).id, who.id) if m.private]

    def dms(self, who):
        return self.world.dms(who.id)

    def threads(self, channel=None):
        return (channel or self.channel).threads

    def latest(self, label=None, channel=None):
        """The newest public message, or the newest with a button of this label."""
        found = [m for m in self.messages(channel) if label is None or label in m.labels]
        assert found, f"no message has a button {label!r}"
        return found[-1]
