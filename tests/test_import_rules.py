"""The import contracts of pyproject.toml refuse what they are meant to refuse."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.modules import ROOT

# Each is a new module, and what it wrongly imports.
FORBIDDEN = {
    "bot.ui.probe_1": "bot.games.venedig.table",
    "bot.tables.probe_2": "engine.sanmarco.clock",
    "bot.network.probe_3": "render.venedig.hand",
    "bot.settings.probe_4": "engine.venedig.pieces",
    "bot.games.venedig.probe_5": "bot.games.sanmarco.table",
    "bot.games.sanmarco.probe_6": "engine.venedig.pieces",
    "engine.venedig.probe_7": "engine.sanmarco.letters",
    "engine.sanmarco.probe_8": "engine.venedig.pieces",
    "render.venedig.probe_9": "render.sanmarco.card",
    "render.sanmarco.probe_10": "render.venedig.hand",
    "bot.games.venedig.probe_11": "discord",
    "bot.games.sanmarco.probe_12": "bot.ui.screen",
    "bot.games.venedig.probe_13": "bot.games.venedig.ui.turn.panel",
}


def test_each_forbidden_import_is_reported(tmp_path):
    for package in ("bot", "engine", "render"):
        bulky = shutil.ignore_patterns("__pycache__", "*.ttf", "*.otf")
        shutil.copytree(ROOT / package, tmp_path / package, ignore=bulky)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for module, imported in FORBIDDEN.items():
        (tmp_path / f"{module.replace('.', '/')}.py").write_text(f"import {imported}\n")
    linter = Path(sys.executable).with_name("lint-imports")
    ran = subprocess.run([linter, "--no-cache"], cwd=tmp_path, capture_output=True, text=True)
    report = " ".join(ran.stdout.split())
    assert ran.returncode == 1
    assert [
        one for one, imported in FORBIDDEN.items() if f"{one} -> {imported}" not in report
    ] == []
