"""What each service command does, in the checkout that is the working folder."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import typer
from rich.console import Console

from bot.cli import first_start
from bot.cli.health import LATE_SECONDS, require_health
from bot.cli.run import NO_TOKEN, print_invitation
from bot.cli.service import nightly, systemd, units
from bot.cli.service.units import BACKUP, BOT, PROGRAM, TIMER
from bot.faults import Fault
from bot.settings import Settings, envfile
from bot.store import open_store

_START_SECONDS = 120
_READ_LOG = "sudo journalctl -u gondolier -n 30"


def install(yes: bool) -> None:
    checkout, invited = _checkout(), None
    if Settings().discord_token is None and sys.stdin.isatty():
        invited = first_start.ask_for_token("Enter alone installs nothing.")
    if (settings := Settings()).discord_token is None:
        raise Fault(NO_TOKEN)
    texts, backups = units.written_for(checkout, settings.data_dir), _backups(settings)
    _ask(
        yes,
        f"start the bot in {checkout} now, at every boot and after a crash",
        f"keep its games {settings.store_place}",
        f"back them up each night into {backups}, and keep the newest {nightly.KEEP}",
        f"write {', '.join(texts)} into {systemd.FOLDER}, as root",
    )
    if not _is_running():
        asyncio.run(_try_store(settings))
    backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, text in texts.items():
        systemd.write(name, text)
    systemd.control("daemon-reload")
    systemd.control("enable", BOT, TIMER)
    systemd.control("restart", BOT, TIMER)
    _await_heartbeat()
    typer.echo(f"The bot is online, and stays so. To see how it is doing: {PROGRAM} service status")
    if invited:
        print_invitation(invited)


def status() -> None:
    _require_installed()
    faults = []
    if _is_running():
        typer.echo(f"The bot has been running since {systemd.show(BOT, 'ActiveEnterTimestamp')}.")
    elif systemd.show(BOT, "SubState") == "auto-restart":
        pause = systemd.show(BOT, "RestartUSec")
        faults.append(f"The bot has ended, and starts again within {pause}. See why: {_READ_LOG}")
    else:
        faults.append("The bot is stopped. Start it: sudo systemctl start gondolier")
    if _is_ours():
        if not faults and not _has_beaten_since(time.time() - LATE_SECONDS):
            faults.append(f"The bot is not connected to Discord. See why: {_READ_LOG}")
        newest = max(_backups(Settings()).glob("gondolier-*.backup"), default=None)
        typer.echo(f"The newest backup is {newest}." if newest else "There is no backup yet.")
    if due := systemd.show(TIMER, "NextElapseUSecRealtime"):
        typer.echo(f"The next backup is due {due}.")
    elif systemd.show(TIMER, "ActiveState") != "active":
        faults.append(f"The nightly backups are off. Start them: sudo systemctl start {TIMER}")
    if systemd.show(BACKUP, "Result") != "success":
        faults.append(
            "The nightly backup failed. See why: sudo journalctl -u gondolier-backup -n 9"
        )
    if faults:
        raise Fault("\n".join(faults))


def update(yes: bool) -> None:
    _require_installed()
    _checkout()
    systemd.call("git", "fetch", "--quiet")
    backups = _backups(Settings())
    before, newest = _version("HEAD"), _version("@{upstream}")
    _ask(
        yes,
        f"stop the bot, and back it up into {backups}",
        "pull the newest code, and install it",
        "start the bot again, and check it",
    )
    # First, because the running bot loads its code from this folder.
    systemd.control("stop", BOT)
    try:
        systemd.call(PROGRAM, "backup", backups, "--keep", nightly.KEEP)
        if before != newest:  # an update that is repeated keeps the way back
            systemd.call("git", "tag", "--force", "before-update")
        systemd.call("git", "merge", "--ff-only", "--quiet")
        systemd.call("make", "--silent", "install")
        systemd.call(PROGRAM, "service", "install", "--yes")
    except Fault as fault:
        raise Fault(
            f"{fault}\nMend that, and update again. The version before was {before}: "
            "docs/hosting/README.md says how to go back."
        ) from None
    finally:
        systemd.control("start", BOT)
    systemd.call(PROGRAM, "doctor")
    if before == newest:
        typer.echo("There was no newer code. The bot has been started again.")
    else:
        typer.echo(f"Updated from version {before}. CHANGELOG.md says what is new.")


def _version(name: str) -> str:
    found = subprocess.run(["git", "rev-parse", "--short", name], capture_output=True, text=True)
    return found.stdout.strip()


def remove(yes: bool) -> None:
    _require_installed()
    _ask(
        yes,
        "stop the bot and its nightly backups",
        f"delete {', '.join(units.NAMES)} from {systemd.FOLDER}, as root",
        "keep the games, the backups and .env",
    )
    systemd.control("disable", "--now", BOT, TIMER)
    systemd.as_root("rm", "-f", *(systemd.FOLDER / name for name in units.NAMES))
    systemd.control("daemon-reload")
    typer.echo("The service is removed.")


def _checkout() -> Path:
    """The working folder, if a service there would run the same games as `make run` does."""
    systemd.require()
    here = Path.cwd()
    if not ((here / "deploy" / BOT).exists() and (here / PROGRAM).exists()):
        raise Fault("This is not Gondolier's folder.\nGo to the one in which you ran make run.")
    if (systemd.FOLDER / BOT).exists() and not _is_ours():
        raise Fault(
            f"{systemd.FOLDER / BOT} was installed by hand or from another folder, and may have "
            "other games.\nSee “Units installed by hand” in docs/hosting/README.md."
        )
    if here.stat().st_uid != os.getuid():
        raise Fault(
            f"This folder is {here.owner()}'s, and each user has games of their own.\n"
            f"Run this as {here.owner()}, without sudo."
        )
    for name in os.environ:
        if name.upper().removeprefix(envfile.PREFIX) in envfile.NAMES:
            raise Fault(
                f"{name} is set in this shell, where the service cannot see it.\n"
                f"Put it into .env, and run: unset {name}"
            )
    return here


def _is_ours() -> bool:
    return (systemd.FOLDER / BOT).read_text().startswith(units.heading(Path.cwd()))


def _is_running() -> bool:
    return systemd.show(BOT, "ActiveState") == "active"


def _require_installed() -> None:
    systemd.require()
    if not (systemd.FOLDER / BOT).exists():
        raise Fault(f"The service is not installed.\nTo install it: {PROGRAM} service install")


def _backups(settings: Settings) -> Path:
    return units.backups_in(settings.data_dir)


def _ask(yes: bool, *steps: str) -> None:
    if not yes:
        typer.echo("\n  - ".join(["This will:", *steps]))
        typer.confirm("Go ahead?", default=True, abort=True)


async def _try_store(settings: Settings) -> None:
    """Fails as the bot would, such as while `make run` still has the data folder."""
    await (await open_store(settings)).close()


def _await_heartbeat() -> None:
    began = time.time()
    with Console(stderr=True).status("Waiting for the bot to connect"):
        while not _has_beaten_since(began):
            if not _is_running() or time.time() > began + _START_SECONDS:
                raise Fault(
                    "The service is installed, but the bot has not connected. It keeps trying.\n"
                    f"See why: {_READ_LOG}"
                )
            time.sleep(1)


def _has_beaten_since(moment: float) -> bool:
    with suppress(Fault):
        asyncio.run(require_health(now=moment + LATE_SECONDS))
        return True
    return False
