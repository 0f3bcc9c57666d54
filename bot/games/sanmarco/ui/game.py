"""All that San Marco brings to the bot, the box timer included."""

from bot.games.sanmarco.ui import commands, help_page, presenter, statistics
from bot.games.sanmarco.ui.cards import browser, comparing, machines, private_cards, puzzle_notes
from bot.games.sanmarco.ui.event import desk
from bot.games.sanmarco.ui.event import presenter as event
from bot.games.sanmarco.ui.lobby import case_list, next_case, practice
from bot.games.sanmarco.ui.messages import result
from bot.games.sanmarco.ui.solving import answering, clues
from bot.games.sanmarco.ui.team import give_up, more, ready
from bot.games.sanmarco.ui.timer import controls, notebook
from bot.games.sanmarco.ui.timer.presenter import TimerPresenter
from bot.ui.game import Game
from bot.ui.routes import routes_in

SAN_MARCO = Game(
    presenters=[presenter.SanMarcoPresenter(), TimerPresenter(), event.EventPresenter()],
    commands=[commands.sanmarco],
    routes=routes_in(
        answering,
        browser,
        case_list,
        clues,
        comparing,
        private_cards,
        puzzle_notes,
        machines,
        more,
        next_case,
        practice,
        presenter,
        give_up,
        ready,
        result,
        event,
        desk,
        controls,
        notebook,
    ),
    help=help_page.HELP,
    statistics=statistics.lines,
)
