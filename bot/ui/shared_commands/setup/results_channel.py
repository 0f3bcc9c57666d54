"""Naming a finished game's result in the server's results channel. Part of the announce job."""

import logging

import discord

from bot.tables import server_settings
from bot.tables.jobs.worker import RetryLater
from bot.tables.table import DAY, Table
from bot.ui.click import DISCORD_FAILURES
from bot.ui.posting.channel import TableChannel, is_permanent
from bot.ui.presenter import Presenter
from bot.ui.screen import Screen
from engine.language import tr

log = logging.getLogger(__name__)

# An older table may be announced again, by `forget` for one, and its result is then no news.
_NEWS_FOR = DAY


async def report(channel: TableChannel[Table], presenter: Presenter[Table]) -> None:
    table, state = channel.table, channel.state
    if state.reported or not table.finished:
        return
    target = (await server_settings.load(channel.tables.store, table.guild)).results_channel
    is_news = channel.tables.now() < table.waiting_since + _NEWS_FOR
    elsewhere = target != table.channel or (state.thread and not state.concluded)
    if target and is_news and elsewhere and (result := presenter.result_line(table)):
        heading = f"{presenter.emoji} **{presenter.heading(table)}**"
        label = tr("See the result")
        link = f"[{label}]({state.latest.link(table.guild)})" if state.latest else ""
        await _send(channel, target, Screen().text(heading, result, link))
    await channel.remember(reported=True)


async def _send(channel: TableChannel[Table], target: int, screen: Screen) -> None:
    place: discord.PartialMessageable = channel.client.get_partial_messageable(target)
    try:
        await place.send(**screen.to_send(), nonce=f"result {channel.table.id}")
    except DISCORD_FAILURES as error:
        if not is_permanent(error):
            raise RetryLater(f"The results channel cannot be reached ({error}).") from None
        log.info("Table %s: the results channel refuses it: %s", channel.table.id, error)
