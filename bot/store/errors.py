"""The only errors that leave the store."""

from bot.faults import Fault


class StoreUnavailable(Fault):
    """Redis failed, was late, or is another bot's. A write that raises this may have landed."""


class FolderUnusable(Fault):
    """The data folder cannot be written to."""


class DamagedRecord(Fault):
    """Stored bytes cannot be unpacked. They are left as they are."""
