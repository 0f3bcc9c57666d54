"""gondolier backup and gondolier restore"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write; with --keep, its folder.")],
    keep: Annotated[
        int | None,
        typer.Option(min=1, help="Write a dated file, and keep only this many in the folder."),
    ] = None,
) -> None:
    """Write everything stored into one portable file. The bot may go on running."""
    from bot.cli import admin, rotation
    from bot.settings import Settings

    older: list[Path] = []
    if keep:
        file, older = rotation.plan(file, datetime.now(UTC))
    tables, reasons = admin.run("Backing up", admin.back_up(file, older, keep or 1))
    typer.echo(f"Saved the store {Settings().store_place}.")
    typer.echo(f"Wrote {file}. Tables: {tables}. It holds hands and answers, so keep it private.")
    for reason in reasons:
        typer.echo(reason)


def restore(file: Annotated[Path, typer.Argument(help="A file that backup wrote.")]) -> None:
    """Load a backup into an empty store, before the bot is started on it."""
    from bot.cli import admin

    tables = admin.run("Restoring", admin.restore(file))
    typer.echo(f"Restored {file}. Tables: {tables}. Start the bot, and the games go on.")
