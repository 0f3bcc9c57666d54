"""All that a game brings to the bot."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from discord import app_commands

from bot.tables.jobs.server_jobs import ServerJob, unless_removed
from bot.tables.logic import GameLogic
from bot.tables.table import Table
from bot.tables.tables import Tables
from bot.ui.click import BotClient
from bot.ui.presenter import Presenter
from bot.ui.routes import Route
from bot.ui.screen import Button

T = TypeVar("T", bound=Table)

Command = app_commands.Command[Any, ..., Any] | app_commands.Group
# Like a `ServerJob`, but it gets the client, so that it can post.
GameJob = Callable[[BotClient, int], Awaitable[float | None]]


@dataclass(frozen=True)
class Help:
    """A game's part of /help. Its texts are functions, as they follow the reader's language."""

    # Names the game in a posted button's id, so it never changes.
    topic: str
    # The command that opens a lobby.
    command: str
    summary: Callable[[], str]
    rules_label: Callable[[], str]
    rules: Callable[[], str]
    # Shown under the overview and under the game's rules.
    buttons: Callable[[], Sequence[Button]] = tuple


@dataclass(frozen=True)
class AsyncGame:
    """The lobby that opens for those who have asked, under /games, to be seated."""

    kind: type[Table]
    options: Mapping[str, object]


@dataclass(frozen=True)
class Game:
    # One for each type of table.
    presenters: Sequence[Presenter[Any]]
    commands: Sequence[Command]
    routes: Sequence[Route[...]]
    help: Help
    # The game's lines of /stats for one server, heading included.
    statistics: Callable[[Tables, int], Awaitable[list[str]]]
    # The same for one person there, if the game has any.
    player_statistics: Callable[[Tables, int, int], Awaitable[list[str]]] | None = None
    # The due jobs that it schedules for a server, by their names.
    server_jobs: Mapping[str, GameJob] = field(default_factory=dict)
    async_game: AsyncGame | None = None


class GameClient(BotClient):
    """The client with its games. They are built on `Click`, which therefore cannot name them."""

    games: Sequence[Game]
    routes: Mapping[str, Route[...]]
    tree: app_commands.CommandTree[Any]


def as_game_client(client: BotClient) -> GameClient:
    return cast("GameClient", client)


def server_jobs_of(client: BotClient) -> dict[str, ServerJob]:
    def bound(job: GameJob) -> ServerJob:
        return unless_removed(lambda _, guild: job(client, guild))

    return {name: bound(job) for game in games_of(client) for name, job in game.server_jobs.items()}


def games_of(client: BotClient) -> Sequence[Game]:
    return as_game_client(client).games


def presenter_of(client: BotClient, table: T | type[T]) -> Presenter[T]:
    kind = table if isinstance(table, type) else type(table)
    presenters = (presenter for game in games_of(client) for presenter in game.presenters)
    return next(one for one in presenters if one.logic.table_type is kind)


def logic_of(games: Iterable[Game]) -> list[GameLogic[Any]]:
    return [presenter.logic for game in games for presenter in game.presenters]
