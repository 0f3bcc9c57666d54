"""Registering the slash commands, when they differ from those that Discord has.

Discord is asked each time and nothing is stored, so no restore or change of token can mislead it.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from discord import app_commands
from discord.http import Route

from bot.network.failures import FAILURES, asked_wait, delays, explain, may_pass
from bot.tables.bug_log import log_bug

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]

# How long the start waits for the first attempt.
START_SECONDS = 3.0
_AFTER_REFUSAL_SECONDS = 3600.0
# The type of the command that launches an Activity. Discord refuses an overwrite that drops it.
_ENTRY_POINT = 4
# What describes a command, an option or a choice. Discord adds fields of its own.
_FIELDS = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("contexts", "integration_types", "default_member_permissions", "nsfw"),
    *("options", "required", "autocomplete", "choices", "value", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
)


class Registration:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._task: asyncio.Task[None] | None = None
        self._tried = asyncio.Event()

    async def start(self) -> None:
        """Return after one attempt, or a moment. What is left goes on in the background."""
        self._task = asyncio.create_task(self._until_registered())
        with suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS):
                await self._tried.wait()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _until_registered(self) -> None:
        for delay in delays():
            try:
                if commands := await _overwrite(self._tree):
                    await self._tree.client.http.request(_route("PUT", self._tree), json=commands)
                    log.info("The commands are registered.")
                return
            except FAILURES as error:
                wait = max(delay, asked_wait(error)) if may_pass(error) else _AFTER_REFUSAL_SECONDS
                log.warning(
                    "Could not register the commands. %s Games go on. Trying again in %.0f s.",
                    explain(error),
                    wait,
                )
            except Exception as error:
                log_bug(log, "Could not register the commands", error)
                return
            finally:
                self._tried.set()
            await asyncio.sleep(wait)


async def is_registered(tree: Tree) -> bool:
    """Whether Discord has exactly the commands of this tree."""
    return await _overwrite(tree) is None


async def _overwrite(tree: Tree) -> list[dict[str, Any]] | None:
    """The commands to put in place of those that Discord has, or None if they are the same."""
    theirs = await tree.client.http.request(
        _route("GET", tree), params={"with_localizations": "true"}
    )
    translator = tree.translator
    ours = [
        await one.get_translated_payload(tree, translator) if translator else one.to_dict(tree)
        for one in tree.get_commands()
    ]
    ours += [command for command in theirs if command["type"] == _ENTRY_POINT]
    return None if _by_name(theirs) == _by_name(ours) else ours


def _route(method: str, tree: Tree) -> Route:
    path = "/applications/{application_id}/commands"
    return Route(method, path, application_id=tree.client.application_id)


def _by_name(commands: list[dict[str, Any]]) -> dict[tuple[int, str], object]:
    return {(command["type"], command["name"]): _comparable(command) for command in commands}


def _comparable(part: Mapping[str, Any]) -> dict[str, object]:
    """Discord leaves out what is false or empty, and sends a set of permissions as text."""
    essence: dict[str, object] = {}
    for field in _FIELDS:
        value = part.get(field)
        if value is None or value is False or value in ([], {}):
            continue
        if field in ("options", "choices"):
            value = [_comparable(inner) for inner in value]
        elif isinstance(value, list):
            value = sorted(value)
        essence[field] = str(value) if field == "default_member_permissions" else value
    return essence
