"""Venedig's part in the lobby."""

import secrets
from contextlib import aclosing
from functools import cache

from bot.games.venedig import length, moves, planned_moves
from bot.games.venedig.logic import VenedigLogic
from bot.games.venedig.table import (
    AWAY_LIMIT,
    DEADLINES,
    DEFAULT_DEADLINE,
    LEVELS,
    PATIENCE,
    Pace,
    VenedigTable,
)
from bot.games.venedig.ui import help_page, pictures, words
from bot.games.venedig.ui.messages import announcer, table_message
from bot.games.venedig.ui.review import overview
from bot.tables.channel_state import Retired
from bot.tables.lobby import configure, occupant_of
from bot.tables.table import DAY, HOUR, MINUTE
from bot.ui import lobby, render_thread
from bot.ui.click import Click
from bot.ui.people import name_of
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Messages
from bot.ui.presenter import Presenter
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button
from engine.language import mark, tr, tr_n
from engine.venedig.computer import Level
from engine.venedig.pieces import FINISH, MIN_PLAYERS

_LEVEL_LABELS = {"easy": mark("Easy"), "normal": mark("Normal"), "hard": mark("Hard")}

# By (the green button offers moves, Suggest is there).
_HELP_LABELS = {
    (False, False): mark("No help"),
    (True, False): mark("Offer a move"),
    (True, True): mark("Offer and explain"),
}


class VenedigPresenter(Presenter[VenedigTable]):
    logic = VenedigLogic()
    title = "Venedig"
    emoji = "🛶"
    colour = words.COLOUR

    def invitation(self, table: VenedigTable) -> str:
        aim = tr(
            "Drain the lagoon, build Venice together, and race your gondola to {finish}. "
            "New to it? **Learn Venedig** is a private lesson of five minutes.",
            finish=FINISH,
        )
        lines = [aim, _describe_pace(table), _describe_start(table.fair_start)]
        if table.deadline or table.pace == "async":
            lines.insert(2, _describe_deadline(table))
        if table.suggestions or not table.green_help:
            lines.append(_describe_help(table))
        return "\n".join(lines)

    def computer_name(self, table: VenedigTable, seat: int) -> str:
        computer = table.seats[seat]
        return f"{computer.name} · {computer.description}"

    def lobby_buttons(self, table: VenedigTable) -> list[Button]:
        return [button(tr("Add computer"), add_computer(table.id)), help_page.learn_button()]

    def add_options(self, table: VenedigTable, screen: Screen) -> None:
        if table.pace == "live":
            switch = button(tr("Play async"), pace(table.id, "async"))
        else:
            switch = button(tr("Play live"), pace(table.id, "live"))
        screen.text_beside(_describe_pace(table), switch)
        if table.deadline or table.pace == "async":
            choices = [(str(days * DAY), _days(days)) for days in (d // DAY for d in DEADLINES)]
            screen.text(_describe_deadline(table)).select(
                deadline(table.id), tr("Change the deadline…"), [*choices, ("0", tr("No deadline"))]
            )
        label = tr("Published start") if table.fair_start else tr("Fair start")
        switch = button(label, fair_start(table.id, not table.fair_start))
        screen.text_beside(_describe_start(table.fair_start), switch)
        now = table.green_help, table.suggestions
        screen.text(_describe_help(table)).buttons(
            *(
                button(tr(label), help_level(table.id, *step), emoji="✅" if step == now else None)
                for step, label in _HELP_LABELS.items()
            )
        )
        for seat in table.seats:
            if seat.level:
                screen.text("🤖 " + tr("**{computer}** plays:", computer=seat.name)).buttons(
                    *(
                        button(
                            tr(_LEVEL_LABELS[level]),
                            computer_level(table.id, occupant_of(seat), level),
                            emoji="✅" if level == seat.level else None,
                        )
                        for level in LEVELS
                    )
                )

    async def start(self, click: Click) -> None:
        seed = secrets.token_hex(16)
        await click.change(
            VenedigTable, lambda table, now: moves.start(table, click.caller, seed, now)
        )

    async def messages(self, channel: TableChannel[VenedigTable]) -> Messages:
        if await planned_moves.play(channel.tables, channel.table):
            return
        async with aclosing(announcer.messages(channel)) as messages:
            async for message in messages:
                yield message

    async def after_announcing(self, channel: TableChannel[VenedigTable]) -> None:
        if not channel.table.started:
            _warm_up_once()
        elif channel.table.finished:
            await overview.draw_ahead(channel.tables, channel.table)

    async def shrunk(self, channel: TableChannel[VenedigTable], old: Retired) -> Screen | None:
        return await announcer.shrunk(channel, old)

    def waiting_for(self, table: VenedigTable) -> str:
        if table.deserted:
            return tr("Waiting for someone to take their seat back")
        if table.awaited_user is None:
            return tr("Waiting for the computer")
        return tr("Waiting for {player}", player=name_of(table, table.awaited_user))

    def offer_buttons(self, table: VenedigTable) -> list[Button]:
        return table_message.offer_buttons(table)

    def result_line(self, table: VenedigTable) -> str:
        return " · ".join(table_message.final_places(table))

    def rematch_options(self, table: VenedigTable) -> dict[str, object]:
        return {
            "pace": table.pace,
            "deadline": table.deadline,
            "suggestions": table.suggestions,
            "green_help": table.green_help,
            "fair_start": table.fair_start,
        }


def _days(count: int) -> str:
    return tr_n("{count} day", "{count} days", count)


def _describe_deadline(table: VenedigTable) -> str:
    if table.deadline is None:
        return "⏰ " + tr("**No deadline** for a move.")
    return "⏰ " + tr_n(
        "**{count} day for each move**, then the computer stands in until you are back. "
        "Time away in /settings adds up to {limit} days.",
        "**{count} days for each move**, then the computer stands in until you are back. "
        "Time away in /settings adds up to {limit} days.",
        table.deadline // DAY,
        limit=AWAY_LIMIT // DAY,
    )


def _describe_pace(table: VenedigTable) -> str:
    if table.pace == "async":
        # A table needs two seats, so an empty second one counts as a person.
        empty = max(0, MIN_PLAYERS - len(table.seats))
        waits = length.waits(len(table.seats) + empty, len(table.players) + empty)
        return "🐌 " + tr_n(
            "**Async**: a move when you can, with daily reminders. Expect about {moves} moves: "
            "{count} day, if each takes {hours} hours.",
            "**Async**: a move when you can, with daily reminders. Expect about {moves} moves: "
            "{count} days, if each takes {hours} hours.",
            length.days(waits),
            moves=waits,
            hours=length.ANSWER_TIME // HOUR,
        )
    return "⚡ " + tr_n(
        "**Live**: about 30 to 45 minutes, with a nudge after {count} minute.",
        "**Live**: about 30 to 45 minutes, with a nudge after {count} minutes.",
        PATIENCE["live"] // MINUTE,
    )


def _describe_start(fair: bool) -> str:
    if fair:
        return "⚖️ " + tr("**Fair start**, a house rule: later seats start further along the canal.")
    return "⚖️ " + tr(
        "**Published start**: the first seat has an edge. Options has a fair start that evens it."
    )


def _describe_help(table: VenedigTable) -> str:
    if table.green_help:
        green = tr("**Help:** the green button offers a sensible move until a player has chosen.")
    else:
        green = tr("**Help:** the green button offers no moves.")
    suggest = tr("**Suggest** gives a stronger move, and says why.") if table.suggestions else ""
    return words.sentences("🟢", green, suggest)


@route("add computer")
async def add_computer(click: Click) -> None:
    await click.change(VenedigTable, lambda table, _: moves.add_computer(table, click.caller))


@route("level")
async def computer_level(click: Click, occupant: str, level: Level) -> None:
    table = await click.change(
        VenedigTable, lambda table, _: moves.set_level(table, click.caller, occupant, level)
    )
    await lobby.show_options(click, table)


@route("pace")
async def pace(click: Click, chosen: Pace) -> None:

    def edit(table: VenedigTable, _: float) -> VenedigTable:
        usual = (table.deadline or DEFAULT_DEADLINE) if chosen == "async" else None
        deadline = table.deadline if chosen == table.pace else usual
        return configure(table, click.caller, pace=chosen, deadline=deadline)

    await lobby.show_options(click, await click.change(VenedigTable, edit))


@route("deadline")
async def deadline(click: Click) -> None:
    def edit(table: VenedigTable, _: float) -> VenedigTable:
        seconds = int(click.chosen) or None
        pace = "async" if seconds and not table.deadline else table.pace
        return configure(table, click.caller, pace=pace, deadline=seconds)

    await lobby.show_options(click, await click.change(VenedigTable, edit))


@route("help level")
async def help_level(click: Click, green: bool, suggest: bool) -> None:
    await lobby.configure(click, green_help=green, suggestions=suggest)


fair_start = lobby.switch_route("fair start", "fair_start")
# Options that are already on screen may still have a button for each of these.
green_help = lobby.switch_route("green help", "green_help")
suggestions = lobby.switch_route("suggestions", "suggestions")


@cache
def _warm_up_once() -> None:
    render_thread.ahead(pictures.warm_up)
