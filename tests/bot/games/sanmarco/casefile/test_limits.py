"""Each limit holds exactly, and what is over it is refused cheaply.

A refusal is read in a process that is stopped at a fifth of the usual memory and a few seconds of
CPU. Being stopped gives another message than the limit's, and so fails the test.
"""

import struct
import zlib
from random import Random
from zipfile import ZIP_STORED

import pytest
from PIL import Image

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.flaws import BadCase
from bot.games.sanmarco.casefile.limits import MIB
from bot.games.sanmarco.casefile.reading import read_path
from bot.games.sanmarco.casefile.sandbox import read_sandboxed
from tests.bot.games.sanmarco.casefile.making import (
    TEMPLATE,
    document,
    encoded,
    flaw,
    illustrated,
    many_puzzles,
    picture,
    play_through,
    read,
    toml,
    zipped,
)

CASE = TEMPLATE.encode()


def with_files(count):
    return zipped({"case.toml": CASE} | {f"{n}.txt": b"" for n in range(count - 1)})


def unpacking_to(size):
    return zipped({"case.toml": CASE, "padding": bytes(size - len(CASE))})


def zip_of(size):
    empty = len(zipped({"case.toml": CASE, "padding": b""}, ZIP_STORED))
    return zipped({"case.toml": CASE, "padding": bytes(size - empty)}, ZIP_STORED)


def understating_its_size():
    data = bytearray(zipped({"case.toml": bytes(300 * MIB)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)
    return bytes(data)


def with_picture(data):
    return zipped({"case.toml": illustrated("a.png"), "a.png": data})


def claiming(width, height):
    png = bytearray(picture())
    struct.pack_into(">II", png, 16, width, height)
    struct.pack_into(">I", png, 29, zlib.crc32(png[12:29]))
    return with_picture(bytes(png))


def heavy_pictures():
    """Each is noise, just small enough to be kept as it is."""
    doc, named, rng = many_puzzles(40), {}, Random(1)
    for number, book in enumerate(doc["books"]):
        noise = Image.frombytes("RGB", (365, 365), rng.randbytes(365 * 365 * 3))
        book["image"] = f"{number}.png"
        named[book["image"]] = encoded(noise, compress_level=0)
    return zipped({"case.toml": toml(doc), **named}, ZIP_STORED)


OVER = {
    "zipped": (lambda: zip_of(25 * MIB + 1), "larger than 25 MiB"),
    "unpacked": (lambda: unpacking_to(100 * MIB + 1), "more than 100 MiB unpacked"),
    "a false size": (understating_its_size, "damaged"),
    "files": (lambda: with_files(301), "more than 300 files"),
    "a crowd of files": (lambda: with_files(20_000), "more than 300 files"),
    "megapixels": (lambda: claiming(10_000, 5_001), "more than 50 megapixels"),
    "gigapixels": (lambda: claiming(60_000, 60_000), "more than 50 megapixels"),
    "a thread of a picture": (lambda: claiming(1, 50_000_000), "65,535 px on a side"),
    "toml": (lambda: zipped({"case.toml": CASE.ljust(MIB + 1)}), "larger than 1 MiB"),
    "puzzles": (lambda: toml(many_puzzles(41)), "“puzzles” has 41 entries. Keep 40"),
    "books": (lambda: toml(document() | {"books": [{}] * 151}), "“books” has 151 entries"),
    "stored": (heavy_pictures, "more than 15 MiB"),
    "nesting": (lambda: b"a = " + b"[" * 500_000, "nests too deeply"),
    "a dotted key": (lambda: b"a" + b".a" * 20_000 + b" = 1", "Checking it takes more than"),
    "digits": (lambda: b"minutes = " + b"9" * 500_000, "far too long"),
    "faults": (lambda: b"".join(b"k%d = 1\n" % n for n in range(50_000)), "more faults than"),
}


@pytest.mark.parametrize("limit", OVER)
def test_over_a_limit(limit):
    make, cause = OVER[limit]
    with pytest.raises(BadCase, match=cause):
        read_sandboxed("case", make(), memory=limits.MEMORY // 5, seconds=6)


@pytest.mark.parametrize(
    "make",
    [
        lambda: zip_of(25 * MIB),
        lambda: unpacking_to(100 * MIB),
        lambda: with_files(300),
        lambda: CASE.ljust(MIB),
        lambda: toml(many_puzzles(40)),
    ],
    ids=["zipped", "unpacked", "files", "toml", "puzzles"],
)
def test_at_a_limit(make):
    assert play_through(read(make()).case).outcome


def test_the_largest_picture_fits_the_usual_cap_and_a_lower_cap_is_a_clear_error():
    upload = with_picture(encoded(Image.new("LA", (10_000, 5_000)), compress_level=1))
    assert len(read_sandboxed("case", upload).pictures) == 1
    with pytest.raises(BadCase, match="more than 256 MiB of memory"):
        read_sandboxed("case", upload, memory=limits.MEMORY // 5)


def test_too_much_cpu_time_is_named_as_the_cause(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import types, sys\n"
        "sys.stdin = types.SimpleNamespace(buffer=types.SimpleNamespace())\n"
        "sys.stdin.buffer.read = lambda: sum(range(10**12))\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BadCase, match="more than 1 s of CPU time"):
        read_sandboxed("case", CASE, seconds=1)


def test_reading_apart_gives_the_same_case():
    upload = with_picture(picture())
    assert read_sandboxed("-case\0", upload) == read(upload)


def test_an_emoji_counts_as_discord_counts_it():
    assert "too long: 102" in flaw(toml(document() | {"title": "🎭" * 51}))


def test_a_folder_has_the_same_limits(tmp_path):
    (tmp_path / "case.toml").write_bytes(CASE)
    with (tmp_path / "film").open("wb") as film:
        film.truncate(100 * MIB)
    with pytest.raises(BadCase, match="100 MiB"):
        read_path(tmp_path)
