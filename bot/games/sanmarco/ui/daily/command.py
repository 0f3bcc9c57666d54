"""/sanmarco daily"""

from bot.games.sanmarco.ui.commands import sanmarco
from bot.games.sanmarco.ui.daily import playing
from bot.ui.click import Click
from bot.ui.dispatch import served
from engine.language import mark


@sanmarco.command(description=mark("Today’s puzzle, in private: a few minutes of logic"))
@served
async def daily(click: Click) -> None:
    await playing.open_day.handler(click, None)
