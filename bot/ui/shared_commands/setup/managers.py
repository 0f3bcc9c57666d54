"""Who may use /setup."""

from bot.tables.table import Refusal
from bot.ui.click import Click
from engine.language import tr

# The route of /setup's first screen.
HOME = "setup"


def require_manager(click: Click) -> None:
    """Asked at every click, as a server can show the command to others, or take a role away."""
    may = click.interaction.permissions
    if not (may.manage_guild or may.administrator):
        raise Refusal(tr("Changing this server’s setup takes Manage Server."))
