"""What the lobby, the announcer and /games need from each game's user interface."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from bot.store import Store
from bot.tables.logic import GameLogic
from bot.tables.table import Table
from bot.ui.click import Click
from bot.ui.posting.channel import TableChannel
from bot.ui.screen import Button, Screen
from engine.language import tr

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Remark:
    """A line in a lobby, with at most one button beside it."""

    text: str
    button: Button | None = None


class Presenter(ABC, Generic[T]):
    """One for each type of table."""

    logic: GameLogic[T]
    # A `mark`ed message.
    title: ClassVar[str]
    emoji: ClassVar[str]
    colour: ClassVar[int]
    private_thread: ClassVar[bool] = False

    def heading(self, table: T) -> str:
        return tr("{game} · {table} table", game=tr(self.title), table=table.name)

    @abstractmethod
    def invitation(self, table: T) -> str:
        """What the lobby says of the game and of the options chosen."""

    async def remark(self, store: Store, table: T) -> Remark | None:
        """What the lobby adds from the server's records, such as who has played this before."""
        return None

    def lobby_buttons(self, table: T) -> list[Button]:
        """The game's own buttons, which come between Leave and Start."""
        return []

    def latecomer_buttons(self, table: T) -> list[Button]:
        """The buttons that stay on the lobby's message once the game is under way."""
        return []

    def subject(self, table: T) -> str:
        """What is played, for those who see only the way into the game and its result."""
        return ""

    def summary_buttons(self, table: T) -> list[Button]:
        """Those beside Rematch, under the result that a thread's channel gets."""
        return []

    def onward_buttons(self, table: T, user: int) -> list[Button]:
        """Where this user may go from a private reply that offers nothing of its own."""
        return []

    def offer_buttons(self, table: T) -> list[Button]:
        """For /games, the buttons that answer the offer of a seat."""
        return []

    @abstractmethod
    def add_options(self, table: T, screen: Screen) -> None:
        """Add the game's own controls to the host's private options."""

    @abstractmethod
    async def start(self, click: Click) -> None:
        """Commit the start of the game."""

    @abstractmethod
    async def announce(self, channel: TableChannel[T]) -> float | None:
        """Bring the channel up to date with a started table, and say when to run again.

        It may be cut off at any point and run again, so it notes what it has sent as it goes.
        It keeps `state.latest` at the message with the buttons, and posts that anew when the
        table's count of `reposts` has grown.
        """

    @abstractmethod
    def waiting_for(self, table: T) -> str:
        """For /games, what a started table waits for, such as "Waiting for Ana"."""

    def result_line(self, table: T) -> str:
        """For the results channel, who won a finished game. With "", nothing is posted."""
        return ""

    @abstractmethod
    def rematch_options(self, table: T) -> dict[str, object]:
        """The fields of the game's own that a rematch keeps."""
