"""/venedig league"""

from discord import app_commands

from bot.games.venedig.league.table import DEFAULT_ROUNDS, MOST_ROUNDS, League
from bot.games.venedig.table import DEFAULT_DEADLINE
from bot.games.venedig.ui.deadline_choices import DEADLINE_CHOICES
from bot.tables.table import DAY
from bot.ui import languages
from bot.ui.click import Click, Interaction
from bot.ui.competitions.signup import open_signup
from bot.ui.dispatch import serve
from engine.language import mark


@app_commands.command(description=mark("Open the sign-up for a league of 4 to 60 players"))
@app_commands.describe(
    rounds=mark("How many games each player has. Default: 3"),
    deadline=mark("Time for each move until the computer stands in. Default: 3 days"),
    language=languages.HINT,
)
@app_commands.choices(deadline=DEADLINE_CHOICES)
@app_commands.choices(language=languages.choices())
async def league(
    interaction: Interaction,
    rounds: app_commands.Range[int, 1, MOST_ROUNDS] = DEFAULT_ROUNDS,
    deadline: int = DEFAULT_DEADLINE // DAY,
    language: str | None = None,
) -> None:
    await serve(
        Click(interaction),
        lambda click: open_signup(
            click, League, rounds=rounds, deadline=deadline * DAY, language=language
        ),
    )
