"""How much of a night's or a timer's log has been announced."""

from collections.abc import Mapping
from typing import ClassVar

from bot.tables.channel_state import MAIN, Announced
from bot.tables.records import Fields, Upgrade
from engine.game import Frozen


def _messages_by_key(old: Fields) -> Fields:
    """Format 1 had a field for each kind of message."""
    messages = {}
    for one in old.get("asking", ()):
        key = f"request {one['puzzle']} {one['request']['number']} {one['request']['seat']}"
        messages[key] = {"post": one["post"]}
    for number, one in enumerate(old.get("proposals", ())):
        messages[f"proposal {one['seat']} {number}"] = {"post": one["post"]}
    for one in old.get("machines", ()):
        messages[f"machine {one['card']}"] = {"post": one["post"], "version": str(one["presses"])}
    if old["status"]:
        result = {"news": "result", "version": "result"} if old["final"] else {}
        messages[MAIN] = {"post": old["status"], "reposts": old["reposts"], **result}
    return {
        "revision": old["revision"],
        "bulletins": old.get("bulletins", 0),
        "buried": int(old["buried"]),
        "messages": messages,
        "retired": [{"key": MAIN, "post": post} for post in old["outdated"]],
    }


class Progress(Announced):
    NAME = "told"
    UPGRADES: ClassVar[Mapping[int, Upgrade]] = {1: _messages_by_key}

    format: int = 2
    # The log has been announced up to this revision.
    revision: int = 0
    # How many bulletins of the log's next entry went out one by one, before they were joined.
    bulletins: int = 0
    # How many messages have been posted for the rest of that entry.
    joined: int = 0
    # Counts the messages below which the status had to be posted again.
    buried: int = 0


class Proposal(Frozen):
    """What the notice of a wish to give up says."""

    host_seat: int
    majority: int
    opposed: bool
