"""What a night and a timer announce alike: a status that follows the clock, and then a result."""

from abc import ABC, abstractmethod
from typing import Generic, Self, TypeVar

from bot.games.sanmarco.clocked import ClockedTable
from bot.games.sanmarco.progress import PROGRESS_RECORD, Progress
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.messages import result
from bot.tables.directory import Directory
from bot.tables.jobs.job_limits import made_progress
from bot.tables.table import HOUR, MINUTE
from bot.ui.posting.channel import TableChannel
from bot.ui.screen import Screen
from bot.ui.text import when
from engine.language import tr
from engine.sanmarco.outcome import Outcome

# After this much played time without a move, the status is no longer updated every minute.
_DESERTED = HOUR


T = TypeVar("T", bound=ClockedTable)
P = TypeVar("P", bound=Progress)


class ClockAnnouncer(ABC, Generic[T, P]):
    progress_type: type[P]

    def __init__(self, channel: TableChannel[T], progress: P) -> None:
        self._channel = channel
        self._table = channel.table
        self._progress = progress
        self._has_neighbour: bool | None = None

    @classmethod
    async def resume(cls, channel: TableChannel[T]) -> Self:
        kind = cls.progress_type
        progress = await channel.tables.side_record(channel.table.id, PROGRESS_RECORD, kind)
        return cls(channel, progress or kind(revision=channel.table.began - 1))

    async def announce(self) -> float | None:
        """Bring the channel up to date, and return when the status next changes by itself."""
        await self._post_news()
        now = self._channel.tables.time.now_at(self._table)
        self._table = self._table.held_until(now)
        clock = self._table.clock
        minute = words.minutes(clock.played(now))
        if (outcome := self._table.outcome) is None:
            await self._update_status(now, minute)
        elif not self._progress.final:
            await self._post_result(outcome)
        await self._delete_outdated()
        if not clock.running or self._is_deserted(now):
            return None
        return clock.instant((minute + 1) * MINUTE)

    @abstractmethod
    async def _post_news(self) -> None:
        """Post whatever goes above the status."""

    @abstractmethod
    def _status(self, now: float) -> Screen: ...

    @abstractmethod
    async def _result(self, outcome: Outcome) -> Screen: ...

    async def _signed(self, screen: Screen) -> Screen:
        """Name the table below a message, if another table posts in the same channel."""
        if self._has_neighbour is None:
            directory = Directory(self._channel.tables)
            self._has_neighbour = await directory.shares_channel(self._table)
        return screen.text(f"-# {words.table_name(self._table)}") if self._has_neighbour else screen

    def _is_deserted(self, now: float) -> bool:
        clock = self._table.clock
        return clock.played(now) - clock.played(self._table.waiting_since) >= _DESERTED

    def _dated_status(self, now: float) -> Screen:
        """A status that will not be kept up says so."""
        screen = self._status(now)
        if self._table.clock.running and self._is_deserted(now):
            stale = tr(
                "These were the minutes on {date}. The clock runs on, and any move updates them.",
                date=when(now, "f"),
            )
            screen.text(f"-# {stale}")
        return screen

    async def _update_status(self, now: float, minute: int) -> None:
        table, progress = self._table, self._progress
        showing = (table.revision, minute)
        if progress.status and not progress.buried and progress.reposts == table.reposts:
            if progress.showing == showing:
                return
            if await self._channel.edit(progress.status, self._dated_status(now)):
                await self._save(showing=showing)
                return
        await self._replace_status(
            self._dated_status(now), f"status {progress.serial}", showing=showing
        )

    async def _post_result(self, outcome: Outcome) -> None:
        channel, table = self._channel, self._table
        if channel.state.lobby and not channel.state.thread:
            presenter = channel.presenter
            line = f"{presenter.emoji} **{presenter.heading(table)}**: {result.in_brief(outcome)}"
            await channel.retire(channel.state.lobby, Screen(line))
            await channel.remember(concluded=True)
        await self._replace_status(await self._result(outcome), "result", final=True)

    async def _replace_status(self, screen: Screen, label: str, **changes: object) -> None:
        progress = self._progress
        await self._save(
            status=await self._channel.send(screen, label),
            serial=progress.serial + 1,
            buried=False,
            reposts=self._table.reposts,
            outdated=(*progress.outdated, progress.status)
            if progress.status
            else progress.outdated,
            **changes,
        )

    async def _delete_outdated(self) -> None:
        await self._channel.remember(latest=self._progress.status)
        if self._progress.outdated:
            for post in self._progress.outdated:
                await self._channel.retire(post)
            await self._save(outdated=())

    async def _save(self, **changes: object) -> None:
        self._progress = self._progress.but(**changes)
        await self._channel.tables.set_side_record(self._table.id, PROGRESS_RECORD, self._progress)
        made_progress()
