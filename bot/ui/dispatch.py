"""Every command, button, menu and form comes through here, and always gets an answer."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from bot.store import DamagedRecord, StoreUnavailable
from bot.tables.bug_log import log_bug
from bot.tables.table import Refusal
from bot.times import Ambiguous
from bot.ui import asking_back, confirming, people, permissions
from bot.ui.click import DISCORD_FAILURES, Click, Interaction, request_of
from bot.ui.game import as_game_client
from bot.ui.routes import CONFIRMED, MENU, route
from bot.ui.screen import Screen
from bot.ui.text import plain
from engine.game import IllegalAction
from engine.language import speaking, tr

log = logging.getLogger(__name__)

P = ParamSpec("P")
Handler = Callable[[Click], Awaitable[None]]


async def dispatch(interaction: Interaction) -> None:
    """Answer a component or a form. Slash commands reach `serve` through `served`."""
    data = request_of(interaction)
    if "custom_id" not in data:
        return
    # A form's id starts with that of the click that opened it, and a slash.
    name, _, rest = data["custom_id"].removesuffix(CONFIRMED).partition(":")
    table_id, *texts = rest.split(":")
    click = Click(interaction, table_id)
    if texts and texts[-1].startswith(MENU):
        texts = click.chosen.split(":")
    try:
        found = as_game_client(click.client).routes[name.rpartition("/")[2]]
        args = found.parse(texts)
    except (KeyError, TypeError, ValueError):
        await serve(click, _unknown)
    else:
        await serve(click, lambda click: found.handler(click, *args))


@route(asking_back.ROUTE)
async def meant(click: Click, question: str, answer: int) -> None:
    request = await asking_back.answered_request(click, question, answer)
    click.stop_watching_deadline()  # the request gets a click of its own, which answers
    click.interaction.extras["request"] = request
    if "custom_id" in request:
        await dispatch(click.interaction)
    else:
        await asking_back.run_command(click.interaction, request)


def served(
    handler: Callable[Concatenate[Click, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a handler a slash command's callback. Its parameters after `Click` are the options."""

    @wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
        await serve(Click(interaction), lambda click: handler(click, *args, **options))

    return callback


async def serve(click: Click, handler: Handler) -> None:
    """Run a handler, explain any refusal in private, and announce what it committed."""
    with click.client.admission.working(), speaking(click.interaction.locale.value):
        await _answer(click, handler)
        # Before acknowledging, as an edit of the clicked message can be the response.
        await click.run_jobs()
        try:
            await click.acknowledge()
        except DISCORD_FAILURES as error:
            log.warning("Table %s: could not answer a player: %s", click.table_id, error)
        if click.committed:
            await click.client.live_screens.redraw(click.table_id)


async def _answer(click: Click, handler: Handler) -> None:
    click.watch_deadline()
    try:
        if failure := await _attempt(click, handler):
            await click.tell(failure)
        elif click.changed_here and (problem := await permissions.obstacle(click.interaction)):
            await click.tell(
                Screen(tr("That is saved, but I cannot show it. {problem}", problem=problem))
            )
    except DISCORD_FAILURES as error:
        log.warning("Table %s: could not answer a player: %s", click.table_id, error)
        with suppress(*DISCORD_FAILURES):
            await click.tell(Screen(tr("Discord did not take my answer. Please try again.")))


async def _attempt(click: Click, handler: Handler) -> Screen | None:
    """Run the handler, and return what to tell the caller if it did not go through."""
    try:
        click.client.admission.admit(click.user)
        await people.recognise(click)
        try:
            await handler(click)
        except Ambiguous as doubt:
            await asking_back.ask(click, doubt)
    except (Refusal, IllegalAction) as refusal:
        refused = Screen(plain(str(refusal)))
        with suppress(StoreUnavailable, DamagedRecord):  # the reason matters more than a way on
            refused.buttons(*await confirming.onward(click))
        return refused
    except StoreUnavailable as error:
        log.warning("Table %s: the store is unavailable: %s", click.table_id, error)
        click.services.heartbeat.interrupted()
        return Screen(tr("I cannot reach my records just now. Please try again in a moment."))
    except DamagedRecord as error:
        log.warning("Table %s: %s", click.table_id, error)
        return Screen(
            tr("I cannot read this table's record. It has been kept: please tell the bot's host.")
        )
    except DISCORD_FAILURES:
        raise
    except Exception as error:
        log_bug(log, f"Table {click.table_id}: a click failed", error)
        return Screen(tr("Something went wrong on my side. Please try again."))
    return None


async def _unknown(click: Click) -> None:
    raise Refusal(tr("I do not know that button. /games lists your tables."))
