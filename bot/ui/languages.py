"""Which language a person reads, and choosing among those that have a catalogue."""

from contextlib import suppress

from babel import Locale
from discord import app_commands

from bot.store import DamagedRecord
from bot.tables.people import preferences
from bot.ui.click import Interaction
from engine.language import catalogues, mark, speak

HINT = mark("The language of its public messages, if not the server's")


async def speak_to(interaction: Interaction) -> None:
    index = interaction.client.services.store.index
    speak_preferred(await index.get(*preferences.place(interaction.user.id)))


def speak_preferred(stored_preferences: bytes | None) -> None:
    """Switch this task from the language of the person's app to the one in their settings."""
    with suppress(DamagedRecord):  # only /settings needs to fail on that
        if language := preferences.parse(stored_preferences).language:
            speak(language)


def names() -> dict[str, str]:
    """Each language by its code, named as its own speakers name it."""
    return {code: Locale.parse(code).get_display_name() or code for code in sorted(catalogues())}


def choices() -> list[app_commands.Choice[str]]:
    """For a command's `language` option. Pass what was chosen to `open_lobby`."""
    return [app_commands.Choice(name=name, value=code) for code, name in names().items()]
