"""The record of a finished game, handed to whoever asks for it."""

from bot.games.venedig.table import VenedigTable
from bot.games.venedig.ui import ids
from bot.games.venedig.ui.messages import table_message
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Screen
from engine.language import tr


@route(ids.RECORD)
async def record_file(click: Click) -> None:
    table = await click.load(VenedigTable)
    if not table.finished:
        # It holds the seed, and so every secret of the game.
        raise Refusal(tr("The record is given out once the game has its result."))
    record = await table_message.record_of(click.services.tables, table)
    about = tr("Every move of this game. The bot’s host can turn it back into pictures.")
    data = record.model_dump_json().encode()
    await click.tell(Screen(about).file(f"venedig-{table.id}.json", data))
