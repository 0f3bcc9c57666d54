"""Tables that play a draft: its author's rehearsal, and a night for chosen guests."""

from collections.abc import Sequence
from contextlib import suppress

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.services import Services
from bot.tables.table import Person, Refusal, Seat
from bot.tables.tables import Gone
from engine.language import tr
from engine.sanmarco.actions import GiveUp
from engine.sanmarco.case import Case

# Stands for the title wherever others can read a table's case.
PRIVATE_CASE = "(private)"


def seated(case: Case, author: Person, guests: Sequence[Person], **place: object) -> SanMarcoTable:
    """It starts at once, as a lobby would be public. Guests start the clock by pressing Ready."""
    players = guests or [author]
    options = {
        "case": PRIVATE_CASE,
        "minutes": case.minutes,
        "language": case.language,
        "host": players[0].id,
        "seats": tuple(map(Seat.of, players)),
        "wants_thread": True,
        "by_invitation": True,
        "reads_first": bool(guests),
        "game_masters": (author.id,),
    }
    return SanMarcoTable.model_validate(options | place)


async def still_open(services: Services, table_id: str | None) -> SanMarcoTable | None:
    with suppress(Gone):
        if table_id and (table := await services.tables.load(table_id, SanMarcoTable)).is_open:
            return table
    return None


async def close(services: Services, table_id: str | None, key: str) -> set[str]:
    """End the table if it is open, and free its pictures. Returns the tables that changed."""
    table = await still_open(services, table_id)
    if table:
        await services.tables.change(table.id, SanMarcoTable, key, ended)
    if table_id:
        await services.store.uploads.release(table_id)
    return {table.id} if table else set()


def ended(table: SanMarcoTable, now: float) -> SanMarcoTable:
    return team.act(table, table.host, GiveUp(), now)


def require_game_master(table: SanMarcoTable, user: int) -> SanMarcoTable:
    if not (table.by_invitation and user in table.game_masters):
        raise Refusal(tr("Only the author of this case can do that."))
    return table


def hint(table: SanMarcoTable, user: int, text: str) -> SanMarcoTable:
    require_game_master(table, user).require_open()
    entry = table.pending_entry.but(hints=(text,))
    return table.but(free_hints=table.free_hints + 1, pending_entry=entry)
