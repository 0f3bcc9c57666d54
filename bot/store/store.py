"""Opening and closing the store."""

import asyncio
import os
from contextlib import AsyncExitStack
from urllib.parse import parse_qsl, urlsplit

from bot.faults import Fault
from bot.settings import Settings
from bot.store import durability
from bot.store.aof import AppendOnlyFiles
from bot.store.connection import OPERATOR_PATIENCE, SILENCE_SECONDS, Connection, client_for
from bot.store.dump import Dump
from bot.store.heartbeats import Heartbeats
from bot.store.identity import Identity
from bot.store.index import Index
from bot.store.jobs import Jobs
from bot.store.private import LOG, PrivateServer
from bot.store.tables import Tables
from bot.store.uploads import Uploads

_FILE_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")


class Store:
    """An open store. It runs nothing in the background."""

    def __init__(
        self, connection: Connection, cleanup: AsyncExitStack, files: AppendOnlyFiles | None
    ) -> None:
        self.jobs = Jobs(connection)
        self.tables = Tables(connection, self.jobs)
        self.index = Index(connection)
        self.uploads = Uploads(connection)
        self.heartbeats = Heartbeats(connection)
        self.identity = Identity(connection)
        self.dump = Dump(connection)
        self.files = files  # of the private server; those at a REDIS_URL cannot be seen
        self._connection = connection
        self._cleanup = cleanup

    async def durability(self) -> list[durability.Durability]:
        """How well the server, or each primary of the cluster, keeps its data."""
        return await durability.inspect(self._connection)

    async def purge_files(self) -> bool:
        """Have Redis rewrite its files, which hold deleted data too. False if it will not."""
        return await durability.rewrite_files(self._connection)

    async def close(self) -> None:
        """Disconnect, and stop the private server if this store keeps it. Safe to repeat."""
        await self._cleanup.aclose()


async def open_store(
    settings: Settings, *, visiting: bool = False, restoring: bool = False
) -> Store:
    """Open the Redis that the settings name, or else the private server. There is no fallback.

    A data folder serves one bot at a time. With `visiting`, a running bot's private server is
    shared instead, and left running. Raises a Fault if the store cannot be had, if it is unfit to
    hold games and the caller is no visitor, or if a restore has not finished and the caller is not
    `restoring`.
    """
    async with AsyncExitStack() as cleanup:
        if settings.redis_url:
            patience = OPERATOR_PATIENCE if visiting or restoring else 1
            connection, files = await _connect_to_url(settings.redis_url, cleanup, patience), None
        else:
            server = PrivateServer(settings.data_dir)
            connection, files = (
                await _connect_to_private_server(server, visiting, cleanup),
                server.files,
            )
        if not visiting:
            await durability.require_fit(connection)
        if not restoring and await Dump(connection).half_restored():
            raise Fault(
                "A restore into this store has not finished.\n"
                "Wait for it or, if it was cut short, run gondolier restore again."
            )
        return Store(connection, cleanup.pop_all(), files)


async def last_beats(settings: Settings) -> dict[int, float]:
    """Each shard's latest beat. This starts no private server, and takes no lock on its folder."""
    async with AsyncExitStack() as cleanup:
        if settings.redis_url:
            connection = await _connect_to_url(settings.redis_url, cleanup)
        else:
            server = PrivateServer(settings.data_dir)
            cleanup.callback(server.close)
            server.locate()
            connection = Connection(
                client_for(server.url), fix="Start the bot with `gondolier run`."
            )
            cleanup.push_async_callback(connection.close)
        return await Heartbeats(connection).last()


async def _connect_to_url(url: str, cleanup: AsyncExitStack, patience: int = 1) -> Connection:
    fix = "Check that the server in REDIS_URL is running at that address, and see its log."
    try:
        for option, file in parse_qsl(urlsplit(url).query):
            if option in _FILE_OPTIONS and not os.access(file, os.R_OK):
                raise Fault(f"Cannot read {file}.\nCheck {option} in REDIS_URL.")
        connection = Connection(
            client_for(url), fix=fix, silence=SILENCE_SECONDS, patience=patience
        )
        cleanup.push_async_callback(connection.close)
        await connection.follow_cluster(url)
    except (TypeError, ValueError):  # their text could quote the password
        raise Fault("REDIS_URL has an option that Redis does not know.\nRemove it.") from None
    return connection


async def _connect_to_private_server(
    server: PrivateServer, visiting: bool, cleanup: AsyncExitStack
) -> Connection:
    cleanup.push_async_callback(asyncio.to_thread, server.close)
    await asyncio.to_thread(server.open, visiting=visiting)
    fix = f"Check that the disk has room, and see {server.folder / LOG}."
    connection = Connection(
        client_for(server.url), fix=fix, revive=server.revive, answered=server.files.measure
    )
    cleanup.push_async_callback(connection.close)
    await connection.call(lambda redis: redis.ping())
    return connection
