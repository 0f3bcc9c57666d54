"""Whole games on real processes that are killed again and again, and an audit of what is left."""

import asyncio
import time
from collections import Counter
from itertools import product
from multiprocessing.connection import wait
from random import Random

from bot.games.registry import LOGIC
from bot.games.sanmarco.results import Night
from bot.games.venedig.results import Race
from bot.store import open_store
from bot.tables import integrity, results
from bot.tables.directory import OPEN
from bot.tables.jobs.worker import LEASE
from bot.tables.table import MINUTE, Table
from tests.bot.tables.seating import guild_on
from tests.soak.parties import Broken, Escapers, Racers, expect, look
from tests.soak.process import Click, Moment, Process, World

VICTIMS = ("bot", "Redis", "both")
BLOWS = list(product(VICTIMS, Moment))
QUIET_SECONDS, STALLED_SECONDS = 0.2, 60


class Soak:
    """Each of the `rounds` deals every victim a kill at every moment, in an order from the seed."""

    kinds = (Racers, Escapers)

    def __init__(self, store, *, seed, rounds, shards=1, tables_of_a_kind=1):
        self._store, self._seed, self._shards = store, seed, shards
        self._tables_of_a_kind = tables_of_a_kind
        self._rng = Random(seed)
        self._blows = [blow for _ in range(rounds) for blow in self._rng.sample(BLOWS, len(BLOWS))]
        self._until_blow = self._rng.randint(5, 20)  # in acknowledgements
        self._world = World()
        self._processes = []
        self._unanswered = {}  # clicks, by key
        self._looks = {}  # by key, the revision that each must find
        self._playing = {}
        self.parties = {}
        self.kills = Counter()
        self.thoughts = Counter()
        self.jobs = []

    def run(self):
        """Raises `Broken` unless every game finishes with just what was acknowledged."""
        try:
            self._start_bots()
            heard = time.monotonic()
            while self._seat_parties():
                self._click()
                if self._listen():
                    heard = time.monotonic()
                elif self.kills and not self._unanswered:
                    self._outlast_leases()
                expect(time.monotonic() < heard + STALLED_SECONDS, f"{[*self._playing]} stalled")
                self._aim()
            asyncio.run(self._audit())
        finally:
            for process in self._processes:
                process.kill()
        return self

    @property
    def acknowledged(self):
        return sum(len(party.journal) for party in self.parties.values())

    def _seat_parties(self):
        """Keep both games going while kills remain. False once all is played."""
        self._playing = {name: party for name, party in self._playing.items() if not party.done}
        for kind in self.kinds:
            playing, ever = (
                sum(isinstance(party, kind) for party in parties.values())
                for parties in (self._playing, self.parties)
            )
            # At most a new table per kill, so that quick games cannot crowd the kills out.
            wanted = self._tables_of_a_kind + (self.kills.total() + 1 if self._blows else 0)
            if playing < self._tables_of_a_kind and ever < wanted:
                party = kind(f"{kind.__name__} {self._seed} {ever}", ever % self._shards)
                self.parties[party.id] = self._playing[party.id] = party
        return bool(self._playing)

    def _click(self):
        for party in self._playing.values():
            if click := party.next_click():
                party.waiting = True
                self._send(click)

    def _send(self, click):
        self._unanswered[click.key] = click
        self._processes[self.parties[click.table_id].shard].pipe.send(click)

    def _listen(self):
        ready = wait([process.pipe for process in self._processes], QUIET_SECONDS)
        for pipe in ready:
            self._hear(pipe.recv())
        return bool(ready)

    def _hear(self, report):
        match report:
            case "acknowledged", key, table:
                click = self._unanswered.pop(key)
                if key in self._looks:
                    expect(table.revision >= self._looks.pop(key), f"{table.id} lost a revision")
                else:
                    self.parties[table.id].acknowledged(click, table)
                    self._until_blow -= 1
            case "shown", table:
                self.parties[table.id].shown(table)
            case "unavailable", key:
                self._send(self._unanswered[key])
            case "refused", key, why:
                raise Broken(f"{key} was refused: {why}")
            case "thought", turn:
                self.thoughts[turn] += 1
            case "ran", *job:
                self.jobs.append(job)
            case "halted", moment if moment == self._world.trap.value:
                self._strike()

    def _aim(self):
        """Set the next kill up, once everything has come back from the last."""
        if self._blows and self._until_blow <= 0 and not self._looks:
            _, moment = self._blows[-1]
            self._world.trap.value = moment
            if moment is Moment.ANYWHERE:
                self._click()
                time.sleep(self._rng.uniform(0, 0.01))
                self._strike()

    def _strike(self):
        victim, moment = self._blows.pop()
        self.kills[victim, moment] += 1
        last_words = []
        if victim != "Redis":
            while self._processes:
                last_words += self._processes.pop().kill()
        if victim != "bot":
            self._store.kill()
        self._world.trap.value = Moment.ANYWHERE
        if victim != "Redis":
            for report in last_words:
                if report[0] != "unavailable":
                    self._hear(report)
            self._outlast_leases()
            self._start_bots()
            for click in list(self._unanswered.values()):
                self._send(click)
        self._until_blow = self._rng.randint(5, 20)
        for party in self._playing.values():
            if party.newest:
                key = f"{party.id} look {self.kills.total()}"
                self._looks[key] = party.newest
                self._send(Click(party.id, key, look, catch_up=False))

    def _start_bots(self):
        for shard in range(self._shards):
            self._processes.append(Process(self._store.settings, self._world, shard, self._shards))

    def _outlast_leases(self):
        """Move the clock on, so that jobs whose holder has died need not be waited for."""
        self._world.skew.value += max(LEASE, MINUTE) + 1

    async def _audit(self):
        store = await open_store(self._store.settings, visiting=True)
        try:
            deadline = time.monotonic() + STALLED_SECONDS
            while self._listen() or await store.jobs.next_due() is not None:
                expect(time.monotonic() < deadline, "a job was orphaned")
                if self.kills:
                    self._outlast_leases()
            tables = integrity.offline_tables(store, LOGIC)
            for party in self.parties.values():
                table = await tables.read(party.id, Table)
                party.audit(table, await tables.log(table, type(table.pending_entry)))
            expect(not await store.index.members(OPEN), "a finished table is still filed as open")
            recorded = [
                result
                for guild in map(guild_on, range(self._shards))
                for kind in (Race, Night)
                for result in await results.in_server(store, guild, kind)
            ]
            expect(len(recorded) == len(self.parties), "a result is missing")
        finally:
            await store.close()
