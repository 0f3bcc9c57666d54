"""Finding tables: which are open, in which server, and who sits at them."""

from collections.abc import Container
from itertools import count
from typing import TypeVar

from bot.tables import results, summaries
from bot.tables.channel_state import ChannelState
from bot.tables.table import Refusal, Table
from bot.tables.tables import Tables
from engine.language import tr_n

T = TypeVar("T", bound=Table)

OPEN = "open"
TABLES_PER_SERVER = 500
TABLES_PER_USER = 25

_LANDMARKS = (
    "Rialto", "Zattere", "Frari", "Salute", "Lido", "Torcello", "Fenice", "Accademia",
    "Dogana", "Mercerie", "Miracoli", "Redentore", "Scalzi", "Carmini", "Bovolo", "Malamocco",
)  # fmt: skip


class Directory:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._index = tables.store.index

    async def file(self, table_id: str, *, summarise: bool = True) -> float | None:
        """Bring every index into line with a table, and say when to do so again, if ever.

        Doing it twice changes nothing.
        """
        table = await self._tables.read(table_id, Table)
        logic = self._tables.logic_of(table)
        if result := logic.result(table):
            await results.record(self._tables.store, table, result)
        sets = {OPEN: table.is_open, _lobbies(table.guild): table.is_open and not table.started}
        for user in table.guests:
            sets[_seated(table.guild, user)] = table.is_open and user in table.members
            sets[_invited(table.guild, user)] = table.is_open and user in table.invitees
        hashes = {
            _names(table.guild): table.name.encode() if table.is_open else None,
            _games(table.guild): table.game.encode() if table.is_open else None,
            _places(table.guild): str(table.channel).encode() if table.is_open else None,
        }
        await self._index.list_in(table.id, sets, hashes)
        if summarise and result and logic.summary_type:
            await summaries.refresh(self._tables.store, table.guild, logic.summary_type)
        return await logic.after_filing(self._tables.store, table, self._tables.now())

    async def clear(self, *, keep: Container[str]) -> None:
        """Take every table but these out of the directory, so that they can be filed afresh."""
        for name in (OPEN, *await self._index.sets(_lobbies("*")), *await self._sets_of("*")):
            for table_id in await self._index.members(name):
                if table_id not in keep:
                    await self._index.remove(name, table_id)
        for name in (
            *await self._index.hashes(_names("*")),
            *await self._index.hashes(_games("*")),
            *await self._index.hashes(_places("*")),
        ):
            for table_id in await self._index.all(name):
                if table_id not in keep:
                    await self._index.put(name, table_id, None)

    async def forget(self, user: int) -> None:
        for name in await self._sets_of(user):
            for table_id in await self._index.members(name):
                await self._index.remove(name, table_id)

    async def name_for_new_table(self, guild: int, host: int) -> str:
        """A name that no open table in the server has, or a `Refusal` if there are too many."""
        if await self._index.count(_seated(guild, host)) >= TABLES_PER_USER:
            raise Refusal(
                tr_n(
                    "You already sit at {count} open table here. Finish or leave one first: "
                    "/games lists them.",
                    "You already sit at {count} open tables here. Finish or leave one first: "
                    "/games lists them.",
                    TABLES_PER_USER,
                )
            )
        taken = (await self._index.all(_names(guild))).values()
        if len(taken) >= TABLES_PER_SERVER:
            raise Refusal(
                tr_n(
                    "This server has {count} open table, which is the limit.",
                    "This server has {count} open tables, which is the limit.",
                    TABLES_PER_SERVER,
                )
            )
        names = (name if n == 1 else f"{name} {n}" for n in count(1) for name in _LANDMARKS)
        used = set(taken)
        return next(name for name in names if name.encode() not in used)

    async def open_in(self, guild: int) -> list[str]:
        """The ids of a server's open tables."""
        return sorted(await self._index.all(_names(guild)))

    async def tables_of(
        self, guild: int, user: int, kind: type[T], *, offers: bool = False
    ) -> list[T]:
        """The user's open tables in a server, longest wait first.

        With `offers`, also every lobby, and the tables at which a seat is on offer to them.
        """
        names = [
            _seated(guild, user),
            *([_invited(guild, user), _lobbies(guild)] if offers else []),
        ]
        found = await self._tables.load_many(await self._index.union(*names), kind)
        theirs = (
            table
            for table in found
            if table.is_open
            and (
                user in table.members or (offers and (user in table.invitees or not table.started))
            )
        )
        return sorted(theirs, key=lambda table: table.waiting_since)

    async def all_open(self, guild: int, kind: type[T]) -> list[T]:
        """All of a server's open tables of a kind. It loads no others."""
        games = await self._index.all(_games(guild))
        # An earlier release filed no game, so its tables must be loaded to tell.
        table_ids = [
            table_id
            for table_id in await self.open_in(guild)
            if table_id not in games or self._tables.is_of(games[table_id].decode(), kind)
        ]
        return await self._tables.load_many(table_ids, kind)

    async def shares_channel(self, table: Table) -> bool:
        """Whether another open table posts where this one does."""
        if (await ChannelState.of(self._tables, table)).thread:
            return False
        places, here = await self._index.all(_places(table.guild)), str(table.channel).encode()
        others = [one for one, place in places.items() if place == here and one != table.id]
        for other_id in await ChannelState.without_thread(self._tables, others, table.channel):
            for other in await self._tables.read_many([other_id], Table):
                if other.is_open and other.channel == table.channel:
                    return True
        return False

    async def _sets_of(self, user: int | str) -> set[str]:
        seated = await self._index.sets(_seated("*", user))
        return seated | await self._index.sets(_invited("*", user))


def _names(guild: int | str) -> str:
    return f"names:{guild}"


def _games(guild: int | str) -> str:
    return f"games:{guild}"


def _lobbies(guild: int | str) -> str:
    return f"lobbies:{guild}"


def _places(guild: int | str) -> str:
    return f"places:{guild}"


def _invited(guild: int | str, user: int | str) -> str:
    return f"invited:{guild}:{user}"


def _seated(guild: int | str, user: int | str) -> str:
    return f"seated:{guild}:{user}"
