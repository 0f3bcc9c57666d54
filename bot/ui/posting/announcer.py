"""The announce job: make the channel show what the store holds."""

from functools import partial

from bot.tables.channel_state import PLACE
from bot.tables.downtime import blackouts, holds
from bot.tables.planned import Planned
from bot.tables.table import Table
from bot.tables.tables import Tables
from bot.ui import called_off, lobby_message, membership
from bot.ui.click import BotClient
from bot.ui.game import presenter_of
from bot.ui.posting import messages, place_question
from bot.ui.posting.channel import NoPrivateThread, TableChannel
from bot.ui.presenter import Presenter
from bot.ui.shared_commands.setup import results_channel
from engine.language import speaking


async def announce(client: BotClient, tables: Tables, table_id: str) -> float | None:
    table = await tables.settle(table_id, Table)
    # Releasing a player commits, and that commit is announced instead.
    if table.resting_since or await membership.release_absentee(client, table):
        return None
    # So is a start that is due. Its reminder would come too late.
    if isinstance(table, Planned) and table.starts_itself and table.is_due(tables.now()):
        return None
    presenter = presenter_of(client, table)
    channel = await presenter.channel(client, table)
    with speaking(table.language):
        if table.started:
            async with blackouts.watched(tables, table):
                await _show_game(channel, presenter)
            await holds.release(tables, table)
        else:
            if isinstance(table, Planned) and table.called_off:
                await called_off.announce(channel, presenter, table)
            else:
                await lobby_message.announce(channel, presenter)
            await _retire(channel, presenter)
        await presenter.after_announcing(channel)
    return channel.again_at


async def _show_game(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    table, had_thread = channel.table, channel.state.thread is not None
    try:
        if not channel.state.under_way:
            await lobby_message.announce_start(channel, presenter)
        await messages.show_all(channel, presenter.messages(channel))
    except NoPrivateThread:
        if not table.is_open:
            await messages.drop(channel, PLACE)
            await _retire(channel, presenter)
            await lobby_message.announce_end(channel, presenter)
        # If it had a thread until now, the next attempt opens another without asking.
        elif not had_thread and presenter.had_lobby(table):
            await place_question.ask(channel, presenter)
        raise
    await messages.drop(channel, PLACE)
    await _retire(channel, presenter)
    if not table.is_open:
        await lobby_message.announce_end(channel, presenter)
        await _retire(channel, presenter)
        await results_channel.report(channel, presenter)


async def _retire(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    await messages.retire(channel, partial(presenter.shrunk, channel))
