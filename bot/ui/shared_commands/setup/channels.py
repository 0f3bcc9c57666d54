"""Whether the bot can post in a channel that /setup names."""

import discord

from bot.ui import permissions
from engine.language import tr


def warning(guild: discord.Guild | None, chosen: int | None) -> str:
    """A line to add to the setting, or nothing."""
    if not (chosen and guild and guild.me):
        return ""
    if (channel := guild.get_channel(chosen)) is None:
        return "\n⚠️ " + tr("That channel has been deleted.")
    problem = permissions.posting_obstacle(channel.permissions_for(guild.me))
    return f"\n⚠️ {problem}" if problem else ""
