"""After a go: the result, the reasoning, the day's times, and other days."""

import asyncio
from datetime import date
from functools import partial

from discord import ButtonStyle, Thread

from bot.games.sanmarco.daily import goes, puzzles
from bot.games.sanmarco.daily.goes import Go
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards import faces
from bot.games.sanmarco.ui.daily import wording
from bot.games.sanmarco.ui.daily.sitting import Sitting, seated
from bot.tables.days import ONE_DAY
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.routes import MENU, custom_id, route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import name, plain, when
from engine.language import speaking, tr
from engine.sanmarco.deduction.solver import Marks

_EARLIER_DAYS = 25


def screen(sitting: Sitting, go: Go) -> Screen:
    day, solved = sitting.day, go.end == "solved"
    outcome = "✅ " + tr("Solved in {result}", result=wording.result(go))
    ends = tr("The next puzzle comes {time}.", time=when(sitting.today.ends))
    post = button(tr("Post my result"), share("", day), ButtonStyle.primary)
    return (
        Screen(wording.heading(day, sitting.puzzle), colour=words.COLOUR)
        .text(
            outcome if solved else "🏳️ " + tr("You gave this one up."),
            f"-# {wording.why_unranked(go)}" if not go.ranked else "",
            f"-# {ends}" if sitting.is_today else "",
        )
        .buttons(
            post if solved and not go.posted else None,
            button(tr("See the reasoning"), reasoning("", day, 0)),
            button(tr("The day’s times"), times("", day)),
        )
        .buttons(*other_days(sitting))
    )


def other_days(sitting: Sitting) -> list[Button]:
    today = [] if sitting.is_today else [button(tr("Today’s puzzle"), wording.link())]
    return [*today, button(tr("Earlier days"), earlier())]


@route("daily reasoning")
async def reasoning(click: Click, day: date, step: int) -> None:
    """One step to a page, under the card with the marks that it leads to."""
    async with seated(click, day) as sitting:
        if not (sitting.go and sitting.go.end):
            raise Refusal(tr("The reasoning is shown once your go is over."))
    click.promise_answer()
    board = sitting.puzzle.board
    pager = Pager(await asyncio.to_thread(board.reasoning), step, partial(reasoning, "", day))
    problem, marks = board.problem(), Marks()
    for taken in (await asyncio.to_thread(lambda: list(problem.steps())))[: pager.number]:
        marks = problem.adding(marks, taken.found)
    card = wording.card(sitting.puzzle, board.but(yes=marks.yes, no=marks.no))
    shown = await faces.add_faces(Screen(), click.services.store, [card])
    place = tr("Step {number} of {count}", number=pager.number, count=pager.count)
    shown.buttons(pager.previous(), pager.next(style=ButtonStyle.primary), _back(day))
    await click.show(shown.text(f"**{place}**", *map(plain, pager.items)))


@route("daily times")
async def times(click: Click, day: date) -> None:
    store = click.services.store
    ranking = await goes.ranking(store, click.guild, day)
    lines = await wording.times(store, click.guild, ranking, click.user)
    shown = Screen(f"### 🧩 {wording.day_name(day)}", colour=words.COLOUR)
    await click.show(shown.text(*lines or [tr("This day has no ranked time.")]).buttons(_back(day)))


@route("daily share")
async def share(click: Click, day: date) -> None:
    may, in_thread = click.interaction.permissions, isinstance(click.interaction.channel, Thread)
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refusal(tr("You cannot post here. Type /sanmarco daily in a channel where you can."))
    async with seated(click, day) as sitting:
        if (go := sitting.go) is None or go.end != "solved" or go.posted:
            raise Refusal(tr("You have no result of that day left to post."))
        with speaking((await click.server()).language):
            line = tr(
                "{player} solved it in {result}",
                player=name(click.caller.person.name),
                result=wording.result(go),
            )
            public = Screen(wording.heading(day, sitting.puzzle), colour=words.COLOUR)
            public.text(f"✅ {line}" + ("" if go.ranked else " · " + tr("not ranked")))
            public.buttons(button(tr("Play"), wording.link(day), ButtonStyle.primary))
        if not await click.answer_in_public(public):
            raise Refusal(tr("Discord did not take my answer. Please try again."))
        await sitting.save(go.but(posted=True))


@route("daily earlier")
async def earlier(click: Click) -> None:
    services = click.services
    today = await puzzles.today(services.store, click.guild, await click.server(), services.now())
    past = (today.day - ONE_DAY * count for count in range(1, _EARLIER_DAYS + 1))
    shown = Screen(tr("Earlier days are for practice: your time is not ranked."))
    choices = [(str(day), wording.day_name(day)) for day in past]
    shown.select(custom_id(wording.OPEN, "", f"{MENU}days"), tr("Pick a day…"), choices)
    await click.show(shown.buttons(button(tr("Today’s puzzle"), wording.link())))


def _back(day: date) -> Button:
    return button(tr("Back"), wording.link(day))
