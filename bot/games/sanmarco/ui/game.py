"""All that San Marco brings to the bot, the box timer included."""

from bot.games.sanmarco.daily import posts
from bot.games.sanmarco.ui import commands, help_page, presenter, statistics
from bot.games.sanmarco.ui.daily import message
from bot.games.sanmarco.ui.event import presenter as event
from bot.games.sanmarco.ui.timer.presenter import TimerPresenter
from bot.ui.game import Game
from bot.ui.routes import routes_in

SAN_MARCO = Game(
    presenters=[presenter.SanMarcoPresenter(), TimerPresenter(), event.EventPresenter()],
    commands=[commands.sanmarco],
    routes=routes_in("bot.games.sanmarco.ui"),
    help=help_page.HELP,
    statistics=statistics.lines,
    server_jobs={posts.JOB: message.keep_posted},
)
