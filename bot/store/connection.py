"""The connection to Redis: one deadline, prompt retries, one kind of error."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.utils import str_if_bytes

from bot.faults import Fault
from bot.store import keys
from bot.store.errors import StoreUnavailable

T = TypeVar("T")
Client = Redis | RedisCluster
Argument = bytes | str | int | float

# Leaves time to tell the player within Discord's three seconds.
DEADLINE_SECONDS = 2.0
# After this, a connection counts as dead, and there is still time to try a new one.
SILENCE_SECONDS = DEADLINE_SECONDS / 2
# Both times are multiplied by this for the operator's commands, for which no player waits.
OPERATOR_PATIENCE = 10
# A request gets both times once more for each such amount that it sends.
_BYTES_PER_DEADLINE = 1 << 18
MAX_CONNECTIONS = 32
SCAN_STEP = 1000

_FAILURES = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
# After a failover, an old connection leads to a replica, and a new one to the primary.
_MENDED_BY_RECONNECTING = (
    exceptions.ConnectionError,
    exceptions.ReadOnlyError,
    exceptions.MasterDownError,
)

NAME_THE_PRIMARY = "Set REDIS_URL to the primary, or to an address that follows it."
MAKE_ROOM = "Raise maxmemory in its configuration, or remove other programs' keys."


class Script:
    """Lua that runs atomically in Redis."""

    def __init__(self, *parts: str) -> None:
        self.source = "\n".join(parts)
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


class Connection:
    """A client for one server or a cluster.

    A request is sent again if its connection breaks, leads to a replica, or gives no answer for
    `silence` seconds, so each must be safe to repeat.
    Before the last try, `revive` is run in a thread, to start a private server that has died.
    `answered` is run after each request that succeeds, and must be quick.
    """

    def __init__(
        self,
        server: Redis,
        *,
        fix: str,
        silence: float | None = None,
        patience: int = 1,
        revive: Callable[[], None] | None = None,
        answered: Callable[[], None] = lambda: None,
    ):
        self.client: Client = server
        self._mend = fix
        self._silence = silence
        self._patience = patience
        # False before the first answer and after a timeout, when `silence` does not apply.
        self._in_touch = False
        self._revive = revive
        self._answered = answered
        self._reviving = asyncio.Lock()
        # A cluster's client raises when it runs out of connections, where a pool would wait.
        self._slots = asyncio.Semaphore(MAX_CONNECTIONS)
        self._closed = False

    async def follow_cluster(self, url: str) -> None:
        """If the server at `url` is a node of a cluster, talk to the whole cluster from now on."""
        server = self.client
        mode = await self.call(_mode)
        if mode == "sentinel":
            raise Fault(f"The server at REDIS_URL is a Sentinel.\n{NAME_THE_PRIMARY}")
        if mode != "cluster":
            return

        async def discover(_: Client) -> RedisCluster:
            # One retry lets the client learn of a failover by itself.
            cluster = RedisCluster.from_url(url, retry=Retry(NoBackoff(), 1))
            return await cluster.initialize()

        self.client = await self.call(discover)
        await server.aclose()

    async def call(self, request: Callable[[Any], Awaitable[T]], size: int = 0) -> T:
        """Run `request`, which sends `size` bytes, or raise StoreUnavailable by the deadline."""
        if self._closed:
            raise StoreUnavailable("The store has been closed.")
        patience = self._patience + size // _BYTES_PER_DEADLINE
        deadline = DEADLINE_SECONDS * patience
        silence = self._silence and self._silence * patience
        try:
            async with asyncio.timeout(deadline), self._slots:
                try:
                    async with asyncio.timeout(silence if self._in_touch else None):
                        answer = await request(self.client)
                except (exceptions.ConnectionError, TimeoutError):
                    if self._revive:
                        async with self._reviving:
                            await asyncio.to_thread(self._revive)
                    answer = await request(self.client)
        except TimeoutError:
            self._in_touch = False
            cause = f"The store did not answer within {deadline:g} seconds."
            raise StoreUnavailable(f"{cause}\n{self._mend}") from None
        except _FAILURES as error:
            raise StoreUnavailable(self.explain(error)) from error
        self._in_touch = True
        self._answered()
        return answer

    def explain(self, error: Exception) -> str:
        """The cause, and on a second line the fix."""
        match error:
            case exceptions.AuthenticationError():
                fix = "Check the user and the password in REDIS_URL."
            case exceptions.NoPermissionError():
                fix = f"Give the user in REDIS_URL the rights ~{keys.ALL} +@all -@dangerous."
            case exceptions.ReadOnlyError() | exceptions.MasterDownError():
                fix = NAME_THE_PRIMARY
            case exceptions.OutOfMemoryError():
                return f"The store is full.\n{MAKE_ROOM}"
            case _ if "CERTIFICATE_VERIFY_FAILED" in str(error):
                fix = (
                    "The certificate must be current and name the host in REDIS_URL. To trust a "
                    "self-signed one, end the URL with ?ssl_ca_certs=/path/to/certificate.pem"
                )
            case _:
                fix = self._mend
        return f"Redis failed: {str(error).rstrip('.')}.\n{fix}"

    async def run(self, script: Script, keys: Sequence[str], *arguments: Argument) -> Any:
        async def evaluate(redis: Any) -> Any:
            try:
                return await redis.evalsha(script.sha, len(keys), *keys, *arguments)
            except exceptions.NoScriptError:
                return await redis.eval(script.source, len(keys), *keys, *arguments)

        size = sum(len(one) for one in arguments if isinstance(one, bytes))
        return await self.call(evaluate, size)

    async def batch(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """The answers to several commands, in one round trip to each node. It is not atomic."""

        async def send(redis: Any) -> list[Any]:
            pipeline = redis.pipeline(transaction=False)
            for command in commands:
                pipeline.execute_command(*command)
            return list(await pipeline.execute())

        return await self.call(send) if commands else []

    async def get_field(self, key: str, field: str) -> bytes | None:
        value: bytes | None = await self.call(lambda redis: redis.hget(key, field))
        return value

    async def put_field(self, key: str, field: str, value: bytes | None) -> None:
        """Set a field of a hash, or drop it with None."""
        if value is None:
            await self.call(lambda redis: redis.hdel(key, field))
        else:
            await self.call(lambda redis: redis.hset(key, field, value))

    async def delete(self, key: str) -> None:
        await self.call(lambda redis: redis.delete(key))

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        """Each matching key that exists all the while, on every node. One may come twice."""

        async def step(node: dict[str, Any], cursor: int, redis: Any) -> tuple[int, list[bytes]]:
            after, found = await redis.scan(cursor, pattern, SCAN_STEP, **node)
            return after.popitem()[1] if node else after, found

        for node in self.nodes():
            cursor = None
            while cursor != 0:
                cursor, found = await self.call(partial(step, node, cursor or 0))
                for key in found:
                    yield key.decode()

    def nodes(self) -> list[dict[str, Any]]:
        """For the server, or each primary of a cluster, the options that send a command to it."""
        if isinstance(self.client, RedisCluster):
            return [{"target_nodes": node} for node in self.client.get_primaries()]
        return [{}]

    async def close(self) -> None:
        self._closed = True
        await self.client.aclose()


async def hello(redis: Any, **node: Any) -> dict[str, str]:
    """A server's version, mode and role. Unlike INFO, this is open to every user."""
    reply = await redis.execute_command("HELLO", **node)
    pairs = reply.items() if isinstance(reply, dict) else zip(reply[::2], reply[1::2], strict=True)
    return {str_if_bytes(name): str(str_if_bytes(value)) for name, value in pairs}


async def _mode(server: Redis) -> str | None:
    with suppress(exceptions.ResponseError):  # INFO is among the @dangerous commands
        if info := await server.info("cluster"):
            return "cluster" if info.get("cluster_enabled") else "standalone"
    return (await hello(server)).get("mode")


def client_for(url: str) -> Redis:
    """An unconnected client. It replaces a connection that fails, and keeps no deadline."""
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=MAX_CONNECTIONS,
        timeout=None,
        socket_timeout=None,  # with one, Python 3.11 can swallow the cancelling of a request
        retry=Retry(NoBackoff(), 1, _MENDED_BY_RECONNECTING),
    )
    return Redis.from_pool(pool)
