"""Naming people. Names are text, as Discord may show a mention that pings nobody as a number."""

from collections.abc import Iterable
from contextlib import suppress

from bot.store import DamagedRecord, StoreUnavailable
from bot.tables.people import nicknames, preferences
from bot.tables.table import Person, Table
from bot.tables.tables import Gone, Tables
from bot.ui import languages
from bot.ui.click import Click
from bot.ui.text import mention, name


def name_of(table: Table, user: int) -> str:
    return name_among(table.people, user)


def name_among(people: Iterable[Person], user: int) -> str:
    """The name of the first of these people who is that user. A mention is the last resort."""
    return next((name(person.name) for person in people if person.id == user), mention(user))


async def recognise(click: Click) -> None:
    """Speak the caller's language, and learn their name. Only an interaction tells of a new one."""
    person, guild = click.caller.person, click.interaction.guild_id
    chosen, known = await click.services.store.index.get_each(
        preferences.place(person.id), nicknames.place(guild or 0, person.id)
    )
    languages.speak_preferred(chosen)
    if guild and known != nicknames.Nickname(person=person).dump():
        await _rename(click, guild, person)


async def _rename(click: Click, guild: int, person: Person) -> None:
    services = click.services
    with suppress(StoreUnavailable):  # the click may need no write, and the next one tries again
        for table in await services.directory.tables_of(guild, person.id, Table):
            await services.tables.change(
                table.id, Table, f"name {click.key}", lambda t, _: nicknames.renamed(t, person)
            )
            click.changed.add(table.id)
        await nicknames.save(services.store, guild, person)


async def people_at(tables: Tables, table_ids: list[str]) -> list[Person]:
    """Who sat at these tables. /stats needs them for those whose nickname is not known."""
    people: list[Person] = []
    for table_id in table_ids:
        with suppress(Gone, DamagedRecord):
            table = await tables.read(table_id, Table)
            people += (seat.person for seat in table.seats if seat.person)
    return people
