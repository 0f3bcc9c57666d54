"""The buttons below a private reply, so that the player always has a next step."""

from discord import ButtonStyle

from bot.games.sanmarco import access, team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids
from bot.games.sanmarco.ui.event import scoreboard
from bot.ui import lobby_message
from bot.ui.confirming import my_tables
from bot.ui.routes import custom_id
from bot.ui.screen import Button, button
from engine.language import tr


def buttons(table: SanMarcoTable, user: int) -> list[Button]:
    """What this user may want next, wherever the table stands."""

    def leading_to(route: str, label: str, *args: object) -> Button:
        return button(label, custom_id(route, table.id, *args), ButtonStyle.primary)

    rules = rules_button(table)
    if table.finished:
        may_read = access.has_earned_solutions(table, user)
        return [leading_to(ids.SOLUTIONS, tr("Solutions"), 0)] if may_read else [rules]
    if not table.is_open:
        return [rules]
    if team.is_out(table, user) and (event := table.competition):
        back = custom_id(scoreboard.JOIN, event)
        return [button(tr("Join"), back, ButtonStyle.primary), rules]
    if user not in table.players:
        join = ids.JOIN_LATE if table.started else lobby_message.JOIN
        welcome = not table.locked and user not in table.barred
        return [leading_to(join, tr("Join")), rules] if welcome else [rules]
    if not table.started:
        if user != table.host:
            return [my_tables(), rules]
        return [leading_to(lobby_message.START, tr("Start")), rules]
    if not table.clock.running:
        resumes = not (table.briefing or table.shared_clock or table.paused_for_event)
        resume = button(tr("Resume"), custom_id(ids.RESUME, table.id), ButtonStyle.success)
        return [resume] * resumes + [leading_to(ids.STATUS, tr("Status"))]
    return [leading_to(ids.CARDS, tr("Cards"))]


def rules_button(table: SanMarcoTable) -> Button:
    return button(tr("Rules"), custom_id(ids.RULES, table.id))


def to_folder(table: SanMarcoTable, puzzle: int, *, leads: bool = True) -> Button:
    style = ButtonStyle.primary if leads else ButtonStyle.secondary
    return button(tr("Back to the cards"), custom_id(ids.FOLDER, table.id, puzzle), style)
