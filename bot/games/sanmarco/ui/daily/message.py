"""The server job that posts one message a day, and fills it with the day's times."""

import hashlib
import logging
from contextlib import suppress
from datetime import date
from typing import Any

from discord import ButtonStyle

from bot.games.sanmarco.daily import goes, posts, puzzles, streak
from bot.games.sanmarco.daily.posts import Post
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.daily import wording
from bot.store import Store
from bot.tables import server_settings
from bot.tables.days import ONE_DAY
from bot.tables.jobs.worker import RetryLater
from bot.tables.table import HOUR, Refusal
from bot.ui.click import DISCORD_FAILURES, BotClient
from bot.ui.posting.channel import is_permanent
from bot.ui.screen import Screen, button
from bot.ui.text import when
from engine.language import speaking, tr, tr_n

log = logging.getLogger(__name__)


async def keep_posted(client: BotClient, guild: int) -> float | None:
    """Only today's is ever posted, so a day that passed in an outage is skipped."""
    tables, store = client.services.tables, client.services.store
    settings = await server_settings.load(store, guild)
    if (channel := settings.daily_channel) is None:
        return None
    today = await puzzles.today(store, guild, settings, tables.now())
    await streak.note_downtime(tables, guild, settings)
    with speaking(settings.language):
        try:
            with suppress(Refusal):  # a damaged puzzle stops no other day's
                await _post(client, guild, channel, today)
            # The one before still takes the times of those whom the turn of the day overtook.
            for post in (await posts.load(store, guild)).latest[-2:]:
                with suppress(Refusal):
                    await _update(client, guild, post, today)
        except DISCORD_FAILURES as error:
            if not is_permanent(error):
                raise RetryLater(f"Its channel cannot be reached ({error}).") from None
            log.info("Server %s: its channel refuses the daily puzzle: %s", guild, error)
            return min(today.ends, tables.now() + HOUR)
    return today.ends


async def _post(client: BotClient, guild: int, channel: int, today: puzzles.Today) -> None:
    store, day = client.services.store, today.day
    posted = await posts.load(store, guild)
    if any((post.day, post.channel) == (day, channel) for post in posted.latest):
        return
    if posted.are_ignored(await streak.days_on_which(store, guild, "played"), channel):
        return
    text = await _text(store, guild, day, today)
    content: dict[str, Any] = _screen(text, day, today).to_send() | {"silent": True}
    sent = await client.get_partial_messageable(channel).send(
        **content,
        nonce=_digest(f"daily {channel} {day}"),
    )
    post = Post(day=day, channel=channel, message=sent.id, version=_digest(text))
    await posts.save(store, guild, posted.adding(post))


async def _update(client: BotClient, guild: int, post: Post, today: puzzles.Today) -> None:
    store = client.services.store
    text = await _text(store, guild, post.day, today)
    if _digest(text) == post.version:
        return
    message = client.get_partial_messageable(post.channel).get_partial_message(post.message)
    try:
        await message.edit(**_screen(text, post.day, today).to_edit())
    except DISCORD_FAILURES as error:
        if not is_permanent(error):  # one that a moderator has deleted stays deleted
            raise
    posted = await posts.load(store, guild)
    await posts.save(store, guild, posted.adding(post.but(version=_digest(text))))


async def _text(store: Store, guild: int, day: date, today: puzzles.Today) -> str:
    lines = [wording.heading(day, await puzzles.of_day(store, guild, day))]
    times = await wording.times(store, guild, await goes.ranking(store, guild, day))
    if day != today.day:
        return "\n".join([*lines, *times])
    lines += times or [tr("Nobody has solved it yet.")]
    lines.append("")
    if ranking := await goes.ranking(store, guild, day - ONE_DAY):
        names = await wording.solvers(store, guild, ranking)
        lines.append("👏 " + tr("Solved yesterday by {names}", names=names))
    if count := await streak.length(store, guild, day):
        run = tr_n("This server’s streak: {count} day", "This server’s streak: {count} days", count)
        lines.append(f"🔥 {run}")
    lines.append("-# " + tr("You play in private. The day ends {time}.", time=when(today.ends)))
    return "\n".join(lines)


def _screen(text: str, day: date, today: puzzles.Today) -> Screen:
    if day == today.day:
        play = button(tr("Play"), wording.link(day), ButtonStyle.primary)
    else:
        play = button(tr("Play unranked"), wording.link(day))
    return Screen(text, colour=words.COLOUR).buttons(play)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
