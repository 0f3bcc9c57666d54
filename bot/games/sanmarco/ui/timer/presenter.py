"""The timer's part in the lobby, and what it tells the channel."""

from bot.games.sanmarco import timer
from bot.games.sanmarco.logic import TimerLogic
from bot.games.sanmarco.progress import Progress
from bot.games.sanmarco.timer import TimerEntry, TimerTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.messages import bulletins, result
from bot.games.sanmarco.ui.messages.clock_announcer import ClockAnnouncer
from bot.games.sanmarco.ui.timer import controls, notebook
from bot.ui.click import Click
from bot.ui.lobby import open_lobby, rematch_button
from bot.ui.posting.channel import TableChannel
from bot.ui.presenter import Presenter
from bot.ui.screen import Button, Screen, button
from engine.language import mark, tr, tr_n
from engine.sanmarco.outcome import Outcome
from engine.sanmarco.tally import MINUTES


async def open_timer(click: Click) -> None:
    await open_lobby(click, TimerTable)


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

    async def announce(self, channel: TableChannel[TimerTable]) -> float | None:
        return await (await _Announcer.resume(channel)).announce()

    def waiting_for(self, table: TimerTable) -> str:
        if table.clock.running:
            return tr("Waiting for the team to solve the box")
        return tr("Waiting for the team to resume")

    def rematch_options(self, table: TimerTable) -> dict[str, object]:
        return {}


class _Announcer(ClockAnnouncer[TimerTable, Progress]):
    progress_type = Progress

    async def _post_news(self) -> None:
        """A warning pings the team, whose eyes are on the cards and not on the channel."""
        channel, team, posted = self._channel, self._table.players, self._progress.revision
        entries = await channel.tables.log(self._table, TimerEntry, posted)
        for revision, entry in enumerate(entries, posted + 1):
            if entry.warning is not None:
                screen = Screen(bulletins.warning(entry.warning)).text(bulletins.mentions(team))
                ping = self._channel.ping((team, _warning_ping(entry.warning)))
                await channel.send(await self._signed(screen), f"warning {revision}", ping)
                await self._save(revision=revision, buried=True)
        if self._progress.revision < self._table.revision:
            await self._save(revision=self._table.revision)

    def _status(self, now: float) -> Screen:
        return controls.screen(self._table, now)

    async def _result(self, outcome: Outcome) -> Screen:
        table = self._table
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
