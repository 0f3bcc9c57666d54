"""Learning that the bot, or a player, is no longer in a server.

Only Discord's answer to a direct question counts. An outage, wrong shard settings or an incomplete
list of servers therefore delete nothing.
"""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.tables.directory import Directory
from bot.tables.servers import deletion, removal
from bot.tables.table import DAY, MINUTE, Table
from bot.tables.tables import Tables
from bot.ui.click import DISCORD_FAILURES, BotClient

log = logging.getLogger(__name__)

# Discord's error codes: an unknown server or no access to it, and an unknown member.
_UNKNOWN_SERVER, _UNKNOWN_MEMBER = (10004, 50001), (10007,)


async def check_servers(client: BotClient, served: Callable[[int], bool]) -> None:
    """Find the removals that happened while the bot was down."""
    tables, present = client.services.tables, {guild.id for guild in client.guilds}
    resting = await removal.resting(tables.store)
    for guild in filter(served, await removal.known(tables) - present):
        if guild in resting or await _is_gone(client.http.get_guild(guild), _UNKNOWN_SERVER):
            await removal.rest(tables, guild)


async def delete_if_due(client: BotClient, tables: Tables, guild: int) -> float | None:
    """The server job that ends the grace after a removal."""
    if (since := await removal.removed_at(tables.store, guild)) is None:
        return None
    if tables.now() < since + removal.GRACE:
        return since + removal.GRACE
    if not await _is_gone(client.http.get_guild(guild), _UNKNOWN_SERVER):
        return tables.now() + DAY
    done = await deletion.delete(tables, guild)
    await tables.store.purge_files()
    log.info("Deleted the data of a server that removed the bot. Tables: %d.", done.tables)
    return None


async def release_absentee(client: BotClient, table: Table) -> bool:
    """If a table has waited a while for someone who has left its server, stop waiting for them."""
    tables, user = client.services.tables, table.awaited_user
    if user is None or tables.now() < table.waiting_since + MINUTE:
        return False
    if not await _is_gone(client.http.get_member(table.guild, user), _UNKNOWN_MEMBER):
        return False

    def edit(theirs: Table, now: float) -> Table:
        if not (theirs.is_open and user in theirs.players):
            return theirs
        return tables.logic_of(theirs).left_server(theirs, user, now)

    for theirs in await Directory(tables).tables_of(table.guild, user, Table):
        await tables.change(theirs.id, Table, f"left server {theirs.revision}", edit)
        client.services.worker.wake(theirs.id)
    return True


async def _is_gone(question: Awaitable[object], codes: tuple[int, ...]) -> bool:
    try:
        await question
    except DISCORD_FAILURES as error:
        return isinstance(error, discord.HTTPException) and error.code in codes
    return False
