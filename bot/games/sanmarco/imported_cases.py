"""A server's imported cases: storing them, and keeping their pictures for tables in play."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import ClassVar

from bot.games.sanmarco import room_for_cases
from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.counts import Counts
from bot.games.sanmarco.casefile.pictures import digest
from bot.games.sanmarco.casefile.reading import Checked
from bot.games.sanmarco.casefile.references import name_key
from bot.games.sanmarco.casefile.sandbox import read_sandboxed
from bot.store import DamagedRecord, Store
from bot.store.uploads import PutResult
from bot.tables.records import Fields, StoredRecord, Upgrade
from bot.tables.table import DAY, Refusal, Table
from engine.language import mark, tr, tr_n
from engine.sanmarco.case import Case
from engine.sanmarco.questions import Quiz

log = logging.getLogger(__name__)

# As a case's name, this stands for the one that was imported last.
LATEST = "imported"
# A finished night keeps its pictures this long, for its last messages and for reading again.
RETENTION = DAY
LONGEST_QUEUE = 4

_GONE = mark("That case is no longer on this server’s shelf.")


def _counts_from_summary(fields: Fields) -> Fields:
    """Format 1 held an English sentence, such as "30 minutes, 1 puzzle, 4 shield cards"."""
    parts = (part.split(" ", 1) for part in fields.pop("summary").split(", "))
    counts = {noun.removesuffix("s").replace(" ", "_") + "s": int(n) for n, noun in parts}
    return fields | {"counts": counts}


class CaseEntry(StoredRecord):
    """One case in a server's list."""

    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _counts_from_summary}

    format: int = 2
    title: str
    minutes: int | None
    counts: Counts
    at: float
    record: str
    """The hash of its `StoredCase`."""
    editable: bool = False

    @property
    def key(self) -> str:
        return key_of(self.title)


class StoredCase(StoredRecord):
    case: Case
    quiz: Quiz | None = None
    """What it was made from, if it is in the short form."""


class UploadChecker:
    """Checks uploads one at a time, so that together they take one core at most."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="import")
        self._queue = 0

    async def read(self, name: str, download: Callable[[], Awaitable[bytes]]) -> Checked:
        """The case in an upload, or raise `BadCase`."""
        if self._queue >= LONGEST_QUEUE:
            raise Refusal(tr("I am checking several other cases. Please try again in a minute."))
        self._queue += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                self._thread, copy_context().run, read_sandboxed, name, await download()
            )
        finally:
            self._queue -= 1


# One for the whole process.
CHECKER = UploadChecker()


def key_of(title: str) -> str:
    """A case's key: short enough for a button's id, and the same however the title is typed."""
    return digest(name_key(title).encode())[:16]


async def entries(store: Store, guild: int) -> list[CaseEntry]:
    """The latest first. One that cannot be read is left out, so that the others still play."""
    found = []
    for raw in await store.uploads.labels(guild):
        try:
            found.append(CaseEntry.parse(raw))
        except DamagedRecord as error:
            log.warning("Server %s: %s", guild, error)
    return sorted(found, key=lambda entry: (-entry.at, entry.title))


async def entry_of(store: Store, guild: int, key: str) -> CaseEntry:
    for entry in await entries(store, guild):
        if entry.key == key:
            return entry
    raise Refusal(tr(_GONE))


async def put(store: Store, guild: int, checked: Checked, now: float, most_mib: int) -> bool:
    """Store a case under its title, and say whether it replaced one."""
    # An imported case is not dealt, so players must not be shown a seed for it.
    case = checked.case.but(seed=None)
    record = StoredCase(case=case, quiz=checked.quiz).dump()
    entry = CaseEntry(
        title=case.title,
        minutes=case.minutes,
        counts=checked.counts,
        at=now,
        record=digest(record),
        editable=checked.quiz is not None,
    )
    blobs = {entry.record: record, **checked.pictures}
    before = (await store.uploads.sizes(guild)).get(entry.key, 0)
    growth = len(entry.dump()) + sum(map(len, blobs.values())) - before
    await room_for_cases.require(store, guild, growth, most_mib)
    outcome = await store.uploads.put(
        guild,
        entry.key,
        entry.dump(),
        blobs,
        most_uploads=limits.CASES_A_SERVER,
        most_bytes=most_mib * limits.MIB,
    )
    if outcome is PutResult.SERVER_FULL:
        raise Refusal(
            tr_n(
                "This server has {count} case, which is the limit, so nothing was "
                "stored. Remove it with /sanmarco cases.",
                "This server has {count} cases, which is the limit, so nothing was "
                "stored. Remove one with /sanmarco cases.",
                limits.CASES_A_SERVER,
            )
        )
    if outcome is PutResult.STORE_FULL:
        raise Refusal(
            tr(
                "My {size} MiB for imported cases have no room for this one, so nothing was "
                "stored. Remove a case with /sanmarco cases, or ask the bot’s host for more room.",
                size=most_mib,
            )
        )
    return outcome is PutResult.REPLACED


async def quiz_of(store: Store, guild: int, key: str) -> Quiz:
    record = await store.uploads.blob((await entry_of(store, guild, key)).record)
    if not (quiz := record and StoredCase.parse(record).quiz):
        raise Refusal(tr("Only a case of questions can be edited."))
    return quiz


async def retain(store: Store, table: Table, title: str) -> Case:
    """The case as it is now. Its pictures stay for this table, even if the case is replaced."""
    entry = await store.uploads.retain(table.guild, key_of(title), table.id)
    record = entry and await store.uploads.blob(CaseEntry.parse(entry).record)
    if not record:
        raise Refusal(tr(_GONE) + " " + tr("Import it again, or choose another under Options."))
    return StoredCase.parse(record).case


async def release(store: Store, table: Table, now: float) -> float | None:
    """Free the pictures that a closed table has retained, or return when to try again."""
    if table.is_open or not await store.uploads.is_retaining(table.id):
        return None
    if now < table.waiting_since + RETENTION:
        return table.waiting_since + RETENTION
    await store.uploads.release(table.id)
    return None
