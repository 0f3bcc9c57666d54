"""A folder of dated backups, of which only the newest are kept."""

import re
from datetime import datetime
from pathlib import Path

from bot.faults import Fault

_DATED = re.compile(r"gondolier-\d{4}-\d\d-\d\d-\d{6}\.backup")


def plan(folder: Path, now: datetime) -> tuple[Path, list[Path]]:
    """The file to write, and the other dated ones, oldest first."""
    if not folder.is_dir():
        # Not made here: on a disk that is not mounted, the backups would land on the wrong one.
        raise Fault(f"{folder} is not a folder.\nWith --keep, name a folder that exists.")
    new = folder / f"gondolier-{now:%Y-%m-%d-%H%M%S}.backup"
    return new, sorted(old for old in folder.iterdir() if _DATED.fullmatch(old.name) and old != new)
