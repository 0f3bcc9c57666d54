"""A press on a card's button, in the channel or in private."""

from collections.abc import Awaitable, Callable

from bot.games.sanmarco import pinboard
from bot.games.sanmarco.table import SanMarcoTable
from bot.ui.click import Click
from engine.game import IllegalAction
from engine.sanmarco.actions import Press, Work


async def press(
    click: Click, action: Press | Work, show: Callable[[Click, int, str], Awaitable[None]]
) -> None:
    """The announce job redraws a public card. `show` redraws a private one, with any refusal."""
    news = ""
    try:
        await click.change(SanMarcoTable, lambda t, now: pinboard.press(t, click.user, action, now))
    except IllegalAction as refusal:
        if not click.on_private_message:
            raise
        news = f"⚠️ {refusal}"
    if click.on_private_message:
        await show(click, action.card, news)
