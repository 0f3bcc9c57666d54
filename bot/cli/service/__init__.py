"""gondolier service"""

from pathlib import Path
from typing import Annotated

import typer

service = typer.Typer(help="Keep the bot running, with nightly backups.", no_args_is_help=True)

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@service.command()
def install(yes: Yes = False) -> None:
    """Start the bot now, at boot and after a crash, and back it up each night."""
    from bot.cli.service import steps

    steps.install(yes)


@service.command()
def status() -> None:
    """Say whether the bot is running, and how the backups are going."""
    from bot.cli.service import steps

    steps.status()


@service.command()
def update(yes: Yes = False) -> None:
    """Back up, pull the new code, install it, restart the bot and check it."""
    from bot.cli.service import steps

    steps.update(yes)


@service.command()
def remove(yes: Yes = False) -> None:
    """Stop the bot and its nightly backups. The games, the backups and .env stay."""
    from bot.cli.service import steps

    steps.remove(yes)


@service.command("nightly", hidden=True)
def back_up(folder: Path) -> None:
    """Back up into the folder, and tell the application's owner if that fails."""
    from bot.cli.service import nightly

    nightly.back_up(folder)
