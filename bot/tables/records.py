"""The base of everything that is written to the store, and the upgrading of older formats."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Self

from bot.store import DamagedRecord
from engine.game import Frozen

Fields = dict[str, Any]
# Takes a record's JSON in one format, and returns it in the next.
Upgrade = Callable[[Fields], Fields]


class StoredRecord(Frozen):
    """A record that is stored as JSON. Each kind has a format number of its own.

    A new field with a default needs no new format. For any other change, raise the default of
    `format` in the subclass, and add the step from the old number to its `UPGRADES`.
    """

    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {}

    format: int = 1

    def dump(self) -> bytes:
        # A warning about a wrong value would quote it, and it may be a hand or an answer.
        return self.model_dump_json(warnings=False).encode()

    @classmethod
    def latest_format(cls) -> int:
        return int(cls.model_fields["format"].default)

    @classmethod
    def is_newer(cls, raw: bytes) -> bool:
        """Whether a later version of Gondolier wrote this record."""
        return format_of(raw) > cls.latest_format()

    @classmethod
    def parse(cls, raw: bytes) -> Self:
        """Read any format up to the latest, or raise `DamagedRecord`. Nothing is written back."""
        try:
            if not raw.startswith(b'{"format":%d,' % cls.latest_format()):
                raw = json.dumps(cls._upgraded(json.loads(raw))).encode()
            return cls.model_validate_json(raw)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise unreadable(cls.__name__) from None

    @classmethod
    def is_readable(cls, raw: bytes) -> bool:
        try:
            cls.parse(raw)
        except DamagedRecord:
            return False
        return True

    @classmethod
    def _upgraded(cls, fields: Fields) -> Fields:
        while (number := fields.get("format", 1)) != cls.latest_format():
            fields = cls.UPGRADES[number](fields) | {"format": number + 1}
        return fields


def format_of(raw: bytes) -> int:
    """The format that a record claims, or 0."""
    with suppress(ValueError, TypeError, KeyError, OverflowError):
        return int(json.loads(raw)["format"])
    return 0


def unreadable(what: str) -> DamagedRecord:
    """Raise it from None: pydantic's own error quotes the record, and with it hands and answers."""
    return DamagedRecord(
        f"A stored record ({what}) is damaged, or was written by a newer Gondolier. "
        "It has been left as it is."
    )
