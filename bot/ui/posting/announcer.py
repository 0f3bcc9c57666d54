"""The announce job: make the channel show what the store holds."""

from bot.tables.channel_state import ChannelState
from bot.tables.downtime import blackouts, holds
from bot.tables.table import Table
from bot.tables.tables import Tables
from bot.ui import lobby_message
from bot.ui.click import BotClient
from bot.ui.game import presenter_of
from bot.ui.posting import place_question
from bot.ui.posting.channel import TableChannel
from bot.ui.shared_commands.setup import results_channel
from engine.language import speaking


async def announce(client: BotClient, tables: Tables, table_id: str) -> float | None:
    table = await tables.settle(table_id, Table)
    with speaking(table.language):
        return await _show(
            TableChannel(
                client, presenter_of(client, table), table, await ChannelState.of(tables, table)
            )
        )


async def _show(channel: TableChannel[Table]) -> float | None:
    tables, table = channel.tables, channel.table
    if not table.started:
        return await lobby_message.announce(channel)
    async with blackouts.watched(tables, table), place_question.asked_if_needed(channel):
        if not channel.state.under_way:
            await lobby_message.announce_start(channel)
        again = await channel.presenter.announce(channel)
        if not table.is_open:
            await lobby_message.announce_end(channel)
            await results_channel.report(channel)
    await holds.release(tables, table)
    return again
