"""Clues: a private offer that states the cost, then a public request for the team to settle."""

from discord import ButtonStyle

from bot.games.sanmarco import team
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import ids, next_buttons, words
from bot.games.sanmarco.ui.solving.puzzle_choice import (
    ask_which,
    open_puzzle,
    table_in_play,
    table_with_puzzles,
)
from bot.games.sanmarco.ui.team import missing
from bot.tables.table import Refusal
from bot.ui.click import Click
from bot.ui.confirming import never_mind
from bot.ui.people import name_of
from bot.ui.posting.pings import Call
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.text import mention, when
from engine.language import tr, tr_n
from engine.sanmarco.actions import AskClue, Oppose
from engine.sanmarco.clock import CLUE_MINUTES
from engine.sanmarco.clues import REQUEST_SECONDS
from engine.sanmarco.view import PendingClue, PuzzleView

# What an offer's button said that it would do.
_ASKS, _TURNS = "asks", "turns"


@route(ids.CLUE)
async def clue(click: Click) -> None:
    table = await table_with_puzzles(click)
    puzzles = [puzzle for puzzle in table.view.open_puzzles if puzzle.next_clue]
    if not puzzles:
        raise Refusal(
            tr("The open puzzles have no more clues. Rereading them is free: press Cards.")
        )
    if len(puzzles) == 1:
        await show_offer(click, table, puzzles[0].id)
    else:
        text = (
            "### "
            + tr("A clue for which puzzle?")
            + "\n"
            + tr("Nothing is spent until you confirm.")
        )
        await ask_which(click, text, ids.CLUE_FOR, puzzles)


@route(ids.CLUE_FOR)
async def clue_for(click: Click, puzzle: int) -> None:
    await show_offer(click, await table_in_play(click), puzzle)


async def show_offer(click: Click, table: SanMarcoTable, puzzle_id: int, news: str = "") -> None:
    puzzle = open_puzzle(table, puzzle_id)
    if puzzle.next_clue is None:
        raise Refusal(tr("This puzzle has no more clues. Rereading them is free: press Cards."))
    if table.gentle and puzzle.lacks_card:
        free = Screen(f"🕯️ {words.lacks_card()} " + tr("That cost you nothing."))
        await click.show(free.buttons(*next_buttons.buttons(table, click.user)))
        return
    if puzzle.request:
        await click.show(request(table, puzzle, puzzle.request))
        return
    asks = table.position.needs_confirming
    waits = tr_n(
        "It turns when a teammate agrees, or after {count} second if nobody objects.",
        "It turns when a teammate agrees, or after {count} seconds if nobody objects.",
        REQUEST_SECONDS,
    )
    label = tr("Ask the team") if asks else tr("Turn the clue")
    await click.show(
        Screen(colour=words.CLUE)
        .text(
            news,
            "### 💡 "
            + tr(
                "Clue {number} for {puzzle}",
                number=puzzle.next_clue,
                puzzle=words.title(puzzle.name),
            ),
            _cost(),
            _gives_answer() if puzzle.next_clue_tells else tr("It does not give the answer."),
            tr("This puzzle still **lacks a card**, which no clue can replace.")
            if puzzle.lacks_card
            else "",
            f"-# {waits}" if asks else "",
        )
        .buttons(
            button(
                label,
                ask(table.id, puzzle.id, puzzle.next_clue, _effect(table)),
                ButtonStyle.primary,
            ),
            button(tr("Never mind"), never_mind(table.id)),
            missing.offer_button(table, click.services.now(), click.user),
        )
    )


@route("ask clue")
async def ask(click: Click, puzzle: int, number: int, said: str | None = None) -> None:
    """A press does only what its button said. If that has changed since, it offers again."""
    wish = AskClue(puzzle=puzzle, number=number)
    stale = False

    def edit(table: SanMarcoTable, now: float) -> SanMarcoTable:
        nonlocal stale
        after = team.act(table, click.user, wish, now)
        stale = said not in (None, _effect(table))
        return table if stale else after

    table = await click.change(SanMarcoTable, edit)
    if stale:
        news = tr("Who decides on a clue has changed, so that press cost you nothing.")
        await show_offer(click, table, puzzle, f"⚠️ {news}")
    elif table.position.request_for(puzzle):
        asked = Screen("💡 " + tr("I have asked the team."))
        await click.show(asked.buttons(next_buttons.to_folder(table, puzzle)))
    else:
        await click.show(_turned(table, wish))


def _effect(table: SanMarcoTable) -> str:
    return _ASKS if table.position.needs_confirming else _TURNS


def _turned(table: SanMarcoTable, clue: AskClue) -> Screen:
    puzzle = table.view.puzzles[clue.puzzle]
    return (
        Screen(colour=words.CLUE)
        .text(
            "💡 " + tr("The clue is turned."),
            f"⚠️ **{words.lacks_card()}**" if puzzle.lacks_card else "",
            *(words.excerpt(c.text, words.PAGE) for c in puzzle.clues if c.number == clue.number),
        )
        .buttons(next_buttons.to_folder(table, clue.puzzle))
    )


def request(
    table: SanMarcoTable, puzzle: PuzzleView, pending: PendingClue, *, pings: bool = False
) -> Screen:
    asked = teammate_to_ask(table, pending)
    wish = tr(
        "**{player}** would like clue {number} for **{puzzle}**.",
        player=words.player(table, pending.seat),
        number=pending.number,
        puzzle=words.title(puzzle.name),
    )
    question = tr(
        "{player}, or any teammate: do you agree?",
        player=mention(asked) if pings else name_of(table, asked),
    )
    if pending.passes_at:
        # Translators: {when} is a countdown that Discord words, such as "in 40 seconds".
        passes = tr("If nobody objects, it turns {when}.", when=when(pending.passes_at))
    else:
        passes = tr("If nobody objects, it turns soon after the pause.")
    clue = (table.id, puzzle.id, pending.number)
    return (
        Screen(colour=words.CLUE)
        .text(
            f"💡 {wish} {_cost()}",
            _gives_answer() if puzzle.next_clue_tells else "",
            f"{question} {passes}",
        )
        .buttons(
            button(tr("Agree"), agree(*clue), ButtonStyle.success),
            button(tr("Not yet"), not_yet(*clue)),
        )
    )


def call(table: SanMarcoTable, pending: PendingClue) -> Call:
    wanted = tr(
        "{player} would like a clue. Do you agree?", player=words.player(table, pending.seat)
    )
    return (teammate_to_ask(table, pending),), wanted


def teammate_to_ask(table: SanMarcoTable, pending: PendingClue) -> int:
    """The one teammate whom a request names: the host, unless they are asking or away."""
    present = [table.seats[seat].player for seat in table.position.present if seat != pending.seat]
    return next((user for user in (table.host, *table.players) if user in present), table.host)


@route("agree")
async def agree(click: Click, puzzle: int, number: int) -> None:
    wish = AskClue(puzzle=puzzle, number=number)
    table = await click.change(
        SanMarcoTable, lambda table, now: team.agree(table, click.user, wish, now)
    )
    if click.on_private_message:
        await click.show(_turned(table, wish))


@route("not yet")
async def not_yet(click: Click, puzzle: int, number: int) -> None:
    veto = Oppose(puzzle=puzzle, number=number)
    table = await click.change(
        SanMarcoTable, lambda table, now: team.act(table, click.user, veto, now)
    )
    if click.on_private_message:
        kept = Screen(tr("The clue stays face down."))
        await click.show(kept.buttons(next_buttons.to_folder(table, puzzle)))


def _cost() -> str:
    # Translators: "it" is a clue.
    return tr_n("It costs **{count} minute**.", "It costs **{count} minutes**.", CLUE_MINUTES)


def _gives_answer() -> str:
    return "⚠️ " + tr("**This clue gives the answer.**")
