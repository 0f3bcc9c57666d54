"""Which status each player has opened an answer form from.

A form cannot be sent once the message that opened it is deleted. So that status has to stay.
"""

from typing import ClassVar

from bot.games.sanmarco.table import SanMarcoTable
from bot.tables.records import StoredRecord
from bot.tables.tables import Tables


class OpenForm(StoredRecord):
    NAME: ClassVar[str] = "form"

    message: int


async def remember(tables: Tables, table: SanMarcoTable, user: int, message: int | None) -> None:
    """With no message, the user's form has been sent."""
    if (seat := table.seat_of(user)) is not None:
        form = None if message is None else OpenForm(message=message)
        await tables.set_side_record(table.id, _name(seat), form)


async def any_from(tables: Tables, table: SanMarcoTable, message: int) -> bool:
    for seat in table.position.players:
        form = await tables.side_record(table.id, _name(seat), OpenForm)
        if form and form.message == message:
            return True
    return False


def _name(seat: int) -> str:
    return f"{OpenForm.NAME} {seat}"
