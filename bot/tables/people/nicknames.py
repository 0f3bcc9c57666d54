"""What each person is called in a server, as of their latest command or click there."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from bot.store import DamagedRecord, Store
from bot.tables.people import personal
from bot.tables.records import StoredRecord
from bot.tables.table import Person, Seat, Table

T = TypeVar("T", bound=Table)


class Nickname(StoredRecord):
    person: Person


def place(guild: int, user: int) -> tuple[str, str]:
    """Where a person's name is in the index."""
    return _hash(guild), str(user)


async def save(store: Store, guild: int, person: Person) -> None:
    await store.index.put(*place(guild, person.id), Nickname(person=person).dump())


async def in_server(store: Store, guild: int) -> list[Person]:
    return _readable((await store.index.all(_hash(guild))).values())


async def applied(store: Store, table: T) -> T:
    """The table with the latest names of its people."""
    known = await store.index.get_each(*(place(table.guild, one.id) for one in table.people))
    return renamed(table, *_readable(filter(None, known)))


def renamed(table: T, *people: Person) -> T:
    """The table with these names in every field that holds a person; the same if none is new."""
    by_id = {person.id: person for person in people}

    def current(value: object) -> object:
        match value:
            case Person():
                return by_id.get(value.id, value)
            case Seat(person=Person(id=user)) if user in by_id:
                return value.but(person=by_id[user], name=by_id[user].name)
            case (Person() | Seat(), *_):
                return tuple(map(current, value))
        return value

    changes = {field: new for field, old in table if (new := current(old)) != old}
    return table.but(**changes) if changes else table


def _readable(records: Iterable[bytes]) -> list[Person]:
    """A damaged record is replaced at its person's next click."""
    people = []
    for raw in records:
        with suppress(DamagedRecord):
            people.append(Nickname.parse(raw).person)
    return people


def _hash(guild: int) -> str:
    return f"{personal.PREFIX}nicknames:{guild}"
