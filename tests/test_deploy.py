"""The systemd units are valid, and the nightly command writes a backup. No unit is started."""

import asyncio
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli.service.units import written_for
from bot.faults import Fault
from bot.settings import Settings
from bot.store import archive, open_store
from tests.bot.store.helpers import advance

DEPLOY = Path(__file__).parents[1] / "deploy"


@pytest.fixture
def units(tmp_path):
    """The units, with their folders moved into a temporary one."""
    program = tmp_path / "opt/gondolier/.venv/bin/gondolier"
    for folder in (program.parent, tmp_path / "var/backups/gondolier"):
        folder.mkdir(parents=True)
    program.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m bot.cli "$@"\n')
    program.chmod(0o755)
    for unit in DEPLOY.iterdir():
        moved = re.sub(r"(?=/(opt|var/\w+)/gondolier)", str(tmp_path), unit.read_text())
        (tmp_path / unit.name).write_text(moved)
    return {unit.name: tmp_path / unit.name for unit in DEPLOY.iterdir()}


def complaints(units):
    if not shutil.which("systemd-analyze") and not os.environ.get("CI"):
        pytest.skip("systemd-analyze is not installed")
    command = ["systemd-analyze", "verify", "--man=no", *units.values()]
    ran = subprocess.run(command, capture_output=True, text=True)
    # A misspelt option is only a warning, and the machine's own units may have warnings too.
    ours = [line for line in ran.stderr.splitlines() if "gondolier" in line]
    return ours or ([ran.stderr] if ran.returncode else [])


def test_systemd_finds_no_fault(units):
    assert len(units) == 3
    assert complaints(units) == []


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("gondolier.service", "KillMode=", "KilMode="),
        ("gondolier-backup.service", ".venv/bin", "venv/bin"),
        ("gondolier-backup.timer", "04:30", "nightly"),
    ],
)
def test_systemd_would_find_one(units, name, right, wrong):
    units[name].write_text(units[name].read_text().replace(right, wrong))
    assert complaints(units)


async def test_the_nightly_command_backs_up_a_running_bot(units, tmp_path, monkeypatch):
    monkeypatch.setenv("GONDOLIER_DATA_DIR", str(tmp_path / "data"))
    (command,) = re.findall("ExecStart=(.*)", units["gondolier-backup.service"].read_text())
    store = await open_store(Settings())
    try:
        await advance(store)
        await asyncio.to_thread(subprocess.run, shlex.split(command), check=True)
    finally:
        await store.close()
    (backup,) = (tmp_path / "var/backups/gondolier").iterdir()
    with backup.open("rb") as file:
        assert archive.check(file) == 1


def test_installed_units_are_valid_and_name_only_the_hosts_own_folders(tmp_path):
    checkout, data = tmp_path / "100% my gondolier", tmp_path / "my games"
    shutil.copytree(DEPLOY, checkout / "deploy")
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".venv/bin/gondolier").touch(0o755)
    texts = written_for(checkout, data)
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
        assert not re.search(r"/(opt|var/lib|var/backups)/gondolier|User=gondolier", text)
    assert f'ReadWritePaths="{data}"' in texts["gondolier.service"]
    assert f'nightly "{data}/backups"' in texts["gondolier-backup.service"]
    assert complaints({name: tmp_path / name for name in texts}) == []


def test_a_folder_that_systemd_would_misread_is_refused():
    with pytest.raises(Fault, match="no quote"):
        written_for(DEPLOY.parent, Path("/games/$HOME"))


@pytest.mark.skipif(sys.platform != "linux", reason="the container has GNU find")
def test_compose_starts_the_bot_at_most_once_in_90_seconds(tmp_path):
    script = re.search(r"- \|\n(.*?)\n +- ", (DEPLOY.parent / "compose.yaml").read_text(), re.S)[1]
    script = script.replace("$$", "$").replace("/tmp/", f"{tmp_path}/")
    script = script.replace("sleep", "echo sleep").replace("exec gondolier", "echo")

    def start(command):
        return subprocess.check_output(["sh", "-c", script, "-", command], text=True).split()

    assert start("run") == ["run"]
    assert start("run") == ["sleep", "90", "run"]
    assert start("doctor") == ["doctor"]
    earlier = (tmp_path / "started").stat().st_mtime - 91
    os.utime(tmp_path / "started", (earlier, earlier))
    assert start("run") == ["run"]
