"""gondolier run"""

import logging
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.demo import demo
from bot.faults import Fault

if TYPE_CHECKING:
    from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"""\
DISCORD_TOKEN is not set.
To get a token:
  1. Open {PORTAL} and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=your-token into the file .env in this folder."""


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo instead.")
    ] = False,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Take the store from another Discord application.")
    ] = False,
) -> None:
    """Connect to Discord, register the commands and print the invite link."""
    from bot.cli.serving import serve
    from bot.settings import Settings

    settings = Settings()
    if asking := settings.discord_token is None and sys.stdin.isatty():
        from bot.cli.first_start import ask_for_token

        ask_for_token("Enter alone starts the demo instead." if or_demo else "Enter alone stops.")
        settings = Settings()
    if settings.discord_token:
        token = settings.discord_token.get_secret_value()
        serve(_host(settings, token, take_over=take_over), log_level=logging.INFO)
    elif or_demo:
        if not asking:
            typer.echo(f"{NO_TOKEN}\n\nUntil then, here is the demo.\n")
        demo()
    else:
        raise Fault(f"{NO_TOKEN}\nTo play without one: gondolier demo")


def print_invitation(application: int) -> None:
    from bot.ui.permissions import invite_url

    typer.echo(f"Invite the bot to a server:\n{invite_url(application)}")


async def _host(settings: "Settings", token: str, *, take_over: bool = False) -> None:
    import discord

    from bot import create_bot
    from bot.network.clients import shorten_reconnect_log
    from bot.network.failures import FAILURES, explain

    for logger in ("discord.client", "discord.shard"):
        logging.getLogger(logger).addFilter(shorten_reconnect_log)
    try:
        async with create_bot(settings) as client:
            client.take_over = take_over
            await client.login_patiently(token)
            assert client.application_id is not None
            print_invitation(client.application_id)
            await client.connect()
    except (*FAILURES, discord.ConnectionClosed) as error:
        raise Fault(explain(error)) from None
