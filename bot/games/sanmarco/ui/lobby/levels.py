"""Choosing the level of a case that has levels."""

from discord import ButtonStyle

from bot.games.sanmarco import cases
from bot.games.sanmarco.event.event import Event
from bot.games.sanmarco.table import SanMarcoTable
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from engine.language import tr, tr_as
from engine.sanmarco.level import LEVELS, Level


def name(level: Level) -> str:
    names = {
        "easy": tr_as("level", "easy"),
        "normal": tr_as("level", "normal"),
        "hard": tr_as("level", "hard"),
    }
    return names[level]


def line(table: SanMarcoTable | Event) -> str:
    """Empty for a case without levels."""
    if not cases.is_replayable(table.case):
        return ""
    return "🌊 " + tr("Level: **{level}**", level=name(table.level))


def add_option(table: SanMarcoTable | Event, screen: Screen) -> None:
    if chosen := line(table):
        screen.text(chosen).buttons(
            *(
                button(
                    name(level).capitalize(),
                    choose(table.id, level),
                    ButtonStyle.primary if level == table.level else ButtonStyle.secondary,
                )
                for level in LEVELS
            )
        )


@route("case level")
async def choose(click: Click, level: Level) -> None:
    await lobby.configure(click, level=level)
