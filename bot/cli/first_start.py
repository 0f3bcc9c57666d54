"""Asking for the token on a terminal, and offering the bot a picture and a description."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
import typer
from rich.console import Console

from bot.faults import Fault
from bot.network.clients import GuardedClient
from bot.network.failures import FAILURES, PORTAL, explain
from bot.settings import Settings, envfile
from render import avatar

DESCRIPTION = (
    "Hosts two Venetian games: Venedig, a building race for 2 to 5, and The Secret of San Marco, "
    "an escape room for a team. Type /help to begin."
)
_STEPS = f"""\
The bot needs a token from Discord:
  1. Open {PORTAL} and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Paste it here and press Enter. It stays invisible as you paste."""
_REFUSED = (
    "Discord refused that token. It is the one on the Bot page, and not the public key or the "
    "client secret."
)


def ask_for_token(without: str) -> int | None:
    """Ask until Discord takes a token, and save it in .env. Returns the application's id.

    Enter alone returns None, and `without` tells what follows then.
    """
    typer.echo(f"{_STEPS}\n{without}\n")
    while typed := typer.prompt("Token", "", hide_input=True, show_default=False).strip():
        try:
            token = _token_in(typed)
            with Console(stderr=True).status("Asking Discord"):
                user, application = asyncio.run(_identify(token))
        except Fault as fault:
            typer.secho(str(fault), fg="red", err=True)
            continue
        envfile.save("DISCORD_TOKEN", token)
        typer.echo(f"That is the token of {user.name}. It is saved in the file .env.")
        _offer_profile(token, picture=user.avatar is None, description=not application.description)
        return application.id
    return None


def _token_in(typed: str) -> str:
    try:
        secret = Settings(DISCORD_TOKEN=typed).discord_token
    except Fault:
        secret = None
    if secret is None:
        raise Fault("That holds a blank or a character that no token has. Copy the token again.")
    return secret.get_secret_value()


def _offer_profile(token: str, *, picture: bool, description: bool) -> None:
    lacks = " or ".join(["picture"] * picture + ["description"] * description)
    if lacks and typer.confirm(f"The bot has no {lacks} yet. Give it Gondolier's?", default=True):
        try:
            asyncio.run(_set_profile(token, picture, description))
        except Fault as fault:
            typer.echo(f"{fault}\nYou can set that yourself at {PORTAL}.", err=True)


async def _identify(token: str) -> tuple[discord.ClientUser, discord.AppInfo]:
    async with _logged_in(token) as identity:
        return identity


async def _set_profile(token: str, picture: bool, description: bool) -> None:
    async with _logged_in(token) as (user, application):
        if description:
            await application.edit(description=DESCRIPTION)
        if picture:
            await user.edit(avatar=(drawn := avatar.draw()))
            if application.icon is None:  # the invitation shows this one
                await application.edit(icon=drawn)


@asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[tuple[discord.ClientUser, discord.AppInfo]]:
    try:
        async with GuardedClient(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            assert client.user is not None
            assert client.application is not None
            yield client.user, client.application
    except discord.LoginFailure:
        raise Fault(_REFUSED) from None
    except FAILURES as error:
        raise Fault(explain(error)) from None
