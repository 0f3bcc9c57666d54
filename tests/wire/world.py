"""SimCord's backend on the real clock, corrected where it differs from Discord."""

import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace

import discord
import simcord
from simcord.backend import Backend, errors, serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.http import router
from simcord.intents import EVENT_INTENTS
from yarl import URL

from bot.ui.permissions import invite_url
from tests.bot.ui import limits, server

CDN = CDN_BASE
FILE_LIMIT, REQUEST_LIMIT = 10 * limits.MIB, 25 * limits.MIB
_THREAD_NOTICE = discord.MessageType.thread_created.value
_VOICE = (discord.ChannelType.voice.value, discord.ChannelType.stage_voice.value)
_TOO_LARGE = (413, 40005, "Request entity too large")


class Clock:
    """Discord's clock. It runs on evenly when a test moves the system's."""

    def __init__(self):
        self.skew = 0.0
        self._origin = time.time() - time.perf_counter()

    def now(self):
        return datetime.fromtimestamp(self._origin + time.perf_counter() + self.skew, UTC)


class Message(server.Message):
    """A message as it reads now: it follows later edits."""

    @property
    def content(self):
        """A classic message's plain content."""
        return self._stored.content

    @property
    def text(self):
        parts = [self.content, *(part["content"] for part in self.parts(limits.TEXT))]
        return "\n".join(filter(None, parts))


@dataclass
class Notification:
    user: int
    text: str
    message: Message


class Tap:
    """An interaction. Its instants are those of `time.perf_counter`."""

    def __init__(self, env, record):
        self._env, self._record = env, record
        self.id, self.token, self.user = record.id, record.token, record.user_id
        self.sent = time.perf_counter()
        # Seconds until Discord accepted the first response.
        self.delay = None
        # When the last response, edit or follow-up under its token was accepted.
        self.answered = None
        self.responses = 0
        source = env.backend.messages[record.channel_id].get(record.source_message_id)
        self.on_private_message = bool(source and source.is_ephemeral)

    @property
    def thinking(self):
        return self._record.loading

    @property
    def deferred(self):
        return self._record.deferred

    @property
    def answer(self):
        """The form that opened, or the message that answered; None for a bare acknowledgement."""
        record = self._record
        if record.modal:
            return simcord.InteractionResult(self._env, record)
        if record.deferred and self.responses == 1:
            return None
        shown = record.followup_ids[-1] if record.followup_ids else record.message_id
        stored = self._env.backend.messages[record.channel_id].get(shown)
        return stored and Message(self._env, stored)

    def __repr__(self):
        return f"<Tap {self.id} by {self.user}, acknowledged after {self.delay}>"


class _Env(simcord.Env):
    """SimCord's people and builders with no bot attached: they act at once and wait for nothing."""

    def _begin_operation(self, *_):
        pass

    _end_operation = _mark_mutation = _begin_operation

    async def _settle_internal(self, *_, **__):
        pass


class World:
    def __init__(self):
        self.clock = Clock()
        self.env = _Env(discord.Client(intents=discord.Intents(guilds=True)))
        self.backend = self.env.backend = Backend(clock=self.clock)
        self.backend.subscribers.append(self._on_event)
        self.listeners = []
        self.taps = {}  # by token
        self.notifications = []
        self._nonces = {}
        self.owner = self.env.create_user("Olga")
        # What SimCord does not model of the bot's profile, as it was last sent.
        self.profile = {"avatar": None, "icon": None, "description": ""}

    # The API

    def answer(self, request):
        """Carry out a request, and return its status and body."""
        try:
            self._check(request)
            body = self._about_me(request) or self._repeated(request) or self._dispatch(request)
        except errors.BackendError as error:
            return error.status, error.to_json()
        if request.for_interaction and (tap := self.taps.get(request.path.split("/")[3])):
            tap.answered = time.perf_counter()
            tap.responses += request.method != "GET"
            if tap.delay is None:
                tap.delay = tap.answered - tap.sent
        return (204, None) if body is None else (200, _as_discord_sends(body))

    def download(self, path):
        return self.backend.cdn.get(CDN + path)

    def _check(self, request):
        """Discord's refusals that SimCord does not make."""
        if request.size > REQUEST_LIMIT or any(len(f) > FILE_LIMIT for f in request.files.values()):
            raise errors.BackendError(*_TOO_LARGE)
        if len(str(request.fields.get("nonce", ""))) > 25:
            raise errors.invalid_form_body("nonce: Must be 25 or fewer in length.")
        if not (found := re.match(r"/channels/(\d+)/messages", request.path)):
            return
        channel = self.backend.get_channel(int(found[1]))
        bot = (channel.guild_id, self.backend.bot_user.id, channel.id)
        if channel.type in _VOICE:
            held = discord.Permissions(self.backend.compute_permissions(*bot))
            if not held.connect:
                raise errors.missing_access()
        if channel.type == discord.ChannelType.forum.value:
            raise errors.BackendError(400, 50008, "Cannot send messages in a non-text channel")
        if request.files:
            self.backend.require_permissions(*bot, "attach_files")
        if (thread := channel.thread_metadata) and thread.archived and request.method != "GET":
            if request.method != "POST":
                raise errors.BackendError(400, 50083, "Thread is archived")
            if thread.locked:
                raise errors.BackendError(403, 160005, "Thread is locked")
            self.archive(channel, archived=False)

    def _about_me(self, request):
        if request.path not in ("/users/@me", "/applications/@me", "/oauth2/applications/@me"):
            return None
        self.profile |= request.fields
        shown = {key: value and "0" * 32 for key, value in self.profile.items()}
        if request.path == "/users/@me":
            return {**serializers.user_payload(self.backend.bot_user), "avatar": shown["avatar"]}
        return router.dispatch(self.backend, "GET", "/oauth2/applications/@me") | {
            "icon": shown["icon"],
            "description": self.profile["description"],
            "owner": serializers.user_payload(self.backend.get_user(self.owner.id)),
        }

    def _repeated(self, request):
        """The message that was sent under this request's nonce in the last few minutes."""
        if not request.fields.get("enforce_nonce"):
            return None
        when, channel, first = self._nonces.get(str(request.fields.get("nonce")), (0, 0, 0))
        stored = self.backend.messages.get(channel, {}).get(first)
        if stored and request.at - when < 300:
            return dict(serializers.message_payload(self.backend, stored))
        return None

    def _dispatch(self, request):
        files = [
            SimpleNamespace(filename=name, fp=BytesIO(data), description=None)
            for name, data in request.files.items()
        ]
        body = router.dispatch(
            self.backend,
            request.method,
            request.path,
            json=request.json,
            params=request.query,
            files=files,
        )
        if (nonce := request.fields.get("nonce")) and request.path.endswith("/messages"):
            self._nonces[str(nonce)] = (request.at, int(body["channel_id"]), int(body["id"]))
        return body

    # The gateway

    def greeting(self):
        """What READY says of the bot, and each server as GUILD_CREATE gives it."""
        backend = self.backend
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        return ready, [
            self._own_part(serializers.guild_create_payload(backend, guild))
            for guild in backend.guilds.values()
        ]

    def _own_part(self, guild):
        """Without the members intent, Discord names no member but the bot."""
        me = str(self.backend.bot_user.id)
        return {
            **guild,
            "members": [member for member in guild["members"] if member["user"]["id"] == me],
            "threads": [thread for thread in guild["threads"] if self._bot_sees(thread)],
        }

    def _bot_sees(self, thread):
        where = (int(thread["guild_id"]), self.backend.bot_user.id, int(thread["id"]))
        try:
            self.backend.require_permissions(*where)
        except errors.BackendError:
            return False
        return True

    def _on_event(self, event, payload):
        if event == "INTERACTION_CREATE":
            record = self.backend.interactions[int(payload["id"])]
            self.taps[record.token] = Tap(self.env, record)
            payload = {**payload, "attachment_size_limit": FILE_LIMIT}
        elif event == "MESSAGE_CREATE":
            self._notify(self.backend.get_message(int(payload["channel_id"]), int(payload["id"])))
        elif event == "GUILD_CREATE":
            payload = self._own_part(payload)
        elif event == "THREAD_CREATE" and not self._bot_sees(payload):
            return
        intent = EVENT_INTENTS.get(event, (None,))[0]
        for listener in self.listeners:
            listener(event, _as_discord_sends(payload), intent)

    def _notify(self, stored):
        channel = self.backend.get_channel(stored.channel_id)
        if channel.is_thread:  # a mention adds to a thread
            for user in stored.ping_user_ids:
                channel.thread_members.setdefault(user, self.backend.now_iso())
        if not discord.MessageFlags._from_value(stored.flags).suppress_notifications:
            self.notifications += [
                Notification(user, stored.content, Message(self.env, stored))
                for user in channel.recipient_ids or stored.ping_user_ids
            ]

    # What a test arranges and sees

    def invite(self, name):
        """A server in which the bot has long been, with only what its invite link asks for."""
        guild = self.env.create_guild(name)
        self._me_in(guild).joined_at = "2020-01-01T00:00:00+00:00"
        asked = URL(invite_url(self.backend.application_id)).query["permissions"]
        (role,) = (role for role in self.backend.guilds[guild.id].roles.values() if role.managed)
        self.backend.edit_role(guild.id, role.id, {"permissions": int(asked)})
        return guild

    def join(self, name, *, denied=(), locale="en-US"):
        """Invite the bot to a new server just now. Returns its one channel."""
        listeners, self.listeners = self.listeners, []
        guild = self.invite(name)
        self.deny(channel := guild.create_text_channel("general"), denied)
        self._me_in(guild).joined_at = self.backend.now_iso()
        stored, self.listeners = self.backend.guilds[guild.id], listeners
        stored.preferred_locale = locale
        self.backend.emit("GUILD_CREATE", serializers.guild_create_payload(self.backend, stored))
        return channel

    def _me_in(self, guild):
        return self.backend.guilds[guild.id].members[self.backend.bot_user.id]

    def tap_of(self, result):
        return self.taps[result._interaction.token]

    def deny(self, channel, permissions):
        bits = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(target_id=channel.guild.id, type=0, allow=0, deny=bits)
        self.backend.edit_channel(channel.id, {}, overwrites=[overwrite])

    def open_thread(self, parent, name, owner, members, *, private):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.backend.create_thread(parent.id, name, owner.id, type=kind.value)
        thread.thread_members |= {member.id: self.backend.now_iso() for member in members}
        return ChannelHandle(self.env, parent.guild, thread)

    def archive(self, thread, *, archived=True, locked=False):
        stored = self.backend.get_channel(thread.id)
        stored.thread_metadata.archived, stored.thread_metadata.locked = archived, locked
        self.backend.emit("THREAD_UPDATE", serializers.thread_payload(self.backend, stored))

    def messages(self, channel_id, viewer=None):
        stored = self.backend.messages.get(channel_id, {}).values()
        return [
            Message(self.env, message)
            for message in stored
            if message.visible_to(viewer) and message.type != _THREAD_NOTICE
        ]

    def dms(self, user_id):
        return self.messages(self.backend.dm_channels.get(user_id))


def _values_of(key, tree):
    if isinstance(tree, dict):
        if key in tree:
            yield tree[key]
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list) else ():
        yield from _values_of(key, branch)


def _as_discord_sends(tree):
    """A copy in which no message lists the files that its components use."""
    if isinstance(tree, list):
        return [_as_discord_sends(branch) for branch in tree]
    if not isinstance(tree, dict):
        return tree
    copy = {key: _as_discord_sends(value) for key, value in tree.items()}
    if "attachments" in copy and "components" in copy:
        used = set(_values_of("attachment_id", copy["components"]))
        copy["attachments"] = [file for file in copy["attachments"] if file["id"] not in used]
    return copy
