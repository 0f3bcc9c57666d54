"""All that Venedig brings to the bot."""

from bot.games.venedig.ui import commands, help_page, presenter, statistics
from bot.games.venedig.ui.league import controls as league_controls
from bot.games.venedig.ui.league import presenter as league
from bot.games.venedig.ui.learning import legend, lesson
from bot.games.venedig.ui.menu import auto_place, more, record_file
from bot.games.venedig.ui.turn import panel
from bot.ui.game import Game
from bot.ui.routes import routes_in

VENEDIG = Game(
    presenters=[presenter.VenedigPresenter(), league.LeaguePresenter()],
    commands=[commands.venedig],
    routes=routes_in(
        league, league_controls, auto_place, legend, lesson, more, panel, presenter, record_file
    ),
    help=help_page.HELP,
    statistics=statistics.lines,
)
