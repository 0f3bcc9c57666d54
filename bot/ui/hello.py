"""The one message with which the bot greets a server that has just invited it."""

import logging
from datetime import timedelta

import discord
from discord import ButtonStyle

from bot.tables.servers import removal
from bot.ui import asking_back, permissions
from bot.ui.click import DISCORD_FAILURES, BotClient, Click
from bot.ui.game import games_of
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button
from bot.ui.shared_commands.setup.managers import HOME
from engine.language import speaking, tr

log = logging.getLogger(__name__)

# A bot that was down when it was invited still greets, if it starts within this time.
_NEW_FOR = timedelta(days=1)


async def is_due(client: BotClient, guild: discord.Guild) -> bool:
    """Ask before the server is marked as present, as that mark keeps the hello to one."""
    joined = guild.me and guild.me.joined_at
    if not joined or discord.utils.utcnow() - joined > _NEW_FOR:
        return False
    return guild.id not in await removal.known(client.services.tables)


async def say(client: BotClient, guild: discord.Guild) -> None:
    """In the channel of Discord's own welcomes, or else in the first that lets the bot write."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        held = channel.permissions_for(guild.me)
        if permissions.posting_obstacle(held) is None:
            with speaking(guild.preferred_locale.value):
                screen = _screen(client, permissions.wanted_in(held, channel))
            try:
                await channel.send(**screen.to_send(), nonce=guild.id)
            except DISCORD_FAILURES as error:
                log.warning("Could not say hello in server %d: %s", guild.id, error)
            return
    log.info("Server %d has no channel in which the bot may say hello.", guild.id)


def _screen(client: BotClient, problem: str | None) -> Screen:
    games = games_of(client)
    screen = Screen("## " + tr("Buonasera! I am your gondolier."))
    for game in games:
        label = tr("Play {game}", game=tr(game.presenters[0].title))
        play = button(label, first_game("", game.help.topic), ButtonStyle.primary)
        screen.text(game.help.summary()).buttons(play, *game.help.buttons())
    about = tr("`/help` has the rules. `/setup` sets this server’s language and roles.")
    screen.rule().text_beside(about, button(tr("Setup"), custom_id(HOME), emoji="⚙️"))
    return screen.text(f"⚠️ {problem}" if problem else "")


@route("first game")
async def first_game(click: Click, topic: str) -> None:
    """Does what the game's command does with no options."""
    (page,) = (game.help for game in games_of(click.client) if game.help.topic == topic)
    group, name = page.command.removeprefix("/").split()
    click.stop_watching_deadline()  # the command gets a click of its own, which answers
    await asking_back.run_command(click.interaction, {"name": group, "options": [{"name": name}]})
