"""Routes: the names and arguments in the ids of buttons, menus and forms, and their handlers.

An id reads `route:table:argument…`. Posted buttons outlive releases, so a route keeps its name and
its arguments. A handler declares those after its `Click`, and gets them parsed.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Concatenate, Generic, ParamSpec

from pydantic import TypeAdapter

from bot.ui.click import Click

P = ParamSpec("P")

# Ends the id of a button that answers a question with yes.
CONFIRMED = "!"
# If an id's last part starts with this, the arguments come from the chosen option of a menu.
MENU = "from "


def custom_id(name: str, table_id: str = "", *args: object) -> str:
    texts = (str(int(arg) if isinstance(arg, bool) else arg) for arg in args)
    return ":".join((name, table_id, *texts))


class Route(Generic[P]):
    def __init__(self, name: str, handler: Callable[Concatenate[Click, P], Awaitable[None]]):
        self.name = name
        self.handler = handler
        _, *parameters = inspect.signature(handler).parameters.values()
        self.signature = inspect.Signature(parameters)

    def __call__(self, table_id: str = "", /, *args: P.args, **_: P.kwargs) -> str:
        """The custom id that leads here."""
        return custom_id(self.name, table_id, *args)

    def parse(self, texts: Sequence[str]) -> list[Any]:
        """The handler's arguments. Raises `TypeError` or `ValueError` if the texts do not fit."""
        self.signature.bind(*texts)
        kinds = [parameter.annotation for parameter in self.signature.parameters.values()]
        # Only a last parameter with a star takes more than one text.
        kinds += kinds[-1:] * (len(texts) - len(kinds))
        values = (None if text == "None" else text for text in texts)
        return [_adapter(k).validate_python(v) for k, v in zip(kinds, values, strict=False)]


_adapter = cache(TypeAdapter)


def route(name: str) -> Callable[[Callable[Concatenate[Click, P], Awaitable[None]]], Route[P]]:
    """Make a handler a route. It is served if `routes_in` is given its package."""
    return lambda handler: Route(name, handler)


def routes_in(package: str) -> list[Route[...]]:
    """The routes of every module in a package and below it."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    values = (value for module in found for value in vars(import_module(module.name)).values())
    return [value for value in values if isinstance(value, Route)]


def by_name(routes: Iterable[Route[...]]) -> dict[str, Route[...]]:
    found: dict[str, Route[...]] = {}
    for one in routes:
        if found.setdefault(one.name, one) is not one:
            raise ValueError(f"two routes are named {one.name}")
    return found
