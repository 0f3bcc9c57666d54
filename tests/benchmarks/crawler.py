"""Pressing whatever the bot offers, least seen route first, and noting what each press costs."""

import threading
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from random import Random
from statistics import median

from redis.asyncio.connection import AbstractConnection
from simcord.actors import _component_interaction
from simcord.backend.errors import SetupError

from bot.ui.routes import CONFIRMED
from tests.bot.ui import limits
from tests.bot.ui.server import Message

ROLE_SELECT, CHANNEL_SELECT = 6, 8
# A route is pressed this often, and then once a scene: on private screens, until it has twice that.
TIMES = 3
# These end what a scene is about, as do the red buttons, so they wait until nothing else is left.
_LATE = {"pause", "timer pause", "event pause", "lock", "leave", "start", "cancel", "timer finish"}
_TYPED = {"zone": "Rome", "minutes": "20", "time": "in 2h", "start": "in 2h"}


def cpu_seconds():
    """Of this process, without the threads that draw pictures and deal cases."""
    apart = (one for one in threading.enumerate() if one.name.startswith(("render", "dealer")))
    clocks = [time.pthread_getcpuclockid(thread.ident) for thread in apart]
    return time.process_time() - sum(map(time.clock_gettime, clocks))


class Meter:
    """By name, the CPU milliseconds and the round trips to Redis of each measurement."""

    def __init__(self, monkeypatch):
        self.taken, self._sent = defaultdict(list), 0
        send = AbstractConnection.send_packed_command

        async def counted(*args, **options):
            self._sent += 1
            await send(*args, **options)

        monkeypatch.setattr(AbstractConnection, "send_packed_command", counted)

    @contextmanager
    def __call__(self, name):
        sent, began = self._sent, cpu_seconds()
        yield
        self.taken[name].append(((cpu_seconds() - began) * 1000, self._sent - sent))

    def medians(self):
        return {
            name: tuple(map(median, zip(*taken, strict=True))) for name, taken in self.taken.items()
        }


def route_of(custom_id):
    """An answer of yes to a question keeps its mark, as it does other work than the question."""
    name = custom_id.removesuffix(CONFIRMED).partition(":")[0].rpartition("/")[2]
    return name + CONFIRMED * custom_id.endswith(CONFIRMED)


@dataclass
class Offer:
    who: object
    message: Message
    part: dict
    presses: int = 0

    @property
    def lateness(self):
        route = route_of(self.part["custom_id"])
        if route.endswith(CONFIRMED):
            return 2
        return int(route in _LATE or self.part.get("style") == limits.DANGER)


class Crawler:
    """It also presses what a message no longer shows, as a phone that lags behind may."""

    def __init__(self, server, meter, seed, never=()):
        self._server, self._meter, self._rng, self._never = server, meter, Random(seed), never
        self._since, self._presses = 0, Counter()

    def begin_scene(self):
        """Only later messages are crawled."""
        self._since = max((message.id for message in self._stored()), default=0)

    async def crawl(self, *people):
        """Press everything. The first of the people does most, and the rest take turns."""
        offers, pressed = defaultdict(dict), Counter()
        while True:
            self._look(offers, people)
            left = [
                (route, offer)
                for route, found in offers.items()
                for offer in found.values()
                if self._wants(route, offer, pressed[route]) and offer.message.exists
            ]
            if not left:
                return self.begin_scene()
            route, offer = min(
                left,
                key=lambda one: (
                    one[1].lateness,
                    self._presses[one[0]],
                    one[1].presses,
                    # The oldest public message is the scene's own, and not one that a press opened.
                    0 if one[1].who else one[1].message.id,
                    self._rng.random(),
                ),
            )
            who = offer.who or people[pressed[route] % len(people)]
            pressed[route] += 1
            self._presses[route] += 1
            offer.presses += 1
            with suppress(SetupError):  # such as a thread that they have left
                await self._press(who, offer, people)

    def _wants(self, route, offer, in_this_scene):
        most = TIMES if in_this_scene else 2 * TIMES if offer.who else inf
        return route not in self._never and self._presses[route] < most

    def _stored(self):
        channels = self._server.env.backend.messages.values()
        return [one for channel in channels for one in channel.values() if one.id > self._since]

    def _look(self, offers, people):
        for stored in self._stored():
            readers = [one for one in people if stored.visible_to(one.id)]
            for part in limits.walk(stored.components if readers else ()):
                if "custom_id" in part and not part.get("disabled"):
                    who = readers[0] if stored.is_ephemeral else None
                    offer = Offer(who, Message(self._server.env, stored), part)
                    found = offers[route_of(part["custom_id"])]
                    found.setdefault((part["custom_id"], stored.id), offer)

    async def _press(self, who, offer, people):
        part = offer.part
        data = {"custom_id": part["custom_id"], "component_type": part["type"]}
        data |= self._picked(part, people)
        with self._meter(route_of(part["custom_id"])):
            answer = await _component_interaction(who, offer.message._stored, data)
        if form := answer.modal:
            values = dict(self._filled(form, people))
            with self._meter(route_of(form["custom_id"])):
                await who.submit_modal(answer, values)

    def _picked(self, part, people):
        if part["type"] == limits.SELECT:
            return {"values": [self._rng.choice(part["options"])["value"]]}
        if part["type"] == limits.USER_SELECT:
            one = self._rng.choice([*people, self._server.people[-1]])
            users = {str(one.id): {"id": str(one.id), "username": one.name}}
            return {"values": [str(one.id)], "resolved": {"users": users}}
        places = {ROLE_SELECT: self._server.guild, CHANNEL_SELECT: self._server.channel}
        return {"values": [str(places[part["type"]].id)]} if part["type"] in places else {}

    def _filled(self, form, people):
        for part in limits.walk(form["components"]):
            name = part.get("custom_id")
            if part["type"] == limits.TEXT_BOX:
                yield name, part.get("value") or _TYPED.get(name, "QXZ")
            elif part["type"] == limits.SELECT:
                yield name, [self._rng.choice(part["options"])["value"]]
            elif part["type"] == limits.USER_SELECT:
                yield name, list(people[1:] or self._server.people[1:2])
