"""/setup: a server's roles, results channel and language."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import ButtonStyle, app_commands

from bot.tables import server_settings
from bot.tables.server_settings import ServerSettings
from bot.tables.table import Refusal
from bot.ui import languages
from bot.ui.click import Click
from bot.ui.dispatch import served
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.shared_commands.setup import channels, daily, open_tables, role_ping
from bot.ui.shared_commands.setup.managers import HOME, require_manager
from bot.ui.text import duration
from engine.language import mark, tr

# The settings that hold an id. A posted control names one, so these never change.
_Setting = Literal["organiser_role", "ping_role", "results_channel", "writer_role"]

_THREADS = {
    None: mark("Escape rooms and async games"),
    True: mark("Every table"),
    False: mark("No table"),
}


@app_commands.command(description=mark("This server's roles, results channel and open tables"))
@app_commands.default_permissions(manage_guild=True)
@served
async def setup(click: Click) -> None:
    await home.handler(click)


@route(HOME)
async def home(click: Click) -> None:
    require_manager(click)
    await _show(click, await server_settings.load(click.services.store, click.guild))


@route("setup choose")
async def choose(click: Click, setting: _Setting) -> None:
    require_manager(click)
    chosen = int(click.chosen)
    if setting == "ping_role" and chosen == click.guild:
        raise Refusal(tr("I never ping everyone. Pick a role that people can choose to have."))
    await _change(click, **{setting: chosen})


@route("setup clear")
async def clear(click: Click, setting: _Setting) -> None:
    require_manager(click)
    await _change(click, **{setting: None})


@route("setup language")
async def choose_language(click: Click) -> None:
    require_manager(click)
    await _change(click, language=click.chosen)


@route("setup threads")
async def choose_threads(click: Click) -> None:
    require_manager(click)
    await _change(click, threads={str(value): value for value in _THREADS}[click.chosen])


async def _change(click: Click, **changes: object) -> None:
    store = click.services.store
    settings = (await server_settings.load(store, click.guild)).but(**changes)
    await server_settings.save(store, click.guild, settings)
    await _show(click, settings)


async def _show(click: Click, settings: ServerSettings) -> None:
    screen = Screen("### " + tr("This server’s setup"))
    guild = click.interaction.guild

    def offer(
        setting: _Setting, text: str, menu: Callable[[str, str], Screen], prompt: str
    ) -> None:
        if getattr(settings, setting):
            screen.text_beside(text, button(tr("Clear"), clear("", setting)))
        else:
            screen.text(text)
        menu(choose("", setting), prompt)

    offer(
        "organiser_role", _organisers(settings), screen.role_select, tr("Pick the organiser role…")
    )
    offer("ping_role", _ping(settings, guild), screen.role_select, tr("Pick the role to ping…"))
    offer(
        "results_channel", _results(settings, guild), screen.channel_select, tr("Pick the channel…")
    )
    writers = tr(
        "**Who may write cases:** {role}",
        role=_role(settings.writer_role) if settings.writer_role else tr("everyone"),
    )
    about = tr("With /sanmarco write. Organisers always may.")
    offer(
        "writer_role",
        f"✍️ {writers}\n-# {about}",
        screen.role_select,
        tr("Limit writing to a role…"),
    )
    threads = tr("**In a thread of their own:** {tables}", tables=tr(_THREADS[settings.threads]))
    about = tr("An escape room’s thread is private. A lobby’s host can still choose otherwise.")
    choices = [(str(value), tr(label)) for value, label in _THREADS.items()]
    screen.text(f"🧵 {threads}", f"-# {about}")
    screen.select(choose_threads(), tr("Pick who gets a thread…"), choices)
    if len(names := languages.names()) > 1:
        chosen = tr("**Language:** {language}", language=names.get(settings.language, names["en"]))
        screen.text(f"🌍 {chosen}", "-# " + tr("For the public messages of new tables."))
        screen.select(choose_language(), tr("Pick the language…"), list(names.items()))
    # Translators: use the names that Discord's settings show.
    confining = tr(
        "To confine my commands to some channels or roles, use Discord’s own page: "
        "Server Settings › Integrations › Gondolier."
    )
    tables = button(tr("Open tables"), open_tables.page("", 0), ButtonStyle.primary)
    puzzle = button(tr("Daily puzzle"), daily.page(), emoji="🧩")
    await click.show(screen.rule().buttons(tables, puzzle).text(f"-# {confining}"))


def _organisers(settings: ServerSettings) -> str:
    role = _role(settings.organiser_role)
    about = tr(
        "Its members can run leagues and events, and import cases. So can anyone with "
        "Manage Server or Manage Events."
    )
    return "🎩 " + tr("**Organiser role:** {role}", role=role) + f"\n-# {about}"


def _ping(settings: ServerSettings, guild: discord.Guild | None) -> str:
    about = tr(
        "The host of a lobby may ping it once. The server gets at most one such ping in {time}.",
        time=duration(role_ping.INTERVAL),
    )
    lines = ["📣 " + tr("**Role to ping:** {role}", role=_role(settings.ping_role)), f"-# {about}"]
    if settings.ping_role and (problem := role_ping.obstacle(guild, settings.ping_role)):
        lines.append(f"⚠️ {problem}")
    return "\n".join(lines)


def _results(settings: ServerSettings, guild: discord.Guild | None) -> str:
    chosen = settings.results_channel
    shown = f"<#{chosen}>" if chosen else _not_set()
    about = tr("Each result is also named there, even that of a game in a private channel.")
    heading = tr("**Results channel:** {channel}", channel=shown)
    return f"🏁 {heading}\n-# {about}{channels.warning(guild, chosen)}"


def _role(role: int | None) -> str:
    return f"<@&{role}>" if role else _not_set()


def _not_set() -> str:
    # Translators: stands in place of a role or a channel that has not been chosen.
    return tr("not set")
