"""The gondolier command.

Each command has its own file, and imports what is heavy only once it runs.
"""

from collections.abc import Sequence
from typing import NoReturn

import typer

from bot.cli.backup import backup, restore
from bot.cli.case import case
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.forget import forget
from bot.cli.render import render
from bot.cli.run import run
from bot.cli.selfplay import selfplay
from bot.cli.service import service
from bot.faults import Fault

app = typer.Typer(
    help="Hosts Venedig and The Secret of San Marco on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(run)
app.command()(demo)
app.command()(doctor)
app.command()(backup)
app.command()(restore)
app.command()(forget)
app.command()(selfplay)
app.command()(render)
app.add_typer(case, name="case")
app.add_typer(service, name="service")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit. A fault is told on standard error, without a traceback."""
    try:
        app(arguments, prog_name="gondolier")
    except Fault as fault:
        _fail(str(fault))
    except OSError as error:
        if error.filename is None:
            _fail(str(error))
        _fail(f"Cannot use {error.filename}: {error.strerror}.")


def _fail(message: str) -> NoReturn:
    typer.secho(message, fg="red", err=True)
    raise SystemExit(1)
