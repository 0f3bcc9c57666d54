"""The timer's message, and its buttons."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.games.sanmarco import timer
from bot.games.sanmarco.timer import TimerTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.messages import status
from bot.games.sanmarco.ui.timer import notebook
from bot.ui.click import Click
from bot.ui.confirming import conclude, confirmed, is_yes
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button, danger
from bot.ui.shared_commands import help
from engine.language import listed, tr, tr_n
from engine.sanmarco.clock import CLUE_MINUTES, WRONG_MINUTES
from engine.sanmarco.tally import Penalty, Tally


def screen(table: TimerTable, now: float) -> Screen:
    tally, running = table.tally, table.clock.running

    def counter(penalty: Penalty, emoji: str, label: str, minutes: int) -> list[Button]:
        count = getattr(tally, penalty)
        ids = (table.id, penalty, count)
        add = button(f"{label} +{minutes}", charge(*ids), ButtonStyle.primary, emoji)
        back = button(tr("Undo +{minutes}", minutes=minutes), take_back(*ids))
        # Greyed out rather than left out, so that no button moves under a thumb.
        add.disabled, back.disabled = not running, not count
        return [add, back]

    wrong = tr_n("{count} wrong answer", "{count} wrong answers", tally.wrong_answers)
    clues = tr_n("{count} clue", "{count} clues", tally.clues)
    return (
        Screen(colour=words.COLOUR if running else words.STILL)
        .text("### 🗝️ " + tr("San Marco timer"), *status.clock_lines(table, tally.penalty, now))
        .rule()
        .text(f"❌ **{wrong}**")
        .buttons(*counter("wrong_answers", "❌", tr("Wrong answer"), WRONG_MINUTES))
        .text(f"💡 **{clues}**")
        .buttons(*counter("clues", "💡", tr("Clue"), CLUE_MINUTES))
        .rule()
        .buttons(
            button(tr("Pause"), pause(table.id))
            if running
            else button(tr("Resume"), resume(table.id), ButtonStyle.success),
            button(tr("Notebook"), notebook.show(table.id)),
        )
        .buttons(
            danger(tr("Solved it"), finish(table.id)),
            danger(tr("Give up"), give_up(table.id)),
            danger(tr("Leave"), leave(table.id)) if len(table.players) > 1 else None,
        )
        .text_beside(_byline(table), button(tr("Join"), join(table.id)))
    )


def _byline(table: TimerTable) -> str:
    team = [words.player(table, index) for index, seat in enumerate(table.seats) if seat.player]
    return f"-# {words.table_name(table)} · {listed(team)}"


@route("timer charge")
async def charge(click: Click, penalty: Penalty, seen: int) -> None:
    await _score(click, lambda tally: tally.charge(penalty, seen))


@route("timer take back")
async def take_back(click: Click, penalty: Penalty, seen: int) -> None:
    await _score(click, lambda tally: tally.take_back(penalty, seen, click.services.now()))


async def _score(click: Click, edit: Callable[[Tally], Tally]) -> None:
    await click.change(TimerTable, lambda table, now: timer.score(table, click.user, edit, now))


@route("timer pause")
async def pause(click: Click) -> None:
    await click.change(TimerTable, lambda table, now: timer.pause(table, click.user, now))


@route("timer resume")
async def resume(click: Click) -> None:
    await click.change(TimerTable, lambda table, now: timer.resume(table, click.user, now))


@route("timer join")
async def join(click: Click) -> None:
    await click.change(TimerTable, lambda table, _: timer.join(table, click.caller.person))


@route("timer leave")
async def leave(click: Click) -> None:
    timer.leave(await click.load(TimerTable), click.user)  # refuse before asking
    if await confirmed(click, tr("Leave the team? The others play on."), tr("Leave")):
        table = await click.change(TimerTable, lambda table, _: timer.leave(table, click.user))
        await click.show(Screen(tr("You have left the team.")).buttons(*onward(table, click.user)))


def onward(table: TimerTable, user: int) -> list[Button]:
    if table.started and user in table.players:
        return [button(tr("Notebook"), notebook.show(table.id))]
    if table.started and table.is_open:
        return [button(tr("Join"), join(table.id))]
    return [button(tr("Rules"), help.topic("", "sanmarco"))]


@route("timer finish")
async def finish(click: Click) -> None:
    await _stop(
        click,
        tr("Is the last puzzle solved? This stops the clock for good."),
        gave_up=False,
    )


@route("timer give up")
async def give_up(click: Click) -> None:
    await _stop(click, tr("End the night unsolved, for everyone?"), gave_up=True)


@route("timer play on")
async def play_on(click: Click) -> None:
    await click.change(TimerTable, lambda table, now: timer.play_on(table, click.caller, now))
    await conclude(click, tr("The clock is running again."))


async def _stop(click: Click, question: str, *, gave_up: bool) -> None:
    was_running = (await click.load(TimerTable)).clock_running
    yes = tr("Give up") if gave_up else tr("Stop the clock")

    def edit(table: TimerTable, now: float) -> TimerTable:
        if is_yes(click):
            return timer.stop(table, click.caller, now, gave_up=gave_up)
        return timer.pause_to_ask(table, click.caller, now)

    table = await click.change(TimerTable, edit)
    if await confirmed(click, question, yes, play_on(table.id) if was_running else ""):
        await click.show(Screen(tr("The clock has stopped.")).buttons(*onward(table, click.user)))
