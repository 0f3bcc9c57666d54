"""Knowing when the bot was down, so that no team is charged for it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from bot.store import Store

BEAT_SECONDS = 15
# One missed beat may be a busy moment. More is an outage, counted from the last beat.
TOLERANCE = 2 * BEAT_SECONDS


class Outages(NamedTuple):
    past: list[tuple[float, float]]
    # The last beat of a shard that is down now.
    down_since: float | None = None


class Heartbeat:
    def __init__(self, store: Store, shard_count: int, own_shards: Sequence[int]) -> None:
        self._beats = store.heartbeats
        self._shard_count = shard_count
        # This process beats only for its own shards, and only while they are connected.
        self._alive = set(own_shards)
        self._interrupted = set(range(shard_count))
        # By shard, this process's last beat and the outages before it.
        self._latest: dict[int, tuple[float, list[tuple[float, float]]]] = {}
        # The latest outage whose exact start and end are known.
        self.known_outage: tuple[float, float] | None = None

    def interrupted(self) -> None:
        """The store has failed, so all the time since the last beat is an outage, however short."""
        self._interrupted |= self._alive

    def set_connected(self, shard: int, connected: bool) -> None:
        (self._alive.add if connected else self._alive.discard)(shard)

    async def beat(self, now: float) -> None:
        """The first beat of a process counts all the time since the one before as an outage."""
        for shard in sorted(self._alive):
            beat, past = self._latest.get(shard, (-inf, []))
            broken = shard in self._interrupted or self._known_since_beat(shard)
            if broken or not beat <= now <= beat + TOLERANCE:
                await self._beat(shard, now)
            else:  # one command instead of four, as an idle bot does little else
                await self._beats.touch(shard, now)
                self._latest[shard] = now, past

    async def adopt_new_shards(self) -> None:
        """Copy the outage history to each shard that has never run, as it inherits servers."""
        beats = await self._beats.steady()
        new = set(range(self._shard_count)) - set(beats)
        if not (beats and new):
            return
        latest_shard = max(beats, key=beats.__getitem__)
        past = await self._beats.beat(latest_shard, beats[latest_shard], tolerance=inf)
        for shard in new:
            for began, ended in past:
                await self._beats.beat(shard, began, tolerance=inf)
                await self._beats.beat(shard, ended, tolerance=0)
            await self._beats.beat(shard, beats[latest_shard], tolerance=inf)

    async def outages(self, guild: int, now: float) -> Outages:
        """The recent outages of the shard that serves a server, with any that is under way."""
        shard = (guild >> 22) % self._shard_count
        if shard in self._alive:
            beat, past = self._latest.get(shard, (-inf, []))
            # While the beat is regular there can be no new outage, so a click need not write.
            broken = shard in self._interrupted or self._known_since_beat(shard)
            regular = now - beat <= BEAT_SECONDS and not broken
            return Outages(past if regular else await self._beat(shard, now))
        last = (await self._beats.steady()).get(shard)
        if last is None:
            return Outages([])
        # Repeating another shard's last beat reads its outages, and does not mark it as alive.
        past = await self._beats.beat(shard, last, tolerance=TOLERANCE)
        return Outages(past, last if now - last > TOLERANCE else None)

    async def _beat(self, shard: int, now: float) -> list[tuple[float, float]]:
        tolerance = 0 if shard in self._interrupted else TOLERANCE
        if known := self._known_since_beat(shard):
            await self._beats.beat(shard, known[0], tolerance=tolerance)
            await self._beats.beat(shard, known[1], tolerance=0)
            now = max(now, known[1])
        outages = await self._beats.beat(shard, now, tolerance=tolerance)
        self._interrupted.discard(shard)
        self._latest[shard] = now, outages
        return outages

    def _known_since_beat(self, shard: int) -> tuple[float, float] | None:
        known, (beat, _) = self.known_outage, self._latest.get(shard, (-inf, []))
        return known if known and known[1] > beat else None
