"""The review of a finished game: the race, and the turns in which the reader missed points."""

import asyncio

from discord import ButtonStyle

from bot.games.venedig import history
from bot.games.venedig.table import VenedigEntry, VenedigTable
from bot.games.venedig.ui import ids, pictures, words
from bot.games.venedig.ui.messages import table_message
from bot.games.venedig.ui.names import Names
from bot.games.venedig.ui.review.turns import draw_first_ahead, look_back
from bot.tables.table import Refusal
from bot.tables.tables import Tables
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.routes import route
from bot.ui.screen import Screen, button
from engine.language import tr, tr_n
from engine.venedig import rules
from engine.venedig.events import Placed
from engine.venedig.pieces import Site
from engine.venedig.review.misses import Miss, misses
from engine.venedig.review.progress import progress
from engine.venedig.view import View
from render.picture import Picture
from render.venedig.marks import Mark


@route(ids.REVIEW)
async def review(click: Click) -> None:
    table = await _finished(click)
    entries = await click.services.tables.log(table, VenedigEntry)
    screen = Screen("### " + tr("Review of the {table} table", table=table.name))
    screen.picture(await render_thread.draw(_race, table, entries))
    found = await _misses(click, table)
    if found == []:
        screen.text("✅ " + tr("I found no site or order that was sure to score you more."))
    elif found:
        screen.text(tr("**Another site or order was sure to score you more:**"))
    for miss in found or ():
        show = button(tr("Show"), missed(table.id, miss.state.turn))
        screen.text_beside(f"💡 {_headline(miss)}", show)
    step = button(tr("Step through the game"), look_back(table.id, 1), ButtonStyle.primary)
    await click.show(screen.buttons(step))
    record = await table_message.record_of(click.services.tables, table)
    draw_first_ahead(table, history.by_turn(entries), record)


async def draw_ahead(tables: Tables, table: VenedigTable) -> None:
    render_thread.ahead(_race, table, await tables.log(table, VenedigEntry))


def _race(table: VenedigTable, entries: list[VenedigEntry]) -> Picture:
    events = [event for entry in entries for event in entry.events]
    order = tuple(sorted(range(len(table.seats)), key=table.ranks.__getitem__))
    went = progress(events, table.position.gondolas)
    return pictures.whole_race(went, Names(table).drawn(), order)


@route("missed")
async def missed(click: Click, turn: int) -> None:
    table = await _finished(click)
    miss = next((one for one in await _misses(click, table) or () if one.state.turn == turn), None)
    if miss is None:
        raise Refusal(tr("That is not one of your turns."))
    names, view = Names(table), rules.view(miss.state, None)
    entries = history.by_turn(await click.services.tables.log(table, VenedigEntry))[turn - 1]
    played = [each.site for entry in entries for each in entry.events if isinstance(each, Placed)]
    lines: list[str] = []
    marks: list[Mark] = []
    # After a rival's choice, nobody knows which sites are left.
    known = True
    for number, (placed, chooser) in enumerate(miss.better, 1):
        kind, site = placed.project.kind, placed.site
        building = words.building(kind)
        if chooser is not None and chooser != view.awaited:
            known, rival = False, names.name(chooser)
            line = tr("{building}, wherever {player} puts it", building=building, player=rival)
        elif known:
            marks.append(Mark(site.spaces, str(number) if len(miss.better) > 1 else ""))
            where = f"{words.spaces(view, site.spaces)} ({words.island(view, site.island)})"
            line = tr("{building} on {site}", building=building, site=where)
            for other in played:
                if other.spaces == site.spaces and other != site:
                    line += ". " + _other_bank(view, site, other)
        else:
            line = tr("{building} on the best site that is left", building=building)
        lines.append(f"{number}. {line}")
    board = await render_thread.draw(pictures.chart, view, names.drawn(), view, tuple(marks))
    screen = Screen().picture(board).text(f"### 💡 {_headline(miss)}", *lines)
    await click.show(
        screen.buttons(
            button(tr("What was played"), look_back(table.id, turn)),
            button(tr("Review"), review(table.id)),
        )
    )


def _other_bank(view: View, better: Site, played: Site) -> str:
    return tr(
        "**Only the bank differs:** it is the same crossing, but counts the Casas on {better}, "
        "where you counted those on {played}.",
        better=words.island(view, better.island),
        played=words.island(view, played.island),
    )


async def _finished(click: Click) -> VenedigTable:
    table = await click.load(VenedigTable)
    if not table.finished:
        raise Refusal(tr("The review opens once the game has its result."))
    click.promise_answer()
    return table


async def _misses(click: Click, table: VenedigTable) -> list[Miss] | None:
    """None if the reader had no seat, or the game cannot be played again."""
    seats = (n for n, one in enumerate(table.seats) if one.person and one.person.id == click.user)
    if (seat := next(seats, None)) is None:
        return None
    record = await table_message.record_of(click.services.tables, table)
    states = history.states(table, record)
    return await asyncio.to_thread(misses, states, record.actions, seat) if states else None


def _headline(miss: Miss) -> str:
    return tr_n(
        "Turn {turn}: at least {count} point instead of {scored}",
        "Turn {turn}: at least {count} points instead of {scored}",
        miss.certain,
        turn=miss.state.turn,
        scored=miss.scored,
    )
