"""All that Venedig brings to the bot."""

from bot.games.venedig.table import DEFAULT_DEADLINE, VenedigTable
from bot.games.venedig.ui import commands, help_page, presenter, statistics
from bot.games.venedig.ui.league import presenter as league
from bot.ui.game import AsyncGame, Game
from bot.ui.routes import routes_in

VENEDIG = Game(
    presenters=[presenter.VenedigPresenter(), league.LeaguePresenter()],
    commands=[commands.venedig],
    routes=routes_in("bot.games.venedig.ui"),
    help=help_page.HELP,
    statistics=statistics.lines,
    player_statistics=statistics.of_player,
    async_game=AsyncGame(VenedigTable, {"pace": "async", "deadline": DEFAULT_DEADLINE}),
)
