"""One player's go at one day's puzzle. It holds no part of the puzzle, as they can export it."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Literal, Self

from bot.games.sanmarco.daily import puzzles
from bot.store import DamagedRecord, Store
from bot.tables.clock_jumps import Dated
from bot.tables.days import ONE_DAY
from bot.tables.people import hidden, personal
from bot.tables.table import HOUR, MINUTE
from bot.tables.tables import Tables
from engine.sanmarco.clock import Clock, Span, penalty_minutes
from engine.sanmarco.deduction.board import PANEL, Deduction

PREFIX = f"{personal.PREFIX}daily:"
# A third clue would be the solution, and cost less than finding it.
CLUES = 2
# A go that the turn of the day overtakes still counts, if its clock shows no more than this.
_GRACE = HOUR
# A ranked go within this many days shows that its player has not deleted their data today.
RECENT_DAYS = 30


class Go(Dated):
    ranked: bool
    # It is unranked because it may be a second go. See `may_be_second`.
    in_doubt: bool = False
    # None until the card has arrived.
    clock: Clock | None = None
    yes: int = 0
    no: int = 0
    # The marks at the time of each clue, from which its words follow.
    clues: tuple[tuple[int, int], ...] = ()
    wrong: tuple[str, ...] = ()
    end: Literal["solved", "gave up"] | None = None
    posted: bool = False

    @property
    def penalty(self) -> int:
        """In minutes."""
        return penalty_minutes(len(self.clues), len(self.wrong))

    @property
    def total(self) -> int:
        """In seconds, once it has ended."""
        played = self.clock.played(self.clock.stopped_at or 0) if self.clock else 0
        return int(played) + self.penalty * MINUTE

    @property
    def counts(self) -> bool:
        return self.ranked and self.end == "solved"

    def on(self, board: Deduction) -> Deduction:
        return board.but(yes=self.yes, no=self.no)

    def shown(self, now: float) -> Self:
        return self if self.clock else self.but(clock=Clock(started_at=now, limit=None))

    def excused(self, outages: Iterable[Span]) -> Self:
        if self.end or (clock := self.clock) is None:
            return self
        for outage in outages:
            clock = clock.excuse(*outage)
        return self.but(clock=clock)

    def pressed(self, board: Deduction, key: str) -> Self:
        if not board.takes(PANEL, key):
            return self
        marked = self.on(board).press(PANEL, key, 0, (0,), 0)
        return self.but(yes=marked.yes, no=marked.no)

    def with_clue(self, number: int) -> Self:
        """A second tap on the same button buys nothing."""
        is_next = number == len(self.clues) + 1 <= CLUES
        return self.but(clues=(*self.clues, (self.yes, self.no))) if is_next else self

    def answered(self, board: Deduction, letters: str, now: float, *, late: bool) -> Self:
        if letters != board.answer:
            return self if letters in self.wrong else self.but(wrong=(*self.wrong, letters))
        go = self.ended("solved", now)
        return go.but(ranked=False) if late and go.total - go.penalty * MINUTE > _GRACE else go

    def ended(self, how: Literal["solved", "gave up"], now: float) -> Self:
        clock = self.clock or Clock(started_at=now, limit=None)
        return self.but(end=how, clock=clock.stop(now))


async def load(tables: Tables, guild: int, day: date, user: int) -> Go | None:
    """With the bot's downtime taken off its clock."""
    if (raw := await tables.store.index.get(_hash(guild, day), str(user))) is None:
        return None
    try:
        go = tables.time.adjusted(Go.parse(raw))
    except DamagedRecord:
        raise puzzles.unreadable() from None
    return go.excused((await tables.heartbeat.outages(guild, tables.now())).past)


async def save(tables: Tables, guild: int, day: date, user: int, go: Go) -> None:
    await tables.store.index.put(_hash(guild, day), str(user), tables.time.stamped(go).dump())


async def begin(tables: Tables, guild: int, day: date, user: int, go: Go) -> None:
    """Each go leaves a mark in the day's tally. The mark names nobody, so it outlasts the go."""
    await save(tables, guild, day, user, go)
    await tables.store.index.list_in(secrets.token_hex(8), {_tally(guild, day): True}, {})


async def may_be_second(store: Store, guild: int, day: date, user: int) -> bool:
    """Whether a go of this day has been deleted, and it may have been this user's."""
    # The tally is written last and read first, so a go that is just beginning is never missed.
    if await store.index.count(_tally(guild, day)) <= await store.index.size(_hash(guild, day)):
        return False
    earlier = (day - ONE_DAY * back for back in range(1, RECENT_DAYS + 1))
    for raw in await store.index.get_each(*((_hash(guild, one), str(user)) for one in earlier)):
        with suppress(DamagedRecord):
            if raw and Go.parse(raw).ranked:
                return False
    return True


async def ranking(store: Store, guild: int, day: date) -> list[tuple[int, Go]]:
    """The users whose go counts, fastest first, less those who are hidden from /stats."""
    goes, unlisted = {}, await hidden.in_server(store, guild)
    for user, raw in (await store.index.all(_hash(guild, day))).items():
        with suppress(DamagedRecord):
            goes[int(user)] = Go.parse(raw)
    counted = [(user, go) for user, go in goes.items() if go.counts and user not in unlisted]
    return sorted(counted, key=lambda entry: (entry[1].total, entry[0]))


def _hash(guild: int, day: date) -> str:
    return f"{PREFIX}{guild}:{day}"


def _tally(guild: int, day: date) -> str:
    return f"daily tally:{guild}:{day}"
