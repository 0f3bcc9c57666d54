"""What backup, restore and forget do to the store that the settings name."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from rich.console import Console

from bot.faults import Fault
from bot.games.registry import LOGIC
from bot.settings import Settings
from bot.store import StoreUnavailable, archive, open_store
from bot.store.connection import NAME_THE_PRIMARY
from bot.store.dump import Dump, InconsistentDump
from bot.store.errors import FolderUnusable
from bot.store.private import PrivateServer
from bot.tables import integrity
from bot.tables.people import forgetting
from bot.tables.servers import deletion
from bot.tables.tables import Tables

T = TypeVar("T")

log = logging.getLogger(__name__)

_RETRIES = 3
# For when the backup's own folder can hold no socket, as on most USB sticks.
_SCRATCH_FOLDERS = (Path("/tmp"), Path("/dev/shm"))


def run(doing: str, work: Coroutine[Any, Any, T]) -> T:
    with Console(stderr=True).status(doing):
        return asyncio.run(work)


async def back_up(path: Path, older: list[Path], keep: int) -> tuple[int, list[str]]:
    """Write a backup, then delete needless `older` ones until `keep` are left in all.

    Returns the count of tables, and the reason for each older one that must stay besides.
    """
    settings = Settings()
    try:
        return await _write_backup(settings, path, older, keep)
    except (StoreUnavailable, FolderUnusable):
        if settings.redis_url:
            raise
        # On a full or read-only disk the private server cannot run, but its files can be read.
        for place in filter(Path.is_dir, [path.parent, *_SCRATCH_FOLDERS]):
            with suppress(StoreUnavailable, FolderUnusable):
                with _copy_of_store(settings.data_dir, place) as copy:
                    written = await _write_backup(copy, path, older, keep)
                log.warning(
                    "The store in %s did not answer, so the backup was made from its files.\n"
                    "Check that its disk has room, and run gondolier doctor.",
                    settings.data_dir,
                )
                return written
        raise


async def _write_backup(
    settings: Settings, path: Path, older: list[Path], keep: int
) -> tuple[int, list[str]]:
    async with _tables(settings) as tables:
        if any(server.cut_off for server in await tables.store.durability()):
            raise Fault(
                "The store is a replica that has lost its primary, so it may lack games.\n"
                + NAME_THE_PRIMARY
            )
        dump = tables.store.dump
        held = await dump.held_keys()
        kept = {old: why for old in older if (why := archive.why_keep(old, held))}
        surplus = [old for old in reversed(older) if old not in kept][keep - 1 :]
        refusal = archive.why_keep(path, held)
        count = await _write_consistent(dump, path, surplus[0] if surplus else None, refusal)
    for old in surplus:
        old.unlink(missing_ok=True)
    return count, list(kept.values())


async def _write_consistent(
    dump: Dump, path: Path, replaces: Path | None, refusal: str | None
) -> int:
    for _ in range(_RETRIES):
        with suppress(InconsistentDump):
            return await archive.write(path, dump.read(), replaces=replaces, refusal=refusal)
    return await archive.write(path, dump.read(), replaces=replaces, refusal=refusal)


@contextmanager
def _copy_of_store(data_dir: Path, place: Path) -> Iterator[Settings]:
    with ExitStack() as stack:
        try:
            scratch = Path(stack.enter_context(TemporaryDirectory(".part", ".store.", place)))
            PrivateServer(data_dir).files.copy_to(PrivateServer(scratch).folder)
        except OSError as error:
            raise FolderUnusable(f"Cannot copy the store to {place}.") from error
        yield Settings.throwaway(scratch)


async def restore(path: Path) -> int:
    """Returns the count of tables. The file is checked before the store is even opened."""
    with path.open("rb") as file:
        count = archive.check(file)
        async with _tables(Settings(), restoring=True) as tables, tables.store.dump.restoring():
            await tables.store.dump.write(archive.read(file))
            # The indexes were saved a moment after the tables, and play went on in between.
            await integrity.rebuild_indexes(tables)
    return count


async def forget(user: int) -> tuple[forgetting.Forgotten, bool]:
    """Returns what was found, and whether it is gone from Redis's files too."""
    async with _tables(Settings()) as tables:
        return await forgetting.forget(tables, user), await tables.store.purge_files()


async def forget_server(guild: int) -> tuple[deletion.Deleted, bool]:
    async with _tables(Settings()) as tables:
        return await deletion.delete(tables, guild), await tables.store.purge_files()


@asynccontextmanager
async def _tables(settings: Settings, *, restoring: bool = False) -> AsyncIterator[Tables]:
    if not (restoring or settings.redis_url or PrivateServer(settings.data_dir).folder.exists()):
        raise Fault(
            f"There is no store in {settings.data_dir}.\nCheck GONDOLIER_DATA_DIR and REDIS_URL."
        )
    store = await open_store(settings, visiting=not restoring, restoring=restoring)
    try:
        yield integrity.offline_tables(store, LOGIC, settings.shard_count)
    finally:
        await store.close()
