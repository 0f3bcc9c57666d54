"""Taking clicks one at a time, where they change a record that no commit covers.

A lock in memory is enough, as all of a server's clicks reach one process.
"""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()


def one_at_a_time(*key: Hashable) -> asyncio.Lock:
    return _locks.setdefault(key, asyncio.Lock())
