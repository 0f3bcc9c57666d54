"""The timer's part in the lobby, and what it tells the channel."""

from bot.games.sanmarco import timer
from bot.games.sanmarco.logic import TimerLogic
from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.timer import TimerEntry, TimerTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.messages import bulletins, result
from bot.games.sanmarco.ui.messages.clock_announcer import signed, status_or_result
from bot.games.sanmarco.ui.timer import controls, notebook
from bot.ui.click import Click
from bot.ui.lobby import rematch_button
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, Messages, drawn
from bot.ui.presenter import Presenter
from bot.ui.screen import Button, Screen, button
from engine.language import mark, tr, tr_n
from engine.sanmarco.outcome import Outcome
from engine.sanmarco.tally import MINUTES


class TimerPresenter(Presenter[TimerTable]):
    logic = TimerLogic()
    title = mark("San Marco timer")
    emoji = "⏱️"
    colour = words.COLOUR

    def invitation(self, table: TimerTable) -> str:
        return (
            tr(
                "For the boxed game on your own table. I keep the {minutes}-minute clock, your "
                "penalties and your notebook, and tell you how the night ends.",
                minutes=MINUTES,
            )
            + "\n"
            + tr("Lay out the cards, and press **Start** as you turn the story over.")
        )

    def onward_buttons(self, table: TimerTable, user: int) -> list[Button]:
        return controls.onward(table, user)

    def add_options(self, table: TimerTable, screen: Screen) -> None:
        screen.text(
            tr_n(
                "The limit is the box’s: {count} minute.",
                "The limit is the box’s: {count} minutes.",
                MINUTES,
            )
        )

    async def start(self, click: Click) -> None:
        await click.change(TimerTable, lambda table, now: timer.start(table, click.caller, now))

    async def messages(self, channel: TableChannel[TimerTable]) -> Messages:
        """A warning pings the team, whose eyes are on the cards and not on the channel."""
        table, team = channel.table, channel.table.players
        progress = await channel.announced(Progress(revision=table.began - 1))
        entries = await channel.tables.log(table, TimerEntry, progress.revision)
        for revision, entry in enumerate(entries, progress.revision + 1):
            if entry.warning is not None:
                screen = Screen(bulletins.warning(entry.warning)).text(bulletins.mentions(team))
                call = (team, _warning_ping(entry.warning))
                yield Message(f"warning {revision}", signed(channel, drawn(screen)), calls=[call])
            buried = progress.buried + (entry.warning is not None)
            progress = progress.but(revision=revision, buried=buried)
            await channel.save(progress)
        yield status_or_result(channel, progress, controls.screen, _result)

    def brief_result(self, table: TimerTable) -> str:
        return result.in_brief(table.outcome) if table.outcome else ""

    def waiting_for(self, table: TimerTable) -> str:
        if table.clock.running:
            return tr("Waiting for the team to solve the box")
        return tr("Waiting for the team to resume")


async def _result(table: TimerTable, outcome: Outcome) -> Screen:
    notes = button(tr("Notebook"), notebook.show(table.id)) if table.tally.notes else None
    return (
        result.ending(outcome)
        .rule()
        .text(*result.score_lines(outcome))
        .buttons(rematch_button(table), notes)
        .text(f"-# {words.table_name(table)} · {words.team(table)}")
    )


def _warning_ping(minutes_left: int) -> str:
    if minutes_left == 0:
        # Translators: a ping. It follows the table's name and a colon.
        return tr("this is the last minute")
    if minutes_left < 0:
        # Translators: a ping. It follows the table's name and a colon.
        return tr("time is up")
    return tr_n("{count} minute is left", "{count} minutes are left", minutes_left)
