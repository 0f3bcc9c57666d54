"""The slash commands and the routes of a bot: those that all games share, and each game's own."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar, cast

import discord
from discord import app_commands

from bot.faults import Fault
from bot.ui import languages, routes
from bot.ui.click import Interaction
from bot.ui.game import Command, Game
from bot.ui.shared_commands import help, my_tables, settings, stats
from bot.ui.shared_commands.setup import command as setup
from engine import language

Client = TypeVar("Client", bound=discord.Client)

_SHARED_COMMANDS: Sequence[Command] = (
    my_tables.games,
    stats.stats,
    settings.settings,
    setup.setup,
    help.help_command,
)
_TRANSLATED = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.group_description,
    app_commands.TranslationContextLocation.parameter_description,
    app_commands.TranslationContextLocation.choice_name,
)


def all_routes(games: Sequence[Game]) -> dict[str, routes.Route[...]]:
    own = (route for game in games for route in game.routes)
    return routes.by_name([*routes.routes_in("bot.ui"), *own])


class CatalogueTranslator(app_commands.Translator):
    """Translates descriptions and choices. Commands and options have one name in all languages."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED or not language.known(locale.value):
            return None
        with language.speaking(locale.value):
            translated = language.tr(string.message)
        return None if translated == string.message else translated


class CommandTree(app_commands.CommandTree[Client]):
    def __init__(self, client: Client, games: Sequence[Game]) -> None:
        # For servers that have invited the bot, whatever the developer portal's settings say.
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        for command in (*(own for game in games for own in game.commands), *_SHARED_COMMANDS):
            self.add_command(command)

    @property
    def translator(self) -> app_commands.Translator:
        # `set_translator` must be awaited, so a new tree would be without one for a while.
        return CatalogueTranslator()

    async def interaction_check(self, interaction: discord.Interaction[Client]) -> bool:
        """Runs first in the task of each command and autocomplete, so it sets the language."""
        language.speak(interaction.locale.value)
        if interaction.type is discord.InteractionType.autocomplete:  # a command goes through serve
            with suppress(Fault):
                await languages.speak_to(cast("Interaction", interaction))
        return True
