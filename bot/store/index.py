"""Small records that span tables. No commit covers them, so write them from repeatable jobs."""

import re
import secrets
from collections.abc import Mapping, Sequence

from bot.store import keys
from bot.store.connection import Argument, Connection

REMEMBERED_CHANGES = 64


class Index:
    """Named sets of strings, and named hashes of bytes. A set and a hash may share a name."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def list_in(
        self, member: str, sets: Mapping[str, bool], hashes: Mapping[str, bytes | None]
    ) -> None:
        """In one request, put a member into or out of sets, and set or drop its field in hashes."""
        commands: list[tuple[Argument, ...]] = [
            ("SADD" if present else "SREM", keys.index_set(name), member)
            for name, present in sets.items()
        ]
        commands += [_put(keys.index_hash(name), member, value) for name, value in hashes.items()]
        await self._connection.batch(commands)

    async def remove(self, name: str, member: str) -> None:
        await self._connection.call(lambda redis: redis.srem(keys.index_set(name), member))

    async def members(self, name: str) -> list[str]:
        """The set's members, sorted."""
        members = await self._connection.call(lambda redis: redis.smembers(keys.index_set(name)))
        return sorted(member.decode() for member in members)

    async def union(self, *names: str) -> list[str]:
        """The members of any of these sets, sorted."""
        sets = await self._connection.batch([("SMEMBERS", keys.index_set(name)) for name in names])
        return sorted({member.decode() for members in sets for member in members})

    async def count(self, name: str) -> int:
        return int(await self._connection.call(lambda redis: redis.scard(keys.index_set(name))))

    async def sets(self, pattern: str) -> set[str]:
        """The names of the sets that match a pattern such as `seated:*`. It scans the store."""
        found = self._connection.scan(keys.index_set(pattern))
        return {key.removeprefix(keys.index_set("")) async for key in found}

    async def hashes(self, pattern: str) -> set[str]:
        """Like `sets`."""
        found = self._connection.scan(keys.index_hash(pattern))
        return {key.removeprefix(keys.index_hash("")) async for key in found}

    async def put(self, name: str, field: str, value: bytes | None) -> None:
        """Set a field, or drop it with None."""
        await self._connection.put_field(keys.index_hash(name), field, value)

    async def get(self, name: str, field: str) -> bytes | None:
        return await self._connection.get_field(keys.index_hash(name), field)

    async def get_each(self, *places: tuple[str, str]) -> list[bytes | None]:
        """Fields of several hashes, each given as (name, field), in one round trip."""
        return await self._connection.batch(
            [("HGET", keys.index_hash(name), field) for name, field in places]
        )

    async def size(self, name: str) -> int:
        """How many fields a hash has."""
        return int(await self._connection.call(lambda redis: redis.hlen(keys.index_hash(name))))

    async def get_many(self, name: str, fields: Sequence[str]) -> list[bytes | None]:
        return list(await self._connection.call(lambda r: r.hmget(keys.index_hash(name), fields)))

    async def put_new(self, name: str, field: str, value: bytes) -> bool:
        """Set a field unless it is set already, and say whether it was new."""
        key = keys.index_hash(name)
        return bool(await self._connection.call(lambda redis: redis.hsetnx(key, field, value)))

    async def put_noted(self, name: str, field: str, value: bytes | None, *, new: bool) -> None:
        """Like `put`, and add to the hash's `changes` in the same request."""
        key, changes = keys.index_hash(name), keys.index_changes(name)
        await self._connection.batch(
            [
                _put(key, field, value),
                ("RPUSH", changes, f"{secrets.token_hex(8)} {field if new else ''}"),
                ("LTRIM", changes, -REMEMBERED_CHANGES, -1),
            ]
        )

    async def changes(self, name: str) -> tuple[tuple[str, ...], int]:
        """A hash's latest changes and its size. A change is a mark, a space, and any new field."""
        entries, size = await self._connection.batch(
            [("LRANGE", keys.index_changes(name), 0, -1), ("HLEN", keys.index_hash(name))]
        )
        return tuple(entry.decode() for entry in entries), int(size)

    async def fields_named(self, field: str) -> dict[str, bytes]:
        """This field of every hash that has it, by the hash's name. It scans the store."""
        names = list(await self.hashes("*"))
        values = await self.get_each(*((name, field) for name in names))
        return {name: one for name, one in zip(names, values, strict=True) if one is not None}

    async def drop_naming(self, number: int) -> None:
        """Delete whatever has this number in its name, its field, its value or its member."""
        names = re.compile(rb"(?<!\d)%d(?!\d)" % number).search
        for pattern in (keys.index_set, keys.index_hash, keys.index_changes):
            async for key in self._connection.scan(pattern("*")):
                if names(key.encode()):
                    await self._connection.delete(key)
        for name in await self.sets("*"):
            for member in await self.members(name):
                if names(member.encode()):
                    await self.remove(name, member)
        for name in await self.hashes("*"):
            for field, value in (await self.all(name)).items():
                if names(field.encode()) or names(value):
                    await self.put(name, field, None)

    async def all(self, name: str) -> dict[str, bytes]:
        fields = await self._connection.call(lambda redis: redis.hgetall(keys.index_hash(name)))
        return {field.decode(): value for field, value in fields.items()}


def _put(key: str, field: str, value: bytes | None) -> tuple[Argument, ...]:
    return ("HDEL", key, field) if value is None else ("HSET", key, field, value)
