"""Installed outside the checkout, the demo plays both games: all code and data travel."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.bot.cli.browser import Tab, chromium, running_demo
from tests.bot.cli.evening import play_san_marco, play_venedig

CHECKOUT = Path(__file__).parents[1]
# It needs the compiled German catalogue and the table of cities.
DATA_FILES = """
from bot.times import zone_named
from engine.language import speak, tr
speak("de")
print(tr("Rematch"), zone_named("München", 0))
"""


def run(*command):
    return subprocess.check_output(command, text=True).strip()


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def git_url(folder):
    """A new repository of the checkout as it stands, committed or not."""
    run("git", "init", "--quiet", "--bare", folder)
    git = ("git", "-C", CHECKOUT, f"--git-dir={folder}", f"--work-tree={CHECKOUT}")
    run(*git, "add", ".")
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "-m", "Test")
    return f"git+{folder.as_uri()}"


def install(source, folder):
    """Install into a new environment, which borrows the dependencies of this one."""
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    (packages,) = folder.glob("lib/*/site-packages")
    # A plain path: the .pth file there, which leads to the checkout, is not followed.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", "--no-cache-dir", "--no-compile", *options, source)
    for package in ("bot", "engine", "render"):
        origin = run(python, "-c", f"import {package}; print({package}.__file__)")
        assert Path(origin).is_relative_to(packages)
    assert run(python, "-c", DATA_FILES).split() == ["Revanche", "Europe/Berlin"]
    return folder / "bin" / "gondolier"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_installed_demo_plays_both_games(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.delenv("GIT_INDEX_FILE", raising=False)  # set when a git hook runs the tests
    gondolier = install(source(tmp_path / "source"), tmp_path / "venv")
    with running_demo([gondolier]) as demo, chromium() as browser:
        tab = Tab(browser, demo.url)
        play_venedig(tab)
        play_san_marco(tab)
