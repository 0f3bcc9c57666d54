"""Where everything lives in Redis.

Tables are spread over a few buckets. The bucket is the hash tag of every key of a table and of
the job queue that serves it, so that one script may touch both on a cluster too.
"""

import zlib
from fnmatch import fnmatchcase
from typing import NamedTuple

PREFIX = "gondolier"
# Part of the stored format: with another count, no table would be found again.
BUCKETS = range(8)

# Patterns, for scanning.
ALL = f"{PREFIX}:*"
TAGGED = f"{PREFIX}:{{*"
OF_TABLES = f"{PREFIX}:{{?}}:table:*"
OF_QUEUES = f"{PREFIX}:{{?}}:queue:*"
OF_SHARDS = f"{PREFIX}:{{shards}}:*"
HEADS = f"{PREFIX}:{{?}}:table:head:*"

# Exists from a restore's first write until after its last.
RESTORING = f"{PREFIX}:restoring"


class TableKeys(NamedTuple):
    head: str  # hash: revision and snapshot
    log: str  # list: one entry per revision
    recent: str  # sorted set: the marks of recent commits, by revision
    notes: str  # hash
    jobs: str  # set: the jobs it has scheduled, for deleting them with the table


class QueueKeys(NamedTuple):
    due: str  # sorted set: job, by when it may next be claimed
    leases: str  # hash: job to the token of its holder
    deferred: str  # hash: leased job to the schedule that waits for the lease to end
    attempts: str  # hash: job to its count of failures


def bucket_of(table_id: str) -> int:
    return zlib.crc32(table_id.encode()) % len(BUCKETS)


def table(table_id: str) -> TableKeys:
    stem = f"{PREFIX}:{{{bucket_of(table_id)}}}:table"
    return TableKeys(*(f"{stem}:{part}:{table_id}" for part in TableKeys._fields))


def table_id(key: str) -> str:
    """The table that one of its keys belongs to."""
    return key.split(":", 4)[4]


def is_head(key: str) -> bool:
    return fnmatchcase(key, HEADS)


def is_data(key: str) -> bool:
    return not fnmatchcase(key, OF_SHARDS)


def stands_alone(key: str) -> bool:
    return not fnmatchcase(key, TAGGED)


def is_grouped(key: str) -> bool:
    """Whether a key changes together with others, outside the tables, queues and heartbeats."""
    ours = any(fnmatchcase(key, pattern) for pattern in (OF_TABLES, OF_QUEUES, OF_SHARDS))
    return not ours and not stands_alone(key)


def queue(bucket: int) -> QueueKeys:
    return QueueKeys(*(f"{PREFIX}:{{{bucket}}}:queue:{part}" for part in QueueKeys._fields))


def index_set(name: str) -> str:
    return f"{PREFIX}:set:{name}"


def index_changes(name: str) -> str:
    return f"{PREFIX}:changes:{name}"


def index_hash(name: str) -> str:
    return f"{PREFIX}:hash:{name}"


# These are written by a bot that has only started, so they do not count as data.
OWNER = f"{PREFIX}:{{shards}}:application"
# Set: the head keys of the tables that were deleted on purpose, which a backup may therefore lack.
DELETED = f"{PREFIX}:deleted"

HEARTBEATS = f"{PREFIX}:{{shards}}:heartbeats"


def outages(shard: int) -> str:
    return f"{PREFIX}:{{shards}}:outages:{shard}"
