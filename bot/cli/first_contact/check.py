"""The check from start to end: the application, the gateway, the channel, and what was seen."""

import asyncio
import platform
from functools import partial
from importlib.metadata import version

import discord
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION

from bot.cli.diagnostics import Verdict
from bot.cli.first_contact.channel_id import HOW_TO_COPY
from bot.cli.first_contact.messages import MessageCheck, Place
from bot.cli.first_contact.report import Report, WrongAnswer
from bot.cli.first_contact.samples import Samples
from bot.cli.first_contact.traffic import Traffic
from bot.games.registry import GAMES
from bot.network.clients import GuardedClient
from bot.network.failures import explain
from bot.network.http import READ_SECONDS
from bot.network.registration import is_registered
from bot.ui.commands import CommandTree

_NOT_CHECKED = """\
Not checked, as only a person can start them: slash commands, buttons, menus, forms and private
answers. Nor were pings, DMs, or how a message looks on a phone.
Start the bot, and try /help and /venedig new in this channel."""


async def check(report: Report, token: str, channel_id: int) -> None:
    versions = f"Gondolier {version('gondolier')}, discord.py {discord.__version__}"
    report.say(Verdict.OK, f"{versions}, Python {platform.python_version()}, {platform.system()}.")
    client = GuardedClient(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
    )
    traffic = Traffic(client.guarded_http.trace)
    async with client:
        if application := await report.step("Logging in", partial(_log_in, client, token)):
            await _application(report, client, application)
            await report.step("The gateway answers", partial(_greet_gateway, client))
            finding = partial(_find, client, channel_id)
            if place := await report.step("Finding the channel", finding):
                messages = MessageCheck(report, place, await asyncio.to_thread(Samples.draw))
                try:
                    await messages.run()
                finally:
                    await messages.clean_up()
    for verdict, text in traffic.findings():
        report.say(verdict, text)
    report.say(Verdict.NOTE, _NOT_CHECKED)


async def _log_in(client: discord.Client, token: str) -> discord.AppInfo | None:
    await client.login(token)
    return client.application


async def _application(
    report: Report, client: discord.Client, application: discord.AppInfo
) -> None:
    if application.interactions_endpoint_url:
        report.say(
            Verdict.FAULT,
            "The application has an Interactions Endpoint URL, so no click reaches the bot.\n"
            "Clear it on the application's General Information page.",
        )
    if application.bot_require_code_grant:
        report.say(
            Verdict.FAULT,
            "The application requires an OAuth2 code grant, so the invite link does not work.\n"
            "Turn that off on its Bot page.",
        )
    current = await report.step(
        "Reading the commands", lambda: is_registered(CommandTree(client, GAMES))
    )
    if current is False:
        text = "Discord does not have this release's commands. `gondolier run` registers them."
        report.say(Verdict.NOTE, text)
    if gateway := await report.step("Reading the login limit", client.http.get_bot_gateway):
        starts = gateway[2]
        report.say(
            Verdict.OK if starts["remaining"] else Verdict.FAULT,
            f"Gateway logins left for the day: {starts['remaining']} of {starts['total']}.",
        )


async def _greet_gateway(client: discord.Client) -> None:
    """Wait for its greeting and leave. A session would be sent the running bot's clicks."""
    url = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=INTERNAL_API_VERSION, encoding="json")
    async with asyncio.timeout(READ_SECONDS), await client.http.ws_connect(str(url)) as socket:
        if (await socket.receive_json())["op"] != DiscordWebSocket.HELLO:
            raise WrongAnswer("It sent no greeting.")


async def _find(client: discord.Client, channel_id: int) -> Place:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound as error:
        raise WrongAnswer(
            f"Discord knows no channel with this id (error {error.code}). "
            f"A server's or a message's id will not do.\n{HOW_TO_COPY}"
        ) from None
    except discord.Forbidden as error:
        raise WrongAnswer(
            f"{explain(error)}\nInvite the bot to that server with the link that `gondolier run` "
            "prints, and allow it View Channel. In a private thread, mention the bot first."
        ) from None
    if not isinstance(channel, Place):
        raise WrongAnswer(
            "It is a forum, a category, or not in a server.\n"
            "Give the link of a text channel in a server, or of a post in a forum."
        )
    return channel
