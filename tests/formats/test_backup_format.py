"""A release must refuse a backup whose records it cannot read, so the backup's format follows."""

import asyncio
import gzip
import hashlib
import json
from pathlib import Path

import pytest

from bot.tables.records import StoredRecord
from tests.bot.cli.conftest import gondolier  # noqa: F401
from tests.modules import modules_mentioning

# For each format of the backup, how often a record's format had been raised. A released one stays.
RAISES = {2: 27}


def kinds_of_record():
    return {
        kind
        for module in modules_mentioning("class ")
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, StoredRecord)
    }


def shape_of_records():
    """A digest of every field, with its type and default. Python names and docstrings stay out."""

    def plain(part):
        if isinstance(part, dict):
            named = {key for key in ("title", "description", "$ref") if type(part.get(key)) is str}
            return {key: plain(part[key]) for key in part.keys() - named - {"discriminator"}}
        return list(map(plain, part)) if isinstance(part, list) else part

    shapes = set()
    for kind in kinds_of_record():
        schema = kind.model_json_schema()
        for model in [*schema.pop("$defs", {}).values(), schema]:
            shapes.add(json.dumps(plain(model), sort_keys=True))
    return hashlib.sha256("".join(sorted(shapes)).encode()).hexdigest()


def format_of(backup):
    return int(backup.partition(b"\n")[0].split()[-1])


@pytest.fixture
async def written(gondolier, settings, monkeypatch):  # noqa: F811
    monkeypatch.setenv("REDIS_URL", settings.redis_url)
    await asyncio.to_thread(gondolier, "backup", "file")
    return format_of(await asyncio.to_thread(Path("file").read_bytes))


def test_it_rises_with_any_records_format(written):
    raises = sum(kind.latest_format() - 1 for kind in kinds_of_record())
    assert RAISES.get(written) == raises, "raise FORMAT in bot/store/archive.py, unless unreleased"


def test_it_rises_with_any_field_that_a_release_does_not_know(written):
    shape = shape_of_records()
    for sample in Path(__file__).parent.glob("format-*"):
        released = format_of(gzip.decompress((sample / "store.backup.gz").read_bytes()))
        if json.loads((sample / "facts.json").read_text()).get("shape") != shape:
            assert written > released, "raise FORMAT in bot/store/archive.py"
