"""The status while the team reads the story, and its buttons."""

from discord import ButtonStyle

from bot.games.sanmarco import briefing, team
from bot.games.sanmarco.table import Briefing, SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.games.sanmarco.ui.lobby import reserving
from bot.ui.click import Click
from bot.ui.routes import custom_id, route
from bot.ui.screen import Screen, button
from bot.ui.text import when
from engine.language import listed, tr


def screen(table: SanMarcoTable, waiting: Briefing) -> Screen:
    reading = [words.player(table, seat) for seat in briefing.still_reading(table)]
    early = tr(
        "The host can start the clock sooner. From {time}, any player may.",
        time=when(briefing.anyone_may_go_at(table), "t"),
    )
    until = waiting.until
    return (
        Screen(colour=words.STILL)
        .text(
            f"### 🗝️ {words.title(table.view.title)}",
            tr("Read the story and press **Ready**. All teams start together.")
            if waiting.held
            else tr("Read the story and press **Ready**. The clock starts when everyone has."),
            "📜 " + tr("Still reading: {players}", players=listed(reading))
            if reading
            else "✅ " + tr("Everyone is ready."),
            "⏳ " + tr("All clocks start {time}.", time=when(until)) if until else "",
            "⏸️ " + tr("An organiser has paused every room.") if waiting.paused else "",
            "" if waiting.held else f"-# {early}",
        )
        .buttons(
            button(tr("Ready"), ready(table.id, True), ButtonStyle.success),
            None if waiting.held else button(tr("Start the clock"), go(table.id)),
            button(tr("More"), custom_id(ids.MORE, table.id)),
        )
    )


@route(ids.READY)
async def ready(click: Click, is_ready: bool) -> None:
    await reserving.require_playable(click)

    def edit(table: SanMarcoTable, now: float) -> SanMarcoTable:
        team.require_player(table, click.user)
        return briefing.set_ready(table, click.user, is_ready, now)

    table = await click.change(SanMarcoTable, edit)
    if table.briefing is None:
        await _show_begun(click, table)
    elif is_ready:
        undo = button(tr("Not ready after all"), ready(table.id, False))
        await click.show(Screen("✅ " + tr("You are ready.")).buttons(undo))
    else:
        again = button(tr("Ready"), ready(table.id, True), ButtonStyle.success)
        await click.show(Screen("📜 " + tr("You are still reading.")).buttons(again))


@route("start clock")
async def go(click: Click) -> None:
    await reserving.require_playable(click)
    table = await click.change(
        SanMarcoTable, lambda table, now: briefing.go_early(table, click.caller, now)
    )
    await _show_begun(click, table)


async def _show_begun(click: Click, table: SanMarcoTable) -> None:
    if click.on_private_message:
        begun = Screen("⏱️ " + tr("The night has begun."))
        await click.show(begun.buttons(*next_buttons.buttons(table, click.user)))
