"""Keeping an entry in Discord's list of a server's events in step with a sign-up."""

import logging
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from bot.tables.competitions.logic import Listed
from bot.tables.table import MINUTE
from bot.ui.click import DISCORD_FAILURES
from bot.ui.posting.channel import TableChannel, is_permanent
from engine.language import tr

log = logging.getLogger(__name__)

_RETRY = 10 * MINUTE


async def keep_in_step(channel: TableChannel[Any], name: str, minutes: int) -> None:
    """It never holds up the table: without the permission, or after a refusal, nothing is listed.

    Discord itself begins and ends such an entry at its times.
    """
    table, now, post = channel.table, channel.tables.now(), channel.state.latest
    guild = channel.client.get_guild(table.guild)
    held = guild.me.guild_permissions if guild and guild.me else discord.Permissions.none()
    if not (guild and post and (held.create_events or held.manage_events)):
        return
    listed, coming = await channel.announced(Listed()), (table.starts_at or 0) > now
    wanted = table.is_open and table.starts_at and not (coming and table.started)
    link = post.link(table.guild)
    shown = f"{name} {table.starts_at} {minutes} {link}" if wanted else ""
    if shown == listed.shown or (wanted and not coming):
        return
    try:
        if wanted:
            start = datetime.fromtimestamp(table.starts_at, UTC)
            listed = listed.but(event=await _put(guild, listed.event, name, start, minutes, link))
        elif listed.event:
            await channel.client.http.delete_scheduled_event(guild.id, listed.event)
            listed = listed.but(event=None)
    except DISCORD_FAILURES as error:
        log.info("Table %s: its scheduled event is not in step: %s", table.id, error)
        if not is_permanent(error):
            channel.announce_again(now + _RETRY)
            return
    await channel.save(listed.but(shown=shown))


async def _put(
    guild: discord.Guild, known: int | None, name: str, start: datetime, minutes: int, link: str
) -> int:
    """Edit the entry, or make it. One that a moderator has deleted stays deleted."""
    fields: dict[str, Any] = {
        "name": name[:100],
        "description": tr("To play, press Join on the sign-up: {link}", link=link),
        "start_time": start,
        "end_time": start + timedelta(minutes=minutes),
        "location": link,
    }
    for event in await guild.fetch_scheduled_events(with_counts=False):
        # The link finds one that was made just before a crash.
        if event.id == known or (event.creator_id == guild.me.id and event.location == link):
            return (await event.edit(**fields)).id
    if known:
        return known
    made = await guild.create_scheduled_event(
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        **fields,
    )
    return made.id
