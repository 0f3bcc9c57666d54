"""The units of deploy/, rewritten for the user, the checkout and the games that are at hand."""

import os
import pwd
import re
from pathlib import Path

from bot.faults import Fault

BOT, BACKUP, TIMER = "gondolier.service", "gondolier-backup.service", "gondolier-backup.timer"
NAMES = (BOT, BACKUP, TIMER)
PROGRAM = ".venv/bin/gondolier"

# These decide which Redis program, default data folder and certificates the bot finds.
_INHERITED = ("PATH", "XDG_DATA_HOME", "SSL_CERT_FILE")


def backups_in(data_dir: Path) -> Path:
    return data_dir / "backups"


def heading(checkout: Path) -> str:
    return f"# Written for {checkout} by gondolier service. To change it, use systemctl edit.\n"


def written_for(checkout: Path, data_dir: Path) -> dict[str, str]:
    """Each unit's text, by its name."""
    program, backups = _quoted(checkout / PROGRAM), _quoted(backups_in(data_dir))
    inherited = (_quoted(f"{name}={os.environ[name]}") for name in _INHERITED if os.getenv(name))
    both = {
        "User": f"{pwd.getpwuid(os.getuid()).pw_name}\nEnvironment={' '.join(inherited)}",
        "WorkingDirectory": str(checkout).replace("%", "%%"),
        "ReadWritePaths": _quoted(data_dir),
        "RequiresMountsFor": backups,
        "ProtectHome": "read-only",
    }
    starts = {BOT: f"{program} run", BACKUP: f"{program} service nightly {backups}"}
    return {
        name: heading(checkout)
        + _with(
            (checkout / "deploy" / name).read_text(), both | {"ExecStart": starts.get(name, "")}
        )
        for name in NAMES
    }


def _with(unit: str, values: dict[str, str]) -> str:
    lines = (line.partition("=") for line in unit.splitlines() if not line.startswith("#"))
    return "".join(f"{key}{sign}{values.get(key, value)}\n" for key, sign, value in lines)


def _quoted(word: object) -> str:
    if re.search(r"""["'\\$\n]""", text := str(word)):
        raise Fault(f"systemd cannot use {text}.\nUse a folder with no quote, \\ or $ in its name.")
    return '"' + text.replace("%", "%%") + '"'
