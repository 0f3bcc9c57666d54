"""The real bot in SimCord, as the members of a server see and use it."""

import json
from functools import partial
from unittest.mock import patch

import simcord
from discord import ChannelType, MessageType, Permissions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.http import router
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

from bot import create_bot
from bot.tables.table import Table
from bot.ui.click import Click
from engine import language
from tests import pseudo_language
from tests.bot.ui import limits

simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001
_schedule_timer = simcord.Env._schedule_timer


def _schedule_all_but_a_clicks_deadline(env, record, *args):
    """SimCord moves its clock when a timer really fires, so a busy machine would change results."""
    if record.label != Click._acknowledge_meanwhile.__qualname__:
        _schedule_timer(env, record, *args)


simcord.Env._schedule_timer = _schedule_all_but_a_clicks_deadline

THREAD_NOTICE = MessageType.thread_created.value
NAMES = ("Ana", "Ben", "Cat", "Dan", "Eva", "Fay")


def intercept_requests(monkeypatch, interceptor):
    """Send each request to Discord through `interceptor(send, method, path, body)`."""
    dispatch = router.dispatch

    def intercepted(backend, method, path, **options):
        send = partial(dispatch, backend, method, path, **options)
        body = options.get("json")
        if language.current() == pseudo_language.CODE:
            body = json.loads(pseudo_language.decode(json.dumps(body, ensure_ascii=False)))
        return interceptor(send, method, path, body)

    monkeypatch.setattr(router, "dispatch", intercepted)


class Message:
    """A message as it reads now: it follows later edits."""

    def __init__(self, env, stored):
        self._env, self._stored = env, stored
        self.id, self.channel_id = stored.id, stored.channel_id

    @property
    def handle(self):
        return ResponseMessage(self._env, self._stored)

    @property
    def private(self):
        return self._stored.is_ephemeral

    @property
    def exists(self):
        return self.id in self._env.backend.messages.get(self.channel_id, {})

    def parts(self, kind):
        return [part for part in limits.walk(self._stored.components) if part["type"] == kind]

    @property
    def text(self):
        parts = [part["content"] for part in self.parts(limits.TEXT)]
        return self._stored.content or "\n".join(parts)

    @property
    def buttons(self):
        return self.parts(limits.BUTTON)

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def leading(self):
        """The labels in the primary or success style."""
        return [b["label"] for b in self.buttons if b["style"] in (limits.PRIMARY, limits.SUCCESS)]

    @property
    def alts(self):
        return [
            item["description"] for part in self.parts(limits.GALLERY) for item in part["items"]
        ]

    @property
    def files(self):
        cdn = self._env.backend.cdn
        return {file["filename"]: cdn.get(file["url"]) for file in self._stored.attachments}

    @property
    def table_id(self):
        return self.buttons[0]["custom_id"].split(":")[1]

    def button(self, label):
        """The button with this label, or else the first whose label starts so."""
        found = [b for b in self.buttons if b["label"] == label]
        found = found or [b for b in self.buttons if b["label"].startswith(label)]
        assert found, f"no button {label!r} among {self.labels} under:\n{self.text}"
        return found[0]

    def menu(self, prompt):
        parts = limits.walk(self._stored.components)
        return next(part for part in parts if part.get("placeholder", "").startswith(prompt))

    def __eq__(self, other):
        return isinstance(other, Message) and self.id == other.id

    def __repr__(self):
        return f"<Message {self.text!r} {self.labels}>"


class Server:
    """A Discord server with one channel and six members. Each verb returns the bot's answer."""

    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        # It has long had the bot, which therefore says no hello.
        with patch.object(env.backend, "now_iso", lambda: "2020-01-01T00:00:00+00:00"):
            self.guild = env.create_guild("Venice")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in NAMES]
        self.ana, self.ben, self.cat, self.dan, self.eva, self.fay = self.people

    def member(self, name, *, nick=None, roles=()):
        return self.guild.add_member(self.env.create_user(name), nick=nick, roles=roles)

    def moderator(self):
        role = self.guild.create_role("Mods", permissions=Permissions(manage_messages=True))
        return self.member("Mod", roles=[role])

    def deny(self, *permissions):
        """Deny these to everyone in the channel, the bot included, and nothing else."""
        bits = Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(target_id=self.guild.id, type=0, allow=0, deny=bits)
        self.env.backend.edit_channel(self.channel.id, {}, overwrites=[overwrite])

    async def thread(self, owner, *, private):
        """A member's own thread in the channel."""
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        made = self.env.backend.create_thread(self.channel.id, "aside", owner.id, type=kind.value)
        await self.env.settle(idle=0.001)
        return next(thread for thread in self.channel.threads if thread.id == made.id)

    async def set_in_thread(self, thread, *users, present=True):
        backend = self.env.backend
        for user in users:
            (backend.add_thread_member if present else backend.remove_thread_member)(
                thread.id, user
            )
        await self.env.settle(idle=0.001)

    def person(self, user_id):
        return next(person for person in self.people if person.id == user_id)

    @property
    def services(self):
        return self.env.bot.services

    @property
    def now(self):
        return self.env.now().timestamp()

    async def table(self, table_id):
        with self.env.time_context():
            return await self.services.tables.load(table_id, Table)

    # What members do

    async def slash(self, who, command, channel=None, **options):
        return self._answer(await who.slash(channel or self.channel, command, **options))

    async def press(self, who, message, label):
        custom_id = message.button(label)["custom_id"]
        return self._answer(await who.click(message.handle, custom_id=custom_id))

    async def pick(self, who, message, prompt, *choices):
        """Choose from the menu with this prompt: options by their labels, or a member."""
        menu = message.menu(prompt)
        values = [
            next(o["value"] for o in menu["options"] if o["label"].startswith(choice))
            if isinstance(choice, str)
            else choice
            for choice in choices
        ]
        return self._answer(await who.select(message.handle, values, custom_id=menu["custom_id"]))

    async def submit(self, who, form, values):
        return self._answer(await who.submit_modal(form, values))

    async def complete(self, who, command, option, typed="", **filled):
        choices = await who.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def at_once(self, *clicks):
        """Deliver (member, message, custom id) clicks together. An id may be an old one."""
        results = self.deliver(*clicks)
        await self.env.settle(idle=0.001)
        return [self._answer(result) for result in results]

    def deliver(self, *clicks):
        """Hand the clicks to the bot without waiting. A fourth item fills in a form."""
        backend, records = self.env.backend, []
        for who, message, custom_id, *form in clicks:
            data = {"component_type": limits.BUTTON}
            if form:
                fields = [{"type": 4, "custom_id": k, "value": v} for k, v in form[0].items()]
                data = {"components": [{"type": 18, "component": field} for field in fields]}
            record, payload = base_payload(
                backend,
                type=5 if form else 3,
                channel_id=message.channel_id,
                guild_id=who.guild.id,
                user_id=who.id,
                data={"custom_id": custom_id, **data},
            )
            payload["message"] = dict(serializers.message_payload(backend, message._stored))
            record.source_message_id = message.id
            backend.emit("INTERACTION_CREATE", payload)
            records.append(record)
        return [InteractionResult(self.env, record) for record in records]

    # Time and restarts

    async def wait(self, seconds):
        """Let time pass with the bot awake, ticking as it does in service."""
        await self.env.advance_time(seconds)

    async def skip(self, seconds):
        """Jump ahead, and tick once. To an escape room's clock the gap is an outage."""
        self.env.backend.advance_clock(seconds)
        await self.env.settle(idle=0.001)

    async def restart(self, *, down_for=0):
        await self.stop_bot()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot(self.settings))

    async def gateway(self, event, *args):
        """Tell the bot of a change in its connection, which SimCord never loses."""
        with self.env.time_context():
            await getattr(self.env.bot, f"on_{event}")(*args)

    async def stop_bot(self):
        with self.env.time_context():
            await self.env.bot.close()

    # What is on screen

    def messages(self, channel=None):
        """The public messages, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        found = (Message(self.env, m) for _, m in sorted(stored.items()) if m.type != THREAD_NOTICE)
        return [message for message in found if not message.private]

    def private_messages(self, who):
        stored = self.env.backend.messages[self.channel.id].values()
        return [Message(self.env, m) for m in stored if m.is_ephemeral and m.visible_to(who.id)]

    def latest(self, label=None, channel=None):
        """The newest public message, or the newest with a button of this label."""
        found = [m for m in self.messages(channel) if label is None or label in m.labels]
        assert found, f"no message has a button {label!r}"
        return found[-1]

    def pings(self, since=0):
        """Each user whom a new message was allowed to ping, in order, from a request index on."""
        return [
            int(user)
            for request in self.env.http_requests[since:]
            if request.method == "POST" and request.path.endswith("/messages")
            for user in request.json["allowed_mentions"].get("users", [])
            if f"<@{user}>" in (request.json["content"] or "")
        ]

    def notifications(self):
        """What phones showed: the plain content of each new message that had any."""
        sent = (r.json for r in self.env.http_requests if r.path.endswith("/messages"))
        return [body["content"] for body in sent if body.get("content")]

    def check_limits(self):
        for request in self.env.http_requests:
            limits.check_request(request)
        limits.check_pings_are_kept(self.env.http_requests, self.env.backend.channels)
        for stored in self.env.backend.messages.values():
            for message in stored.values():
                limits.check_uploads([file["size"] for file in message.attachments])

    def _answer(self, result):
        """The form that opened, or the message that answered; None for a bare acknowledgement."""
        assert result.acknowledged
        if result.modal:
            return result
        answer = result.followups[-1] if result.followups else result.response
        if answer is None:
            return None
        assert not answer.flags.loading, "the bot is still thinking"
        limits.check_uploads([file["size"] for file in answer._message.attachments])
        return Message(self.env, answer._message)
