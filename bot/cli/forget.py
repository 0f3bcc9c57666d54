"""gondolier forget"""

import re
from typing import Annotated

import typer

from bot.faults import Fault


def forget(
    user_id: Annotated[str | None, typer.Argument(help="The person's Discord user ID.")] = None,
    server: Annotated[
        str | None, typer.Option(metavar="SERVER_ID", help="Delete this server's data instead.")
    ] = None,
) -> None:
    """Remove a person's or a server's data for good. The bot and all other games may go on."""
    from bot.cli import admin

    if (user_id is None) == (server is None):
        raise Fault("Name one person, or one server.\nGive a user ID, or --server and its ID.")
    if user_id is not None:
        done, purged = admin.run("Forgetting", admin.forget(_id(user_id, "user", "person")))
        removed = (
            f"the person's preferences, and their place in tables: {done.tables}, "
            f"results: {done.results}"
        )
        unreadable, whom = sorted(done.unreadable), "name the person"
    else:
        guild = _id(server or "", "server", "server")
        deleted, purged = admin.run("Forgetting", admin.forget_server(guild))
        removed = f"the server's settings, results and cases, and its tables: {deleted.tables}"
        unreadable, whom = deleted.unreadable, "be the server's"
    typer.echo(f"Removed {removed}.\nMessages in Discord and older backups are not touched.")
    if not (done.tables if user_id else deleted.tables):
        typer.echo("No table had that ID. If you expected some, check it for a slip.")
    if not purged:
        typer.echo("Redis's own files may hold the old data until it next rewrites them.")
    if unreadable:
        raise Fault(
            f"These tables have a record that cannot be read and may still {whom}: "
            f"{', '.join(unreadable)}.\nSee gondolier doctor, then run this again."
        )


def _id(typed: str, kind: str, owner: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{16,19}", typed):
        raise Fault(
            f"A Discord {kind} ID is a number of 17 to 20 digits.\nTurn on Developer Mode in "
            f"Discord's settings, then choose Copy {kind.title()} ID in the {owner}'s menu."
        )
    return int(typed)
