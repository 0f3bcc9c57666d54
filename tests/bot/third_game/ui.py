"""All that players see of Nim. A real game keeps this in `bot/games/NAME/ui/`."""

from collections import Counter

from discord import app_commands

from bot.tables import results
from bot.tables.channel_state import MAIN
from bot.tables.tables import Tables
from bot.ui import lobby
from bot.ui.click import Click
from bot.ui.dispatch import served
from bot.ui.game import Game, Help
from bot.ui.people import name_among, people_at
from bot.ui.posting.channel import TableChannel
from bot.ui.posting.messages import Message, Messages, drawn
from bot.ui.presenter import Presenter
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from bot.ui.text import name
from engine.language import mark, tr, tr_n
from tests.bot.third_game import rules
from tests.bot.third_game.logic import NimLogic, Win
from tests.bot.third_game.table import NimTable, start, take


@app_commands.command(description=mark("Open a lobby for Nim"))
@served
async def nim(click: Click) -> None:
    await lobby.open_lobby(click, NimTable)


@route("nim pile")
async def choose_pile(click: Click, stones: int) -> None:
    await lobby.configure(click, stones=stones)


@route("nim take")
async def take_stones(click: Click, turn: int, stones: int) -> None:
    await click.change(NimTable, lambda table, now: take(table, click.user, turn, stones, now))


class NimPresenter(Presenter[NimTable]):
    logic = NimLogic()
    title = mark("Nim")
    emoji = "🪨"
    colour = 0x808080

    def invitation(self, table: NimTable) -> str:
        return _pile(table.stones)

    def add_options(self, table: NimTable, screen: Screen) -> None:
        screen.buttons(*(button(_pile(size), choose_pile(table.id, size)) for size in (7, 11)))

    async def start(self, click: Click) -> None:
        await click.change(NimTable, lambda table, now: start(table, click.caller, now))

    async def messages(self, channel: TableChannel[NimTable]) -> Messages:
        yield Message(MAIN, drawn(_table_screen(channel.table)), version=channel.table.revision)

    def waiting_for(self, table: NimTable) -> str:
        return tr("Waiting for {player}", player=name(table.seats[table.seat_to_move].name))

    def rematch_options(self, table: NimTable) -> dict[str, object]:
        return {"stones": table.stones}


def _table_screen(table: NimTable) -> Screen:
    if (winner := rules.outcome(table.position)) is not None:
        won = tr("{player} took the last stone and wins.", player=name(table.seats[winner].name))
        return Screen(won).buttons(lobby.rematch_button(table))
    view, turn = rules.view(table.position, None), table.position.turn
    whose_turn = tr("{player} is to move.", player=name(table.seats[table.seat_to_move].name))
    choices = (
        button(tr("Take {number}", number=stones), take_stones(table.id, turn, stones))
        for stones in view.choices
    )
    return Screen().text(_pile(view.stones), whose_turn).buttons(*choices)


def _pile(stones: int) -> str:
    return tr_n("A pile of {count} stone", "A pile of {count} stones", stones)


async def _statistics(tables: Tables, guild: int) -> list[str]:
    wins = await results.in_server(tables.store, guild, Win)
    people = await people_at(tables, list(wins))
    lines = [
        tr_n("{player}: {count} win", "{player}: {count} wins", n, player=name_among(people, user))
        for user, n in Counter(win.winner for win in wins.values()).most_common()
    ]
    return ["## " + tr("Nim"), *(lines or [tr("Nobody has won yet.")])]


NIM = Game(
    presenters=[NimPresenter()],
    commands=[nim],
    routes=[choose_pile, take_stones],
    help=Help(
        topic="nim",
        command="/nim",
        summary=lambda: tr("**Nim** is a duel over a pile of stones. Start with `/nim`."),
        rules_label=lambda: tr("Rules of Nim"),
        rules=lambda: tr("Take one to three stones in turn. Whoever takes the last one wins."),
    ),
    statistics=_statistics,
)
