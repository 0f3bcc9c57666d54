"""The checks of `gondolier doctor`."""

import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from enum import Enum
from typing import NamedTuple

from bot.cli.health import LATE_SECONDS
from bot.cli.run import NO_TOKEN
from bot.faults import Fault
from bot.games.registry import LOGIC
from bot.games.sanmarco import drafts
from bot.games.sanmarco.daily.integrity import unreadable_days
from bot.settings import Settings
from bot.store import Durability, Store, connection, open_store
from bot.store.aof import AppendOnlyFiles
from bot.store.connection import MAKE_ROOM
from bot.store.private import PrivateServer
from bot.tables import integrity, server_settings
from bot.tables.directory import OPEN

OLDEST_REDIS = 7
LEAST_ROOM_BYTES = 1 << 20
_SLOW = "The store answers slowly, and the bot may give up on it.\nUse a nearer or less busy one."


class Verdict(Enum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    text: str  # what was found; then, on further lines, the fix


async def diagnose(now: float) -> list[Finding]:
    """Run every check that can be run. Nothing is written, and Discord is not asked."""
    findings: list[Finding] = []
    try:
        async with AsyncExitStack() as stack:
            losses = logging.getLogger("bot.store.private")  # its warnings become findings
            stack.callback(losses.setLevel, losses.level)
            losses.setLevel(logging.ERROR)
            settings = Settings()
            findings.append(_token(settings))
            try:
                store = await open_store(settings, visiting=True)
            except Fault:
                if not settings.redis_url:
                    findings.extend(_disk(PrivateServer(settings.data_dir).files))
                raise
            stack.push_async_callback(store.close)
            place = "at REDIS_URL" if settings.redis_url else f"in {settings.data_dir}"
            findings.append(Finding(Verdict.OK, f"The store {place} answers."))
            began = time.monotonic()
            servers = await store.durability()
            if time.monotonic() - began > connection.DEADLINE_SECONDS * len(servers):
                findings.append(Finding(Verdict.NOTE, _SLOW))
            for server in servers:
                findings.extend(_persistence(server))
                if settings.redis_url:
                    findings.extend(_unseen_losses(server))
            if owner := await store.identity.owner():
                findings.append(Finding(Verdict.OK, f"The store belongs to application {owner}."))
            if store.files:
                findings.extend(_disk(store.files))
            findings.extend(await _activity(store, now))
            findings.extend(_shards(await store.heartbeats.last(), settings.shard_count, now))
            findings.extend(await _records(store))
            findings.extend(map(_unreadable_setup, await server_settings.unreadable(store)))
            findings.extend(_unreadable_draft(*one) for one in await drafts.unreadable(store))
            findings.extend(_unreadable_day(*one) for one in await unreadable_days(store))
    except Fault as fault:
        findings.append(Finding(Verdict.FAULT, str(fault)))
    return findings


def _token(settings: Settings) -> Finding:
    if settings.discord_token is None:
        return Finding(Verdict.FAULT, NO_TOKEN)
    if settings.discord_token.get_secret_value().count(".") != 2:
        return Finding(
            Verdict.NOTE,
            "DISCORD_TOKEN does not look like a bot's token, which has three parts between dots.\n"
            "Copy it from the application's Bot page; the client secret will not do.",
        )
    return Finding(Verdict.OK, "DISCORD_TOKEN is set. Only `gondolier run` can try it.")


def _persistence(server: Durability) -> Iterator[Finding]:
    name = server.name
    major = server.version.partition(".")[0]
    if major.isdecimal() and int(major) < OLDEST_REDIS:
        yield Finding(
            Verdict.FAULT,
            f"{name} runs Redis {server.version}, which is too old.\nUse {OLDEST_REDIS} or later.",
        )
    faults = list(server.faults())
    if not faults and server.room is not None and server.room < LEAST_ROOM_BYTES:
        faults.append(f"{name} is nearly full. A full one saves no move.\n{MAKE_ROOM}")
    yield from (Finding(Verdict.FAULT, fault) for fault in faults)
    if risk := server.risk():
        yield Finding(Verdict.NOTE if server.append_only is None else Verdict.FAULT, risk)
    elif server.fsync != "always":
        yield Finding(
            Verdict.NOTE,
            f"{name} may lose the latest moves in a power cut "
            f"(appendfsync is {server.fsync or 'hidden'}).\n"
            "Set appendfsync always in its configuration.",
        )
    elif not faults:
        yield Finding(Verdict.OK, f"{name} has each move on disk before it is announced.")


def _unseen_losses(server: Durability) -> Iterator[Finding]:
    if server.append_only is not False and server.loads_cut_files is not False:
        yield Finding(
            Verdict.NOTE,
            f"{server.name} tells only its own log if it started on an append-only file that "
            "was cut short.\nWith aof-load-truncated no, it refuses one that ends inside a write.",
        )


def _disk(files: AppendOnlyFiles) -> Iterator[Finding]:
    folder = files.loss_record.parent
    with suppress(OSError):  # a folder that cannot be read is named by opening the store
        for loss in files.losses():
            yield Finding(
                Verdict.FAULT,
                f"{loss}\nRestore a newer backup if you have one, or play on: Post again under "
                f"/games shows where a table stands. Then delete {files.loss_record}.",
            )
        if shutil.disk_usage(folder).free < LEAST_ROOM_BYTES:
            yield Finding(
                Verdict.FAULT,
                f"The disk that holds {folder} is full or nearly so. A full one saves no move.\n"
                "Make room on it. gondolier backup can still write to another disk.",
            )


async def _activity(store: Store, now: float) -> list[Finding]:
    findings = [Finding(Verdict.OK, f"Open tables: {await store.index.count(OPEN)}.")]
    if overdue := await store.jobs.overdue(now + await store.heartbeats.offset() - LATE_SECONDS):
        fix = "A running bot catches up by itself. If it does not, see its log."
        findings.append(Finding(Verdict.NOTE, f"Overdue jobs: {overdue}.\n{fix}"))
    else:
        findings.append(Finding(Verdict.OK, "Overdue jobs: 0."))
    return findings


def _shards(beats: dict[int, float], count: int | None, now: float) -> Iterator[Finding]:
    if not beats:
        yield Finding(Verdict.NOTE, "No bot has run on this store yet.")
        return
    fix = "Start it with `gondolier run`."
    for shard in range(count) if count else sorted(beats):
        if shard not in beats:
            yield Finding(Verdict.NOTE, f"Shard {shard} has never run.\n{fix}")
            continue
        silence = max(0, round(now - beats[shard]))
        seen = f"Shard {shard} was last alive {timedelta(seconds=silence)} ago."
        if silence > LATE_SECONDS:
            yield Finding(Verdict.NOTE, f"{seen}\n{fix}")
        else:
            yield Finding(Verdict.OK, seen)


def _unreadable_setup(guild: str) -> Finding:
    return Finding(
        Verdict.FAULT,
        f"The setup of server {guild} cannot be read, so the defaults apply there.\n"
        "Update Gondolier if a newer one wrote it. Otherwise choose again with /setup.",
    )


def _unreadable_draft(guild: int, user: int) -> Finding:
    return Finding(
        Verdict.FAULT,
        f"A draft of a case, by user {user} in server {guild}, cannot be read. It is kept.\n"
        "Update Gondolier if a newer one wrote it. Otherwise restore a backup to get it back.",
    )


def _unreadable_day(guild: str, day: str) -> Finding:
    return Finding(
        Verdict.FAULT,
        f"The daily puzzle of {day} in server {guild}, or a go at it, cannot be read. It is kept.\n"
        "Update Gondolier if a newer one wrote it. Otherwise restore a backup to get it back.",
    )


async def _records(store: Store) -> list[Finding]:
    findings = []
    for flaw in await integrity.flaws(integrity.offline_tables(store, LOGIC)):
        cause, fix = (
            ("was written by a newer Gondolier", "Update this one")
            if flaw.newer
            else ("is damaged", "Restore a backup to get it back")
        )
        findings.append(
            Finding(
                Verdict.FAULT,
                f"Table {flaw.table_id} has a {flaw.part} that {cause}.\n"
                f"It is kept, and stops no other table. {fix}.",
            )
        )
    return findings or [Finding(Verdict.OK, "Every table can be read.")]
