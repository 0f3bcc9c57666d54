"""Calling a player who has gone quiet, and going on without them."""

from discord import ButtonStyle

from bot.games.sanmarco import absence
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.solving.puzzle_choice import table_in_play
from bot.ui.click import Click
from bot.ui.confirming import conclude, never_mind
from bot.ui.routes import route
from bot.ui.screen import Button, Screen, button
from bot.ui.text import mention, when
from engine.language import tr, tr_n
from engine.sanmarco import hands
from engine.sanmarco.clock import CLUE_MINUTES


def offer_button(table: SanMarcoTable, now: float, reader: int | None = None) -> Button | None:
    """For the screens where a team gets stuck, while someone other than the reader is silent."""
    if not absence.silent(table, now, reader):
        return None
    return button(tr("Someone missing?"), who(table.id), emoji="💤")


def back_button(table: SanMarcoTable) -> Button:
    return button(tr("I am back"), here(table.id))


@route("missing")
async def who(click: Click) -> None:
    table, now = await table_in_play(click), click.services.now()
    seats, calls = absence.silent(table, now, click.user), table.open_calls(now)
    if not seats:
        await conclude(
            click,
            tr(
                "No puzzle is waiting for a teammate who has made no move for {minutes} minutes.",
                minutes=absence.SILENT_MINUTES,
            ),
        )
        return
    how = tr(
        "Calling is free, and pings them. If they do not answer in {seconds} seconds, you can go "
        "on without them: their private cards pass on, for {minutes} min a puzzle. They stay on "
        "the team.",
        seconds=absence.ANSWER_SECONDS,
        minutes=CLUE_MINUTES,
    )
    choices = (
        _go_on_button(table, seat)
        if seat in calls
        else button(tr("Call {player}", player=table.seats[seat].name), call(table.id, seat))
        for seat in seats
    )
    screen = Screen(colour=words.COLOUR).text("### 💤 " + tr("Someone missing?"), how)
    no = button(tr("Never mind"), never_mind(table.id), ButtonStyle.primary)
    await click.show(screen.buttons(*choices).buttons(no))


@route("call player")
async def call(click: Click, seat: int) -> None:
    table = await click.change(SanMarcoTable, lambda t, now: absence.call(t, click.user, seat, now))
    await conclude(click, "💤 " + tr("I have called {player}.", player=words.player(table, seat)))


def notice(table: SanMarcoTable, seat: int, user: int, called: float) -> Screen:
    """The call in the channel. `called` is the played time at which it was made."""
    question = tr("{player}, are you there? A puzzle is waiting for you.", player=mention(user))
    # Translators: {when} is a countdown that Discord words, such as "in 40 seconds".
    then = tr(
        "Your time to answer ends {when}. After that, any teammate can go on without you.",
        when=when(table.clock.instant(called + absence.ANSWER_SECONDS)),
    )
    return (
        Screen(colour=words.COLOUR)
        .text(f"💤 {question}", then)
        .buttons(
            button(tr("I am here"), here(table.id), ButtonStyle.success), _go_on_button(table, seat)
        )
    )


def _go_on_button(table: SanMarcoTable, seat: int) -> Button:
    clues = len(hands.held_up(table.position, seat))
    label = tr("Go on without {player}", player=table.seats[seat].name)
    price = " · " + tr("{minutes} min", minutes=clues * CLUE_MINUTES) if clues else ""
    return button(label + price, go_on(table.id, seat, clues))


@route("go on without")
async def go_on(click: Click, seat: int, clues: int) -> None:
    table = await click.change(
        SanMarcoTable, lambda t, now: absence.go_on_without(t, click.user, seat, clues, now)
    )
    if click.on_private_message:
        await conclude(click, gone_line(table, seat, clues))


def gone_line(table: SanMarcoTable, seat: int, clues: int) -> str:
    gone = tr("The team goes on without **{player}** for now.", player=words.player(table, seat))
    price = tr_n(
        "Passing their cards on costs **{count} minute**.",
        "Passing their cards on costs **{count} minutes**.",
        clues * CLUE_MINUTES,
    )
    return f"💤 {gone} {price}" if clues else f"💤 {gone}"


@route("here")
async def here(click: Click) -> None:
    await click.change(SanMarcoTable, lambda table, now: absence.here(table, click.user, now))
    await conclude(click, "✋ " + tr("Good, you are here."))
