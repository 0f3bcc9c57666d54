"""Due jobs that belong to a server and to no table. They are leased and retried like any other."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.tables.jobs.worker import Handler
from bot.tables.tables import Tables

# Gets the server's id, and returns when it should run again, if at all. It may be run twice, and
# it runs early after a restore. So it works out from stored records whether anything is due.
ServerJob = Callable[[Tables, int], Awaitable[float | None]]

_OWNER = "server "
# The set of the jobs that were ever scheduled. A backup holds this, but no queue.
_KNOWN = "server jobs"
# The hash of the servers that have removed the bot. The games' jobs rest there.
REMOVED = "removed servers"


async def schedule(tables: Tables, guild: int, name: str, at: float | None) -> None:
    """A server has at most one job of each name. None cancels it."""
    index, entry = tables.store.index, f"{guild} {name}"
    await index.list_in(entry, {_KNOWN: at is not None}, {})
    await tables.time.ready()
    due = None if at is None else tables.time.to_steady(at)
    await tables.store.jobs.schedule(f"{_OWNER}{guild}", name, due)


async def renew_all(tables: Tables, guild: int | None = None) -> None:
    """After a restore or a rest, let each job run once, so that it says when it is due."""
    for server, name in await _known(tables, guild):
        await schedule(tables, server, name, tables.now())


async def cancel_all(tables: Tables, guild: int) -> None:
    for _, name in await _known(tables, guild):
        await schedule(tables, guild, name, None)


def unless_removed(job: ServerJob) -> ServerJob:
    async def run(tables: Tables, guild: int) -> float | None:
        removed = await tables.store.index.get(REMOVED, str(guild))
        return None if removed else await job(tables, guild)

    return run


def handlers(tables: Tables, jobs: Mapping[str, ServerJob]) -> dict[str, Handler]:
    async def run(job: ServerJob, owner: str) -> float | None:
        return await job(tables, int(owner.removeprefix(_OWNER)))

    return {name: partial(run, job) for name, job in jobs.items()}


async def _known(tables: Tables, guild: int | None) -> list[tuple[int, str]]:
    entries = (entry.split(" ", 1) for entry in await tables.store.index.members(_KNOWN))
    return [(int(server), name) for server, name in entries if guild in (None, int(server))]
