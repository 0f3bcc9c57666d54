"""Which table a slash command means, as a channel may hold several."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from discord import app_commands

from bot.faults import Fault
from bot.tables.channel_state import ChannelState
from bot.tables.table import Refusal, Table
from bot.ui.click import Choices, Click, Interaction
from bot.ui.screen import SELECT_LIMIT
from engine.language import listed, mark, tr

T = TypeVar("T", bound=Table)

TABLE_HINT = mark("Only needed if you play at several tables in this channel")


async def find_table(
    click: Click, kind: type[T], named: str | None, likely: Callable[[T], bool] = lambda _: True
) -> T:
    """The caller's running table that is `named`, or else their only (`likely`) one here.

    It becomes the click's table. It never guesses: a wrong guess could cost a team five minutes.
    """
    mine = await _running(click, kind)
    if named:
        wanted = named.strip().casefold().removesuffix(" table")
        found = [table for table in mine if wanted in (table.id, table.name.casefold())]
    else:
        found = await _here(click, mine)
        found = [table for table in found if likely(table)] or found
    if not found:
        raise Refusal(
            tr("You are not playing that game at a table of that name. /games lists yours.")
            if named
            else tr("You are not playing that game at a table in this channel. /games lists yours.")
        )
    if len(found) > 1:
        names = listed([table.name for table in found], "or")
        raise Refusal(
            tr("Which table: {names}? Add the table option, or use its buttons.", names=names)
        )
    click.table_id = found[0].id
    return found[0]


def suggesting(
    handler: Callable[[Click, str], Awaitable[Choices]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, Choices]]:
    """Make a handler an autocomplete. It offers as many choices as fit, and none if it refuses."""

    async def callback(interaction: Interaction, typed: str) -> Choices:
        try:
            return (await handler(Click(interaction), typed))[:SELECT_LIMIT]
        except (Refusal, Fault):
            return []

    return callback


async def table_choices(click: Click, kind: type[Table], typed: str) -> Choices:
    fitting = (t for t in await _running(click, kind) if typed.casefold() in t.name.casefold())
    return [app_commands.Choice(name=table.name, value=table.id) for table in fitting]


def value_of(typed: str, offered: Choices) -> str:
    """What an option with autocomplete means. A client may send a choice's name for its value."""
    if any(choice.value == typed for choice in offered):
        return typed
    return next((choice.value for choice in offered if choice.name == typed.strip()), typed)


async def _running(click: Click, kind: type[T]) -> list[T]:
    tables = await click.services.directory.tables_of(click.guild, click.user, kind)
    return [table for table in tables if table.started]


async def _here(click: Click, tables: list[T]) -> list[T]:
    """Those that are played in the click's channel or thread."""
    here = click.interaction.channel_id
    elsewhere = [table for table in tables if table.channel != here]
    states = await ChannelState.of_each(click.services.tables, elsewhere)
    away = {t.id for t, state in zip(elsewhere, states, strict=True) if state.thread != here}
    return [table for table in tables if table.id not in away]
