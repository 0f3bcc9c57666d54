"""Asking and telling systemd. Whatever changes the machine goes through sudo."""

import os
import shlex
import subprocess
from pathlib import Path

from bot.faults import Fault

FOLDER = Path("/etc/systemd/system")


def require() -> None:
    if not Path("/run/systemd/system").is_dir():
        raise Fault(
            "This machine does not run systemd, which the service needs.\n"
            "Keep the bot up with Docker instead: see docs/hosting/docker.md."
        )


def call(*command: object, text: str | None = None) -> None:
    """Run a program, which tells its own faults. `text` is its input."""
    words = list(map(str, command))
    if subprocess.run(words, input=text, text=True).returncode:
        raise Fault(f"This step failed: {shlex.join(words)}")


def as_root(*command: object, text: str | None = None) -> None:
    call(*(["sudo"] if os.getuid() else []), *command, text=text)


def control(*arguments: str) -> None:
    as_root("systemctl", "--quiet", *arguments)


def write(name: str, text: str) -> None:
    as_root("sh", "-c", 'umask 022 && cat > "$0"', FOLDER / name, text=text)


def show(unit: str, name: str) -> str:
    command = ["systemctl", "show", "--value", "--property", name, unit]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()
