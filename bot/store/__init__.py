"""Everything Gondolier remembers, kept in Redis.

The store knows nothing of games: it keeps opaque bytes. It has no clock either: every time is an
argument, in POSIX seconds. Any call may raise StoreUnavailable, and does so within two seconds.
Large writes and the operator's commands get longer.
"""

from bot.store.durability import Durability
from bot.store.errors import DamagedRecord, StoreUnavailable
from bot.store.jobs import Job
from bot.store.store import Store, last_beats, open_store
from bot.store.tables import Commit, Stored

__all__ = [
    "Commit",
    "DamagedRecord",
    "Durability",
    "Job",
    "Store",
    "StoreUnavailable",
    "Stored",
    "last_beats",
    "open_store",
]
