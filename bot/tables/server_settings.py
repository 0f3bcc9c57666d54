"""What a server's managers have chosen in /setup. It names no person."""

from zoneinfo import ZoneInfo

from bot.store import DamagedRecord, Store
from bot.tables.records import StoredRecord
from engine.language import ENGLISH

HASH = "servers"


class ServerSettings(StoredRecord):
    # For new tables, unless their command names another.
    language: str = ENGLISH
    organiser_role: int | None = None
    # Only its members, and organisers, may write cases. None lets everyone.
    writer_role: int | None = None
    ping_role: int | None = None
    # When that role was last pinged.
    role_pinged_at: float = 0.0
    results_channel: int | None = None
    # Whether new tables play in a thread, unless their command says. None leaves it to the game.
    threads: bool | None = None
    daily_channel: int | None = None
    # The hour at which the server's day turns, on the wall clock of `zone`.
    day_turns_at: int = 6
    # It also stands in when someone without a zone of their own types a start time.
    zone: str | None = None

    @property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")


DEFAULTS = ServerSettings()


async def load(store: Store, guild: int) -> ServerSettings:
    """A record that cannot be read counts as the defaults, so that it stops no game."""
    raw = await store.index.get(HASH, str(guild))
    return (raw and _parsed(raw)) or DEFAULTS


async def save(store: Store, guild: int, settings: ServerSettings) -> None:
    blank = settings == DEFAULTS
    await store.index.put(HASH, str(guild), None if blank else settings.dump())


async def unreadable(store: Store) -> list[str]:
    """The servers whose settings are damaged, or were written by a newer Gondolier."""
    return sorted(guild for guild, raw in (await store.index.all(HASH)).items() if not _parsed(raw))


def _parsed(raw: bytes) -> ServerSettings | None:
    try:
        return ServerSettings.parse(raw)
    except DamagedRecord:
        return None
