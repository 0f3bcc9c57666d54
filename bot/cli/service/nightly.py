"""The nightly backup. It is a process of its own, so that even its death can be told."""

import asyncio
import subprocess
import sys
from pathlib import Path

import discord

from bot.faults import Fault
from bot.network.clients import GuardedClient
from bot.network.failures import FAILURES, explain
from bot.settings import Settings

KEEP = 14
# Less than the unit's TimeoutStartSec, to leave time for the message.
_MINUTES = 25
_QUOTED_CHARACTERS = 1500


def back_up(folder: Path) -> None:
    command = [sys.executable, "-m", "bot.cli", "backup", str(folder), "--keep", str(KEEP)]
    try:
        ran = subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=_MINUTES * 60)
    except subprocess.TimeoutExpired:
        cause = f"It did not end within {_MINUTES} minutes."
    else:
        if ran.returncode == 0:
            sys.stderr.write(ran.stderr)
            return
        cause = ran.stderr.strip() or f"It ended with code {ran.returncode}."
    raise Fault(f"{cause}\n{asyncio.run(_tell_owner(cause))}")


async def _tell_owner(cause: str) -> str:
    """Returns a line for the log on how that went."""
    untold = "The application's owner could not be told."
    if (token := Settings().discord_token) is None:
        return f"{untold} DISCORD_TOKEN is not set."
    try:
        async with GuardedClient(intents=discord.Intents(guilds=True)) as client:
            await client.login(token.get_secret_value())
            application = await client.application_info()
            owner = (application.team and application.team.owner_id) or application.owner.id
            channel = await client.create_dm(discord.Object(owner))
            await channel.send(
                "⚠️ Gondolier's nightly backup failed. The older backups are kept.\n"
                f"```\n{cause[-_QUOTED_CHARACTERS:]}\n```\n"
                "Once that is mended, back up with `sudo systemctl start gondolier-backup`.",
                allowed_mentions=discord.AllowedMentions.none(),
            )
    except FAILURES as error:
        return f"{untold} {explain(error)}"
    return "The application's owner has been told."
