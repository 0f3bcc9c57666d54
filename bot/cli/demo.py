"""gondolier demo"""

import logging
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from bot.faults import Fault

PLAYERS = ("Ada", "Bruno", "Chiara", "Dario", "Elena")
CHANNEL = "game-night"
INVITATION = "Type /venedig new or /sanmarco new. Change players under “Viewing as”."


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, show_default="a free one", help="The local port.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser: the real bot, in a simulated Discord. Nothing is kept."""
    from bot.cli.serving import serve

    try:
        import simcord  # noqa: F401  (before logging starts, as importing it logs a false warning)
    except ImportError:
        raise Fault(
            "The demo needs the demo extra.\n"
            'In the checkout, run: make demo, or: pip install ".[demo]"'
        ) from None
    with tempfile.TemporaryDirectory(prefix="gondolier-demo-") as folder:
        serve(_host(Path(folder), port, browser), log_level=logging.WARNING)


async def _host(folder: Path, port: int, browser: bool) -> None:
    from bot import create_bot
    from bot.cli.simulator import simulate
    from bot.settings import Settings

    client = create_bot(Settings.throwaway(folder))
    async with simulate(client, CHANNEL, INVITATION, PLAYERS, port) as simulation:
        typer.echo(f"The demo is open at {simulation.url}")
        typer.echo(f"{INVITATION}\nCtrl-C ends the demo, and its games with it.")
        if browser:
            # In a thread, as some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[simulation.url], daemon=True).start()
        await simulation.keep_time()
