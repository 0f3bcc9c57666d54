"""The questions that the shared code asks a game about its competitions."""

from abc import abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar, Generic, TypeVar

from bot.tables.channel_state import Announced
from bot.tables.competitions.competition import Competition, Fixture
from bot.tables.logic import GameLogic
from bot.tables.records import Fields, StoredRecord, Upgrade
from bot.tables.table import NOBODY, Table
from bot.tables.tables import Tables

C = TypeVar("C", bound=Competition)
T = TypeVar("T", bound=Table)


def _without_message(old: Fields) -> Fields:
    """Format 1 also said what the message showed. The `ChannelState` knows that now."""
    return {name: value for name, value in old.items() if name not in ("revision", "reposts")}


class StandingsShown(Announced):
    NAME = "standings"
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _without_message}

    format: int = 2
    # The labels of the news that has been posted.
    told: tuple[str, ...] = ()
    # Those of them with which the present message was posted.
    pinged: tuple[str, ...] = ()


class AlertsSent(Announced):
    NAME = "alerts"

    labels: tuple[str, ...] = ()


class Listed(Announced):
    """Its entry among the server's scheduled events in Discord."""

    NAME = "listed"

    event: int | None = None
    shown: str = ""


class CompetitionLogic(GameLogic[C], Generic[C, T]):
    """`C` is the competition, and `T` the type of table that it opens."""

    fixture_table_type: type[T]
    side_record_types: ClassVar[Mapping[str, type[StoredRecord]]] = MappingProxyType(
        {kind.NAME: kind for kind in (StandingsShown, AlertsSent, Listed)}
    )

    @abstractmethod
    def options(self, competition: C, fixture: Fixture) -> dict[str, object]:
        """The game's own fields of a fixture's table."""

    @abstractmethod
    async def start(self, tables: Tables, competition: C, lobby: T) -> T:
        """The lobby, started. It is not stored yet, and this may be asked more than once."""

    def steered(self, competition: C, fixture: Fixture, table: T, now: float) -> T:
        """An open table, as its competition wants it now: paused, say, or without a player.

        This is asked after every commit to either, so it must leave alone a table that complies.
        """
        return table

    async def looked_up(self, tables: Tables, table: T) -> dict[str, object]:
        """The fields of a table's fixture that take a look in the store, which `heard` cannot."""
        return {}

    @abstractmethod
    def heard(self, competition: C, fixture: Fixture, table: T, now: float) -> C:
        """The competition, knowing how this table stands. The fixture's `over` is already set.

        It is asked again and again until the table is over. Only a changed value is committed.
        """

    async def following(self, tables: Tables, competition: C) -> dict[str, object] | None:
        """The game's own fields of the sign-up that follows this one, if that is to open now."""
        return None

    def leave(self, table: C, user: int, now: float) -> C:
        seat = table.seat_of(user)
        return table if seat is None else table.with_seat(seat, left=True)

    def anonymised(self, table: C, user: int) -> C:
        return table.but(host=NOBODY, organiser=None) if table.host == user else table
