"""What the lobby, the announcer and /games need from each game's user interface."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from bot.store import Store
from bot.tables import lobby
from bot.tables.channel_state import ChannelState, Retired
from bot.tables.logic import GameLogic
from bot.tables.planned import Planned
from bot.tables.table import Table
from bot.ui.click import BotClient, Click
from bot.ui.people import name_of
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Messages
from bot.ui.screen import Button, Screen
from bot.ui.text import mention, name, when
from engine.language import tr, tr_n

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
    # False for a sign-up: the tables that it opens are played, and have threads, but it does not.
    is_played: ClassVar[bool] = True

    def heading(self, table: T) -> str:
        return tr("{game} · {table} table", game=tr(self.title), table=table.name)

    def thread_name(self, table: T) -> str:
        return self.heading(table)

    @abstractmethod
    def invitation(self, table: T) -> str:
        """What the lobby says of the game and of the options chosen."""

    def roster(self, table: T, *, as_mentions: bool) -> list[str]:
        """The lobby's lines about who has joined."""
        occupancy = tr_n(
            "**{table} table** · {taken} of {count} seat",
            "**{table} table** · {taken} of {count} seats",
            table.capacity,
            table=table.name,
            taken=len(table.seats),
        )
        lines = [occupancy]
        for index, seat in enumerate(table.seats):
            if seat.person is None:
                lines.append(f"🤖 {self.computer_name(table, index)}")
                continue
            who = mention(seat.person.id) if as_mentions else name(seat.name)
            is_host = seat.person.id == table.host
            lines.append("👑 " + tr("{player} · host", player=who) if is_host else f"👤 {who}")
        return lines

    def computer_name(self, table: T, seat: int) -> str:
        """What the lobby calls a seat without a person."""
        return table.seats[seat].name

    def who_starts(self, table: T) -> str:
        if isinstance(table, Planned) and table.starts_itself:
            return tr("It starts by itself, with those who have joined. The host can start sooner.")
        return tr(
            "Waiting for {host} to press Start. From {time}, any player may.",
            host=name_of(table, table.host),
            time=when(lobby.anyone_may_start_at(table), "t"),
        )

    def after_calling_off(self, table: T) -> str:
        """What a lobby adds when it is off, if that ends a series."""
        return ""

    async def after_announcing(self, channel: TableChannel[T]) -> None:
        """Update what Discord shows of the table outside its channel, or draw ahead."""
        return

    def options_heading(self, table: T) -> str:
        return tr("Options for the {table} table", table=table.name)

    def cancel_label(self) -> str:
        return tr("Cancel the game")

    def cancel_question(self, table: T) -> str:
        return tr("Cancel the {table} table for everyone?", table=name(table.name))

    def cancelled_notice(self) -> str:
        return tr("The game is cancelled.")

    def end_question(self, table: T) -> str:
        return tr("End **{table}** for everyone, with no winner?", table=self.heading(table))

    def had_lobby(self, table: T) -> bool:
        """Whether its players opened it. If not, nobody is there to ask where to play."""
        return table.competition is None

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
        """What is played, such as a case. It is shown outside its thread, and for a lobby."""
        return ""

    def summary_buttons(self, table: T) -> list[Button]:
        """The buttons beside Rematch, when a thread's result is repeated in its channel."""
        return []

    def onward_buttons(self, table: T, user: int) -> list[Button]:
        """The buttons to add to a private reply that has none."""
        return []

    def offer_buttons(self, table: T) -> list[Button]:
        """For /games, the buttons that answer the offer of a seat."""
        return []

    @abstractmethod
    def add_options(self, table: T, screen: Screen) -> None:
        """Add the game's own controls to the host's private options."""

    async def require_starter(self, click: Click, table: T) -> None:
        lobby.require_starter(table, click.caller, click.services.now())

    @abstractmethod
    async def start(self, click: Click) -> None:
        """Commit the start of the game."""

    @abstractmethod
    def messages(self, channel: TableChannel[T]) -> Messages:
        """Yield the messages that a started table should have now. Any other is retired."""

    async def shrunk(self, channel: TableChannel[T], old: Retired) -> Screen | None:
        """What a retired message shrinks to. With None, it is deleted."""
        return None

    async def channel(self, client: BotClient, table: T) -> TableChannel[T]:
        return TableChannel(
            client,
            table,
            await ChannelState.of(client.services.tables, table),
            lambda: f"{self.emoji} {self.heading(table)}",
            private=self.private_thread and table.wants_thread and table.started,
        )

    @abstractmethod
    def waiting_for(self, table: T) -> str:
        """For /games, what a started table waits for, such as "Waiting for Ana"."""

    def brief_result(self, table: T) -> str:
        """What the lobby's line says at the end, if the game was played in the same channel."""
        return ""

    def result_line(self, table: T) -> str:
        """For the results channel, who won a finished game. With "", nothing is posted."""
        return ""

    def rematch_options(self, table: T) -> dict[str, object]:
        """The fields of the game's own that a rematch keeps."""
        return {}
