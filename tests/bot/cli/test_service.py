"""What `gondolier service` says and refuses before it changes anything. No unit is started."""

import io
import shutil
from pathlib import Path

import pytest

from bot.cli.service import systemd, units

DEPLOY = Path(__file__).parents[3] / "deploy"


@pytest.fixture(autouse=True)
def _checkout(gondolier, tmp_path, monkeypatch):
    shutil.copytree(DEPLOY, tmp_path / "deploy")
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / units.PROGRAM).touch()
    (tmp_path / "etc").mkdir()
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=a.b.c\nGONDOLIER_DATA_DIR={tmp_path}/data\n")
    monkeypatch.delenv("GONDOLIER_DATA_DIR")
    monkeypatch.setattr(systemd, "FOLDER", tmp_path / "etc")
    monkeypatch.setattr(systemd, "require", lambda: None)
    monkeypatch.setattr(systemd, "call", lambda *command, **_: pytest.fail(f"ran {command}"))
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))


def test_install_says_what_it_will_do_and_takes_no_for_an_answer(gondolier, tmp_path):
    with (tmp_path / ".env").open("a") as env:
        env.write("REDIS_URL=redis://:hunter2@localhost:1/3\n")
    ran = gondolier("service", "install")
    assert ran.code == 1
    assert "keep its games at REDIS_URL (localhost:1/3)" in ran.out
    assert f"each night into {tmp_path}/data/backups" in ran.out
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("command", ["install", "update"])
def test_units_installed_by_hand_are_left_alone(gondolier, tmp_path, command):
    shutil.copytree(DEPLOY, tmp_path / "etc", dirs_exist_ok=True)
    assert "installed by hand" in gondolier("service", command, "--yes").err


def test_a_setting_that_the_service_would_not_see_is_refused(gondolier, monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://localhost:1")
    assert "REDIS_URL is set in this shell" in gondolier("service", "install", "--yes").err


def test_sudo_is_refused_as_it_would_find_other_games(gondolier, tmp_path, monkeypatch):
    monkeypatch.setattr("os.getuid", lambda: tmp_path.stat().st_uid + 1)
    assert "without sudo" in gondolier("service", "install", "--yes").err
