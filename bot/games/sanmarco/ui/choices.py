"""Offering a list of any length: as buttons while they fit, and then as menus."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.ui.routes import MENU, custom_id
from bot.ui.screen import SELECT_LIMIT, Screen, button
from engine.language import tr

MOST_BUTTONS = 20


class Choice(NamedTuple):
    value: object
    label: str
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary


def offer(
    screen: Screen, route: str, table_id: str, prompt: str, choices: Sequence[Choice]
) -> Screen:
    """Add the choices. The one that is made is the route's argument."""
    if len(choices) <= MOST_BUTTONS:
        return screen.buttons(
            *(
                button(c.label, custom_id(route, table_id, c.value), c.style, c.emoji)
                for c in choices
            )
        )
    return menus(screen, route, table_id, prompt, choices)


def menus(
    screen: Screen, route: str, table_id: str, prompt: str, choices: Sequence[Choice]
) -> Screen:
    """Add the choices as menus, however few they are."""
    for first in range(0, len(choices), SELECT_LIMIT):
        part = choices[first : first + SELECT_LIMIT]
        # Translators: one of several menus for a long list, such as "Cards (26 to 50)".
        numbered = tr(
            "{menu} ({first} to {last})", menu=prompt, first=first + 1, last=first + len(part)
        )
        screen.select(
            custom_id(route, table_id, f"{MENU}{first}"),
            prompt if part == choices else numbered,
            [(str(c.value), f"{c.emoji} {c.label}" if c.emoji else c.label) for c in part],
        )
    return screen
