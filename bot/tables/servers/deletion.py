"""Deleting everything that is stored of a server.

Whatever belongs to a server is one of its tables, one of its uploads, or an entry of the index that
has the server's id in its name, its field or its value. So a new kind of record needs no code here.
"""

from dataclasses import dataclass, field

from bot.tables.directory import OPEN
from bot.tables.jobs import server_jobs
from bot.tables.jobs.job_limits import made_progress
from bot.tables.tables import Tables


@dataclass
class Deleted:
    tables: int = 0
    # Tables that cannot be read, and so may be this server's.
    unreadable: list[str] = field(default_factory=list)


async def delete(tables: Tables, guild: int) -> Deleted:
    """Safe beside a running bot, and safe to repeat if it is cut short."""
    store, done = tables.store, Deleted()
    async for table_id, table in tables.read_all():
        if table is None:
            done.unreadable.append(table_id)
        elif table.guild == guild:
            await store.uploads.release(table_id)
            await store.index.remove(OPEN, table_id)
            await store.tables.delete(table_id)
            done.tables += 1
            made_progress()
    await store.uploads.remove_all(guild)
    await server_jobs.cancel_all(tables, guild)
    await store.index.drop_naming(guild)
    return done
