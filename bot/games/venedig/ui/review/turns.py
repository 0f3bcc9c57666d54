"""Stepping through a game's turns in private. The hands are open only once it has its result."""

from bot.games.venedig import history
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui import ids, pictures, words
from bot.games.venedig.ui.messages import story, table_message
from bot.games.venedig.ui.names import Names
from bot.tables.table import Refusal
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.pager import Pager
from bot.ui.routes import MENU, custom_id, route
from bot.ui.screen import SELECT_LIMIT, Screen, button
from engine.language import tr
from engine.venedig import rules
from engine.venedig.record import Record
from engine.venedig.state import State
from engine.venedig.view import View

_STORY_LIMIT = 2000
# As many as fit in the message.
_MENUS = 10

_Turns = list[list[VenedigEntry]]


@route(ids.LOOK_BACK)
async def look_back(click: Click, turn: int | None = None) -> None:
    """Without a `turn` it opens the latest."""
    table, tables = await click.load(VenedigTable), click.services.tables
    turns = history.by_turn(await tables.log(table, VenedigEntry))
    if not turns:
        raise Refusal(tr("Nothing has happened yet."))
    click.promise_answer()
    pager = Pager(turns, turn or len(turns), lambda n: look_back(table.id, n), counted_from=1)
    turn = pager.number
    names = _names(table, turns, turn)
    record = await table_message.record_of(tables, table)
    states = history.states(table, record)
    screen, hands = Screen(), []
    if states:
        after, _, before = board = _board(table, turns, record, states, turn)
        screen.picture(await render_thread.draw(pictures.board, *board))
        if after.turn > turn:
            caption = tr(
                "The board after this turn, with {player} next to play",
                player=names.tag(after.active),
            )
            screen.text(f"-# {caption}")
        else:
            screen.text("-# " + tr("The game’s latest board"))
        hands = _hands(before, names) if table.finished else []
    else:
        screen.text("-# " + tr("The boards of this game cannot be rebuilt from its log."))
    told = story.tell(turns[turn - 1], table.position, names)
    title = tr("Turn {turn} of {turns}", turn=turn, turns=pager.count)
    screen.text(f"### {title}", story.latest(told, _STORY_LIMIT) or tr("The player passed."))
    screen.text(*hands).buttons(
        pager.previous(tr("Earlier")),
        pager.next(tr("Later")),
        button(tr("Review"), custom_id(ids.REVIEW, table.id)) if table.finished else None,
    )
    position, firsts = table.position, range(1, pager.count + 1, SELECT_LIMIT)
    for first in sorted(sorted(firsts, key=lambda first: abs(first - turn))[:_MENUS]):
        stops, options = range(first, min(first + SELECT_LIMIT, pager.count + 1)), []
        for stop in stops:
            player = names.label((position.active + stop - position.turn) % position.players)
            options.append((str(stop), tr("Turn {turn}", turn=stop) + f" · {player}"))
        prompt = tr("Go to a turn, {first} to {last}…", first=first, last=stops[-1])
        screen.select(custom_id(ids.LOOK_BACK, table.id, f"{MENU}turns {first}"), prompt, options)
    await click.show(screen)
    for near in (turn + 1, turn - 1):
        if states and 1 <= near <= pager.count:
            render_thread.ahead(pictures.board, *_board(table, turns, record, states, near))


def draw_first_ahead(table: VenedigTable, turns: _Turns, record: Record) -> None:
    if turns and (states := history.states(table, record)):
        render_thread.ahead(pictures.board, *_board(table, turns, record, states, 1))


def _names(table: VenedigTable, turns: _Turns, turn: int) -> Names:
    later = [entry for entries in turns[turn:] for entry in entries]
    return story.names_before(later, Names(table))


def _board(
    table: VenedigTable, turns: _Turns, record: Record, states: list[State], turn: int
) -> tuple[View, tuple[str, ...], State]:
    """What `pictures.board` takes to show the end of this turn."""
    before = next(state for state in states if state.turn == turn)
    after = next((state for state in states if state.turn > turn), states[-1])
    view = rules.view(after, None).but(resigned=() if any(turns[turn:]) else record.resigned)
    return view, _names(table, turns, turn).drawn(), before


def _hands(state: State, names: Names) -> list[str]:
    lines = ["-# " + tr("Hands as the turn began")]
    for seat, held in enumerate(state.holdings):
        cards, gold = words.cards(held.hand) or tr("no cards"), tr("{gold} gold", gold=held.gold)
        lines.append(f"{names.tag(seat)}: {cards} · {gold}")
    return lines
