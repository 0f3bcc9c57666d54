"""What every click on a daily puzzle needs: the day, its puzzle and the caller's go."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date

from bot.games.sanmarco.daily import goes, posts, puzzles, streak
from bot.games.sanmarco.daily.goes import Go
from bot.tables.jobs import server_jobs
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.locks import one_at_a_time
from engine.language import tr


@dataclass
class Sitting:
    click: Click
    # When the click arrived.
    now: float
    today: puzzles.Today
    day: date
    puzzle: puzzles.Puzzle
    go: Go | None

    @property
    def is_today(self) -> bool:
        return self.day == self.today.day

    @property
    def running(self) -> Go | None:
        return None if self.go is None or self.go.end else self.go

    async def new_go(self) -> Go:
        """The go that the caller would get now."""
        click, store = self.click, self.click.services.store
        doubt = self.is_today and await goes.may_be_second(store, click.guild, self.day, click.user)
        return Go(ranked=self.is_today and not doubt, in_doubt=doubt)

    async def begin(self) -> None:
        click, self.go = self.click, await self.new_go()
        await goes.begin(click.services.tables, click.guild, self.day, click.user, self.go)

    async def save(self, go: Go) -> None:
        click = self.click
        await goes.save(click.services.tables, click.guild, self.day, click.user, go)
        self.go = go

    async def note(self, day: date, fact: streak.Fact) -> None:
        """Record something of the server's play, and have its message follow."""
        click, tables = self.click, self.click.services.tables
        await streak.note(tables.store, click.guild, day, fact)
        if (await click.server()).daily_channel:
            await server_jobs.schedule(tables, click.guild, posts.JOB, tables.now())


@asynccontextmanager
async def seated(click: Click, day: date | None) -> AsyncIterator[Sitting]:
    """A player's quick taps take turns, so that none is lost and the last picture is the newest."""
    tables, now = click.services.tables, click.services.now()
    async with one_at_a_time("daily", click.guild, click.user):
        today = await puzzles.today(tables.store, click.guild, await click.server(), now)
        day = day or today.day
        if day > today.day:
            raise Refusal(tr("That day has not begun yet."))
        puzzle = await puzzles.of_day(tables.store, click.guild, day)
        go = await goes.load(tables, click.guild, day, click.user)
        yield Sitting(click, now, today, day, puzzle, go)
