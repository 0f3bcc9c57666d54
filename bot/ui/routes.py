"""Every button, menu and form comes through here, by its custom id, and always gets an answer.

An id reads `route:table:argument…`. Posted buttons outlive releases, so a route keeps its name.
A form's id has `number/` in front, from `Click.ask`.
"""

import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import ModuleType

import discord

from bot.store import DamagedRecord, StoreUnavailable
from bot.tables.bug_log import log_bug
from bot.tables.table import Refusal, Table
from bot.tables.times import Ambiguous
from bot.ui import asking_back, languages, people, permissions
from bot.ui.click import DISCORD_FAILURES, Click, Interaction
from bot.ui.screen import Button, Screen, button
from bot.ui.text import plain
from engine.game import IllegalAction
from engine.language import speaking, tr

log = logging.getLogger(__name__)

Handler = Callable[[Click], Awaitable[None]]

_CONFIRMED = "!"
# The name of the route behind /games.
MY_TABLES = "games"


def custom_id(name: str, table_id: str = "", *args: object) -> str:
    return ":".join((name, table_id, *map(str, args)))


@dataclass(frozen=True)
class Route:
    name: str
    handler: Handler

    def __call__(self, table_id: str = "", *args: object) -> str:
        """The custom id that leads here."""
        return custom_id(self.name, table_id, *args)


def route(name: str) -> Callable[[Handler], Route]:
    """Make a handler a route. It is served once its module is passed to `routes_in`."""
    return partial(Route, name)


def routes_in(*modules: ModuleType) -> list[Route]:
    return [
        value for module in modules for value in vars(module).values() if isinstance(value, Route)
    ]


def by_name(routes: Iterable[Route]) -> dict[str, Route]:
    found: dict[str, Route] = {}
    for one in routes:
        if found.setdefault(one.name, one) is not one:
            raise ValueError(f"two routes are named {one.name}")
    return found


def danger(label: str, leads_to: str) -> Button:
    """A button that leaves or ends a game. Its handler asks first, with `confirmed`."""
    return button(label, leads_to, discord.ButtonStyle.danger)


def is_yes(click: Click) -> bool:
    return bool(click.data["custom_id"].endswith(_CONFIRMED))


async def confirmed(click: Click, question: str, yes: str, no_leads_to: str = "") -> bool:
    """Whether the caller has said yes. If not, this asks, and a yes runs the handler again."""
    if is_yes(click):
        return True
    no = button(
        tr("Never mind"), no_leads_to or never_mind(click.table_id), discord.ButtonStyle.primary
    )
    await click.show(
        Screen(question).buttons(danger(yes, click.data["custom_id"] + _CONFIRMED), no)
    )
    return False


@route("never mind")
async def never_mind(click: Click) -> None:
    await conclude(click, tr("Nothing was changed."))


async def conclude(click: Click, text: str) -> None:
    """Say how something ended, with a way on: the table's own, or else the list of tables."""
    onward: list[Button] = []
    if click.table_id:
        with suppress(Refusal):  # the table may be gone
            table = await click.load(Table)
            onward = click.client.presenter(table).onward_buttons(table, click.user)
    my_tables = button(tr("My tables"), custom_id(MY_TABLES, "", 0))
    await click.show(Screen(text).buttons(*onward or [my_tables]))


@route(asking_back.ROUTE)
async def meant(click: Click) -> None:
    await asking_back.take_answer(click)
    click.stop_watching_deadline()  # the request gets a click of its own, which answers
    if "custom_id" in click.data:
        await dispatch(click.interaction)
    else:
        await asking_back.run_command(click)


async def dispatch(interaction: Interaction) -> None:
    """Answer a component or a form. Slash commands reach `serve` through the command tree."""
    data: Mapping[str, object] = interaction.data or {}
    if isinstance(pressed := data.get("custom_id"), str):
        name, _, rest = pressed.removesuffix(_CONFIRMED).partition(":")
        table_id, *args = rest.split(":")
        found = interaction.client.routes.get(name.rpartition("/")[2])
        await serve(Click(interaction, table_id, args), found.handler if found else _unknown)


async def serve(click: Click, handler: Handler) -> None:
    """Run a handler, explain any refusal in private, then announce what it committed."""
    with click.client.admission.working(), speaking(click.interaction.locale.value):
        await _answer(click, handler)
        try:
            for table_id in click.changed:
                await click.services.worker.catch_up(table_id)
        except StoreUnavailable as error:
            log.warning("Table %s: left for the next tick: %s", click.table_id, error)


async def _answer(click: Click, handler: Handler) -> None:
    click.watch_deadline()
    try:
        if failure := await _attempt(click, handler):
            await click.tell(Screen(failure))
        elif click.changed_here and (problem := await permissions.obstacle(click.interaction)):
            await click.tell(
                Screen(tr("That is saved, but I cannot show it. {problem}", problem=problem))
            )
        await click.acknowledge()
    except DISCORD_FAILURES as error:
        log.warning("Table %s: could not answer a player: %s", click.table_id, error)
        with suppress(*DISCORD_FAILURES):
            await click.tell(Screen(tr("Discord did not take my answer. Please try again.")))


async def _attempt(click: Click, handler: Handler) -> str | None:
    """Run the handler, and return what to tell the caller if it did not go through."""
    try:
        click.client.admission.admit(click.user)
        await languages.speak_to(click.interaction)
        await people.learn_name(click)
        try:
            await handler(click)
        except Ambiguous as doubt:
            await asking_back.ask(click, doubt)
    except (Refusal, IllegalAction) as refusal:
        return plain(str(refusal))
    except StoreUnavailable as error:
        log.warning("Table %s: the store is unavailable: %s", click.table_id, error)
        click.services.heartbeat.interrupted()
        return tr("I cannot reach my records just now. Please try again in a moment.")
    except DamagedRecord as error:
        log.warning("Table %s: %s", click.table_id, error)
        return tr(
            "I cannot read this table's record. It has been kept: please tell the bot's host."
        )
    except DISCORD_FAILURES:
        raise
    except Exception as error:
        log_bug(log, f"Table {click.table_id}: a click failed", error)
        return tr("Something went wrong on my side. Please try again.")
    return None


async def _unknown(click: Click) -> None:
    raise Refusal(tr("I do not know that button. /games lists your tables."))
