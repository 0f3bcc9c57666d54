"""A huge file is refused without being held in memory, and a huge store is still restored."""

import asyncio
import os
import subprocess
import sys

import pytest

from bot.store import archive, keys
from tests.bot.cli.test_backup import FILE, SAMPLE, resealed
from tests.bot.store.contents import contents
from tests.bot.store.helpers import advance

MB = 1 << 20
_WITH_LITTLE_MEMORY = f"""
import resource
from bot.cli import main
resource.setrlimit(resource.RLIMIT_DATA, ({400 * MB},) * 2)
main()
"""


def refusal(*arguments):
    command = [sys.executable, "-c", _WITH_LITTLE_MEMORY, *arguments]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)
    return ran.stderr


@pytest.mark.parametrize("where", ["inside", "at the end"])
def test_a_backup_padded_to_700_mb(tmp_path, where):
    data = SAMPLE.read_bytes()
    cut = len(data) // 2 if where == "inside" else len(data)
    with (tmp_path / FILE).open("wb") as file:
        file.write(data[:cut])
        file.seek(700 * MB)
        file.write(data[cut:] or b"\0")
    assert "damaged" in refusal("restore", tmp_path / FILE)


@pytest.mark.parametrize(
    ("filling", "count"), [(b"0,", 20 * MB), (b"0,", 900_000), (b" ", 70 * MB)]
)
def test_a_padded_line_under_a_right_checksum(tmp_path, filling, count):
    line = b'["gondolier:x","set",[' + filling * count + b'"eA=="],0]\nsha256 '
    (tmp_path / FILE).write_bytes(resealed(SAMPLE.read_bytes().replace(b"sha256 ", line)))
    assert "damaged" in refusal("restore", tmp_path / FILE)


def test_a_record_of_a_million_bad_actions(tmp_path):
    actions = ",".join(['{"do":"fly"}'] * 1_000_000)
    (tmp_path / "game.json").write_text(f'{{"actions":[{actions}]}}')
    assert "too large" in refusal("render", tmp_path / "game.json", "--out", tmp_path / "a.png")


async def test_a_log_and_notes_longer_than_a_line_are_restored_in_order(
    gondolier, store, shared_redis, monkeypatch
):
    monkeypatch.setattr(archive, "LONGEST_LINE", 2 * MB)
    monkeypatch.setenv("REDIS_URL", shared_redis.url)
    redis, table = shared_redis.client, keys.table("t")
    await advance(store)
    redis.rpush(table.log, *(os.urandom(200) for _ in range(20_000)))
    redis.hset(table.notes, mapping={n: os.urandom(100_000) for n in range(31)})
    before = contents(redis)
    assert (await asyncio.to_thread(gondolier, "backup", FILE)).code == 0
    redis.flushall()
    assert (await asyncio.to_thread(gondolier, "restore", FILE)).code == 0
    assert contents(redis) == before
