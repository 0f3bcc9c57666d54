"""How well each server keeps what it has acknowledged."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from redis.exceptions import ResponseError

from bot.faults import Fault
from bot.store.connection import NAME_THE_PRIMARY, Connection, hello

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
# Redis refuses a script with this first line whenever it would refuse a write.
_WOULD_WRITE = "#!lua\nreturn 1"


@dataclass(frozen=True)
class Durability:
    """What one server reports about its persistence."""

    node: str | None  # its address, if it is one of a cluster
    version: str
    replica: bool
    cut_off: bool  # whether it says that it is a replica whose link to the primary is down
    refusal: str | None  # why it takes no writes now, and the fix
    # Each of these is None if the server will not tell this user.
    append_only: bool | None
    fsync: str | None
    saving_works: bool | None
    evicts: bool | None  # whether it drops keys without an expiry when memory runs out
    loads_cut_files: bool | None  # whether it starts on an append-only file that is cut short
    room: int | None  # the bytes left until it refuses writes, if it has such a limit

    @property
    def name(self) -> str:
        return "The store" + (f" at {self.node}" if self.node else "")

    def faults(self) -> Iterator[str]:
        """Each reason why it cannot hold games, with its fix."""
        if self.replica:
            yield f"{self.name} is a replica.\n{NAME_THE_PRIMARY}"
        elif self.refusal:
            yield self.refusal
        if self.evicts:
            yield (
                f"{self.name} deletes games when its memory is full.\n"
                "Set maxmemory-policy noeviction in its configuration."
            )

    def risk(self) -> str | None:
        """Why a crash may lose games, with the fix."""
        if self.append_only is None:
            return (
                f"{self.name} does not let this user ask how it saves. Not checked: its "
                "append-only file, whether saving works, and whether it deletes games when full.\n"
                "See that it has appendonly yes, appendfsync always and maxmemory-policy "
                "noeviction, or give the user +info +config|get."
            )
        if not self.saving_works:
            return (
                f"{self.name} failed to write to its disk.\n"
                "Make room there, and see the server's log."
            )
        if not self.append_only:
            return (
                f"{self.name} keeps no append-only file, so a crash loses every move since its "
                "last snapshot.\nSet appendonly yes and appendfsync always in its configuration."
            )
        return None


async def require_fit(connection: Connection) -> None:
    """Raise a Fault if any server cannot hold games, and warn of one that may lose them."""
    for server in await inspect(connection):
        if faults := "\n".join(server.faults()):
            raise Fault(faults)
        if risk := server.risk():
            log.warning("%s", risk)


async def inspect(connection: Connection) -> list[Durability]:
    """A report for the server, or for each primary of the cluster."""
    return [
        await connection.call(partial(_inspect_server, connection, node))
        for node in connection.nodes()
    ]


async def _inspect_server(connection: Connection, node: dict[str, Any], redis: Any) -> Durability:
    info = await _unless_withheld(redis.info(**node))
    config = (
        await _unless_withheld(redis.config_get("appendfsync", "aof-load-truncated", **node)) or {}
    )
    truncated = config.get("aof-load-truncated")
    if info is None:
        greeting = await hello(redis, **node)
        version, role = greeting["version"], greeting.get("role")
        append_only = saving_works = evicts = room = None
    else:
        version = str(info.get("valkey_version") or info.get("redis_version"))
        role = info.get("role")
        append_only = bool(info.get("aof_enabled"))
        statuses = info.get("aof_last_write_status"), info.get("rdb_last_bgsave_status")
        saving_works = "err" not in statuses
        policy = info.get("maxmemory_policy", "")
        evicts = policy.startswith("allkeys")
        limit = policy == "noeviction" and info.get("maxmemory")
        room = limit - info["used_memory"] if limit else None
    refusal = None
    try:
        await redis.execute_command("EVAL", _WOULD_WRITE, 0, **node)
    except ResponseError as error:
        if error.status_code != "ERR":  # a plain ERR means that the server predates #!lua
            refusal = connection.explain(error)
    return Durability(
        node=node["target_nodes"].name if node else None,
        version=version,
        replica=role in ("slave", "replica"),
        cut_off=(info or {}).get("master_link_status") == "down",
        refusal=refusal,
        append_only=append_only,
        fsync=config.get("appendfsync"),
        saving_works=saving_works,
        evicts=evicts,
        loads_cut_files=None if truncated is None else truncated == "yes",
        room=room,
    )


async def _unless_withheld(request: Awaitable[Any]) -> Any:
    """None if the server refuses, as hosted services do, and any for a user with -@dangerous."""
    try:
        return await request
    except ResponseError:
        return None


async def rewrite_files(connection: Connection) -> bool:
    """Rewrite each server's append-only file from its present data. False if any was not."""
    return all([await _rewrite_file(connection, node) for node in connection.nodes()])


async def _rewrite_file(connection: Connection, node: dict[str, Any]) -> bool:
    async def at_rest() -> Any:
        while True:
            info = (
                await connection.call(lambda r: _unless_withheld(r.info("persistence", **node)))
                or {}
            )
            if not (info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled")):
                return info
            await asyncio.sleep(_POLL_SECONDS)

    if not (await at_rest()).get("aof_enabled"):
        return False
    if await connection.call(lambda redis: _unless_withheld(redis.bgrewriteaof(**node))) is None:
        return False
    return bool((await at_rest()).get("aof_last_bgrewrite_status") == "ok")
